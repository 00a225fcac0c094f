import { oneTo } from "../../core/numbers";
import type { Point } from "../model/unit";

/** BA-D2: the points that trooper number 1 to 6 has left, the soldier included. */
export function trooperPoints(point: Point, trooper: number): number {
  return trooper > point.troopers ? 0 : Math.max(0, point.armor + 1 - (point.state.damage[trooper - 1] ?? 0));
}

export function liveTrooperNumbers(point: Point): number[] {
  return oneTo(point.troopers).filter((trooper) => trooperPoints(point, trooper) > 0);
}

/** BT-I1. */
export const MECHANIZED_MOTIONS: readonly string[] = ["hover", "wheeled", "tracked"];
