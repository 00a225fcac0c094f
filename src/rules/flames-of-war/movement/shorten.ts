import { at, oneTo } from "../../core/numbers";
import { verdictOn } from "../../core/orders";
import { isRefusal } from "../../core/refusal";
import { between, distance, type Point } from "../geometry";
import { findMember, type Battle } from "../model/battle";
import type { Platoon } from "../model/platoon";
import { centreOf } from "../table/objectives";
import { planMove, routesOf, type MoveRequest } from "./move";
import { allowanceOf } from "./route";

const STEP = 0.25;

function cutAt(start: Point, path: readonly Point[], length: number): Point[] {
  const [next, ...rest] = path;
  if (!next || length <= 0) return [];
  const leg = distance(start, next);
  return leg < length ? [next, ...cutAt(next, rest, length - leg)] : [between(start, next, length / leg)];
}

/** The same move, with each team going only as far along its path as it may. Those that can go nowhere stay. */
export function shortened<Move extends MoveRequest>(battle: Battle, platoon: Platoon, order: Move): Move {
  const routes = routesOf(battle, platoon, order);
  if (isRefusal(routes) || routes.every(({ refusal }) => !refusal)) return order;
  const moves = order.moves.flatMap((move, index) => {
    const route = routes[index];
    if (!route?.refusal) return move;
    const most = Math.min(route.length - STEP, allowanceOf(battle, route.member, "road", order.double));
    const path = cutAt(route.member.team, move.path, most);
    return path.length > 0 ? { ...move, path } : [];
  });
  return shortened(battle, platoon, { ...order, moves });
}

/** The tries at spreading a formation, each wider by this share. */
const SPREAD = { tries: 20, share: 0.05 };

/**
 * Teams that stand too close to turn on the spot open out from their middle, no more than they must. That is a move.
 * Null if it does not help.
 */
export function spreadOut<Move extends MoveRequest>(battle: Battle, platoon: Platoon, order: Move): Move | null {
  const teams = order.moves.flatMap(({ team }) => findMember([platoon], team)?.team ?? []);
  if (teams.length < order.moves.length || order.moves.some(({ path }) => path.length > 0)) return null;
  const middle = centreOf({ polygon: teams });
  for (const attempt of oneTo(SPREAD.tries)) {
    const moves = order.moves.map((move, index) => ({
      ...move,
      path: [between(middle, at(teams, index), 1 + attempt * SPREAD.share)],
    }));
    if (!verdictOn(planMove(battle, platoon, { ...order, moves }))) return { ...order, moves };
  }
  return null;
}
