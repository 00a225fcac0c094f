import { expect, it } from "vitest";
import { terrainAt } from "../../src/rules/battletech/map/terrain";
import { accepted, board, mapOf, refusal, warnings } from "./fixtures";

function levels(text: string): number[] {
  const { cells, palette } = mapOf(text);
  return cells.map((cell) => palette[cell]!.level);
}

it("takes its name from the file", () => {
  expect(accepted(board("1 1"), "C:\\maps\\Dry v1.2.board")).toMatchObject({ type: "map", data: { name: "Dry v1.2" } });
});

it.each([
  ["woods:2;road:1:09", { woods: 2, road: { exits: 9 } }],
  ["road:0", { road: { exits: null } }],
  ["jungle:1;foliage_elev:2;fluff:7:3", { woods: 1, other: [] }],
  ["woods:3", { woods: 2 }],
  ["water:0", { water: 0 }],
  ["pavement:0;rubble:4;rough:2", { pavement: true, rubble: true, rough: true, water: null }],
  ["building:2:48;bldg_elev:3;bldg_cf:55", { building: { type: "medium", height: 3, cf: 55, exits: 48 } }],
  ["building:3", { building: { type: "heavy", height: 1, cf: 90, exits: 0 } }],
  ["building:5", { building: { type: "hardened" }, other: ["wall"] }],
  ["water:2;bridge:1:9;bridge_elev:1;bridge_cf:40", { water: 2, bridge: { height: 1, exits: 9 } }],
])("reads %s", (features, expected) => {
  expect(mapOf(board("1 1", `0101 -2 "${features}" "grass"`)).palette).toMatchObject([{ level: -2, ...expected }]);
});

it("warns once of all the terrain that is left to the GM", () => {
  const text = board("2 1", '0101 0 "swamp:1;snow:15"', '0201 0 "swamp:1;future:1"');
  expect(warnings(text)).toEqual(["This terrain is left to the GM: future, snow, swamp."]);
});

it("places a misnumbered hex by its line, and leaves a missing one clear", () => {
  expect(levels(board("4 1", '101 1 ""', '301 2 ""', '301 3 ""', '9999 4 ""'))).toEqual([1, 2, 3, 4]);
  expect(levels(board("3 1", '0101 1 ""', '0301 3 ""'))).toEqual([1, 0, 3]);
  expect(levels(board("2 2", '0101 1 ""', '0102 3 ""', '0201 2 ""', '0202 4 ""'))).toEqual([1, 2, 3, 4]);
});

it("splits the long numbers of a 160 by 170 board", () => {
  const two = (value: number) => String(value).padStart(2, "0");
  const level = (column: number, row: number) => (column * 7 + row * 3) % 50;
  const hexes = Array.from({ length: 160 * 170 }, (_, index) => ({
    column: (index % 160) + 1,
    row: Math.floor(index / 160) + 1,
  }));
  const text = `size 160 170\n${hexes.map(({ column, row }) => `hex ${two(column)}${two(row)} ${level(column, row)} "" ""\n`).join("")}end`;
  const ground = { map: mapOf(text), buildingDamage: [] };
  expect(hexes.filter((hex) => terrainAt(ground, hex).level !== level(hex.column, hex.row))).toEqual([]);
  expect(warnings(text)).toEqual([]);
});

it.each([
  [board("99999 99999"), "from 1 to 256"],
  [board("0 5"), "from 1 to 256"],
  [board("1 1", '0101 900 ""'), '"level" is 900'],
  ['size 2 1\nhex 0101 0 "" ""', "1 of 2 hexes"],
  ['size 1 1\nhex 0101 0 "woo', "cut short"],
])("refuses %j", (text, cause) => expect(refusal(text)).toContain(cause));
