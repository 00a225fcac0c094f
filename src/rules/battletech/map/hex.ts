import { at } from "../../core/numbers";

/** A hex as a map sheet numbers it, from 1. Hexes are flat-topped, and even columns sit half a hex lower. */
export interface Hex {
  column: number;
  row: number;
}

export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

/** Column and half-row steps, clockwise from north. */
const STEPS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
] as const;

/** Counting rows in halves removes the difference between odd and even columns. */
function halfRow({ column, row }: Hex): number {
  return 2 * row + 1 - (column & 1);
}

export function turned(direction: number, hexsides: number): number {
  return (((direction + hexsides) % 6) + 6) % 6;
}

export function neighbor(hex: Hex, direction: number): Hex {
  const [across, down] = at(STEPS, direction);
  const column = hex.column + across;
  return { column, row: (halfRow(hex) + down - 1 + (column & 1)) / 2 };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.column === b.column && a.row === b.row;
}

export function distance(a: Hex, b: Hex): number {
  const across = Math.abs(a.column - b.column);
  return across + Math.max(0, (Math.abs(halfRow(a) - halfRow(b)) - across) / 2);
}

export function hexNumber({ column, row }: Hex): string {
  return `${String(column).padStart(2, "0")}${String(row).padStart(2, "0")}`;
}

const COLUMN_WIDTH = Math.sqrt(3) / 2;

/** The center of a hex, in hex heights from the center of 0101. */
export function centerOf(hex: Hex): { x: number; y: number } {
  return { x: (hex.column - 1) * COLUMN_WIDTH, y: halfRow(hex) / 2 - 1 };
}

/** The inverse of `centerOf`: the hex that holds a point. */
export function hexAt(x: number, y: number): Hex {
  const candidate = (column: number): [Hex, number] => {
    const hex = { column, row: Math.round(y - (column & 1 ? 0 : 0.5)) + 1 };
    const center = centerOf(hex);
    return [hex, (center.x - x) ** 2 + (center.y - y) ** 2];
  };
  const column = Math.floor(x / COLUMN_WIDTH) + 1;
  const [left, right] = [candidate(column), candidate(column + 1)];
  return left[1] <= right[1] ? left[0] : right[0];
}

/** Degrees clockwise from a facing, rounded so that a hex exactly on an arc's edge compares as equal. */
export function bearing(from: Hex, to: Hex, facing = 0): number {
  const [a, b] = [centerOf(from), centerOf(to)];
  const degrees = (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI - facing * 60;
  return ((Math.round(degrees * 1e4) + 720e4) % 360e4) / 1e4;
}

/** The hexside that points most nearly at another hex. */
export function directionTo(from: Hex, to: Hex): number {
  return Math.round(bearing(from, to) / 60) % 6;
}

/** A shortest path, without its start. */
export function straightPath(from: Hex, to: Hex): Hex[] {
  const [a, b, steps] = [centerOf(from), centerOf(to), distance(from, to)];
  return Array.from({ length: steps }, (_, index) => {
    const part = (index + 1) / steps;
    return hexAt(a.x + (b.x - a.x) * part + 1e-6, a.y + (b.y - a.y) * part + 3e-6);
  });
}

/**
 * Every hex that the line between two centers crosses, ends excluded, with the line shifted a hair to one side.
 * The two sides differ only where the line runs along a hexside. Touching a corner does not count.
 */
export function hexesBetween(from: Hex, to: Hex, side: 1 | -1): Hex[] {
  const [a, b] = [centerOf(from), centerOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  if (length === 0) return [];
  const along = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  const start = { x: a.x - along.y * side * 1e-7, y: a.y + along.x * side * 1e-7 };
  const crossed: Hex[] = [];
  for (let hex = from, entered = 0; !sameHex(hex, to);) {
    const { direction, travelled } = exitFrom(centerOf(hex), start, along);
    if (hex !== from && travelled - entered > 1e-5) crossed.push(hex);
    [hex, entered] = [neighbor(hex, direction), travelled];
  }
  return crossed;
}

type Vector = ReturnType<typeof centerOf>;

/** The hexside through which a ray leaves a hex, and how far the ray has come by then. */
function exitFrom(center: Vector, start: Vector, along: Vector): { direction: number; travelled: number } {
  const exit = { direction: 0, travelled: Infinity };
  STEPS.forEach(([across, down], direction) => {
    const [x, y] = [across * COLUMN_WIDTH, down / 2];
    const speed = along.x * x + along.y * y;
    if (speed < 1e-9) return;
    const travelled = (0.5 + (center.x - start.x) * x + (center.y - start.y) * y) / speed;
    if (travelled < exit.travelled) Object.assign(exit, { direction, travelled });
  });
  return exit;
}
