import { at } from "../../core/numbers";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { directionTo, distance, hexNumber, sameHex, straightPath, turned, type Hex } from "../map/hex";
import { isOnMap, terrainAt, terrainTop } from "../map/terrain";
import { canLandIn, offMap } from "../mobility/costs";
import { speedOf } from "../mobility/speed";
import { stackingRefusal } from "../mobility/stacking";
import { ledgerOf, type Battle } from "../model/battle";
import type { Gait } from "../model/move-ledger";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { positionOf, type Position } from "../sight/height";
import { isProne } from "../units/condition";
import { allowances, hasMinimumMove, modeRefusal, type Allowance } from "./gaits";
import { jumpTo } from "./jump";
import { explore, moverOf, stepsTo, type Mover, type Node, type Step } from "./search";

export interface MoveRequest {
  mode: MoveMode;
  waypoints: Hex[];
  facing: number | null;
  elevation: number | null;
  backing: boolean;
}

export interface Route {
  gait: Gait;
  steps: Step[];
  mp: number;
  /** BT-M4: one hex at any cost, and nothing more. */
  minimum: boolean;
}

const destinationOf = ({ waypoints }: MoveRequest): Hex => at(waypoints, waypoints.length - 1);

/** Why a flyer cannot end at this height. */
function hoverRefusal({ battle, unit }: Mover, { hex, elevation }: Position): Refusal | null {
  const terrain = terrainAt(battle, hex);
  const lands = elevation === (terrain.building?.height ?? 0) && canLandIn(unit, terrain);
  return lands || terrain.level + elevation > terrainTop(terrain) ? null : refuse("BT-M2", "refusal.cannotLand");
}

/** A flyer ends by climbing or dropping to the height asked for. Anyone else must have arrived at it. */
function finishAt(mover: Mover, node: Node, elevation: number | null): Node | null {
  if (elevation === null || elevation === node.elevation) return node;
  if (!mover.flies || hoverRefusal(mover, { hex: node.hex, elevation })) return null;
  return { ...node, kind: "climb", elevation, mp: node.mp + Math.abs(elevation - node.elevation), previous: node };
}

function cheapest(mover: Mover, budget: number, request: MoveRequest): Node | null {
  const destination = destinationOf(request);
  const facing = isTroops(mover.unit) ? null : request.facing;
  let best: Node | null = null;
  for (const node of explore(mover, budget, request.waypoints)) {
    if (best && node.mp >= best.mp) break;
    if (node.passed < request.waypoints.length || !sameHex(node.hex, destination)) continue;
    const end = facing === null || facing === node.facing ? finishAt(mover, node, request.elevation) : null;
    if (end && end.mp <= budget && (!best || end.mp < best.mp)) best = end;
  }
  return best;
}

/** BT-M4 and BA-M3. */
export function minimumMove(battle: Battle, unit: Unit, hex: Hex): Route | null {
  const direction = directionTo(unit.hex, hex);
  const mover = moverOf(battle, unit, "ground");
  if (!hasMinimumMove(battle, unit) || mover.flies || distance(unit.hex, hex) !== 1) return null;
  const step = isTroops(unit) || direction === unit.facing ? mover.enter(positionOf(battle, unit), direction) : null;
  if (!step || isRefusal(step)) return null;
  const steps: Step[] = [{ kind: "enter", hex, elevation: step.elevation, facing: unit.facing, mp: step.cost }];
  return { gait: isTroops(unit) ? "walk" : "run", steps, mp: step.cost, minimum: true };
}

/** Prices the straight way there, to name what is wrong with a move that has no legal path. */
function explain(mover: Mover, request: MoveRequest, allowance: Allowance): Refusal {
  const { battle, unit } = mover;
  let position = positionOf(battle, unit);
  let [facing, cost] = [unit.facing, 0];
  const turnTo = (direction: number): void => {
    if (!isTroops(unit)) cost += Math.min(turned(direction, -facing), turned(facing, -direction));
    facing = direction;
  };
  for (const waypoint of request.waypoints) {
    for (const hex of straightPath(position.hex, waypoint)) {
      turnTo(directionTo(position.hex, hex));
      const step = mover.enter(position, facing);
      // An obstacle on the way is beside the point when the end is out of reach anyway.
      const hexes = distance(unit.hex, destinationOf(request));
      if (isRefusal(step) && hexes > Math.max(1, allowance.mp) && !isProne(unit)) {
        return refuse("BT-M2", "refusal.tooManyHexes", { hexes, mp: allowance.mp });
      }
      if (isRefusal(step))
        return { ...step, reason: { key: "refusal.at", data: { hex: hexNumber(hex), reason: step.reason } } };
      [position, cost] = [step, cost + step.cost];
    }
  }
  turnTo(request.facing ?? facing);
  const elevation = request.elevation ?? position.elevation;
  const aloft = mover.flies && hoverRefusal(mover, { hex: position.hex, elevation });
  if (aloft) return aloft;
  cost += Math.abs(elevation - position.elevation);
  if (cost <= allowance.mp) return refuse("BA-M7", "refusal.noSuchFloor");
  const ledger = ledgerOf(battle, unit);
  if (ledger.mustWalk && cost <= speedOf(battle, unit).run - ledger.mp) return refuse("BT-M3", "refusal.mustWalk");
  return refuse(kindOf(unit).rules.distance, "refusal.tooFar", { cost, mp: allowance.mp });
}

function search(battle: Battle, unit: Unit, request: MoveRequest): Route | Refusal {
  const { mode, backing, waypoints } = request;
  const destination = destinationOf(request);
  if (mode === "jump") {
    const landing = jumpTo(battle, unit, destination);
    if (isRefusal(landing)) return landing;
    const mp = distance(unit.hex, destination);
    const facing = isTroops(unit) ? unit.facing : (request.facing ?? directionTo(unit.hex, destination));
    return { gait: "jump", steps: [{ ...landing, kind: "enter", facing, mp }], mp, minimum: false };
  }
  const open = allowances(battle, unit, mode);
  const moverAt = ({ gait }: Allowance): Mover => moverOf(battle, unit, mode, { running: gait === "run", backing });
  for (const allowance of open) {
    const end = cheapest(moverAt(allowance), allowance.mp, request);
    if (end) return { gait: allowance.gait, steps: stepsTo(end), mp: end.mp, minimum: false };
  }
  const minimum = mode === "ground" && waypoints.length === 1 ? minimumMove(battle, unit, destination) : null;
  const fits = ({ facing, elevation }: Step): boolean =>
    (isTroops(unit) || (request.facing ?? facing) === facing) && (request.elevation ?? elevation) === elevation;
  if (minimum?.steps.every(fits)) return minimum;
  const widest = open.at(-1) ?? { gait: "walk", mp: 0 };
  return explain(moverAt(widest), request, widest);
}

/** The cheapest legal way to make a move: a walk if that reaches, else a run. */
export function planRoute(battle: Battle, unit: Unit, request: MoveRequest): Route | Refusal {
  if (!request.waypoints.every((hex) => isOnMap(battle.map, hex))) return offMap();
  const route = modeRefusal(battle, unit, request.mode) ?? search(battle, unit, request);
  if (isRefusal(route)) return route;
  const end = route.steps.at(-1);
  return end ? (stackingRefusal(battle, unit, end) ?? route) : refuse(null, "refusal.noMove");
}
