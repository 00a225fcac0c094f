// BT-P1: a charge takes the place of a turn's attacks, and hurts both.

import { ramModifiers } from "../../rules/battletech/attacks/ramming";
import { attackerMovement, targetMovement } from "../../rules/battletech/attacks/modifiers";
import { isCarrier } from "../../rules/battletech/kinds";
import { directionTo, distance } from "../../rules/battletech/map/hex";
import { speedOf } from "../../rules/battletech/mobility/speed";
import { ledgerOf, type Battle } from "../../rules/battletech/model/battle";
import type { Carrier, Unit } from "../../rules/battletech/model/unit";
import { unitAt } from "../../rules/battletech/movement/roaming";
import { canFly, isAirborne } from "../../rules/battletech/sight/height";
import { total } from "../../rules/core/modifiers";
import { chanceOf2d6 } from "../../rules/core/probability";
import { missionStakeOf } from "./errands";
import { charges, Firepower, gunsOf } from "./firepower";
import type { Ending } from "./outlook";
import { stakeOf } from "./worth";

function canBeCharged(battle: Battle, unit: Carrier, enemy: Unit): enemy is Carrier {
  const isTooLow = unit.type === "mech" && enemy.type === "vehicle";
  return isCarrier(enemy) && !isTooLow && !isAirborne(battle, enemy) && ledgerOf(battle, enemy).acted;
}

/** What charging from where a move ends gains over firing from there. Negative if it gains nothing. */
export function chargeGain(battle: Battle, unit: Unit, enemy: Unit, ending: Ending, caution: number): number {
  const { hex, facing, gait, hexes, mp } = ending;
  if (distance(hex, enemy.hex) !== 1 || !isCarrier(unit) || canFly(unit) || directionTo(hex, enemy.hex) !== facing)
    return -1;
  if (gait === "jump" || hexes === 0 || mp >= speedOf(battle, unit).run || !canBeCharged(battle, unit, enemy))
    return -1;
  const ledgers = [{ ...ledgerOf(battle, unit), unit: unit.id, gait, hexes }, ledgerOf(battle, enemy)];
  const moved = { ...battle, turn: { ...battle.turn, ledgers } };
  const chance = chanceOf2d6(total(ramModifiers(moved, unitAt(unit, ending), enemy, "charge")));
  const fire = charges(unit, enemy)
    ? 0
    : new Firepower(gunsOf(battle, unit), enemy).at(
        1,
        total(targetMovement(moved, enemy, attackerMovement(moved, unit))),
      );
  const dealt = (chance * unit.tons * hexes) / 10 - fire;
  return dealt * missionStakeOf(battle, enemy) - (0.5 * caution * chance * stakeOf(unit) * enemy.tons) / 10;
}
