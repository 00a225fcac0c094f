import TinyQueue from "tinyqueue";
import { isRefusal, type Refusal } from "../../core/refusal";
import { isDangerous } from "../field/fires";
import { isTroops } from "../kinds";
import { DIRECTIONS, distance, hexKey, sameHex, turned, type Hex } from "../map/hex";
import { isPaved, terrainAt } from "../map/terrain";
import { flyingElevation, type Passage } from "../mobility/costs";
import { positionOf, type Position } from "../sight/height";
import { breaksBridge } from "./levels";
import type { Mover } from "./mover";

export interface Step extends Position {
  /** A quad's shift is an "enter" or a "back" whose facing does not point along it. */
  kind: "start" | "enter" | "back" | "turn" | "climb";
  facing: number;
  /** MP spent up to and including this step. */
  mp: number;
  /** False for a step into a hex that does not follow a road. */
  onRoad: boolean;
}

export interface Node extends Step {
  /** How many waypoints it has passed. */
  passed: number;
  /** Breaks ties in MP against backing up, shifting and rolls. */
  reluctance: number;
  /** What is left to it of the mover's bonus. */
  roadBonus: number;
  previous: Node | null;
}

/** A way on from a node, with what it adds to the MP and to the reluctance. */
type Offer = (kind: Step["kind"], to: Passage, facing: number, reluctance: number) => void;

/** The reluctance to make a piloting roll. Backing up or shifting is 1. */
const ROLL = 10;

const stayingIn = (hex: Hex, elevation: number, cost: number): Passage => ({ hex, elevation, cost, onRoad: true });

/** BA-M1: no facing. BA-M7: 1 MP a floor. */
function troopMoves(mover: Mover, from: Node, offer: Offer): void {
  const { hex, elevation, facing } = from;
  const offerStep = (step: Passage | Refusal): void => {
    if (!isRefusal(step)) offer("enter", step, facing, 0);
  };
  for (const direction of DIRECTIONS) {
    const plain = mover.enter(from, direction);
    offerStep(plain);
    for (const level of mover.otherLevels(from, direction, plain))
      offerStep(mover.enter(from, direction, false, level));
  }
  const { building } = terrainAt(mover.battle, hex);
  if (!building || mover.flies || mover.opposition.holds(from)) return;
  if (elevation > 0) offer("climb", stayingIn(hex, elevation - 1, 1), facing, 0);
  if (elevation < building.height) offer("climb", stayingIn(hex, elevation + 1, 1), facing, 0);
}

/** A carrier's step ahead or behind, or with `aside` one hexside off that line, for 1 MP more (BT-M8). */
function carrierStep(mover: Mover, from: Node, backward: boolean, aside: number, offer: Offer): void {
  const direction = turned(from.facing, (backward ? 3 : 0) + aside);
  const shift = Math.abs(aside);
  const maySkid = mover.running && from.kind === "turn" && isPaved(terrainAt(mover.battle, from.hex), from.elevation);
  const offerStep = (step: Passage | Refusal): void => {
    if (isRefusal(step)) return;
    const { water, rubble, building } = terrainAt(mover.battle, step.hex);
    const isHazard = !mover.flies && (water || rubble || building || breaksBridge(mover.battle, mover.unit, step));
    const risk = (isHazard ? ROLL : 0) + (maySkid ? ROLL : 0);
    step.cost += shift;
    offer(backward ? "back" : "enter", step, from.facing, risk + Number(backward) + shift);
  };
  const plain = mover.enter(from, direction, backward);
  offerStep(plain);
  for (const level of mover.otherLevels(from, direction, plain))
    offerStep(mover.enter(from, direction, backward, level));
}

const [STRAIGHT, ANY_WAY] = [[0], [0, 1, -1]];

function carrierMoves(mover: Mover, from: Node, offer: Offer): void {
  const { hex, elevation, facing } = from;
  for (const aside of mover.shifts ? ANY_WAY : STRAIGHT) {
    carrierStep(mover, from, false, aside, offer);
    if (mover.backs) carrierStep(mover, from, true, aside, offer);
  }
  // A VTOL turns only in the air.
  const turnsAt = mover.flies ? flyingElevation(terrainAt(mover.battle, hex), elevation) : elevation;
  const turn = stayingIn(hex, turnsAt, 1 + turnsAt - elevation);
  offer("turn", turn, turned(facing, 1), 0);
  offer("turn", turn, turned(facing, -1), 0);
}

const keyOf = ({ hex, elevation, facing, passed, roadBonus }: Node): number =>
  (((passed * 512 + elevation) * 2 ** 20 + hexKey(hex)) * 6 + facing) * 2 + roadBonus;

const byCost = (a: Node, b: Node): number => a.mp - b.mp || a.reluctance - b.reluctance;

/**
 * Every state within the budget that may yet get to the last waypoint, cheapest first.
 * The work depends on the budget alone, not on the map's size.
 */
export function* explore(mover: Mover, budget: number, waypoints: readonly Hex[] = []): Generator<Node> {
  const pass = (hex: Hex, passed: number): number => {
    const next = waypoints[passed];
    return next && sameHex(next, hex) ? pass(hex, passed + 1) : passed;
  };
  const { battle, unit } = mover;
  const goal = waypoints.at(-1);
  const hasDangers = battle.turn.minefields.length + battle.turn.fires.length > 0;
  const movesFrom = isTroops(unit) ? troopMoves : carrierMoves;
  const { hex, elevation } = positionOf(battle, unit);
  let node: Node = {
    kind: "start",
    hex,
    elevation,
    facing: unit.facing,
    mp: 0,
    onRoad: true,
    passed: pass(hex, 0),
    reluctance: 0,
    roadBonus: mover.roadBonus,
    previous: null,
  };
  const queue = new TinyQueue([node], byCost);
  const best = new Map([[keyOf(node), node]]);
  const offer: Offer = (kind, to, facing, reluctance) => {
    const next: Node = {
      kind,
      hex: to.hex,
      elevation: to.elevation,
      facing,
      mp: node.mp + to.cost,
      onRoad: to.onRoad,
      passed: pass(to.hex, node.passed),
      reluctance: node.reluctance + reluctance + (hasDangers && isDangerous(battle, to.hex) ? ROLL : 0),
      roadBonus: to.onRoad ? node.roadBonus : 0,
      previous: node,
    };
    if (next.mp + (goal ? distance(next.hex, goal) : 0) > budget + next.roadBonus) return;
    const rival = best.get(keyOf(next));
    if (rival && byCost(rival, next) <= 0) return;
    best.set(keyOf(next), next);
    queue.push(next);
  };
  while (queue.length > 0) {
    node = queue.pop() as Node;
    if (best.get(keyOf(node)) !== node) continue;
    yield node;
    if (node.mp < budget + node.roadBonus) movesFrom(mover, node, offer);
  }
}

export function stepsTo(node: Node): Step[] {
  const { kind, hex, elevation, facing, mp, onRoad, previous } = node;
  return previous ? [...stepsTo(previous), { kind, hex, elevation, facing, mp, onRoad }] : [];
}
