import { distance, type Hex } from "../../rules/battletech/map/hex";
import { speedOf } from "../../rules/battletech/mobility/speed";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { hasConceded } from "../../rules/battletech/turn/activation";
import { enemiesOf } from "../../rules/battletech/units/whereabouts";

/** Looking at only the nearest keeps a decision quick however large the battle. */
export function nearestEnemies(battle: Battle, unit: Unit, count: number): Unit[] {
  return enemiesOf(battle, unit)
    .filter(({ side, state }) => !hasConceded(battle, side) && (!state.carrier || state.seat === "swarming"))
    .sort((a, b) => distance(unit.hex, a.hex) - distance(unit.hex, b.hex))
    .slice(0, count);
}

export function distanceToAny(hex: Hex, units: Unit[]): number {
  return Math.min(...units.map((unit) => distance(hex, unit.hex)));
}

export function distanceToEnemy(battle: Battle, unit: Unit): number {
  return distanceToAny(unit.hex, nearestEnemies(battle, unit, 1));
}

/** The hexes that a unit covers in an ordinary turn. */
export function strideOf(battle: Battle, unit: Unit): number {
  const { walk, jump, fly } = speedOf(battle, unit);
  return Math.max(walk, jump, fly);
}
