import { at } from "../../core/numbers";

/** A hex as a map sheet numbers it, from 1. Hexes are flat-topped, and even columns sit half a hex lower. */
export interface Hex {
  column: number;
  row: number;
}

export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

/** Columns and half-rows. */
interface Stride {
  across: number;
  down: number;
}

/** Clockwise from north. */
const STEPS: Stride[] = [
  { across: 0, down: -2 },
  { across: 1, down: -1 },
  { across: 1, down: 1 },
  { across: 0, down: 2 },
  { across: -1, down: 1 },
  { across: -1, down: -1 },
];

/** Counting rows in halves removes the difference between odd and even columns. */
function halfRow({ column, row }: Hex): number {
  return 2 * row + 1 - (column & 1);
}

export function turned(direction: number, hexsides: number): number {
  return (((direction + hexsides) % 6) + 6) % 6;
}

function stepFrom(hex: Hex, { across, down }: Stride): Hex {
  const column = hex.column + across;
  return { column, row: (halfRow(hex) + down - 1 + (column & 1)) >> 1 };
}

export function neighbor(hex: Hex, direction: number): Hex {
  return stepFrom(hex, at(STEPS, direction));
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.column === b.column && a.row === b.row;
}

/** One number for each hex of a map, for sets and tables. */
export function hexKey({ column, row }: Hex): number {
  return column * 1024 + row;
}

export function distance(a: Hex, b: Hex): number {
  const across = Math.abs(a.column - b.column);
  return across + Math.max(0, (Math.abs(halfRow(a) - halfRow(b)) - across) >> 1);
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

export type LineSide = 1 | -1;

/** Whether the line between two centers runs along hexsides, and so may pass on either side of them. */
export function runsAlongHexsides(from: Hex, to: Hex): boolean {
  const tall = Math.abs(halfRow(to) - halfRow(from));
  return tall === 0 || tall === 3 * Math.abs(to.column - from.column);
}

/** The hexside nearest to a line that goes so far across and down, in the units of `walkLine`. */
function headingOf(x: number, y: number): number {
  if (Math.abs(x) < Math.abs(y)) return y < 0 ? 0 : 3;
  if (x > 0) return y < 0 ? 1 : 2;
  return y < 0 ? 5 : 4;
}

/**
 * Visits each hex that the line between two centers crosses or touches at a corner (BT-L1), ends excluded, for as long
 * as `visit` says to go on. With columns 3 apart and half-rows 1, a hex has its corners at (±2, 0) and (±1, ±1), so
 * whole numbers tell exactly how far from the line it lies.
 */
export function walkLine(from: Hex, to: Hex, side: LineSide, visit: (hex: Hex) => boolean): void {
  const x = 3 * (to.column - from.column);
  const y = halfRow(to) - halfRow(from);
  const touching = Math.abs(y) + Math.max(Math.abs(x), Math.abs(y));
  const passedBy = runsAlongHexsides(from, to) ? side * touching : touching + 1;
  const heading = headingOf(x, y);
  const ahead = STEPS[heading] as Stride;
  const right = STEPS[(heading + 1) % 6] as Stride;
  const left = STEPS[(heading + 5) % 6] as Stride;
  const byAhead = 3 * ahead.across * y - ahead.down * x;
  const byRight = 3 * right.across * y - right.down * x;
  const byLeft = 3 * left.across * y - left.down * x;
  let hex = from;
  let offset = 0;
  while (!sameHex(hex, to)) {
    // A touched corner lies to one side, and comes before the hex ahead.
    const meetsRight = Math.abs(offset + byRight) <= touching && offset + byRight !== passedBy;
    const meetsLeft = Math.abs(offset + byLeft) <= touching && offset + byLeft !== passedBy;
    const step = meetsRight ? right : meetsLeft ? left : ahead;
    offset += meetsRight ? byRight : meetsLeft ? byLeft : byAhead;
    hex = stepFrom(hex, step);
    if (sameHex(hex, to) || !visit(hex)) return;
  }
}

/** The two sides differ only where the line runs along a hexside. */
export function hexesBetween(from: Hex, to: Hex, side: LineSide): Hex[] {
  const hexes: Hex[] = [];
  walkLine(from, to, side, (hex) => hexes.push(hex) > 0);
  return hexes;
}

export function hexesWithin(center: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let column = center.column - radius; column <= center.column + radius; column++) {
    for (let row = center.row - radius; row <= center.row + radius; row++) {
      if (distance(center, { column, row }) <= radius) hexes.push({ column, row });
    }
  }
  return hexes;
}
