import { distance, type Point } from "../../../rules/flames-of-war/geometry";
import { TOLERANCE } from "../../../rules/flames-of-war/model/bases";
import { findMember, type Battle } from "../../../rules/flames-of-war/model/battle";
import type { Order } from "../../../rules/flames-of-war/orders";
import { basesOf, passengersOf } from "../../../rules/flames-of-war/platoons/condition";
import type { Trails } from "../../base/wargame";
import { Tabletop } from "./tabletop";

/** The waypoints that a team passed before it stopped, which may be short of the last of them. */
function passedBy(start: Point, path: Point[], end: Point): Point[] {
  const isOnLeg = (to: Point, index: number): boolean => {
    const from = path[index - 1] ?? start;
    return distance(from, end) + distance(end, to) <= distance(from, to) + TOLERANCE;
  };
  return path.slice(0, Math.max(0, path.findLastIndex(isOnLeg)));
}

/** The way that each team of a move went, for it and for its passengers. */
export function trailsOf(scene: Scene, before: Battle, after: Battle, order: Order): Trails {
  const { scale } = new Tabletop(scene);
  const trails: Trails = new Map();
  for (const { team: id, path } of order.type === "move" ? order.moves : []) {
    const [start, end] = [before, after].map(({ platoons }) => findMember(platoons, id)?.team);
    if (!start || !end) continue;
    const trail = passedBy(start, path, end).map(({ x, y }) => ({ x: (x - end.x) * scale, y: (y - end.y) * scale }));
    for (const team of [end, ...basesOf(passengersOf(after, end))]) trails.set(team.id, trail);
  }
  return trails;
}
