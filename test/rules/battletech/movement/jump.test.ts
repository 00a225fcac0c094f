import { expect, test } from "vitest";
import { building, fire, hex, jump, mech, move, moving, point, red, SRM, strike } from "../../../support/battletech";

test("BA-M6: battle armor jumps 1 hex an MP, over any terrain", () => {
  const table = moving([point("point", 10)], {
    terrain: [
      [9, { water: 2 }],
      [8, { woods: 2 }],
      [7, { rough: true }],
    ],
  });
  expect(table.refusal(jump("point", 6))).toBe("BA-M6 jumpTooFar");
  expect(table.play(jump("point", 7)).ledger("point")).toMatchObject({ gait: "jump", mp: 3, hexes: 3 });
  expect(table.refusal(jump("point", 6))).toBe("BT-M1 moveSpent");
});

test.each([
  [{ level: 3 }, null],
  [{ level: 4 }, "BT-M5 jumpTooHigh"],
  [{ level: 2, ...building("light", 2) }, "BT-M5 jumpTooHigh"],
  [{ level: -9 }, null],
])("BT-M5: 3 jump MP over %j", (obstacle, refusal) => {
  expect(moving([mech("mech", 10, { jumpMP: 3 })], { terrain: [[9, obstacle]] }).refusal(jump("mech", 8))).toBe(
    refusal,
  );
});

test("BT-M5: any shortest path will do, any drop is allowed, and a 'Mech lands with any facing", () => {
  const table = moving([mech("mech", 10, { jumpMP: 2 })], {
    terrain: [
      [[6, 9], { level: 9 }],
      [[7, 10], { level: -9 }],
    ],
  });
  table.play(move("mech", [7, 10], { mode: "jump", facing: 4 }));
  expect(table.unit("mech")).toMatchObject({ hex: hex([7, 10]), facing: 4 });
});

test("BT-M5: a 'Mech must start standing and above water", () => {
  const units = [mech("prone", 10, { jumpMP: 3, state: { prone: true } }), mech("sunk", 20, { jumpMP: 3 })];
  const table = moving(units, { terrain: [[20, { water: 2 }]] });
  expect(table.refusal(jump("prone", 8))).toBe("BT-M5 standFirst");
  expect(table.refusal(jump("sunk", 18))).toBe("BT-M5 jumpUnderWater");
});

test("an Inner Sphere body launcher bars jumps and anti-'Mech attacks until it is jettisoned (BA-M6)", () => {
  const table = moving([point("sphere", 10, { clan: false }), point("clan", 10), red(mech("mech", 10))]);
  const attacks = (id: string) =>
    (["legAttack", "swarm"] as const).map((kind) => table.refusal(strike(id, kind, "mech")));
  expect([table.refusal(jump("sphere", 8)), table.refusal(jump("clan", 8))]).toEqual(["BA-M6 burdened", null]);
  table.skipTo("weapon");
  expect([...attacks("sphere"), ...attacks("clan")]).toEqual(["BA-M6 burdened", "BA-M6 burdened", null, null]);
  table.skipTo("movement").play({ type: "jettison", unit: "sphere", item: SRM });
  expect(table.refusal(jump("sphere", 8))).toBeNull();
  table.skipTo("weapon");
  expect(attacks("sphere")).toEqual([null, null]);
  expect(table.refusal(fire("sphere", SRM, "mech"))).toBe("weaponLost");
});
