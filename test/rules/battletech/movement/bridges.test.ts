import { describe, expect, test } from "vitest";
import { terrainAt } from "../../../../src/rules/battletech/map/terrain";
import { siteRefusal } from "../../../../src/rules/battletech/missions/deployment";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { breaksBridge } from "../../../../src/rules/battletech/movement/levels";
import { roam } from "../../../../src/rules/battletech/movement/roaming";
import {
  aboard,
  fallsForward,
  hex,
  jump,
  mech,
  move,
  moving,
  platoon,
  point,
  rolls,
  vehicle,
  type Spot,
  type Table,
  type TerrainInput,
} from "../../../support/battletech";
import { DEFILE, ground, rows } from "../../../support/movement";

const NORTH_SOUTH = 9;
const span = (cf?: number, height = 0, water = 1): TerrainInput => ({
  water,
  bridge: { height, exits: NORTH_SOUTH, cf },
});
const ON_DECK = { state: { elevation: 1 } };
const stands = (table: Table, row: number) => terrainAt(table.battle, hex(row)).bridge !== null;

describe("BT-M2: on and off a bridge", () => {
  const SIDE: Spot = [4, 9];
  const fromSide = (unit: Unit, deck = span()) =>
    moving([unit], ground([9, deck], [10, { impassable: true }], [8, { impassable: true }]));
  const northEast = { facing: 1 };

  test("the deck is not entered from the side, but may be jumped onto", () => {
    expect(fromSide(vehicle("tank", SIDE, northEast)).refusal(move("tank", 9))).toBe("BT-M2 bridgeSide");
    expect(fromSide(mech("mech", SIDE, northEast)).refusal(move("mech", 9))).toBe("BT-M2 bridgeSide");
    const suits = fromSide(point("point", SIDE));
    expect(suits.refusal(move("point", 9))).toBe("BT-M2 bridgeSide");
    expect(suits.play(jump("point", 9)).state("point").elevation).toBe(1);
  });

  test("a hovercraft crosses a deck at water level, and passes under a higher one", () => {
    const hover = vehicle("hover", SIDE, { ...northEast, motion: "hover" });
    expect(fromSide(hover).cost(move("hover", [6, 8]))).toBe(2);
    expect(fromSide(hover, span(undefined, 1)).play(move("hover", 9)).state("hover").elevation).toBe(0);
    expect(fromSide(hover, span(undefined, 1)).refusal(move("hover", 9, { elevation: 1 }))).toBe("BT-M2 bridgeSide");
  });

  test("only a unit that could be in the water steps off the side", () => {
    const off = (unit: Unit) => fromSide(unit).cost(move(unit.id, [6, 8]));
    expect(off(vehicle("tank", 9, { ...northEast, ...ON_DECK }))).toBe("BT-M2 leaveByRoad");
    expect(off(mech("mech", 9, { ...northEast, ...ON_DECK }))).toBe(1);
  });
});

describe("BT-B6: the weight that a bridge bears", () => {
  const crossing = (units: Unit[], deck: TerrainInput, first = 9) =>
    moving(units, ground(...DEFILE, [10, { road: {} }], ...rows(first, 9, deck)));

  test.each([50, undefined])("50 tons cross a CF of %s", (cf) => {
    const table = crossing([mech("mech", 10)], span(cf)).play(move("mech", 8));
    expect([table.unit("mech").hex.row, stands(table, 9)]).toEqual([8, true]);
  });

  test("at a CF of 49 the 'Mech takes 5, falls a level into the water for half of 10, and goes no farther", () => {
    const table = crossing([mech("mech", 10)], span(49)).play(move("mech", 8), rolls(7), fallsForward(1));
    expect(table.told.slice(0, 3)).toEqual([
      "BT-B6 bridgeOverloaded mech 49",
      "BT-B6 bridgeCollapse 0509",
      "BT-B6 crushed mech 5",
    ]);
    expect(table.groups).toEqual([5, 5]);
    expect([table.unit("mech").hex.row, table.state("mech").prone, stands(table, 9)]).toEqual([9, true, false]);
    expect(terrainAt(table.battle, hex(9))).toMatchObject({ water: 1, rubble: false });
  });

  test("a tank sinks, and a hovercraft falls only to the surface", () => {
    const tank = crossing([vehicle("tank", 10)], span(15)).play(move("tank", 9));
    expect([tank.told.at(-1), tank.isDestroyed("tank")]).toEqual(["BT-B6 sinks tank", true]);
    const hover = crossing([vehicle("hover", 10, { motion: "hover" })], span(15)).play(move("hover", 9), rolls(7, 7));
    expect([hover.groups, hover.isDestroyed("hover")]).toEqual([[2, 2], false]);
  });

  test("over dry ground a tank falls by the deck's height and lives", () => {
    const gorge = { level: -2, bridge: { height: 2, exits: NORTH_SOUTH, cf: 15 } };
    const table = crossing([vehicle("tank", 10)], gorge).play(move("tank", 9), rolls(7, 7, 7));
    expect([table.groups, table.isDestroyed("tank")]).toEqual([[2, 5, 1], false]);
  });

  test("all on the deck count together, and troops drown", () => {
    const troops = platoon("platoon", 9, { ...ON_DECK, tons: 3 });
    expect(stands(crossing([vehicle("tank", 10), troops], span(23)).play(move("tank", 9)), 9)).toBe(true);
    const table = crossing([vehicle("tank", 10), troops], span(22)).rolling(move("tank", 9));
    expect(table.told).toContain("BT-B6 drowns platoon");
    expect(table.isDestroyed("platoon")).toBe(true);
  });

  test("a unit under the deck adds no weight, and is struck from above when it falls", () => {
    const units = [vehicle("tank", 10, { motion: "hover" }), mech("mech", 9)];
    expect(stands(crossing(units, span(20, 0, 2)).play(move("tank", 9)), 9)).toBe(true);
    const table = crossing(units, span(19, 0, 2)).play(move("tank", 9), rolls(7, 7), 1, rolls(2));
    expect([table.armorLost("mech"), table.state("mech").prone]).toEqual([{ LA: 2 }, false]);
  });

  test("riders come down with their carrier", () => {
    const rider = aboard(point("point", 10), "hover");
    const table = crossing([vehicle("hover", 10, { motion: "hover", omni: true }), rider], span(15));
    expect(table.play(move("hover", 9), rolls(7, 7)).state("point")).toMatchObject({ carrier: "hover", elevation: 0 });
  });

  test("a jump loads the deck too", () => {
    const table = crossing([mech("mech", 11, { jumpMP: 2 })], span(40)).rolling(jump("mech", 9));
    expect(stands(table, 9)).toBe(false);
  });

  test("the rest follows once more than half of it is down", () => {
    const table = crossing([mech("first", 10), mech("second", 6, { facing: 3 })], span(40), 7);
    table.rolling(move("first", 9)).play({ type: "done", unit: "first" });
    expect([7, 8, 9].map((row) => stands(table, row))).toEqual([true, true, false]);
    table.rolling(move("second", 7));
    expect([7, 8, 9].map((row) => stands(table, row))).toEqual([false, false, false]);
  });

  test("the warning counts those on the deck, and not those under it", () => {
    const warns = (cf: number, other: Unit) => {
      const table = crossing([vehicle("tank", 10), other], span(cf, 0, 2));
      return breaksBridge(table.battle, table.unit("tank"), { hex: hex(9), elevation: 1 });
    };
    const ahead = vehicle("ahead", 9, ON_DECK);
    expect([warns(40, ahead), warns(39, ahead), warns(20, mech("below", 9))]).toEqual([false, true, false]);
  });

  test("nobody deploys on a deck that would not bear it, or counts on crossing one", () => {
    const heavy = (cf: number) => crossing([vehicle("tank", 10)], span(cf));
    const site = (table: Table) => siteRefusal(table.battle, table.unit("tank"), { hex: hex(9), elevation: 1 })?.rule;
    expect([site(heavy(20)), site(heavy(19))]).toEqual([undefined, "BT-B6"]);
    const river = (cf: number) => {
      const table = moving([vehicle("tank", 10)], ground(...DEFILE, [11, { impassable: true }], [9, span(cf)]));
      return [...roam(table.battle, table.unit("tank"), [hex(8)])].some((trail) => trail.hex.row === 8);
    };
    expect([river(20), river(19)]).toEqual([true, false]);
  });
});
