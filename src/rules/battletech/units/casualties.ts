import type { CasualtiesEvent, CasualtyRow } from "../../core/events";
import { named } from "../../core/text";
import type { Gauge } from "../anatomy/gauges";
import { kindOf } from "../kinds";
import type { Unit } from "../model/unit";

export const gaugesOf = (unit: Unit): Gauge[] => kindOf(unit).gauges(unit);

/** Every trooper of a point, but only the damaged locations of a carrier. */
export function casualtiesOf(before: Unit, after: Unit): CasualtiesEvent | null {
  const earlier = gaugesOf(before);
  const rows: CasualtyRow[] = gaugesOf(after).map(({ label, max, left }, index) => ({
    label,
    max,
    before: earlier[index]?.left ?? left,
    after: left,
  }));
  const changed = rows.filter((row) => row.before !== row.after);
  if (changed.length === 0) return null;
  const style = kindOf(after).casualties;
  return { type: "casualties", unit: named(after), style, rows: style === "troopers" ? rows : changed };
}
