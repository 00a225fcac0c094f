import { expect, test } from "vitest";
import { declareShots } from "../../../../src/rules/battletech/attacks/declaration";
import { expectedDamage, lossOdds } from "../../../../src/rules/battletech/odds";
import { orderOf } from "../../../../src/rules/battletech/orders";
import { building, fire, firing, hex, mech, platoon, point, red, type Setting } from "../../../support/battletech";

function oddsOf(gear: string[], target, setting: Setting, row = 10) {
  const table = firing([mech("mech", row, { gear: { CT: gear } }), target], setting);
  const shots = declareShots(table.battle, table.unit("mech"), orderOf(fire("mech", gear[0], hex(9))));
  return lossOdds(table.battle, shots, table.unit("foe"));
}

const SALVO = ["clan-lrm-20", "lrm-20-ammo"];
const near = (odds: number[]) => odds.map((chance) => expect.closeTo(chance, 10));

test("BT-B3: four hits of 1 through a heavy building kill one suit of 4 points only if all find the same", () => {
  const odds = oddsOf(SALVO, red(point("foe", 9, { troopers: 2, armor: 3 })), { terrain: [[9, building("heavy")]] });
  expect(odds).toEqual(near([7 / 8, 1 / 8, 0]));
});

test("BT-B3: troops on a floor that the firer cannot see are safe", () => {
  const terrain: Setting["terrain"] = [
    [9, building("heavy", 4)],
    [10, { level: 2 }],
  ];
  const on = (elevation: number) => oddsOf(SALVO, red(platoon("foe", 9, { state: { elevation } })), { terrain }, 12);
  expect([on(0)[0], on(3)[0]]).toEqual(near([1, 0]));
});

test("BT-F2: each of two infernos finds a platoon in a light building one time in three", () => {
  const odds = oddsOf(["srm-2", "srm-2-inferno-ammo"], red(platoon("foe", 9)), { terrain: [[9, building("light")]] });
  expect([odds[0], odds[3], odds[6]]).toEqual(near([4 / 9, 4 / 9, 1 / 9]));
});

test("BT-B4: a miss that brings the building down still hurts the 'Mech inside", () => {
  const units = [mech("mech", 10, { gear: { CT: ["ac-20", "ac-20-ammo"] } }), red(mech("foe", 9))];
  const table = firing(units, { terrain: [[9, building("light", 2, 15)]] });
  const shots = declareShots(table.battle, table.unit("mech"), orderOf(fire("mech", "ac-20", "foe")));
  expect(expectedDamage(table.battle, shots)).toBeCloseTo((33 * 18 + 3 * 3) / 36, 10);
});
