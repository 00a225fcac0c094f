import TinyQueue from "tinyqueue";
import { isRuinous, unitAt } from "../../rules/battletech/movement/roaming";
import { minBy } from "../../rules/core/numbers";
import { isRefusal } from "../../rules/core/refusal";
import { isCarrier } from "../../rules/battletech/kinds";
import { DIRECTIONS, distance, hexKey, neighbor, sameHex, type Hex } from "../../rules/battletech/map/hex";
import { isOnMap, terrainAt } from "../../rules/battletech/map/terrain";
import { groundStep, type PricedStep } from "../../rules/battletech/mobility/costs";
import { speedOf } from "../../rules/battletech/mobility/speed";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { modeRefusal } from "../../rules/battletech/movement/gaits";
import { jumpsOf } from "../../rules/battletech/movement/jump";
import { canFly, elevationIn, type Position } from "../../rules/battletech/sight/height";
import { distanceToAny, strideOf, type Placed } from "./neighbors";

/** How far a hex is from the enemy by the way that one unit would have to go. */
export type Approach = (hex: Hex, elevation?: number) => number;

/** Bounds the search on the largest maps. */
const MOST_HEXES = 3000;
const WALL_DETOUR = 4;

/** One hex on foot, or a jump over whatever bars the way. */
function stepper(battle: Battle, unit: Unit): (from: Position, direction: number) => PricedStep | undefined {
  const jump = modeRefusal(battle, unit, "jump") ? 0 : speedOf(battle, unit).jump;
  return (from, direction) => {
    const step = groundStep(battle, unit, from, direction);
    if (!isRefusal(step) && !isRuinous(battle, unit, step)) {
      const wall = isCarrier(unit) && terrainAt(battle, step.hex).building ? WALL_DETOUR : 0;
      return { hex: step.hex, elevation: step.elevation, cost: jump > 0 ? 1 : step.cost + wall };
    }
    if (jump === 0 || !isOnMap(battle.map, neighbor(from.hex, direction))) return undefined;
    const leap = jumpsOf(battle, unitAt(unit, from));
    for (let hexes = 1, hex = neighbor(from.hex, direction); hexes <= jump; hexes++, hex = neighbor(hex, direction)) {
      const landing = leap(hex);
      if (!isRefusal(landing)) return { ...landing, cost: hexes };
    }
    return undefined;
  };
}

/** Searches from the enemies towards the unit, and a little past it. Null if it finds no way. */
export function wayToEnemy(battle: Battle, unit: Unit, enemies: Placed[]): Approach | null {
  const straight: Approach = (hex) => distanceToAny(hex, enemies);
  if (canFly(unit)) return straight;
  const stepFrom = stepper(battle, unit);
  const entry = ({ hex, elevation }: Position, cost: number): PricedStep & { guess: number } => ({
    hex,
    elevation,
    cost,
    guess: cost + distance(hex, unit.hex),
  });
  const queue = new TinyQueue(
    enemies.map(({ hex }) => entry({ hex, elevation: elevationIn(unit, terrainAt(battle, hex), 0) }, 0)),
    (a, b) => a.guess - b.guess,
  );
  const costs = new Map<number, number>();
  let limit = Infinity;
  for (let next = queue.pop(); next && next.guess <= limit && costs.size < MOST_HEXES; next = queue.pop()) {
    if (costs.has(hexKey(next.hex))) continue;
    costs.set(hexKey(next.hex), next.cost);
    if (sameHex(next.hex, unit.hex)) limit = next.cost + strideOf(battle, unit) + 2;
    for (const direction of DIRECTIONS) {
      const step = costs.has(hexKey(neighbor(next.hex, direction))) ? undefined : stepFrom(next, direction);
      if (step) queue.push(entry(step, next.cost + step.cost));
    }
  }
  return limit === Infinity ? null : (hex) => costs.get(hexKey(hex)) ?? Math.max(limit, straight(hex));
}

/** With no way there, it is as the crow flies. */
export function approachOf(battle: Battle, unit: Unit, enemies: Placed[]): Approach {
  return wayToEnemy(battle, unit, enemies) ?? ((hex) => distanceToAny(hex, enemies));
}

/** The direction in which the way leads on. */
export function downhill(approach: Approach, hex: Hex): number {
  return minBy(DIRECTIONS, (direction) => approach(neighbor(hex, direction))) ?? 0;
}
