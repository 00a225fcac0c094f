import TinyQueue from "tinyqueue";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isTroops } from "../kinds";
import { DIRECTIONS, hexNumber, sameHex, turned, type Hex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { flightStep, groundStep, swimStep, type PricedStep } from "../mobility/costs";
import { closedHexes } from "../mobility/stacking";
import type { Battle } from "../model/battle";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { altitudeIn, depthIn, positionOf, type Position } from "../sight/height";
import { isProne, isVtol } from "../units/condition";

export interface Step extends Position {
  kind: "start" | "enter" | "back" | "turn" | "climb";
  facing: number;
  /** MP spent up to and including this step. */
  mp: number;
}

/** How one unit gets about in one gait. */
export interface Mover {
  battle: Battle;
  unit: Unit;
  flies: boolean;
  backs: boolean;
  enter(from: Position, direction: number, backward?: boolean): PricedStep | Refusal;
}

export function moverOf(battle: Battle, unit: Unit, mode: MoveMode, { running = false, backing = false } = {}): Mover {
  const flies = mode === "fly" || isVtol(unit);
  const price = flies ? flightStep : mode === "swim" ? swimStep : groundStep;
  const closed = closedHexes(battle, unit);
  const altitudeAt = ({ hex, elevation }: Position): number => altitudeIn(unit, terrainAt(battle, hex), elevation);
  return {
    battle,
    unit,
    flies,
    backs: backing && !running,
    enter(from, direction, backward = false) {
      if (isProne(unit)) return refuse("BT-M7", "refusal.standFirst");
      const step = price(battle, unit, from, direction);
      if (isRefusal(step)) return step;
      if (closed.some((hex) => sameHex(hex, step.hex)))
        return refuse("BT-M6", "refusal.enemyMech", { hex: hexNumber(step.hex) });
      if (backward && altitudeAt(step) !== altitudeAt(from)) return refuse("BT-M3", "refusal.backingAcrossLevels");
      const wades = running && unit.type === "mech" && depthIn(unit, terrainAt(battle, step.hex), step.elevation) > 0;
      return wades ? refuse("BT-M3", "refusal.runIntoWater") : step;
    },
  };
}

export interface Node extends Step {
  /** How many waypoints it has passed. */
  passed: number;
  /** Breaks ties in MP against backing up and against rolls. */
  reluctance: number;
  previous: Node | null;
}

function movesFrom({ battle, unit, flies, backs, enter }: Mover, from: Node): Omit<Node, "passed" | "previous">[] {
  const { hex, elevation, facing, mp, reluctance } = from;
  const moves: Omit<Node, "passed" | "previous">[] = [];
  const tryEntering = (direction: number, backward: boolean): void => {
    const step = enter(from, direction, backward);
    if (isRefusal(step)) return;
    const { water, rubble, building } = terrainAt(battle, step.hex);
    const risk = !isTroops(unit) && !flies && (water || rubble || building) ? 10 : 0;
    moves.push({
      kind: backward ? "back" : "enter",
      hex: step.hex,
      elevation: step.elevation,
      facing,
      mp: mp + step.cost,
      reluctance: reluctance + risk + Number(backward),
    });
  };
  if (isTroops(unit)) {
    // BA-M1: no facing. BA-M7: 1 MP a floor.
    for (const direction of DIRECTIONS) tryEntering(direction, false);
    const roof = flies ? 0 : (terrainAt(battle, hex).building?.height ?? 0);
    for (const floor of roof > 0 ? [elevation - 1, elevation + 1] : []) {
      if (floor >= 0 && floor <= roof)
        moves.push({ kind: "climb", hex, elevation: floor, facing, mp: mp + 1, reluctance });
    }
    return moves;
  }
  tryEntering(facing, false);
  if (backs) tryEntering(turned(facing, 3), true);
  for (const way of [1, -1])
    moves.push({ kind: "turn", hex, elevation, facing: turned(facing, way), mp: mp + 1, reluctance });
  return moves;
}

const keyOf = ({ hex, elevation, facing, passed }: Node): number =>
  (((passed * 512 + elevation) * 1024 + hex.column) * 1024 + hex.row) * 6 + facing;

/** Every state within the budget, cheapest first. The work depends on the budget alone, not on the map's size. */
export function* explore(mover: Mover, budget: number, waypoints: readonly Hex[] = []): Generator<Node> {
  const pass = (hex: Hex, passed: number): number => {
    const next = waypoints[passed];
    return next && sameHex(next, hex) ? pass(hex, passed + 1) : passed;
  };
  const { battle, unit } = mover;
  const start = { ...positionOf(battle, unit), facing: unit.facing, mp: 0, reluctance: 0, previous: null };
  const queue = new TinyQueue<Node>(
    [{ ...start, kind: "start", passed: pass(unit.hex, 0) }],
    (a, b) => a.mp - b.mp || a.reluctance - b.reluctance,
  );
  const seen = new Set<number>();
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (seen.has(keyOf(node))) continue;
    seen.add(keyOf(node));
    yield node;
    if (node.mp >= budget) continue;
    for (const move of movesFrom(mover, node)) {
      const next = Object.assign(move, { passed: pass(move.hex, node.passed), previous: node });
      if (next.mp <= budget && !seen.has(keyOf(next))) queue.push(next);
    }
  }
}

export function stepsTo(node: Node): Step[] {
  const { kind, hex, elevation, facing, mp, previous } = node;
  return previous ? [...stepsTo(previous), { kind, hex, elevation, facing, mp }] : [];
}
