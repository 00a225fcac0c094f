// Plane geometry in inches. y grows southwards, and a facing is in degrees clockwise from north.
import { at, clamp } from "../core/numbers";

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  facing: number;
}

export type Polygon = readonly Point[];

export interface Area {
  polygon: Polygon;
  holes?: readonly Polygon[];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function wholeDegrees(facing: number): number {
  return ((Math.round(facing) % 360) + 360) % 360;
}

export function bearing(from: Point, to: Point): number {
  return wholeDegrees((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

/** The point so far ahead of a pose and so far to its right. */
export function offset({ x, y, facing }: Pose, ahead: number, right = 0): Point {
  const sin = Math.sin((facing * Math.PI) / 180);
  const cos = Math.cos((facing * Math.PI) / 180);
  return { x: x + ahead * sin + right * cos, y: y - ahead * cos + right * sin };
}

/** How far ahead of a pose a point lies; negative if behind. */
export function aheadOf(pose: Pose, point: Point): number {
  const step = offset({ x: 0, y: 0, facing: pose.facing }, 1);
  return (point.x - pose.x) * step.x + (point.y - pose.y) * step.y;
}

export function boxOf(points: Polygon): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return between(a, b, clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1));
}

function encloses(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  let a = polygon[polygon.length - 1] as Point;
  for (const b of polygon) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

export function contains({ polygon, holes }: Area, point: Point): boolean {
  return encloses(polygon, point) && !holes?.some((hole) => encloses(hole, point));
}

/** The shares of the way from one point to another at which the line crosses a polygon's outline. */
export function cuts(polygon: Polygon, from: Point, to: Point): number[] {
  const shares: number[] = [];
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let a = polygon[polygon.length - 1] as Point;
  for (const b of polygon) {
    const cross = dx * (b.y - a.y) - dy * (b.x - a.x);
    const share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / cross;
    const along = ((a.x - from.x) * dy - (a.y - from.y) * dx) / cross;
    if (share > 0 && share < 1 && along >= 0 && along <= 1) shares.push(share);
    a = b;
  }
  return shares;
}

export function areaCuts({ polygon, holes }: Area, from: Point, to: Point): number[] {
  const shares = cuts(polygon, from, to);
  for (const hole of holes ?? []) shares.push(...cuts(hole, from, to));
  return shares;
}

/** Whether any part of a line lies in an area. */
export function meets(area: Area, from: Point, to: Point): boolean {
  return areaCuts(area, from, to).length > 0 || contains(area, between(from, to, 0.5));
}

export type Span = [start: number, end: number];

/** The parts that cuts make of a line, as shares of its length. */
export function spansOf(shares: number[]): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const end of [...shares.sort((a, b) => a - b), 1]) {
    if (end - start > 1e-9) spans.push([start, end]);
    start = end;
  }
  return spans;
}

/** The parts of a line that lie inside an area. */
export function spansIn(area: Area, from: Point, to: Point): Span[] {
  return spansOf(areaCuts(area, from, to)).filter(([start, end]) =>
    contains(area, between(from, to, (start + end) / 2)),
  );
}

/** Every measurement comes through here, so it makes no objects on the way. */
function stepToEdge(corners: Polygon, outline: Polygon): Point {
  let least = Infinity;
  let east = Infinity;
  let south = Infinity;
  for (let edge = 0; edge < outline.length; edge++) {
    const { x: ax, y: ay } = outline[(edge || outline.length) - 1] as Point;
    const dx = (outline[edge] as Point).x - ax;
    const dy = (outline[edge] as Point).y - ay;
    const squared = dx * dx + dy * dy || 1;
    for (const { x: px, y: py } of corners) {
      const share = clamp(((px - ax) * dx + (py - ay) * dy) / squared, 0, 1);
      const x = ax + dx * share - px;
      const y = ay + dy * share - py;
      if (x * x + y * y >= least) continue;
      least = x * x + y * y;
      east = x;
      south = y;
    }
  }
  return { x: east, y: south };
}

/** The shortest step that brings a corner of one outline onto an edge of the other, whichever has the corner. */
export function shortestStep(from: Polygon, to: Polygon): Point {
  const there = stepToEdge(from, to);
  const back = stepToEdge(to, from);
  return back.x ** 2 + back.y ** 2 < there.x ** 2 + there.y ** 2 ? { x: -back.x, y: -back.y } : there;
}

/** Edge to edge; 0 if they overlap. */
export function gapToArea(shape: Polygon, area: Area): number {
  if (area.polygon.length < 3) return Infinity;
  const crossed = shape.some((corner, index) => areaCuts(area, corner, at(shape, (index + 1) % shape.length)).length);
  if (crossed || contains(area, at(shape, 0)) || encloses(shape, at(area.polygon, 0))) return 0;
  const steps = [area.polygon, ...(area.holes ?? [])].map((outline) => shortestStep(shape, outline));
  return Math.min(...steps.map(({ x, y }) => Math.hypot(x, y)));
}
