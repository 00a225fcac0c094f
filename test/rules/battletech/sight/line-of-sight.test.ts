import { describe, expect, test } from "vitest";
import { hexNumber } from "../../../../src/rules/battletech/map/hex";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { isSameBuilding } from "../../../../src/rules/battletech/sight/height";
import {
  buildingViewpoint,
  CLEAR_SIGHT,
  isWaterway,
  lineOfSight,
  viewpointOf,
} from "../../../../src/rules/battletech/sight/line-of-sight";
import { building, hex, mech, point, Table, vehicle, type Spot, type TerrainInput } from "../../../support/battletech";
import { ground, rows } from "../../../support/movement";

type Painted = [Spot, TerrainInput][];

const mapOf = (...terrain: Painted) => new Table([], ground(...terrain)).battle;

function sight(from: Unit, to: Unit, ...terrain: Painted) {
  const map = mapOf(...terrain);
  return lineOfSight(map, viewpointOf(map, from), viewpointOf(map, to));
}

/** "hill 0509", or null. */
function block(...line: Parameters<typeof sight>) {
  const { blockedBy } = sight(...line);
  return blockedBy && `${blockedBy.cause} ${hexNumber(blockedBy.hex)}`;
}

const walker = (spot: Spot, state = {}) => mech("mech", spot, { state });
const tank = (spot: Spot) => vehicle("tank", spot);
const suits = (spot: Spot, elevation = 0) => point("point", spot, { state: { elevation } });
const vtol = (spot: Spot, elevation: number) => vehicle("vtol", spot, { motion: "vtol", state: { elevation } });

describe("BT-L1: what is in the way", () => {
  test("nothing, over clear ground or within a hex", () => {
    const clear = { blockedBy: null, woods: 0, smoke: 0, cover: false, coverBuilding: null, legsBlocked: false };
    expect(sight(walker(10), walker(4))).toEqual({ ...clear, indoors: false, floors: 0, underwater: false });
    expect(sight(walker(10), suits(10), [10, { woods: 2 }])).toEqual(CLEAR_SIGHT);
  });

  test.each([
    [{ level: 1 }, null, "hill 0507"],
    [{ level: 2 }, "hill 0507", "hill 0507"],
    [building("light", 1), null, "building 0507"],
    [{ level: 1, ...building("light", 1) }, "building 0507", "building 0507"],
    [{ level: 2, water: 2 }, "hill 0507", "hill 0507"],
    [{ bridge: { height: 2 } }, null, null],
  ])("%j midway gives two 'Mechs %s and two tanks %s", (terrain, mechs, tanks) => {
    expect([block(walker(10), walker(4), [7, terrain]), block(tank(10), tank(4), [7, terrain])]).toEqual([
      mechs,
      tanks,
    ]);
  });

  test("terrain lower than the taller unit matters only beside the shorter", () => {
    const seen = (from: Unit, to: Unit) => [9, 8, 6, 5].map((row) => block(from, to, [row, { level: 1 }]));
    expect(seen(walker(10), tank(4))).toEqual([null, null, null, "hill 0505"]);
    expect(seen(tank(10), walker(4))).toEqual(["hill 0509", null, null, null]);
    expect(seen(walker(10), walker(4, { prone: true }))).toEqual([null, null, null, "hill 0505"]);
  });

  test("a VTOL sees over a hill that is lower than its top", () => {
    const over = (elevation: number) => block(vtol(10, elevation), tank(4), [7, { level: 3 }]);
    expect([over(2), over(3)]).toEqual(["hill 0507", null]);
  });

  test("woods stand 2 high, add up, and block at 3 points", () => {
    const woods = (...points: number[]): Painted => points.map((woods, index) => [8 - index, { woods }]);
    expect(sight(walker(10), walker(4), ...woods(1, 1))).toMatchObject({ blockedBy: null, woods: 2 });
    expect(block(walker(10), walker(4), ...woods(1, 2, 1))).toBe("woods 0507");
    expect(sight(vtol(10, 2), walker(4), ...woods(2, 2), [5, { woods: 1 }])).toMatchObject({ woods: 1 });
    expect(sight(walker(10), walker(4), [7, { woods: 1, level: -1 }]).woods).toBe(0);
  });

  test.each<Spot>([5, [4, 3]])("from 0502 to 0406, hex %j is touched at a corner and counts", (spot) => {
    const ends = [walker(2), walker([4, 6])] as const;
    expect(block(...ends, [spot, { level: 3 }])).toBe(`hill ${hexNumber(hex(spot))}`);
    expect(sight(...ends, [spot, { woods: 2 }]).woods).toBe(2);
  });

  test.each<[Spot, Spot]>([
    [
      [6, 9],
      [6, 10],
    ],
    [
      [6, 10],
      [6, 9],
    ],
  ])("along a hexside the target has the better of %j and %j", (one, other) => {
    const ends = [walker(10), walker([7, 10])] as const;
    expect(block(...ends, [one, { level: 2 }], [other, { woods: 2 }])).toBe(`hill ${hexNumber(hex(one))}`);
    expect(sight(...ends, [one, { woods: 2 }], [other, { woods: 1 }]).woods).toBe(2);
    expect(sight(...ends, [one, { level: 1 }], [other, { woods: 1 }])).toMatchObject({ cover: true, woods: 0 });
    expect(sight(...ends, [one, { level: 1 }], [other, { woods: 2 }])).toMatchObject({ cover: false, woods: 2 });
    expect(sight(walker(10), walker([9, 10]), [one, { level: 1 }])).toMatchObject({ legsBlocked: true, cover: false });
  });

  test("nothing beyond the map's edge blocks", () => {
    const sunken: Painted = [1, 2, 3].map((column) => [[column, 1], { level: -3 }]);
    expect(block(walker([1, 1]), walker([3, 1]), ...sunken)).toBeNull();
  });
});

describe("BT-L2: partial cover", () => {
  test("a standing 'Mech has it just behind 1 level, and cannot fire its own legs over that", () => {
    const behind = (row: number) => sight(walker(10), walker(4), [row, { level: 1 }]);
    expect(behind(5)).toMatchObject({ cover: true, coverBuilding: null, legsBlocked: false });
    expect(behind(6)).toMatchObject({ cover: false, legsBlocked: false });
    expect(behind(9)).toMatchObject({ cover: false, legsBlocked: true });
    expect(sight(walker(10), walker(4), [5, building("light", 1)]).coverBuilding).toEqual(hex(5));
    expect(sight(tank(10), tank(4))).toEqual(CLEAR_SIGHT);
    expect(sight(walker(10), walker(4), [5, { woods: 1 }]).cover).toBe(false);
  });

  test("a higher attacker sees over it, but not into water or a building", () => {
    const from = (elevation: number, ...terrain: Painted) => sight(vtol(10, elevation), walker(4), ...terrain);
    expect([from(1, [5, { level: 1 }]).cover, from(2, [5, { level: 1 }]).cover]).toEqual([true, false]);
    expect(from(5, [4, { water: 1 }])).toMatchObject({ cover: true, coverBuilding: null });
    expect(from(5, [4, building("light", 1)])).toMatchObject({ cover: true, coverBuilding: hex(4) });
  });

  test("a building covers a standing 'Mech that is one level under its roof", () => {
    const covered = (height: number, state = {}) =>
      sight(walker(10), walker(4, state), [4, building("heavy", height)]).cover;
    expect([covered(1), covered(2), covered(2, { elevation: 1 })]).toEqual([true, false, true]);
    expect([covered(1, { elevation: 1 }), covered(1, { prone: true })]).toEqual([false, false]);
    expect(sight(walker(4), walker(10), [4, building("heavy", 1)]).legsBlocked).toBe(false);
    expect(sight(walker(4), walker(10), [4, { water: 1 }]).legsBlocked).toBe(true);
  });
});

describe("within a building", () => {
  const HALL = rows(6, 10, building("medium", 5));

  test("two hexes or floors between can be seen through, and three cannot", () => {
    const to = (row: number, floor: number) => block(suits(10), suits(row, floor), ...HALL);
    expect([to(7, 0), to(8, 1), to(10, 2)]).toEqual([null, null, null]);
    expect([to(6, 0), to(8, 2), to(10, 3)]).toEqual(["building 0506", "building 0508", "building 0510"]);
    expect(block(suits(10, 3), suits(10), ...HALL)).toBe("building 0510");
  });

  test("floors count from the attacker's, and there is no partial cover", () => {
    expect(sight(suits(10, 2), suits(9, 1), ...HALL)).toEqual({ ...CLEAR_SIGHT, indoors: true, floors: -1 });
    expect(sight(suits(10), walker(9), ...rows(9, 10, building("light", 1)))).toEqual({
      ...CLEAR_SIGHT,
      indoors: true,
    });
  });

  test("a roof, the street and the building next door are outside", () => {
    expect(sight(suits(10, 5), suits(10, 4), ...HALL).indoors).toBe(false);
    expect(sight(suits(10, 4), suits(10, 5), ...HALL).indoors).toBe(false);
    expect(block(suits(11), walker(9), ...HALL)).toBe("building 0510");
    const apart = { building: { type: "light", height: 2, exits: 0 } } as const;
    expect(sight(suits(10), suits(9), [10, apart], [9, apart]).indoors).toBe(false);
  });

  test("hexes are one building where the line between them keeps to joined hexes", () => {
    const joined = (exits: number) => ({ building: { exits } });
    const isOne = (to: Spot, ...terrain: Painted) => isSameBuilding(mapOf(...terrain), hex(10), hex(to));
    expect([isOne(10), isOne(10, [10, joined(0)]), isOne(9, [10, joined(63)])]).toEqual([false, true, false]);
    expect([8, 1].map((exits) => isOne(9, [10, joined(1)], [9, joined(exits)]))).toEqual([true, false]);
    expect(isOne(9, [10, joined(8)], [9, joined(8)])).toBe(false);
    expect([isOne(6, ...HALL), isOne(6, [8, {}], ...HALL), isOne(6, [7, {}], ...HALL)]).toEqual([true, false, false]);
    const [ends, upper, lower] = [
      [
        [10, building()],
        [[7, 10], building()],
      ],
      [[6, 9], building()],
      [[6, 10], building()],
    ] as [Painted, Painted[0], Painted[0]];
    expect([isOne([7, 10], ...ends, upper), isOne([7, 10], ...ends, lower)]).toEqual([false, false]);
    expect(isOne([7, 10], ...ends, upper, lower)).toBe(true);
  });

  test("from outside, a wall may hide the lower floors and leave the top in sight", () => {
    const map = mapOf([4, { level: 1, ...building("light", 3) }], [5, { level: 2 }]);
    const sees = (floor?: number) =>
      lineOfSight(map, viewpointOf(map, tank(10)), buildingViewpoint(map, hex(4), floor));
    expect([sees(0).blockedBy?.cause, sees(1), sees()]).toEqual(["hill", CLEAR_SIGHT, CLEAR_SIGHT]);
  });
});

describe("under water", () => {
  const LAKE = rows(4, 10, { water: 2 });

  test("sight runs over the bed, and needs water all the way", () => {
    expect(sight(walker(10), walker(4), ...LAKE)).toEqual({ ...CLEAR_SIGHT, underwater: true });
    expect(block(walker(10), walker(4), [7, { water: 1 }], ...LAKE)).toBeNull();
    expect(block(suits(10), suits(4), [7, { water: 1 }], ...LAKE)).toBe("hill 0507");
    expect(block(walker(10), walker(4), [7, { level: -4 }], ...LAKE)).toBe("hill 0507");
    expect(sight(walker(10), walker(4), [7, { water: 2, woods: 2 }], ...LAKE).woods).toBe(0);
  });

  test("it does not cross the surface, but reaches what wades or floats", () => {
    expect([block(walker(10), walker(11), ...LAKE), block(walker(11), walker(10), ...LAKE)]).toEqual([
      "water 0510",
      "water 0510",
    ]);
    expect(block(walker(10), vtol(9, 1), ...LAKE)).toBe("water 0510");
    expect(block(walker(10), vehicle("hover", 8, { motion: "hover" }), ...LAKE)).toBeNull();
    expect(sight(walker(10), walker(9), [9, { water: 1 }], ...LAKE)).toEqual({ ...CLEAR_SIGHT, underwater: true });
    const map = mapOf([3, building()], ...LAKE);
    expect(lineOfSight(map, viewpointOf(map, walker(4)), buildingViewpoint(map, hex(3))).blockedBy?.cause).toBe(
      "water",
    );
  });

  test("a waterway is depth 1 or more at both ends and between", () => {
    const isOpen = (...dry: Painted) => isWaterway(mapOf(...dry, ...LAKE), hex(10), hex(4));
    expect([isOpen(), isOpen([7, { water: 0 }]), isOpen([4, {}]), isOpen([10, {}])]).toEqual([
      true,
      false,
      false,
      false,
    ]);
    const wet = (...spots: Spot[]) => mapOf(...spots.map((spot): Painted[0] => [spot, { water: 1 }]));
    expect([9, 10].map((row) => isWaterway(wet(10, [7, 10], [6, row]), hex(10), hex([7, 10])))).toEqual([false, false]);
    expect(isWaterway(wet([1, 1], [2, 1], [3, 1]), hex([1, 1]), hex([3, 1]))).toBe(true);
  });
});
