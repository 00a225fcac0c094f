import { expect, test } from "vitest";
import { structureLeft } from "../../../../src/rules/battletech/anatomy/mech";
import { trooperPoints } from "../../../../src/rules/battletech/anatomy/troopers";
import { isDestroyed, liveTroopers } from "../../../../src/rules/battletech/units/condition";
import { isWipedOutBy, redesigned } from "../../../../src/rules/battletech/units/redesign";
import { mech, platoon, point, vehicle } from "../../../support/battletech";

const edit = (unit, ...edits) => edits.reduce((before, profile) => redesigned(before, { ...before, ...profile }), unit);
const suits = (damage) => point("suits", 5, { armor: 10, troopers: damage.length, state: { damage } });
const points = (unit) => [1, 2, 3, 4, 5].map((trooper) => trooperPoints(unit, trooper));

test("BT-E6: more armor revives no trooper, and less kills none", () => {
  const unit = suits([11, 10, 3, 0, 0]);
  expect(points(edit(unit, { armor: 11 }))).toEqual([0, 2, 9, 12, 12]);
  expect(points(edit(unit, { armor: 1 }))).toEqual([0, 1, 1, 2, 2]);
  expect(liveTroopers(edit(unit, { armor: 1 }, { armor: 30 }))).toBe(4);
});

test("BT-E6: a dead trooper who is struck off the point is still dead when he is back on it", () => {
  expect(points(edit(suits([0, 0, 0, 0, 11]), { troopers: 4 }, { armor: 12 }, { troopers: 5 }))).toEqual([
    13, 13, 13, 13, 0,
  ]);
});

test("BT-E6: a loss that the edit itself sets is taken as given, and the other dead stay dead", () => {
  const unit = suits([11, 11, 0, 0, 0]);
  const edited = edit(unit, { armor: 11, state: { ...unit.state, damage: [2, 11, 0, 0, 0] } });
  expect(points(edited)).toEqual([10, 0, 12, 12, 12]);
});

test("BT-E6: a platoon that grows keeps its count of dead, and one that was wiped out stays so", () => {
  const rifles = (troopersLost) => platoon("rifles", 5, { troopers: 21, state: { troopersLost } });
  expect(liveTroopers(edit(rifles(20), { troopers: 28 }))).toBe(8);
  expect(liveTroopers(edit(rifles(21), { troopers: 28 }))).toBe(0);
  expect(liveTroopers(edit(rifles(21), { troopers: 7 }, { troopers: 21 }))).toBe(0);
  expect([11, 10].map((troopers) => isWipedOutBy(rifles(10), { ...rifles(10), troopers }))).toEqual([false, true]);
});

test("BT-E6: a 'Mech's lost locations stay lost at any tonnage and on four legs, and the others stand", () => {
  const unit = mech("mech", 5, { tons: 50, state: { structureLost: { LA: 8, LL: 11 } } });
  const left = (edited) => ["LA", "LL"].map((place) => structureLeft(edited, place));
  expect(left(edit(unit, { tons: 100 }))).toEqual([0, 10]);
  expect(left(edit(unit, { tons: 20 }))).toEqual([0, 1]);
  expect(left(edit(unit, { quad: true }))).toEqual([0, 1]);
});

test.each([
  ["a point with one more trooper", suits([11, 11, 11, 11]), { troopers: 5 }],
  ["a heavier 'Mech", mech("mech", 5, { tons: 50, state: { structureLost: { CT: 16 } } }), { tons: 55 }],
  [
    "a 'Mech with a smaller engine",
    mech("mech", 5, { tons: 50, engineSideSlots: 3, state: { structureLost: { LT: 12 } } }),
    { engineSideSlots: 0 },
  ],
  ["a heavier vehicle", vehicle("tank", 5, { tons: 20, state: { structureLost: { front: 2 } } }), { tons: 21 }],
])("BT-E6: a wreck stays a wreck as %s", (_title, unit, profile) => {
  expect([isDestroyed({ ...unit, ...profile }), isDestroyed(edit(unit, profile))]).toEqual([false, true]);
});
