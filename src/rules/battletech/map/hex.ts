import { at } from "../../core/numbers";

/** A hex as a map sheet numbers it, from 1. Hexes are flat-topped, and even columns sit half a hex lower. */
export interface Hex {
  column: number;
  row: number;
}

export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

/** Column and half-row steps, clockwise from north. */
const STEPS = [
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

export function neighbor(hex: Hex, direction: number): Hex {
  const { across, down } = at(STEPS, direction);
  const column = hex.column + across;
  return { column, row: (halfRow(hex) + down - 1 + (column & 1)) >> 1 };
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

export type LineSide = 1 | -1;

/**
 * The line between two centers, which meets every hex that it crosses or touches at a corner (BT-L1).
 * It is worked in whole numbers: with columns 3 apart and half-rows 1, a hex's corners are at (±2, 0) and (±1, ±1).
 */
export class Line {
  /** It runs along hexsides, and so may pass on either side of them. */
  readonly isDivided: boolean;
  private readonly x: number;
  private readonly y: number;
  /** The offset of a hex that it only touches. */
  private readonly touching: number;
  private readonly heading: number;

  constructor(
    private readonly from: Hex,
    to: Hex,
  ) {
    this.x = 3 * (to.column - from.column);
    this.y = halfRow(to) - halfRow(from);
    const [wide, tall] = [Math.abs(this.x), Math.abs(this.y)];
    this.isDivided = tall === 0 || tall === wide;
    this.touching = tall + Math.max(tall, wide);
    if (wide < tall) this.heading = this.y < 0 ? 0 : 3;
    else if (this.x > 0) this.heading = this.y < 0 ? 1 : 2;
    else this.heading = this.y < 0 ? 5 : 4;
  }

  /** The next hex on the line. A touched corner lies to one side, and comes before the hex ahead. */
  after(hex: Hex, side: LineSide): Hex {
    const offset = 3 * (hex.column - this.from.column) * this.y - (halfRow(hex) - halfRow(this.from)) * this.x;
    const right = (this.heading + 1) % 6;
    if (this.meets(offset, right, side)) return neighbor(hex, right);
    const left = (this.heading + 5) % 6;
    return neighbor(hex, this.meets(offset, left, side) ? left : this.heading);
  }

  private meets(offset: number, direction: number, side: LineSide): boolean {
    const { across, down } = at(STEPS, direction);
    const next = offset + 3 * across * this.y - down * this.x;
    return Math.abs(next) <= this.touching && !(this.isDivided && next === side * this.touching);
  }
}

/** Every hex that the line between two centers meets, ends excluded. The sides differ only along a hexside. */
export function hexesBetween(from: Hex, to: Hex, side: LineSide): Hex[] {
  if (sameHex(from, to)) return [];
  const line = new Line(from, to);
  const hexes: Hex[] = [];
  for (let hex = line.after(from, side); !sameHex(hex, to); hex = line.after(hex, side)) hexes.push(hex);
  return hexes;
}
