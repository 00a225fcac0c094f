import { expect, test } from "vitest";
import { building, FAIL, fire, firing, hex, mech, move, moving, point, red, rolls } from "../../../support/battletech";

const gunner = (id = "mech", row = 10) => mech(id, row, { gear: { RT: ["ac-20", "ac-20-ammo"] } });
const SHELL = fire("mech", "ac-20", hex(9));

test("infantry inside is reached only through its building (BT-B3)", () => {
  const table = firing([gunner(), red(point("foe", 9))], { terrain: [[9, building()]] });
  expect(table.refusal(fire("mech", "ac-20", "foe"))).toBe("BT-B3 sheltered");
  expect([table.play(SHELL, 1, 2).wounds("foe"), table.battle.buildingDamage]).toEqual([
    [5, 5, 0, 0, 0],
    [{ ...hex(9), lost: 20 }],
  ]);
});

test.each([
  ["light", 5],
  ["medium", 6],
  ["heavy", 7],
  ["hardened", 10],
] as const)("BT-B1, BT-B2: a %s wall needs %i, or hurts by its CF", (type, needs) => {
  const table = moving([mech("mech", 10)], { terrain: [[9, building(type, 2, 35)]] }).play(
    move("mech", 9),
    FAIL,
    rolls(7),
  );
  expect([table.targetNumbers, table.groups, table.battle.buildingDamage[0]?.lost]).toEqual([[needs], [4], 5]);
});

test("BT-B4: a collapse does double damage to battle armor", () => {
  const table = firing([gunner(), red(point("foe", 9))], { terrain: [[9, building("hardened", 2, 20)]] });
  expect(table.play(SHELL, 1, 2).groups).toEqual([5, 3]);
});

test("BT-T1: a building that collapses blocks sight until the phase ends", () => {
  const table = firing([gunner(), gunner("second", 11), red(mech("foe", 7))], {
    terrain: [[9, building("light")]],
  }).play(SHELL);
  expect(table.refusal(fire("second", "ac-20", "foe"))).toBe("BT-L1 blocked.building");
  expect(table.refusal(fire("second", "ac-20", hex(9)))).toBe("noSuchTarget");
  expect(table.skipTo("weapon").refusal(fire("second", "ac-20", "foe"))).toBeNull();
});
