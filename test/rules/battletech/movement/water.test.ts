import { expect, test } from "vitest";
import {
  aboard,
  jump,
  mech,
  move,
  moving,
  PASS,
  platoon,
  point,
  red,
  rolls,
  type Options,
} from "../../../support/battletech";
import { ground, rows, terms, told } from "../../../support/movement";

const wader = (options: Options<"mech"> = {}) => mech("mech", 10, { walkMP: 8, jumpMP: 3, ...options });
const swarm = (options?: Options<"point">) => aboard(red(point("swarm", 10, options)), "mech", "swarming");
const HULL_HOLDS = rolls(9);

test.each([swarm(), aboard(red(platoon("swarm", 10)), "mech", "swarming")])(
  "BT-X4: a swarming $type drowns when its 'Mech submerges, and not while it wades",
  (troops) => {
    const into = (water: number) => moving([wader(), troops], ground([9, { water }])).play(move("mech", 9), PASS);
    expect([into(1).isDestroyed("swarm"), into(2).isDestroyed("swarm")]).toEqual([false, true]);
    expect(told(into(2))).toContain("BT-X4 event.drowns unit=swarm");
  },
);

test("BT-X4: they drown after a jump, when it lies down in depth 1, and when the GM puts it there", () => {
  const lake = ground([9, { water: 2 }], [2, { water: 2 }]);
  expect(moving([wader(), swarm()], lake).play(jump("mech", 9), PASS).isDestroyed("swarm")).toBe(true);
  expect(
    moving([wader({ walkMP: 1 }), swarm()], lake)
      .override(move("mech", 2))
      .isDestroyed("swarm"),
  ).toBe(true);
  for (const type of ["goProne", "shakeOff"] as const) {
    const table = moving([wader(), swarm()], ground([10, { water: 1 }])).play({ type, unit: "mech" });
    expect(table.isDestroyed("swarm")).toBe(true);
  }
});

test("BT-X4: swarmers with UMU hold on, and so do a 'Mech's own riders", () => {
  const units = [wader({ omni: true }), swarm({ umuMP: 3 }), aboard(point("rider", 10), "mech")];
  const table = moving(units, ground([9, { water: 2 }])).play(move("mech", 9), PASS);
  expect([table.state("swarm").carrier, table.state("rider").carrier]).toEqual(["mech", "mech"]);
});

test("BT-S1: the roll for water names its depth, and is made after a jump too", () => {
  const table = moving([wader()], ground([9, { water: 4 }])).play(jump("mech", 9), PASS);
  expect(told(table)).toEqual(["BT-S1 test.piloting unit=mech cause=(cause.water)"]);
  expect(terms(table)[1]).toBe("BT-S1 modifier.depth depth=4: 1");
});

test("a location with no armor floods as it goes under, and not before", () => {
  const into = (water: number) =>
    moving([wader({ armor: { LA: 0 } })], ground([9, { water }])).play(move("mech", 9), PASS);
  expect([into(1).state("mech").breached, into(2).state("mech").breached]).toEqual([[], ["LA"]]);
  expect(
    moving([wader({ armor: { HD: 0 } })], ground([9, { water: 2 }]))
      .play(move("mech", 9), PASS)
      .isDestroyed("mech"),
  ).toBe(true);
});

test("a leg that floods brings the 'Mech down there and then", () => {
  const table = moving([wader({ armor: { LL: 0 } })], ground(...rows(8, 9, { water: 1 })));
  table.play(move("mech", 8), PASS, 1, rolls(7), HULL_HOLDS, PASS);
  expect(table.unit("mech")).toMatchObject({ hex: { row: 9 }, state: { prone: true, breached: ["LL"] } });
  expect([table.speed("mech"), table.ledger("mech").triggers]).toEqual(["1/1", []]);
});

test("so does a quad's, though it has the MP to go on", () => {
  const table = moving([wader({ quad: true, armor: { LA: 0 } })], ground(...rows(8, 9, { water: 1 })));
  table.play(move("mech", 8), PASS, 1, rolls(7), HULL_HOLDS, PASS);
  expect(table.unit("mech")).toMatchObject({ hex: { row: 9 }, state: { prone: true, breached: ["LA"] } });
});

test("BT-M3: a 'Mech may run out of water, but cannot start to once it has walked in", () => {
  expect(moving([wader({ walkMP: 4 })], ground([10, { water: 1 }])).cost(move("mech", 5))).toBe(6);
  const table = moving([wader({ walkMP: 4 })], ground([9, { water: 1 }])).play(move("mech", 9), PASS);
  expect(table.refusal(move("mech", 8))).toBe("BT-M3 mustWalk");
});

test("BA-M5: a suit swims 1 hex an MP at any depth, and not onto land", () => {
  const table = moving(
    [point("diver", 10, { umuMP: 2 })],
    ground([[6, 9], { water: 1, impassable: true }], [9, { water: 5 }], ...rows(7, 10, { water: 1 })),
  );
  const swim = (to: Parameters<typeof move>[1]) => table.cost(move("diver", to, { mode: "swim" }));
  expect([swim(8), swim(7), swim(11), swim([6, 9])]).toEqual([
    2,
    "BA-M2 tooFar",
    "BA-M5 umuOnLand",
    "BT-M2 impassable",
  ]);
});
