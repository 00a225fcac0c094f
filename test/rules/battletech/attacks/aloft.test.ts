import { expect, test } from "vitest";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { building, fire, firing, hex, mech, point, red, vehicle, type TerrainInput } from "../../../support/battletech";

const SHOT = fire("mech", "medium-laser", "foe");
const facing = (foe: Unit, terrain: TerrainInput = {}) =>
  firing([mech("mech", 10, { gear: { RA: ["medium-laser"] } }), red(foe)], { terrain: [[8, terrain]] });
const vtol = (elevation: number) => vehicle("foe", 8, { motion: "vtol", state: { elevation } });

test("BT-H1: a target that flew adds 1 even if it has landed, and only once if it has not", () => {
  expect(facing(vtol(0)).toHit(SHOT)).toBe(4);
  expect(facing(vtol(0)).moved("foe", 2).terms(SHOT)).toEqual(["BT-H1 targetFlew: 1"]);
  expect(facing(vtol(1)).moved("foe", 2).terms(SHOT)).toEqual(["BT-H1 targetAirborne: 1"]);
  const suits = (gait: "walk" | "fly") =>
    facing(point("foe", 8, { vtolMP: 5 }))
      .moved("foe", 1, gait)
      .toHit(SHOT);
  expect([suits("walk"), suits("fly")]).toEqual([5, 6]);
});

test("BT-R6: smoke covers a target whose top is within 2 levels of the ground", () => {
  const smoked = (foe: Unit, terrain?: TerrainInput) => {
    const table = facing(foe, terrain);
    const clear = table.toHit(SHOT)!;
    table.battle.turn.smoke = [{ ...hex(8), density: 2 } as never];
    return table.toHit(SHOT)! - clear;
  };
  expect([smoked(vtol(1)), smoked(vtol(2))]).toEqual([2, 0]);
  const onRoof = { state: { elevation: 1 } };
  expect(smoked(mech("foe", 8))).toBe(2);
  expect(smoked(mech("foe", 8, onRoof), building("heavy", 1))).toBe(0);
  expect(smoked(point("foe", 8, onRoof), building("heavy", 1))).toBe(2);
});

test("BT-G30: precision rounds cancel what flying adds", () => {
  const gunner = mech("mech", 14, { gear: { RA: ["ac-5", "ac-5-precision-ammo"] } });
  expect(
    firing([gunner, red(vtol(0))])
      .moved("foe", 3)
      .toHit(fire("mech", "ac-5", "foe")),
  ).toBe(4);
});

test("BT-E2: a HAG's flak takes the place of its targeting computer", () => {
  const gunner = mech("mech", 13, { gear: { RT: ["hag-20", "hag-20-ammo", "targeting-computer"] } });
  const needs = (foe: Unit) => firing([gunner, red(foe)]).toHit(fire("mech", "hag-20", "foe"));
  expect([needs(vtol(0)), needs(vtol(1))]).toEqual([4 - 1, 4 + 1 - 3]);
});
