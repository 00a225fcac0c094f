import { GRID_TYPES } from "./constants";
import { guardInstances, unsupported } from "./guard";
import { options } from "./options";
import type { Point } from "./utils";

export type GridSource = { type: number; size: number; distance: number; units: string; alpha: number; color: string };
type Offset = { i: number; j: number };

const LONG_DIAGONAL = 2 / Math.sqrt(3);

export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare alpha: number;
  declare color: string;
  /** The parity of the columns whose first hex is whole. */
  #lowered: number;

  constructor(source: GridSource, flipped = options.flipped) {
    Object.assign(this, source);
    this.#lowered = (source.type === GRID_TYPES.HEXEVENQ) !== flipped ? 0 : 1;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }
  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }
  get isHexagonal(): boolean {
    return this.type >= GRID_TYPES.HEXODDR;
  }
  get columns(): boolean {
    return this.type >= GRID_TYPES.HEXODDQ;
  }
  get sizeX(): number {
    return this.columns ? this.size * LONG_DIAGONAL : this.size;
  }
  get sizeY(): number {
    return this.isHexagonal && !this.columns ? this.size * LONG_DIAGONAL : this.size;
  }

  getCenterPoint(at: Point | Offset): Point {
    if (!this.isSquare && !this.columns) return "i" in at ? unsupported("offsets on this grid") : { x: at.x, y: at.y };
    const { i, j } = "i" in at ? at : this.getOffset(at);
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    return { x: this.sizeX * (0.75 * j + 0.5), y: this.size * (i + this.#drop(j)) };
  }

  getOffset({ x, y }: Point): Offset {
    if (!this.columns) return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
    const nearest = (j: number): Offset => ({ i: Math.round(y / this.size - this.#drop(j)) + 0, j });
    const distance = (offset: Offset): number => {
      const center = this.getCenterPoint(offset);
      return Math.hypot(center.x - x, center.y - y);
    };
    const column = Math.floor((x / this.sizeX - 0.5) / 0.75);
    const [left, right] = [nearest(column), nearest(column + 1)];
    return distance(left) <= distance(right) ? left : right;
  }

  getVertices(at: Point | Offset): Point[] {
    if (!this.isSquare && !this.columns) return [];
    const { x, y } = this.getCenterPoint(at);
    const [sides, radius, start] = this.isSquare
      ? [4, this.size / Math.SQRT2, 1.25 * Math.PI]
      : [6, this.sizeX / 2, Math.PI];
    return Array.from({ length: sides }, (_, n) => {
      const angle = start + (2 * Math.PI * n) / sides;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  #drop(column: number): number {
    return (column & 1) === this.#lowered ? 0.5 : 0;
  }
}
guardInstances(Grid);

/** The centres of the spaces on one shortest path, without its two ends. */
export function spacesBetween(grid: Grid, start: Point, end: Point): Point[] {
  if (!grid.isSquare && !grid.columns) return [];
  const [from, to] = [grid.getCenterPoint(start), grid.getCenterPoint(end)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const columns = Math.abs(dx) / (grid.columns ? 0.75 * grid.sizeX : grid.size);
  const steps = Math.round(Math.max(columns, Math.abs(dy) / grid.size + (grid.columns ? columns / 2 : 0)));
  // The nudge settles a line that runs along an edge.
  return Array.from({ length: Math.max(0, steps - 1) }, (_, n) =>
    grid.getCenterPoint({ x: from.x + (dx * (n + 1)) / steps + 0.01, y: from.y + (dy * (n + 1)) / steps + 0.003 }),
  );
}
