import { expect, test } from "vitest";
import {
  allHexes,
  buildMap,
  CLEAR,
  clearMap,
  DEFAULT_CF,
  followsRoad,
  isOnMap,
  isPaved,
  solidTop,
  terrain,
  terrainAt,
  terrainTop,
} from "../../../../src/rules/battletech/map/terrain";
import { building, hex, Table, type Spot, type TerrainInput } from "../../../support/battletech";

const [NORTH, SOUTH] = [1, 8];

test("a map holds the hexes from 0101 to its last column and row", () => {
  const map = clearMap(3, 2);
  // prettier-ignore
  const spots: Spot[] = [[1, 1], [3, 2], [0, 1], [1, 0], [4, 2], [3, 3]];
  expect(spots.map((spot) => isOnMap(map, hex(spot)))).toEqual([true, true, false, false, false, false]);
  expect(allHexes(map).map(({ column, row }) => `${column}${row}`)).toEqual(["11", "21", "31", "12", "22", "32"]);
  expect(map).toMatchObject({ palette: [], cells: [] });
  expect(terrainAt({ map, buildingDamage: [] }, hex([2, 2]))).toEqual(CLEAR);
});

test("a map stores each terrain once, and beyond its edge all is clear", () => {
  const map = buildMap(3, 2, ({ column }) => terrain({ level: column === 2 ? 2 : 1 }));
  expect([map.palette.length, map.cells]).toEqual([2, [0, 1, 0, 0, 1, 0]]);
  const levelAt = (spot: Spot) => terrainAt({ map, buildingDamage: [] }, hex(spot)).level;
  expect([levelAt([2, 2]), levelAt([3, 1]), levelAt([4, 1])]).toEqual([2, 1, 0]);
});

test("terrain is clear until told otherwise, and may lie below level 0", () => {
  expect(CLEAR).toMatchObject({ level: 0, woods: 0, water: null, road: null, bridge: null, building: null, other: [] });
  expect(terrain({ level: -100 }).level).toBe(-100);
  expect(() => terrain({ level: -101 })).toThrow();
  expect(terrain({ building: {} }).building).toEqual({ type: "light", height: 1, cf: 15, exits: 0 });
  expect(DEFAULT_CF).toEqual({ light: 15, medium: 40, heavy: 90, hardened: 120 });
});

test("BT-B4: damage wears down one hex of a building, which is rubble at CF 0", () => {
  const map = buildMap(3, 3, () => terrain(building("medium")));
  const after = (lost: number, spot: Spot) => terrainAt({ map, buildingDamage: [{ ...hex([2, 2]), lost }] }, hex(spot));
  expect(after(39, [2, 2])).toMatchObject({ building: { cf: 1, type: "medium" }, rubble: false });
  expect(after(40, [2, 2])).toMatchObject({ building: null, rubble: true });
  expect([after(40, [2, 1]).building?.cf, after(40, [1, 2]).building?.cf]).toEqual([40, 40]);
});

test.each([
  [{ level: 1 }, 1, 1],
  [{ level: 1, woods: 1 }, 3, 1],
  [{ level: 1, ...building("light", 3) }, 4, 4],
])("BT-L1: %j tops out at level %i, and is solid to level %i", (data, top, solid) => {
  expect([terrainTop(terrain(data)), solidTop(terrain(data))]).toEqual([top, solid]);
});

test.each<[TerrainInput, number, boolean]>([
  [{}, 0, false],
  [{ pavement: true }, 0, true],
  [{ road: {} }, 0, true],
  [{ bridge: { height: 2 } }, 1, true],
  [{ bridge: { height: 2 } }, 0, false],
  [{ pavement: true, ...building() }, 0, false],
])("%j at elevation %i is paved: %s", (data, elevation, paved) => {
  expect(isPaved(terrain(data), elevation)).toBe(paved);
});

test.each<[TerrainInput, TerrainInput, boolean]>([
  [{ road: {} }, { road: {} }, true],
  [{ road: {} }, {}, false],
  [{}, { road: {} }, false],
  [{ pavement: true }, { pavement: true }, true],
  [{ pavement: true }, { road: { exits: SOUTH } }, true],
  [{ pavement: true }, { road: { exits: NORTH } }, false],
  [{ road: { exits: NORTH } }, { pavement: true }, true],
  [{ road: { exits: SOUTH } }, { pavement: true }, false],
  [{ road: { exits: SOUTH }, pavement: true }, { road: { exits: NORTH }, pavement: true }, true],
  [{ road: { exits: NORTH } }, { bridge: { exits: SOUTH } }, true],
  [{ bridge: { exits: NORTH } }, { road: {} }, true],
  [{ road: { exits: SOUTH }, bridge: { exits: NORTH } }, { road: {} }, true],
  [{ road: {} }, { bridge: { exits: NORTH } }, false],
])("BT-M2: a step north from %j to %j follows a road: %s", (from, to, follows) => {
  const { battle } = new Table([], {
    terrain: [
      [10, from],
      [9, to],
    ],
  });
  expect(followsRoad(battle, hex(10), 0)).toBe(follows);
});
