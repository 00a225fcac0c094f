import type { Context } from "../context";
import { kindOf } from "../kinds";
import type { Mech } from "../model/unit";
import { depthOf, isSubmerged } from "../sight/height";
import { isOnField } from "../units/condition";
import { swarmerOf } from "../units/seats";
import { checkWreck } from "./apply";
import { floodExposed } from "./breaches";
import { throwOff } from "./dropping";

/** What water does to a 'Mech that has just come into it, or lain down in it. Swarmers with no UMU drown (BT-X4). */
export function meetWater(context: Context, mech: Mech): void {
  const { battle } = context;
  if (depthOf(battle, mech) === 0 || !isOnField(mech)) return;
  const swarmer = swarmerOf(battle, mech);
  if (swarmer && isSubmerged(battle, mech) && !kindOf(swarmer).wades(swarmer))
    throwOff(context, swarmer, mech, "BT-X4");
  floodExposed(context, mech);
  checkWreck(context, mech);
}
