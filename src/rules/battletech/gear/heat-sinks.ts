import { isLeg } from "../anatomy/mech";
import type { Battle } from "../model/battle";
import type { Mech } from "../model/unit";
import { depthOf, isSubmerged } from "../sight/height";
import { countLost, equipmentWith, isWorking } from "../units/gear";
import type { GearFamily } from "./family";

const MOST_SHED_BY_WATER = 6;

function sinksInWater(battle: Battle, mech: Mech, working: number): number {
  if (isSubmerged(battle, mech)) return working;
  if (depthOf(battle, mech) === 0) return 0;
  return equipmentWith(mech, "heatSink").filter((sink) => isWorking(mech, sink) && isLeg(mech, sink.location)).length;
}

/** BT-D6. */
export const HEAT_SINKS: GearFamily = {
  heat(battle, mech) {
    const each = mech.doubleHeatSinks ? 2 : 1;
    const working = Math.max(0, mech.heatSinks - countLost(mech, "heatSink"));
    return -(working * each + Math.min(MOST_SHED_BY_WATER, sinksInWater(battle, mech, working) * each));
  },
};
