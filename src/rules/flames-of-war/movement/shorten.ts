import { isRefusal } from "../../core/refusal";
import { between, distance, type Point } from "../geometry";
import type { Battle } from "../model/battle";
import type { Platoon } from "../model/platoon";
import { allowanceOf, planMove, type MoveRequest } from "./move";

const STEP = 0.25;

function cutAt(start: Point, path: readonly Point[], length: number): Point[] {
  const [next, ...rest] = path;
  if (!next || length <= 0) return [];
  const leg = distance(start, next);
  return leg < length ? [next, ...cutAt(next, rest, length - leg)] : [between(start, next, length / leg)];
}

/** The same move, with each team going only as far along its path as it may. Those that can go nowhere stay. */
export function shortened<Move extends MoveRequest>(battle: Battle, platoon: Platoon, order: Move): Move {
  const plan = planMove(battle, platoon, order);
  if (isRefusal(plan) || plan.routes.every(({ refusal }) => !refusal)) return order;
  const moves = order.moves.flatMap((move, index) => {
    const route = plan.routes[index];
    if (!route?.refusal) return move;
    const most = Math.min(route.length - STEP, allowanceOf(battle, route.member, "road", order.double));
    const path = cutAt(route.member.team, move.path, most);
    return path.length > 0 ? { ...move, path } : [];
  });
  return shortened(battle, platoon, { ...order, moves });
}
