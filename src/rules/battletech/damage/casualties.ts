import type { CasualtiesEvent, CasualtyRow } from "../../core/events";
import { oneTo } from "../../core/numbers";
import { named, phrase, type Phrase } from "../../core/text";
import { MECH_LOCATIONS, type Location } from "../model/gear";
import { ARMOR_FACES, type ArmorFace } from "../model/profiles";
import type { Unit } from "../model/unit";
import { liveTroopers, trooperPoints } from "../units/condition";
import { armorLeft, maxStructure, structureLeft } from "../units/mech";
import { locationsOf, vehicleArmorLeft, vehicleStructure, vehicleStructureLeft } from "../units/vehicle";

export function placeName(unit: Unit, place: Location | ArmorFace): Phrase {
  const isLimb = place === "LA" || place === "RA" || place === "LL" || place === "RL";
  return phrase(isLimb && unit.type === "mech" && unit.quad ? `quadLocation.${place}` : `location.${place}`);
}

export interface Gauge {
  label: Phrase;
  max: number;
  left: number;
}

/** Everything of a unit that damage wears down. */
export function gaugesOf(unit: Unit): Gauge[] {
  const gauge = (kind: "armor" | "structure", place: Location | ArmorFace, max: number, left: number): Gauge => ({
    label: phrase(`gauge.${kind}`, { place: placeName(unit, place) }),
    max,
    left,
  });
  switch (unit.type) {
    case "point":
      return oneTo(unit.troopers).map((trooper) => ({
        label: phrase("gauge.trooper", { trooper }),
        max: unit.armor + 1,
        left: trooperPoints(unit, trooper),
      }));
    case "infantry":
      return [{ label: phrase("field.troopers"), max: unit.troopers, left: liveTroopers(unit) }];
    case "mech":
      return [
        ...ARMOR_FACES.map((face) => gauge("armor", face, unit.armor[face], armorLeft(unit, face))),
        ...MECH_LOCATIONS.map((place) =>
          gauge("structure", place, maxStructure(unit, place), structureLeft(unit, place)),
        ),
      ];
    case "vehicle":
      return locationsOf(unit).flatMap((place) => [
        gauge("armor", place, unit.armor[place], vehicleArmorLeft(unit, place)),
        gauge("structure", place, vehicleStructure(unit), vehicleStructureLeft(unit, place)),
      ]);
  }
}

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
  const style = after.type === "point" ? "troopers" : after.type === "infantry" ? "pips" : "numbers";
  return { type: "casualties", unit: named(after), style, rows: after.type === "point" ? rows : changed };
}
