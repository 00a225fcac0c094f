// Bases are rotated rectangles, measured edge to edge.
import { phrase, type Phrase } from "../../core/text";
import { aheadOf, distance, offset, shortestStep, type Point, type Pose } from "../geometry";
import { DISTANCE } from "./values";

export interface Base extends Pose {
  width: number;
  depth: number;
}

/** Tokens stand on whole pixels, at 40 an inch, and face whole degrees. Every measurement forgives that much. */
export const TOLERANCE = 0.05;

/** A distance inside a text. It has a key of its own, so that a viewer can be shown centimetres. */
export function inches(length: number): Phrase {
  return phrase("fow.inches", { inches: Math.round(length * 10) / 10 });
}

export function baseAt({ width, depth }: Base, { x, y }: Point, facing: number): Base {
  return { width, depth, x, y, facing };
}

/** Clockwise from the front left. */
export function cornersOf(base: Base): Point[] {
  const left = offset(base, base.depth / 2, -base.width / 2);
  const right = offset(base, base.depth / 2, base.width / 2);
  const opposite = ({ x, y }: Point): Point => ({ x: 2 * base.x - x, y: 2 * base.y - y });
  return [left, right, opposite(left), opposite(right)];
}

export function radiusOf({ width, depth }: Base): number {
  return Math.sqrt(width * width + depth * depth) / 2;
}

/** Half the length of a base's shadow on a line of the given bearing. */
export function reachAlong({ width, depth, facing }: Base, direction: number): number {
  const angle = ((direction - facing) * Math.PI) / 180;
  return (Math.abs(Math.cos(angle)) * depth + Math.abs(Math.sin(angle)) * width) / 2;
}

function surelyBeyond(a: Base, b: Base, limit: number): boolean {
  return distance(a, b) - radiusOf(a) - radiusOf(b) > limit;
}

/** How deep `a` is in `b`, and the bearing on which it gets out soonest. Null if they are apart. */
function intrusion(a: Base, b: Base): { depth: number; way: number } | null {
  if (surelyBeyond(a, b, 0)) return null;
  let least = { depth: Infinity, way: 0 };
  for (const axis of [a.facing, a.facing + 90, b.facing, b.facing + 90]) {
    const apart = aheadOf({ x: b.x, y: b.y, facing: axis }, a);
    const depth = reachAlong(a, axis) + reachAlong(b, axis) - Math.abs(apart);
    if (depth <= 0) return null;
    if (depth < least.depth) least = { depth, way: apart < 0 ? axis + 180 : axis };
  }
  return least;
}

export function overlap(a: Base, b: Base): boolean {
  return (intrusion(a, b)?.depth ?? 0) > TOLERANCE;
}

export function gap(a: Base, b: Base): number {
  if (intrusion(a, b)) return 0;
  const { x, y } = shortestStep(cornersOf(a), cornersOf(b));
  return Math.sqrt(x * x + y * y);
}

/** "Within" includes the limit. */
export function within(a: Base, b: Base, limit: number): boolean {
  return !surelyBeyond(a, b, limit + TOLERANCE) && gap(a, b) <= limit + TOLERANCE;
}

export function inContact(a: Base, b: Base): boolean {
  return within(a, b, DISTANCE.contact);
}

/** The gap to the nearest of the others, or `most` if none is nearer than that. */
export function nearestGap(base: Base, others: readonly Base[], most = Infinity): number {
  return others.reduce(
    (least, other) => (surelyBeyond(base, other, least) ? least : Math.min(least, gap(base, other))),
    most,
  );
}

/** The base slid the shortest way, in or out, until it just touches the other. */
export function touching(base: Base, other: Base): Base {
  const inside = intrusion(base, other);
  if (inside) return baseAt(base, offset({ x: base.x, y: base.y, facing: inside.way }, inside.depth), base.facing);
  const step = shortestStep(cornersOf(base), cornersOf(other));
  return baseAt(base, { x: base.x + step.x, y: base.y + step.y }, base.facing);
}

/** Whether a point is ahead of the line across the base's front (FW-X29). */
export function isInFront(base: Base, point: Point): boolean {
  return aheadOf(base, point) > base.depth / 2;
}
