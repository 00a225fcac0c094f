// Where a unit could get to, given any number of turns.
import TinyQueue from "tinyqueue";
import { isRefusal, type Refusal } from "../../core/refusal";
import { wouldFlood } from "../damage/breaches";
import { wouldSuffocate } from "../gear/chassis";
import { isTroops } from "../kinds";
import { DIRECTIONS, distance, type Hex, hexesWithin, hexKey } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { flightStep, groundStep, swimStep } from "../mobility/costs";
import { speedOf } from "../mobility/speed";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { depthIn, depthOf, isOnDeck, isSubmerged, type Position, positionOf } from "../sight/height";
import { isProne, isVtol } from "../units/condition";
import { jumpsOf } from "./jump";
import { bears } from "./levels";

/** A position, and the way there. */
export interface Trail extends Position {
  /** Hexes and floors so far. */
  length: number;
  previous: Trail | null;
}

export const positionKey = ({ hex, elevation }: Position): number => hexKey(hex) * 256 + elevation;

export function unitAt<U extends Unit>(unit: U, { hex, elevation }: Position): U {
  return { ...unit, hex, state: { ...unit.state, elevation } };
}

/** BT-W3 and G9: whether water would get into a location that has lost its armor, or into an unsealed cab. */
export function floods(battle: Battle, unit: Unit, { hex, elevation }: Position): boolean {
  if (unit.type !== "mech") return false;
  const depth = depthIn(unit, terrainAt(battle, hex), elevation);
  return depth > 0 && (wouldFlood(unit, depth).length > 0 || wouldSuffocate(unit, depth));
}

/** Whether it could go there, but never would by choice: water would flood it, or a bridge fall under it alone. */
export const isRuinous = (battle: Battle, unit: Unit, position: Position): boolean =>
  floods(battle, unit, position) ||
  (isOnDeck(unit, terrainAt(battle, position.hex), position.elevation) && !bears(battle, unit, position.hex));

/** BA-M7. */
function floorsBeside(battle: Battle, { hex, elevation }: Position): Position[] {
  const roof = terrainAt(battle, hex).building?.height ?? 0;
  return [elevation - 1, elevation + 1]
    .filter((floor) => floor >= 0 && floor <= roof)
    .map((floor) => ({ hex, elevation: floor }));
}

/** One MP is enough for any step (BT-M4), and a platoon needs none (BT-I1). Other units are not in the way for ever. */
function stepperOf(battle: Battle, unit: Unit, seen: ReadonlySet<number>): (from: Position) => Position[] {
  const speed = speedOf(battle, unit);
  const moves = !isProne(unit) && (speed.walk > 0 || unit.type === "infantry");
  const walks = moves && !isVtol(unit);
  const flies = speed.fly > 0 || (moves && isVtol(unit));
  const isNew = (hex: Hex): boolean =>
    !seen.has(positionKey({ hex, elevation: terrainAt(battle, hex).building?.height ?? 0 }));
  return (from) => {
    const here = unitAt(unit, from);
    const around = (step: typeof swimStep): (Position | Refusal)[] =>
      DIRECTIONS.map((direction) => step(battle, unit, from, direction));
    const steps = [
      ...(walks ? around(groundStep) : []),
      ...(flies ? around(flightStep) : []),
      ...(speed.swim > 0 && depthOf(battle, here) > 0 ? around(swimStep) : []),
      ...(walks && isTroops(unit) ? floorsBeside(battle, from) : []),
    ];
    // In open country a jump leads nowhere that walking does not.
    const isHemmedIn = !walks || steps.some(isRefusal) || terrainAt(battle, from.hex).building !== null;
    if (speed.jump > 0 && isHemmedIn && !isProne(unit) && !isSubmerged(battle, here)) {
      const jump = jumpsOf(battle, here);
      steps.push(
        ...hexesWithin(from.hex, speed.jump)
          .filter(isNew)
          .map((hex) => jump(hex)),
      );
    }
    return steps.filter((step): step is Position => !isRefusal(step) && !isRuinous(battle, unit, step));
  };
}

/** Every position that the unit could reach, its own first, and then those on the way to the goals. */
export function* roam(battle: Battle, unit: Unit, goals: Hex[]): Generator<Trail> {
  const start = { ...positionOf(battle, unit), length: 0, previous: null };
  const queue = new TinyQueue<{ trail: Trail; guess: number }>(
    [{ trail: start, guess: 0 }],
    (a, b) => a.guess - b.guess,
  );
  const seen = new Set([positionKey(start)]);
  const stepsFrom = stepperOf(battle, unit, seen);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const previous = next.trail;
    yield previous;
    for (const step of stepsFrom(previous)) {
      if (seen.has(positionKey(step))) continue;
      seen.add(positionKey(step));
      const { hex, elevation } = step;
      const length = previous.length + Math.max(1, distance(previous.hex, hex));
      const toGo = Math.min(...goals.map((goal) => distance(hex, goal)));
      // The way still to go counts double, which heads straight for a goal where nothing is in the way.
      queue.push({ trail: { hex, elevation, length, previous }, guess: length + 2 * toGo });
    }
  }
}
