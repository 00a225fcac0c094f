import { seededRandom } from "../src/rules/core/dice";
import type { HexMap } from "../src/rules/battletech/map/terrain";
import type { Engine } from "./comparison";

type Landscape = (column: number, row: number, chance: number) => Parameters<Engine["terrain"]>[0];

/** Rolling ground, from -1 to 1. */
const swell = (column: number, row: number): number =>
  (Math.sin(column / 2.3) * Math.cos(row / 3.1) + Math.sin((column + 2 * row) / 5.7)) / 2;

export const LANDSCAPES = {
  hilly: (column, row, chance) => ({
    level: Math.max(0, Math.round(3 * swell(column, row))),
    woods: Number(chance < 0.06),
    rough: chance > 0.95,
  }),
  wooded: (column, row, chance) => ({
    level: Number(swell(column, row) > 0.5),
    woods: Number(chance < 0.3) + Number(chance < 0.08),
  }),
  "built-up": (column, row, chance) =>
    column % 3 === 0 || row % 4 === 0 || chance > 0.5
      ? { pavement: true }
      : { building: { type: "medium", height: 1 + Math.floor(8 * chance), cf: 40, exits: 63 } },
} satisfies Record<string, Landscape>;

export function landscapeMap(
  { buildMap, terrain }: Engine,
  landscape: Landscape,
  columns: number,
  rows: number,
): HexMap {
  const random = seededRandom(1);
  return buildMap(columns, rows, ({ column, row }) => terrain(landscape(column, row, random())));
}
