import { sameHex, type Hex } from "../map/hex";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { isOnField } from "./condition";

/** The units that stand in a hex on their own feet. */
export function unitsIn(battle: Battle, hex: Hex): Unit[] {
  return battle.units.filter((unit) => sameHex(unit.hex, hex) && !unit.state.carrier && isOnField(unit));
}

export function enemiesOf(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter((other) => other.side !== unit.side && isOnField(other));
}
