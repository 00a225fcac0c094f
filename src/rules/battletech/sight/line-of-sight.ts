import { distance, hexesBetween, type Hex } from "../map/hex";
import { terrainAt, terrainTop, type Ground } from "../map/terrain";
import type { Unit } from "../model/unit";
import { altitudeOf, depthOf, heightOf } from "./height";

export interface Viewpoint {
  hex: Hex;
  top: number;
  /** Only a standing 'Mech can have partial cover. */
  standingMech: boolean;
  wading: boolean;
}

export interface Sight {
  blockedBy: { hex: Hex; cause: "hill" | "building" | "woods" } | null;
  /** Points of intervening woods. */
  woods: number;
  /** BT-L2, for the target. */
  cover: boolean;
  /** BT-L2: the attacker's own legs are behind cover. */
  legsBlocked: boolean;
}

export function viewpointOf(ground: Ground, unit: Unit): Viewpoint {
  const standingMech = heightOf(unit) === 2;
  const top = altitudeOf(ground, unit) + heightOf(unit);
  return { hex: unit.hex, top, standingMech, wading: standingMech && depthOf(ground, unit) === 1 };
}

export function buildingViewpoint(ground: Ground, hex: Hex): Viewpoint {
  return { hex, top: terrainTop(terrainAt(ground, hex)), standingMech: false, wading: false };
}

function trace(ground: Ground, from: Viewpoint, to: Viewpoint, side: 1 | -1): Sight {
  const sight: Sight = { blockedBy: null, woods: 0, cover: to.wading, legsBlocked: from.wading };
  for (const hex of hexesBetween(from.hex, to.hex, side)) {
    const { level, water, woods, building } = terrainAt(ground, hex);
    const beside = (end: Viewpoint): boolean => distance(hex, end.hex) === 1;
    const intervenes = (top: number): boolean =>
      top >= Math.max(from.top, to.top) || (top >= from.top && beside(from)) || (top >= to.top && beside(to));
    const solidTop = building ? level + building.height : level - (water ?? 0);
    if (intervenes(solidTop)) return { ...sight, blockedBy: { hex, cause: building ? "building" : "hill" } };
    if (woods && intervenes(level + 2)) sight.woods += woods;
    if (sight.woods >= 3) return { ...sight, blockedBy: { hex, cause: "woods" } };
    const covers = (end: Viewpoint, other: Viewpoint): boolean =>
      end.standingMech && beside(end) && solidTop === end.top - 1 && other.top <= end.top;
    sight.cover ||= covers(to, from);
    sight.legsBlocked ||= covers(from, to);
  }
  return sight;
}

/** BT-L1. Along a hexside the line takes the side that is better for the target. */
export function lineOfSight(ground: Ground, from: Viewpoint, to: Viewpoint): Sight {
  const protection = (sight: Sight): number => (sight.blockedBy ? 99 : sight.woods + (sight.cover ? 1.5 : 0));
  const left = trace(ground, from, to, 1);
  if (left.blockedBy) return left;
  const right = trace(ground, from, to, -1);
  return protection(right) > protection(left) ? right : left;
}
