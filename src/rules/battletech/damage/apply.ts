import { sum } from "../../core/numbers";
import type { Context } from "../context";
import type { Carrier, Unit } from "../model/unit";
import { emptyWreck } from "../transport/dropping";
import { isDestroyed } from "../units/condition";
import { survivesCrash } from "./crash";
import { inGroups, type Impact } from "./groups";
import { hitMech } from "./mech";
import { damageTroops, hitPlatoon } from "./troops";
import { hitVehicle } from "./vehicle";
import { noteWasted } from "./waste";

/** Lands groups of damage on any unit. A platoon takes their sum by the direct-fire row of BT-I3. */
export function damageUnit(context: Context, unit: Unit, groups: number[], impact: Impact): void {
  if (unit.type === "point") return damageTroops(context, unit, groups);
  if (unit.type === "infantry") return hitPlatoon(context, unit, Math.ceil(sum(groups) / 10), "heavy");
  for (const [index, group] of groups.entries()) {
    if (isDestroyed(unit)) return noteWasted(context, unit, groups.slice(index));
    if (unit.type === "mech") hitMech(context, unit, group, impact);
    else hitVehicle(context, unit, group, impact);
    checkWreck(context, unit);
  }
}

/** BT-F1 and BA-D4. */
export function blastUnit(context: Context, unit: Unit, amount: number, impact: Impact): void {
  if (unit.type === "point") damageTroops(context, unit, [amount], "each");
  else if (unit.type === "infantry") hitPlatoon(context, unit, amount * 2, "heavy");
  else damageUnit(context, unit, inGroups(amount, 5), { ...impact, direct: true });
}

/** Call after anything that may have destroyed a carrier. */
export function checkWreck(context: Context, carrier: Carrier): void {
  if (!context.noteDestruction(carrier)) return;
  emptyWreck(context, carrier, carrier.type === "vehicle" && survivesCrash(context, carrier));
  carrier.state.elevation = 0;
}
