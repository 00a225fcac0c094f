import { minBy } from "../rules/core/numbers";
import { phrase, type Phrase } from "../rules/core/text";
import { buildMap, CLEAR, type Terrain } from "../rules/battletech/map/terrain";
import { readTerrain } from "./board-terrain";
import type { ImportedMap } from "./draft";
import { excerpt, Refused } from "./refusal";

export const MAX_BOARD_SIDE = 256;
export const SIZE_LINE = /^size (-?\d+) (-?\d+)/i;
const HEX_LINE = /^hex (\d+) ([+-]?\d+)(?: ?"([^"]*)"| ([^" ]+)|$)/i;

interface Size {
  columns: number;
  rows: number;
}

function readSize(lines: readonly string[]): Size {
  const [, across, down] = SIZE_LINE.exec(lines.find((line) => SIZE_LINE.test(line)) ?? "") ?? [];
  const size = { columns: Number(across), rows: Number(down) };
  if (Object.values(size).every((side) => side >= 1 && side <= MAX_BOARD_SIDE)) return size;
  throw new Refused("mapSize", { ...size, limit: MAX_BOARD_SIDE });
}

/** A number ends in a row of two digits or of three. Where both fit the board, the line's position decides. */
function cellOf(number: string, { columns, rows }: Size, expected: number): number | undefined {
  const cells = [2, 3].flatMap((digits) => {
    const [column, row] = [Number(number.slice(0, -digits)), Number(number.slice(-digits))];
    return column >= 1 && column <= columns && row >= 1 && row <= rows ? [(row - 1) * columns + column - 1] : [];
  });
  return minBy(cells, (cell) => Math.abs(cell - expected));
}

function readHexes(lines: readonly string[], size: Size): { cells: Map<number, Terrain>; broken: number } {
  const [cells, seen] = [new Map<number, Terrain>(), new Map<string, Terrain>()];
  let [expected, broken] = [0, 0];
  const hexes = lines.filter((line) => /^hex\b/i.test(line)).map((line) => HEX_LINE.exec(line) ?? []);
  for (const [index, [, number = "", level, quoted, bare]] of hexes.entries()) {
    const numbered = cellOf(number, size, expected);
    const next = cellOf(hexes[index + 1]?.[1] ?? "", size, expected + 1);
    // A misnumbered hex goes where its line stands: the lines on both sides of it agree on that place.
    const inStep = next === expected + 1 || (next === undefined && cells.has(numbered ?? -1));
    const misnumbered = numbered === undefined || (numbered !== expected && inStep && !cells.has(expected));
    const cell = misnumbered ? expected : numbered;
    if (misnumbered) broken++;
    expected = cell + 1;
    if (level === undefined || cell >= size.columns * size.rows) continue;
    const features = quoted ?? bare ?? "";
    const found = seen.get(`${level} ${features}`) ?? readTerrain(Number(level), features);
    seen.set(`${level} ${features}`, found);
    cells.set(cell, found);
  }
  return { cells, broken };
}

export function importBoard(name: string, lines: readonly string[]): ImportedMap {
  const size = readSize(lines);
  const end = lines.findIndex((line) => line.toLowerCase() === "end");
  const { cells, broken } = readHexes(end < 0 ? lines : lines.slice(0, end), size);
  const total = size.columns * size.rows;
  const finished = end >= 0 || (cells.size === total && /^(?!hex)|^[^"]*("[^"]*" ?)+$/i.test(lines.at(-1) ?? ""));
  if (!finished) throw new Refused("boardCut", { found: cells.size, total });

  const map = buildMap(
    size.columns,
    size.rows,
    ({ column, row }) => cells.get((row - 1) * size.columns + column - 1) ?? structuredClone(CLEAR),
  );
  const other = [...new Set(map.palette.flatMap((found) => found.other))].sort();
  const warnings: Phrase[] = [];
  if (other.length > 0)
    warnings.push(phrase("import.warning.otherTerrain", { names: other.slice(0, 40).map(excerpt).join(", ") }));
  if (broken > 0) warnings.push(phrase("import.warning.brokenLines", { count: broken }));
  if (cells.size < total) warnings.push(phrase("import.warning.missingHexes", { count: total - cells.size }));
  return { type: "map", name, unknown: [], manual: [], warnings, data: { name, map } };
}
