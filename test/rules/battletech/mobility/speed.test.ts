import { expect, test } from "vitest";
import { canMove, speedOf } from "../../../../src/rules/battletech/mobility/speed";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import {
  jump,
  mech,
  move,
  moving,
  PASS,
  platoon,
  point,
  Table,
  vehicle,
  type Options,
} from "../../../support/battletech";
import { ground, terms, told, why } from "../../../support/movement";

/** Walking, running, jumping, flying and swimming MP. */
const speeds = (unit: Unit, table = new Table([unit])) => {
  const { walk, run, jump, fly, swim } = speedOf(table.battle, unit);
  return [walk, run, jump, fly, swim].join("/").replace(/\/0\/0$/, "");
};
const lost = (...legs: string[]) => ({ structureLost: Object.fromEntries(legs.map((leg) => [leg, 12])) });
const hit = (...slots: string[]) => ({ slotsHit: slots.map((slot) => `${slot}:0`) });

test.each([
  [{}, "8/12/3"],
  [{ heat: 4 }, "8/12/3"],
  [{ heat: 5 }, "7/11/3"],
  [{ heat: 10 }, "6/9/3"],
  [{ heat: 15 }, "5/8/3"],
  [{ heat: 20 }, "4/6/3"],
  [{ heat: 25 }, "3/5/3"],
  [hit("foot:LL", "upperLeg:RL"), "6/9/3"],
  [hit("hip:LL", "foot:LL", "foot:RL"), "3/5/3"],
  [hit("hip:LL", "hip:RL"), "0/0/3"],
  [hit("gyro:CT"), "8/12/3"],
  [{ slotsHit: ["gyro:CT:0", "gyro:CT:1"] }, "1/1/0"],
  [lost("LL"), "1/1/3"],
  [{ ...lost("LL"), heat: 10 }, "0/0/3"],
  [lost("LL", "RL"), "0/0/3"],
  [{ shutDown: true }, "0/0/0"],
])("BT-D4, BT-D6: an 8/12/3 biped with %j moves %s", (state, expected) => {
  expect(speeds(mech("mech", 10, { walkMP: 8, jumpMP: 3, state }))).toBe(expected);
});

test.each([
  [lost("LA"), "7/11/0"],
  [{ ...lost("LA"), ...hit("hip:LA", "foot:RL") }, "6/9/0"],
  [{ ...lost("LA"), ...hit("foot:LA", "hip:RL") }, "4/6/0"],
  [lost("LA", "RL"), "1/1/0"],
  [lost("LA", "RL", "LL"), "0/0/0"],
  [hit("hip:LA", "hip:RL"), "2/3/0"],
  [hit("hip:LA", "hip:RL", "hip:LL", "hip:RA"), "0/0/0"],
])("BT-M8: an 8/12 quad with %j moves %s", (state, expected) => {
  expect(speeds(mech("mech", 10, { quad: true, walkMP: 8, state }))).toBe(expected);
});

test.each<[Options<"vehicle">["state"], string, boolean]>([
  [{ mpLost: 2 }, "3/5/2", true],
  [{ mpLost: 9 }, "0/0/2", true],
  [{ faults: ["flightStabilizer"] }, "5/5/2", true],
  [{ faults: ["immobilized"] }, "0/0/2", true],
  [{ faults: ["engine"] }, "0/0/0", false],
])("BT-V2, BT-V3: a 5/8/2 vehicle with %j moves %s", (state, expected, moves) => {
  const tank = vehicle("tank", 10, { cruiseMP: 5, jumpMP: 2, state });
  expect([speeds(tank), canMove(new Table([tank]).battle, tank)]).toEqual([expected, moves]);
});

test("BT-V2: a vehicle immobilized by motive damage may still jump", () => {
  const table = moving([vehicle("tank", 10, { jumpMP: 2, state: { faults: ["immobilized"] } }), vehicle("other", 20)]);
  expect(table.refusal(move("tank", 9))).toBe("BT-M2 tooFar");
  expect(table.play(jump("tank", 8), 1, 1).unit("tank").hex.row).toBe(8);
});

test("BT-V3: a stunned crew only cruises", () => {
  const tank = vehicle("tank", 10);
  const table = moving([tank]);
  openLedger(table.battle, tank).stunned = true;
  expect(speeds(tank, table)).toBe("4/4/0");
});

const PACK = [["ba-small-laser", { detachable: true }]] as never;

test.each<[Options<"point">, string]>([
  [{ groundMP: 2, jumpMP: 0, vtolMP: 5, umuMP: 4 }, "2/2/0/5/4"],
  [{ groundMP: 2, gear: { body: ["myomer-booster", "jump-booster"] } }, "4/4/4"],
  [{ groundMP: 5, gear: { body: PACK } }, "2/2/3"],
  [{ groundMP: 5, weightClass: "heavy", gear: { body: PACK } }, "3/3/3"],
  [{ groundMP: 2, gear: { body: PACK } }, "1/1/3"],
  [{ groundMP: 0, gear: { body: PACK } }, "0/0/3"],
  [{ groundMP: 3, clan: false }, "3/3/3"],
])("BA-M6: a suit with %j moves %s", (options, expected) => {
  expect(speeds(point("point", 10, options))).toBe(expected);
});

test("BT-I1: a platoon has its own MP, and never runs", () => {
  expect(speeds(platoon("jumpers", 10, { groundMP: 2, jumpMP: 3 }))).toBe("2/2/3");
});

test("BT-D4: each lost jet takes 1 Jump MP", () => {
  const gear = { CT: ["jump-jet", "jump-jet"] };
  expect(speeds(mech("mech", 10, { jumpMP: 2, gear, state: { lost: ["jump-jet"] } }))).toBe("4/6/1");
});

test("BT-M5: jets in the legs cannot fire in depth 1 water, so a Dervish there jumps 1 hex", () => {
  const legs = { LL: ["jump-jet", "jump-jet"], RL: ["jump-jet", "jump-jet"] };
  const dervish = (state = {}) => mech("mech", 10, { jumpMP: 5, gear: { ...legs, CT: ["jump-jet"] }, state });
  const inWater = (unit: Unit, water = 1) => moving([unit], ground([10, { water }]));
  expect(why(inWater(dervish()), jump("mech", 8))).toBe("BT-M5 refusal.jumpTooFar hexes=2 mp=1");
  expect(inWater(dervish()).refusal(jump("mech", 9))).toBeNull();
  expect(inWater(dervish({ lost: ["jump-jet"] })).refusal(jump("mech", 9))).toBeNull();
  expect(inWater(dervish(), 0).refusal(jump("mech", 5))).toBeNull();
  expect(inWater(mech("mech", 10, { jumpMP: 4, gear: legs })).refusal(jump("mech", 9))).toBe("BT-M5 jetsUnderWater");
  expect(why(inWater(mech("mech", 10)), jump("mech", 9))).toBe("BT-M1 refusal.noMode.jump");
});

const onRubble = (options: Options<"mech">) =>
  moving([mech("mech", 10, options)], ground([9, { rubble: true }])).play(move("mech", 9), PASS);

test("BT-S1: a piloting roll names its cause and each lasting damage", () => {
  const table = onRubble({ state: hit("hip:LL", "gyro:CT") });
  expect(told(table)).toEqual(["BT-S1 test.piloting unit=mech cause=(cause.rubble)"]);
  expect(terms(table)).toEqual([
    "BT-S1 field.piloting: 5",
    "BT-S1 modifier.damageTo place=(location.LL): 2",
    "BT-S1 part.gyro: 3",
  ]);
  expect(terms(onRubble({ quad: true }))).toContain("BT-S1 modifier.fourLegs: -2");
});

test("BT-M8: a quad loses its −2 with one leg, and adds +5 with two", () => {
  const needs = (...legs: string[]) => onRubble({ quad: true, state: lost(...legs) }).targetNumbers;
  expect([needs(), needs("RA"), needs("RA", "LL")]).toEqual([[3], [5], [10]]);
});

test.each([
  ["minorMotive", "BT-V2", 1],
  ["moderateMotive", "BT-V2", 2],
  ["heavyMotive", "BT-V2", 3],
  ["driver", "BT-V3", 2],
  ["commander", "BT-V3", 1],
  ["flightStabilizer", "BT-V3", 3],
] as const)("%s adds to a driving roll, by %s, +%i", (fault, rule, value) => {
  const table = moving([vehicle("tank", 10, { state: { faults: [fault] } })], ground([9, { building: {} }]));
  expect(terms(table.play(move("tank", 9), PASS))).toEqual([
    "BT-S1 field.piloting: 5",
    `${rule} fault.${fault}: ${value}`,
  ]);
});
