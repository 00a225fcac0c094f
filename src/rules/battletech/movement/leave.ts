import { refuse } from "../../core/refusal";
import { named } from "../../core/text";
import type { Plan } from "../context";
import { throwOff } from "../damage/dropping";
import { DIRECTIONS, hexNumber, neighbor } from "../map/hex";
import { isOnMap } from "../map/terrain";
import { oppositionTo } from "../mobility/stacking";
import { finishGo, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { positionOf } from "../sight/height";
import { isProne } from "../units/condition";
import { carriedBy, carrierOf, swarmerOf } from "../units/seats";
import { allowances, hasMinimumMove, modeRefusal, modesOf, roadBonus } from "./gaits";

/** A unit in an edge hex with 1 MP left may leave the map, and its passengers go with it. */
export function planLeave(battle: Battle, unit: Unit): Plan {
  const atEdge = DIRECTIONS.some((direction) => !isOnMap(battle.map, neighbor(unit.hex, direction)));
  const hasMP = modesOf(battle, unit).some(
    (mode) =>
      !modeRefusal(battle, unit, mode) &&
      (hasMinimumMove(battle, unit) ||
        allowances(battle, unit, mode).some(({ gait, mp }) => mp + roadBonus(battle, unit, gait) > 0)),
  );
  return {
    refusals: [
      !atEdge && refuse(null, "refusal.notAtEdge"),
      isProne(unit) && refuse("BT-M7", "refusal.standFirst"),
      oppositionTo(battle, unit).holds(positionOf(battle, unit)) &&
        refuse("BT-M6", "refusal.heldByEnemy", { hex: hexNumber(unit.hex) }),
      !hasMP && refuse("BT-M1", "refusal.moveSpent", { unit: named(unit) }),
    ],
    run(context) {
      const swarmer = swarmerOf(battle, unit);
      const swarmed = swarmer && carrierOf(battle, swarmer);
      if (swarmer && swarmed) throwOff(context, swarmer, swarmed, "BT-X4");
      finishGo(battle, unit);
      for (const leaver of [unit, ...carriedBy(battle, unit)]) {
        leaver.state.withdrawn = true;
        context.log.outcome(null, "event.withdraws", { unit: named(leaver) });
      }
    },
  };
}
