import { expect, test } from "vitest";
import { oneTo } from "../../../../src/rules/core/numbers";
import { clearMap } from "../../../../src/rules/battletech/map/terrain";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { isStalemate, Threat } from "../../../../src/rules/battletech/turn/stalemate";
import {
  aboard,
  building,
  hex,
  LASER,
  mech,
  platoon,
  point,
  red,
  Table,
  vehicle,
  type Options,
  type Spot,
  type TerrainInput,
} from "../../../support/battletech";

type Painted = [Spot, TerrainInput][];

const band = (rows: number[], terrain: TerrainInput): Painted =>
  rows.flatMap((row) => oneTo(12).map((column): [Spot, TerrainInput] => [[column, row], terrain]));
const RIVER = band([4, 5, 6, 7], { water: 1 });

/** It can neither move nor fire. */
const hulk = (spot: Spot = 3, options: Options<"vehicle"> = {}) =>
  red(vehicle("hulk", spot, { cruiseMP: 0, ...options }));
const tank = (front: string[], options: Options<"vehicle"> = {}) => vehicle("us", 12, { gear: { front }, ...options });

function battleOf(units: Unit[], terrain: Painted = []) {
  const { battle } = new Table(units, { terrain });
  return { ...battle, turn: { ...battle.turn, phase: "movement" as const } };
}
const isStuck = (units: Unit[], terrain?: Painted) => isStalemate(battleOf(units, terrain));

test("there is no stalemate outside a battle", () => {
  expect(isStalemate(new Table([hulk(), tank([], { cruiseMP: 0 })]).battle)).toBe(false);
});

test("across a river it is a stalemate unless a weapon reaches from the bank", () => {
  expect(isStuck([tank(["small-laser"]), hulk()], RIVER)).toBe(true);
  expect(isStuck([tank(["medium-laser"]), hulk()], RIVER)).toBe(false);
  expect(isStuck([tank(["small-laser"]), hulk()], band([4, 5], { water: 1 }))).toBe(false);
});

test.each<[string, Unit, boolean]>([
  ["a hovercraft", tank(["small-laser"], { motion: "hover" }), false],
  ["a VTOL", tank(["small-laser"], { motion: "vtol" }), false],
  ["a wading 'Mech", mech("us", 12), false],
  ["suits that jump 5", point("us", 12, { jumpMP: 5, gear: { RA: [LASER] } }), false],
  ["suits that jump 4", point("us", 12, { jumpMP: 4, gear: { RA: [LASER] } }), true],
  ["suits that fly", point("us", 12, { jumpMP: 0, vtolMP: 2, gear: { RA: [LASER] } }), false],
  ["suits that swim", point("us", 12, { jumpMP: 0, umuMP: 2, gear: { RA: [LASER] } }), false],
  ["a platoon", platoon("us", 12), true],
])("whether four hexes of water stop %s", (_name, unit, stuck) => {
  expect(isStuck([unit, hulk(1)], RIVER)).toBe(stuck);
});

test("weapons that are lost, empty or harmless do not count, and jammed ones do", () => {
  const armed = (front: string[], state = {}) => isStuck([tank(front, { state }), hulk()], RIVER);
  expect(armed(["medium-laser"], { lost: ["medium-laser"] })).toBe(true);
  expect(armed(["medium-laser"], { jammed: ["medium-laser"] })).toBe(false);
  expect(armed(["srm-2"])).toBe(true);
  expect(armed(["srm-2", "srm-2-ammo"])).toBe(false);
  expect(armed(["tag"])).toBe(true);
  expect(armed(["narc", "narc-ammo"])).toBe(true);
});

test("a unit that cannot move has only what bears from where it stands", () => {
  const rooted = (facing: number, row: number) => isStuck([tank(["medium-laser"], { cruiseMP: 0, facing }), hulk(row)]);
  expect([rooted(0, 3), rooted(0, 2), rooted(3, 3)]).toEqual([false, true, true]);
  expect(isStuck([tank(["medium-laser"], { facing: 3 }), hulk()], RIVER)).toBe(false);
});

test("BT-P1: an unarmed vehicle can still charge, but not troops, a flyer or a cliff top", () => {
  expect(isStuck([tank([]), hulk()])).toBe(false);
  expect(isStuck([tank([], { cruiseMP: 1 }), hulk()])).toBe(false);
  expect(isStuck([tank([], { motion: "vtol" }), hulk()])).toBe(true);
  expect(isStuck([tank([]), hulk(3, { motion: "vtol", state: { elevation: 1 } })])).toBe(true);
  expect(isStuck([tank([]), hulk()], [[3, { level: 2 }]])).toBe(true);
  expect(isStuck([tank([]), red(point("foe", 3, { gear: {}, groundMP: 0, jumpMP: 0 }))])).toBe(true);
});

test("a 'Mech will cool, wake and get up, unless it cannot stand", () => {
  const down = (options: Options<"mech">) => isStuck([mech("us", 12, options), hulk()]);
  expect(down({ state: { heat: 40, shutDown: true, unconscious: true, prone: true } })).toBe(false);
  expect(down({ walkMP: 0, state: { prone: true } })).toBe(true);
});

test("BT-B3: troops in a building can be hurt through it", () => {
  const foe = red(point("foe", 3, { gear: {}, groundMP: 0, jumpMP: 0 }));
  expect(isStuck([tank(["medium-laser"]), foe], [...RIVER, [3, building()]])).toBe(false);
});

test("BA-M7: troops climb a tower to see over a ridge", () => {
  const suits = point("us", 9, { jumpMP: 0, gear: { RA: ["ba-magshot"] } });
  const behindRidge = (height: number) =>
    isStuck([suits, hulk()], [...band([6], { level: 3 }), [9, building("heavy", height)]]);
  expect([behindRidge(2), behindRidge(3)]).toEqual([true, false]);
});

test("passengers count as if they had got out, and a swarm is never a stalemate", () => {
  const apc = tank([], { compartment: 9, motion: "vtol" });
  expect(isStuck([apc, aboard(platoon("men", 12), "us", "inside"), hulk()])).toBe(false);
  const swarmers = aboard(point("suits", 3, { gear: {}, groundMP: 0, jumpMP: 0 }), "hulk", "swarming");
  expect(isStuck([swarmers, hulk()])).toBe(false);
});

test("the dead and those who have conceded neither threaten nor are threatened", () => {
  const idle = tank([], { cruiseMP: 0 });
  expect(isStuck([idle, mech("dead", 4, { state: { destroyed: true } }), hulk()])).toBe(true);
  const battle = battleOf([idle, hulk(), { ...mech("third", 11), side: "neutral" }]);
  expect(isStalemate(battle)).toBe(false);
  battle.turn.sides = [{ id: "neutral", conceded: true } as never];
  expect(isStalemate(battle)).toBe(true);
});

test("the way ends at the first hex in range", () => {
  const battle = battleOf([tank(["small-laser"]), hulk()]);
  expect(new Threat(battle, battle.units[0]!).way()).toMatchObject({ hex: hex(6), length: 6 });
});

test("a map too large to search is not called a stalemate", () => {
  const battle = battleOf([tank([], { motion: "vtol" }), hulk()]);
  expect(isStalemate({ ...battle, map: clearMap(30, 30) })).toBe(true);
  expect(isStalemate({ ...battle, map: clearMap(60, 60) })).toBe(false);
});
