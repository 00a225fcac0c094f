import { describe, expect, test } from "vitest";
import { modesOf } from "../../../../src/rules/battletech/movement/gaits";
import { reachIn, reachOf } from "../../../../src/rules/battletech/movement/reach";
import {
  aboard,
  building,
  done,
  FAIL,
  fallsForward,
  hex,
  jump,
  mech,
  move,
  moving,
  PASS,
  platoon,
  point,
  red,
  SRM,
  Table,
  vehicle,
  type Spot,
} from "../../../support/battletech";
import { DEFILE, ground, told, why } from "../../../support/movement";

const STAND = { type: "stand", unit: "mech" } as const;
const LIE_DOWN = { type: "goProne", unit: "mech" } as const;
const LEAVE = { type: "leave", unit: "mech" } as const;

describe("the GM's override", () => {
  test.each<Spot>([0, 37, [0, 10], [13, 10]])("never puts a unit off the map, at %j", (spot) => {
    const table = new Table([mech("mech", 10, { jumpMP: 3 }), aboard(point("point", 10), "mech")]);
    const unload = { type: "dismount", unit: "mech", rider: "point", hex: hex(spot) } as const;
    const detour = move("mech", 9, { waypoints: [hex(spot), hex(9)] });
    for (const order of [move("mech", spot), jump("mech", spot), detour, unload])
      expect(table.refusal(order, true)).toBe("offMap");
  });

  test("puts it at the last waypoint, counts the hexes and keeps what was not asked for", () => {
    const table = moving([mech("mech", 20, { facing: 2, jumpMP: 1 })], ground([2, building("heavy")]));
    table.override(move("mech", 2, { waypoints: [hex(10), hex(2)], elevation: 5 }));
    expect(table.unit("mech")).toMatchObject({ hex: hex(2), facing: 2, state: { elevation: 2 } });
    expect(table.ledger("mech")).toMatchObject({ gait: "walk", hexes: 18 });
    expect(table.override(move("mech", 30, { mode: "jump", facing: 4 })).ledger("mech")).toMatchObject({
      gait: "walk",
      hexes: 46,
    });
    expect(table.unit("mech")).toMatchObject({ facing: 4, state: { elevation: 0 } });
    expect(
      moving([point("point", 20)])
        .override(jump("point", 2))
        .ledger("point").gait,
    ).toBe("jump");
  });
});

describe("a refusal names its cause", () => {
  test("the cost of the straight way, with its turns", () => {
    const table = moving([mech("mech", 10, { walkMP: 2 }), point("point", 20, { groundMP: 2 })]);
    expect(why(table, move("mech", 12))).toBe("BT-M2 refusal.tooFar cost=5 mp=3");
    expect(why(table, move("mech", [4, 9], { facing: 1 }))).toBe("BT-M2 refusal.tooFar cost=4 mp=3");
    expect(why(table, move("point", 23))).toBe("BA-M2 refusal.tooFar cost=3 mp=2");
    expect(why(table, move("mech", 10))).toBe("refusal.noMove");
  });

  test("the obstacle, unless the end is out of reach anyway", () => {
    const table = moving([mech("mech", 10, { walkMP: 2 })], ground(...DEFILE, [9, { level: 3 }]));
    expect(why(table, move("mech", 7))).toBe(
      "BT-M2 refusal.at hex=0509 reason=(refusal.tooSteep hex=0509 levels=3 limit=2)",
    );
    expect(why(table, move("mech", 6))).toBe("BT-M2 refusal.tooManyHexes hexes=4 mp=3");
    expect(moving([mech("mech", 10, { state: { prone: true } })]).refusal(move("mech", 1))).toBe("BT-M7 standFirst");
  });

  test("the hex that is too high for a jump", () => {
    const table = moving([mech("mech", 10, { jumpMP: 3 })], ground([8, { level: 4 }]));
    expect(why(table, jump("mech", 7))).toBe("BT-M5 refusal.jumpTooHigh hex=0508 mp=3");
    expect(why(table, jump("mech", 8))).toBe("BT-M5 refusal.jumpTooHigh hex=0508 mp=3");
  });

  test("neither a walk nor a flight goes round an obstacle by leaving the map", () => {
    const vtol = vehicle("vtol", [1, 1], { motion: "vtol", cruiseMP: 9, state: { elevation: 1 } });
    const walled = ground([[2, 1], { impassable: true }], [[1, 2], { impassable: true }]);
    const table = moving([point("point", [1, 1], { groundMP: 6 }), vtol], walled);
    expect(["point", "vtol"].map((id) => table.refusal(move(id, [3, 1])))).toEqual([
      "BT-M2 impassable",
      "BT-M2 impassable",
    ]);
  });

  test("a jump does not swing out over the map's edge", () => {
    const table = moving([mech("mech", [1, 1], { jumpMP: 2 })], ground([[2, 1], { level: 3 }]));
    expect(table.refusal(jump("mech", [3, 1]))).toBe("BT-M5 jumpTooHigh");
  });
});

describe("paths", () => {
  test("waypoints are passed in order, and a jump faces the way that it went", () => {
    const table = moving([point("point", 10, { groundMP: 6 }), mech("mech", 20, { jumpMP: 3, facing: 1 })]);
    expect(table.cost(move("point", 9, { waypoints: [hex(8), hex(11), hex(10)] }))).toBe(6);
    expect(table.cost(move("point", 9, { facing: 3 }))).toBe(1);
    expect(table.play(jump("mech", 22)).unit("mech").facing).toBe(3);
    expect(
      table
        .play(done("mech"))
        .play(move("point", 12, { mode: "jump", facing: 2 }))
        .unit("point").facing,
    ).toBe(0);
  });

  test("a carrier backs up only when allowed to", () => {
    const table = moving([mech("mech", 10)]);
    expect([table.cost(move("mech", 11)), table.cost(move("mech", 11, { backing: true }))]).toEqual([4, 1]);
  });

  test.each([{ rubble: true }, building("light")])("of two equal ways it takes the one without %j", (hazard) => {
    const sides: Spot[] = [
      [4, 9],
      [6, 9],
    ];
    for (const [risky, safe] of [sides, sides.toReversed()]) {
      const fork = ground([9, { impassable: true }], [risky!, hazard], [safe!, { rough: true }]);
      expect(told(moving([mech("mech", 10, { walkMP: 9 })], fork).play(move("mech", 8)))).toEqual([]);
    }
  });

  test("BT-M4: minimum movement needs an MP, one hex, and no turn", () => {
    const table = moving([mech("mech", 10, { walkMP: 1 })], ground([9, { woods: 2 }]));
    expect([null, 0, 1].map((facing) => table.cost(move("mech", 9, { facing })))).toEqual([3, 3, "BT-M2 tooFar"]);
    expect(table.refusal(move("mech", 9, { waypoints: [hex([6, 9]), hex(9)] }))).toBe("BT-M2 tooFar");
    expect(moving([mech("mech", 10, { walkMP: 0 })]).refusal(move("mech", 9))).toBe("BT-M2 tooFar");
  });

  test("BT-M1: a run stays a run, and a fall ends the order where it happens", () => {
    const table = moving([mech("mech", 20)])
      .play(move("mech", 15))
      .play(move("mech", 14));
    expect(table.ledger("mech")).toMatchObject({ gait: "run", mp: 6, mustWalk: false });
    const fallen = moving([mech("mech", 10)], ground(...DEFILE, [9, { rubble: true }])).play(
      move("mech", 7),
      FAIL,
      fallsForward(),
    );
    expect([fallen.unit("mech").hex, fallen.ledger("mech").mp]).toEqual([hex(9), 2]);
  });

  test("reach lists each open hex once, by the gentlest gait, in every mode that is still open", () => {
    const table = moving(
      [mech("mech", 10, { walkMP: 1, jumpMP: 1 }), mech("friend", 11), point("suits", 20)],
      ground([19, { woods: 2 }]),
    );
    const shown = (id: string) =>
      reachOf(table.battle, table.unit(id)).map(({ hex, gait, mp }) => `${hex.column},${hex.row} ${gait} ${mp}`);
    expect(shown("mech").sort()).toEqual([
      "4,10 jump 1",
      "4,9 jump 1",
      "4,9 run 2",
      "5,8 run 2",
      "5,9 jump 1",
      "5,9 walk 1",
      "6,10 jump 1",
      "6,9 jump 1",
      "6,9 run 2",
    ]);
    expect(shown("suits")).toContain("5,19 walk 2");
    expect(shown("suits").filter((line) => line.includes("jump"))).toHaveLength(36);
    expect(reachIn(table.play(move("mech", 9)).battle, table.unit("mech"), "jump")).toEqual([]);
    expect(modesOf(table.battle, point("all", 1, { vtolMP: 1, umuMP: 1 }))).toEqual(["ground", "jump", "fly", "swim"]);
    expect(modesOf(table.battle, platoon("foot", 1))).toEqual(["ground"]);
  });
});

describe("BT-M7: lying down and standing up", () => {
  test("only a standing 'Mech with 1 MP left lies down, and only a prone one stands", () => {
    const table = moving([mech("mech", 10), vehicle("tank", 20)]);
    expect([table.refusal(STAND), table.refusal({ ...STAND, unit: "tank" })]).toEqual([
      "BT-M7 notProne",
      "BT-M7 notProne",
    ]);
    expect(table.refusal({ ...LIE_DOWN, unit: "tank" })).toBe("BT-M7 notStanding");
    expect(table.play(move("mech", 5)).play(LIE_DOWN).refusal(LIE_DOWN)).toBe("BT-M7 notStanding");
    expect(why(table, STAND)).toBe("BT-M2 refusal.tooFewMP cost=2 mp=0");
    expect(
      moving([mech("mech", 10)])
        .play(move("mech", 4))
        .refusal(LIE_DOWN),
    ).toBe("BT-M2 tooFewMP");
  });

  test("a 'Mech with one leg needs an arm to stand", () => {
    const stands = (structureLost: object) =>
      moving([mech("mech", 10, { state: { prone: true, structureLost } })]).refusal(STAND);
    expect([stands({ LL: 12, LA: 8 }), stands({ LL: 12, RA: 8 }), stands({ LA: 8, RA: 8 })]).toEqual([
      null,
      null,
      null,
    ]);
    expect(stands({ LL: 12, LA: 8, RA: 8 })).toBe("BT-M7 noLimbsToStand");
  });

  test("with no gyro it turns one hexside a turn", () => {
    const table = moving([mech("mech", 10, { state: { prone: true, slotsHit: ["gyro:CT:0", "gyro:CT:1"] } })]);
    expect([1, 2].map((facing) => table.cost(move("mech", 10, { facing })))).toEqual([1, "BT-M2 tooFar"]);
  });
});

describe("BT-S1: damaged legs", () => {
  const damaged = (state: object) => moving([mech("mech", 10, { jumpMP: 3, state })]);

  test.each([{ slotsHit: ["hip:LL:0"] }, { slotsHit: ["gyro:CT:0"] }, { structureLost: { LL: 12 } }])(
    "landing with %j takes a roll",
    (state) => {
      expect(told(damaged(state).play(jump("mech", 8), PASS))).toEqual([
        "BT-S1 test.piloting unit=mech cause=(cause.landing)",
      ]);
    },
  );

  test("running takes one for a gyro, but walking none, and nor does a foot", () => {
    const ends = (slot: string, row: number, ...dice: number[]) =>
      told(
        damaged({ slotsHit: [slot] })
          .play(move("mech", row))
          .play(done("mech"), dice),
      );
    expect(ends("gyro:CT:0", 5, ...PASS)).toEqual(["BT-S1 test.piloting unit=mech cause=(cause.ranDamaged)"]);
    expect([ends("gyro:CT:0", 6), ends("foot:LL:0", 5)]).toEqual([[], []]);
  });
});

describe("leaving the map, and jettisoning", () => {
  test("a unit leaves from an edge hex, on its feet, with an MP to spare", () => {
    expect(moving([mech("mech", 2)]).refusal(LEAVE)).toBe("notAtEdge");
    expect(moving([mech("mech", 1, { state: { prone: true } })]).refusal(LEAVE)).toBe("BT-M7 standFirst");
    expect(
      moving([mech("mech", 6)])
        .play(move("mech", 1))
        .refusal(LEAVE),
    ).toBeNull();
    expect(why(moving([mech("mech", 7)]).play(move("mech", 1)), LEAVE)).toBe("BT-M1 refusal.moveSpent unit=mech");
    expect(
      moving([mech("mech", 2, { jumpMP: 3 })])
        .play(jump("mech", 1))
        .refusal(LEAVE),
    ).toBe("BT-M1 moveSpent");
    expect(moving([platoon("mech", 1, { groundMP: 0 })]).refusal(LEAVE)).toBeNull();
  });

  test("its riders go with it, and its swarmers drop off", () => {
    const table = moving([
      mech("mech", 1, { omni: true }),
      aboard(point("rider", 1), "mech"),
      aboard(red(point("swarm", 1)), "mech", "swarming"),
    ]).play(LEAVE);
    expect(told(table)).toEqual([
      "BT-X4 event.dropsOff unit=swarm carrier=mech",
      "null event.withdraws unit=mech",
      "null event.withdraws unit=rider",
    ]);
    expect(["mech", "rider", "swarm"].map((id) => table.state(id).withdrawn)).toEqual([true, true, false]);
  });

  test("BA-M6: only a burden is jettisoned, and only before the move", () => {
    const drop = (item: string) => ({ type: "jettison", unit: "point", item }) as const;
    const table = () => moving([point("point", 10, { clan: false, groundMP: 2 })]);
    expect(why(table(), jump("point", 9))).toBe(`BA-M6 refusal.burdened what=${SRM}`);
    expect(table().refusal(drop("battle-claw"))).toBe("BA-M6 nothingToJettison");
    expect(table().play(move("point", 9)).refusal(drop(SRM))).toBe("BA-M6 jettisonFirst");
    expect(told(table().play(drop(SRM)))).toEqual([`BA-M6 event.jettisoned unit=point what=${SRM}`]);
  });
});
