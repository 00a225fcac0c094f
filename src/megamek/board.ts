import { minBy } from "../rules/core/numbers";
import { phrase } from "../rules/core/text";
import type { Hex } from "../rules/battletech/map/hex";
import { allHexes, buildMap, CLEAR } from "../rules/battletech/map/terrain";
import { hexWarnings, otherTerrainWarnings } from "./board-report";
import { readTerrain, type HexReading } from "./board-terrain";
import type { ImportedMap } from "./draft";
import { abridged, excerpt, listOf, Refused } from "./refusal";

export const MAX_BOARD_SIDE = 256;
export const SIZE_LINE = /^size (-?\d+) (-?\d+)(?!\S)/i;
const HEX_LINE = /^hex (\d+) ([+-]?\d+)(?: ?"([^"]*)"| ([^" ][^"]*)|$)/i;
/** Lines that say nothing of the terrain. A board that is cut inside its "end" has lost none. */
const OTHER_LINE = /^(size|option|background|description|note|tag|end?|e$)\b/i;
const LONGEST_HEX_LINE = 1000;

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

function readHexes(lines: readonly string[], size: Size): { cells: Map<number, HexReading>; broken: number } {
  const [cells, seen] = [new Map<number, HexReading>(), new Map<string, HexReading>()];
  let [expected, broken] = [0, 0];
  const hexes = lines.map((line) => HEX_LINE.exec(line) ?? []);
  for (const [index, [, number = "", level, quoted, bare]] of hexes.entries()) {
    const numbered = cellOf(number, size, expected);
    const next = cellOf(hexes[index + 1]?.[1] ?? "", size, expected + 1);
    // A misnumbered hex goes where its line stands: the lines on both sides of it agree on that place.
    const inStep = next === expected + 1 || (next === undefined && cells.has(numbered ?? -1));
    const misnumbered = numbered === undefined || (numbered !== expected && inStep && !cells.has(expected));
    const cell = misnumbered ? expected : numbered;
    if (misnumbered || cells.has(cell)) broken++;
    expected = cell + 1;
    if (level === undefined || cell >= size.columns * size.rows) continue;
    // Without quotes, a blank that follows no separator begins the theme.
    const features = quoted ?? bare?.split(/(?<![;:]) (?![;:])/)[0] ?? "";
    const found = seen.get(`${level} ${features}`) ?? readTerrain(Number(level), features);
    seen.set(`${level} ${features}`, found);
    cells.set(cell, found);
  }
  return { cells, broken };
}

const isHexLine = (line: string): boolean => /^hex\b/i.test(line);

export function importBoard(name: string, lines: readonly string[]): ImportedMap {
  const size = readSize(lines);
  if (lines.filter((line) => SIZE_LINE.test(line)).length > 1) throw new Refused("severalInOne");
  const end = lines.findIndex((line) => line.toLowerCase() === "end");
  const hexLines = (end < 0 ? lines : lines.slice(0, end)).filter(isHexLine);
  if (hexLines.some((line) => line.length > LONGEST_HEX_LINE))
    throw new Refused("tooLong", { field: "hex", limit: LONGEST_HEX_LINE });
  const { cells, broken } = readHexes(hexLines, size);
  const total = size.columns * size.rows;
  const finished = end >= 0 || (cells.size === total && /^(?!hex)|^[^"]*("[^"]*" ?)+$/i.test(lines.at(-1) ?? ""));
  if (!finished) throw new Refused("boardCut", { found: cells.size, total });

  const readingAt = ({ column, row }: Hex): HexReading | undefined => cells.get((row - 1) * size.columns + column - 1);
  const map = buildMap(size.columns, size.rows, (hex) => readingAt(hex)?.terrain ?? structuredClone(CLEAR));
  const strays = lines.filter((line, index) => (isHexLine(line) ? end >= 0 && index > end : !OTHER_LINE.test(line)));
  const warnings = otherTerrainWarnings(map);
  if (broken > 0) warnings.push(phrase("import.warning.brokenLines", { count: broken }));
  if (cells.size < total) warnings.push(phrase("import.warning.missingHexes", { count: total - cells.size }));
  if (strays.length > 0) warnings.push(phrase("import.warning.strayLines", { lines: listOf(strays.map(excerpt)) }));
  const faults = hexWarnings(allHexes(map).map((hex) => [hex, readingAt(hex)?.faults ?? []]));
  return {
    type: "map",
    name,
    unknown: [],
    manual: [],
    warnings: abridged([...warnings, ...faults]),
    data: { name, map },
  };
}
