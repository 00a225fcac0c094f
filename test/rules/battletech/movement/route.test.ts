import { expect, test } from "vitest";
import { reachOf } from "../../../../src/rules/battletech/movement/reach";
import {
  building,
  fire,
  jump,
  mech,
  move,
  moving,
  platoon,
  point,
  red,
  type Spot,
  type Setting,
} from "../../../support/battletech";

test("BT-M1: a walk that goes too far becomes a run of one and a half times its MP, rounded up", () => {
  const table = moving([mech("mech", 20, { walkMP: 5 })]).play(move("mech", 15));
  expect(table.ledger("mech")).toMatchObject({ gait: "walk", hexes: 5 });
  expect(table.refusal(move("mech", 11))).toBe("BT-M2 tooFar");
  expect(table.play(move("mech", 12)).ledger("mech")).toMatchObject({ gait: "run", hexes: 8 });
});

test("BT-M1: one mode a turn, and infantry never runs", () => {
  const table = moving([point("point", 10, { groundMP: 2 })]);
  expect(table.refusal(move("point", 7))).toBe("BA-M2 tooFar");
  expect(table.play(move("point", 9)).refusal(jump("point", 7))).toBe("BT-M1 oneMode");
});

test("BT-M3: backing up is done at a walk and on the level", () => {
  const slow = mech("mech", 10, { walkMP: 2 });
  const back = (to: Spot) => move("mech", to, { backing: true, facing: 0 });
  expect([12, 13].map((to) => moving([slow]).cost(back(to)))).toEqual([2, "BT-M2 tooFar"]);
  expect(moving([slow], { terrain: [[11, { level: 1 }]] }).refusal(back(11))).not.toBeNull();
  expect(moving([slow]).play(back(11)).refusal(move("mech", 9))).toBe("BT-M3 mustWalk");
});

test("BT-M3: a 'Mech cannot run into water", () => {
  const table = moving([mech("mech", 12)], { terrain: [[9, { water: 1 }]] });
  expect(table.refusal(move("mech", 9))).toBe("BT-M3 runIntoWater");
});

test("BT-H1: hexes moved count from the last reversal", () => {
  const table = moving([mech("mech", 10)]).play(move("mech", 7));
  expect(table.play(move("mech", 8, { backing: true, facing: 0 })).ledger("mech").hexes).toBe(1);
});

test("BT-M4: a 'Mech's minimum movement goes straight ahead and counts as running", () => {
  const terrain: Setting["terrain"] = [
    [9, { woods: 2 }],
    [[6, 9], { woods: 2 }],
  ];
  const table = moving([mech("mech", 10, { walkMP: 1 })], { terrain });
  expect(table.refusal(move("mech", [6, 9]))).toBe("BT-M2 tooFar");
  expect(table.play(move("mech", 9)).ledger("mech").gait).toBe("run");
});

test("BT-M6: two units a side and one 'Mech end in a hex, and friends pass through", () => {
  const crowd = [point("a", 9), mech("b", 9), red(mech("c", 14)), mech("d", 7)];
  const table = moving([...crowd, point("point", 10, { groundMP: 2 }), red(point("enemy", 8)), mech("mech", 15)]);
  expect(table.refusal(move("point", 9))).toBe("BT-M6 stacking");
  expect([table.cost(move("point", 8)), table.cost(move("enemy", 9))]).toEqual([2, 1]);
  expect(table.refusal(move("mech", 14))).toBe("BT-M6 enemyMech");
  expect(table.refusal(move("b", 7))).toBe("BT-M6 oneMech");
});

test("BT-M6: the floors of a building stack separately", () => {
  const table = moving([point("a", 9), point("b", 9), point("c", 10, { groundMP: 2 })], { terrain: [[9, building()]] });
  expect([0, 1].map((elevation) => table.cost(move("c", 9, { elevation })))).toEqual(["BT-M6 stacking", 2]);
});

test("BT-I1: a platoon with no MP moves one hex or attacks, not both", () => {
  const table = moving([
    platoon("slow", 10, { groundMP: 0 }),
    platoon("still", 10, { groundMP: 0 }),
    red(point("foe", 8)),
  ]);
  expect(table.refusal(move("slow", 12))).toBe("BT-M2 tooFar");
  table.play(move("slow", 9)).endPhase();
  expect(table.refusal(fire("slow", "platoon", "foe"))).toMatch(/inactive/);
  expect(table.refusal(fire("still", "platoon", "foe"))).toBeNull();
});

test("every hex shown as reachable is a legal move at the price shown", () => {
  const terrain: Setting["terrain"] = [
    [9, { woods: 2 }],
    [[6, 9], { water: 1 }],
    [[4, 9], { level: 2 }],
    [11, building()],
  ];
  const table = moving([mech("mech", 10, { walkMP: 3, jumpMP: 2 }), point("point", 10, { groundMP: 2 })], { terrain });
  for (const id of ["mech", "point"]) {
    const reach = reachOf(table.battle, table.unit(id));
    const costs = reach.map(({ hex, mode }) => table.cost(move(id, [hex.column, hex.row], { mode, backing: true })));
    expect(reach.length).toBeGreaterThan(18);
    expect(costs).toEqual(reach.map(({ mp }) => mp));
  }
});
