import { describe, expect, test } from "vitest";
import {
  aboard,
  brawling,
  building,
  done,
  firing,
  HIT,
  jump,
  lake,
  mech,
  MISS,
  move,
  moving,
  PASS,
  platoon,
  point,
  ram,
  red,
  rolls,
  strike,
  times,
  vehicle,
  type Options,
  type Setting,
} from "../../../support/battletech";

const [LEG, SWARM] = [strike("troops", "legAttack", "foe"), strike("troops", "swarm", "foe")];
const foe = red(mech("foe", 9));

describe("BT-X1: the anti-'Mech roll", () => {
  const needs = (troops, order) => {
    const table = firing([troops, foe]);
    return table.refusal(order) ?? table.toHit(order) - 5;
  };
  const FEW = "BT-X1 tooFewTroopers";

  test.each([
    [4, FEW, FEW],
    [5, 7, FEW],
    [9, 7, FEW],
    [10, 5, FEW],
    [15, 5, FEW],
    [16, 2, 5],
    [21, 2, 5],
    [22, 0, 2],
  ])("a platoon of %i adds %s to a leg attack and %s to a swarm", (troopers, ...expected) => {
    expect([LEG, SWARM].map((order) => needs(platoon("troops", 9, { troopers }), order))).toEqual(expected);
  });

  test("who may not, and where", () => {
    expect(needs(platoon("troops", 9, { motion: "tracked" }), LEG)).toBe("BT-X1 mechanizedPlatoon");
    expect(firing([point("troops", 9, { clan: false }), foe]).why(LEG)).toBe("BA-M6 burdened SRM 2");
    expect(
      firing([point("troops", 9, { state: { elevation: 1 } }), foe], { terrain: [[9, building()]] }).refusal(LEG),
    ).toBe("BT-X1 notInTargetHex");
    expect(firing([point("troops", 9, { umuMP: 3 }), foe], { terrain: lake(1, 9) }).refusal(LEG)).toBeNull();
    expect([
      firing([point("troops", 9), red(vehicle("foe", 9))]).refusal(LEG),
      firing([point("troops", 9), red(point("foe", 9))]).refusal(SWARM),
    ]).toEqual(["noSuchAttack", "noSuchAttack"]);
  });

  test("an IndustrialMech is easier for both, and a vehicle and magnetic claws only for a swarm", () => {
    const magnetic = point("troops", 9, { gear: { LA: ["magnetic-claw"] } });
    const table = firing([magnetic, red(mech("foe", 9, { industrial: true }))]);
    expect(table.terms(LEG)).toEqual(["BT-X1 industrial: -1"]);
    expect(firing([magnetic, red(vehicle("foe", 9))]).terms(SWARM)).toEqual([
      "BT-X1 magneticClaws: -1",
      "BT-X1 troopers 5: 2",
      "BT-X1 vehicle: -2",
    ]);
  });

  test("a target faces one attempt of each kind a turn, and has room for one swarm", () => {
    const table = (other = point("other", 9)) => firing([point("troops", 9), other, foe]);
    const tried = table().play(strike("other", "legAttack", "foe"), MISS);
    expect([tried.told, tried.refusal(LEG), tried.refusal(SWARM)]).toEqual([
      ["BT-X2 strike legAttack foe"],
      "BT-X1 oneLegAttack",
      null,
    ]);
    expect(
      table()
        .play(strike("other", "swarm", "foe"), MISS)
        .refusal(SWARM),
    ).toBe("BT-X1 oneSwarmer");
    expect(table(aboard(point("other", 9), "foe", "swarming")).refusal(SWARM)).toBe("BT-X3 oneSwarmer");
  });

  test.each([
    [17, 4],
    [18, 3],
    [21, 2],
    [24, 1],
    [28, 0],
  ])("BT-X5: three riders add to the swarm of a platoon of %i: %i", (troopers, adds) => {
    const table = firing([
      platoon("troops", 9, { troopers, antiMech: 0 }),
      foe,
      red(aboard(point("rider", 9, { troopers: 3 }), "foe")),
    ]);
    expect(table.terms(SWARM).filter((term) => term.startsWith("BT-X5"))).toEqual(
      adds ? [`BT-X5 riders: ${adds}`] : [],
    );
  });

  test("BT-X3: swarmers may let go, but not in the air, and make no other attack", () => {
    const on = (target) => firing([aboard(point("troops", 9), "foe", "swarming"), target, red(mech("other", 8))]);
    const LET_GO = strike("troops", "letGo", "foe");
    expect(on(foe).play(LET_GO).told).toEqual(["BT-X3 dropsOff troops foe"]);
    expect(on(red(vehicle("foe", 9, { motion: "vtol", state: { elevation: 2 } }))).refusal(LET_GO)).toBe(
      "BT-X3 letGoInTheAir",
    );
    const others = [LEG, SWARM, strike("troops", "swarmDamage", "other")];
    expect([
      ...others.map((order) => on(foe).refusal(order)),
      firing([point("troops", 9), foe]).refusal(LET_GO),
    ]).toEqual(Array(4).fill("noSuchAttack"));
  });
});

test("BT-I5: vibro-claws need infantry on its own feet in the same hex, and a lone trooper rolls no cluster", () => {
  const clawed = point("troops", 9, { troopers: 1, gear: { LA: ["vibro-claw"] } });
  const units = [clawed, point("plain", 9), red(platoon("foot", 9)), red(point("far", 8)), foe];
  const table = brawling(units, { terrain: [[9, { woods: 1 }]] });
  const claw = (target: string, unit = "troops") => strike(unit, "vibroClaw", target);
  expect([claw("far"), claw("foe"), claw("foot", "plain")].map((order) => table.refusal(order))).toEqual([
    "BT-I5 notInTargetHex",
    "noSuchAttack",
    "noSuchAttack",
  ]);
  expect([table.terms(claw("foot")), table.play(claw("foot"), HIT).groups]).toEqual([["BT-H1 targetWoods: 1"], [1]]);
});

describe("BT-P1: rams", () => {
  const [CHARGE, LEAP] = [ram("mech", "foe"), ram("mech", "foe", "deathFromAbove")];
  const facing = (options: Options<"mech"> = {}, setting?: Setting, ...others) =>
    moving([mech("mech", 12, { jumpMP: 4, ...options }), foe, ...others], setting).play(done("foe"));

  test("a charge needs a forward run-up, a target dead ahead that has moved, and MP for its hex", () => {
    expect(facing().play(move("mech", 11)).refusal(CHARGE)).toBe("BT-P1 notAdjacent");
    expect(
      moving([mech("mech", 10), foe])
        .play(done("foe"))
        .refusal(CHARGE),
    ).toBe("BT-P1 chargeNeedsRunUp");
    expect(
      facing()
        .play(move("mech", 10, { facing: 1 }))
        .refusal(CHARGE),
    ).toBe("BT-P1 notDeadAhead");
    expect(facing({ walkMP: 1 }).play(move("mech", 10)).refusal(CHARGE)).toBe("BT-M2 tooFewMP");
    expect(
      moving([mech("mech", 12), foe])
        .play(move("mech", 10))
        .why(CHARGE),
    ).toBe("BT-P1 targetYetToMove foe");
    expect(
      moving([mech("mech", 12), red(mech("foe", 9, { state: { shutDown: true } }))])
        .play(move("mech", 10))
        .refusal(CHARGE),
    ).toBeNull();
    expect(moving([point("mech", 10), foe]).refusal(CHARGE)).toBe("BT-P1 noSuchAttack");
  });

  test("a death from above needs a jump with an MP to spare, and a target low enough", () => {
    expect(facing().play(move("mech", 10)).refusal(LEAP)).toBe("BT-P1 needsJump");
    expect([2, 3].map((jumpMP) => facing({ jumpMP }).play(jump("mech", 10)).refusal(LEAP))).toEqual([
      "BT-P1 needsJump",
      null,
    ]);
    expect(
      [3, 4].map((level) =>
        facing({}, { terrain: [[9, { level }]] })
          .play(jump("mech", 10))
          .refusal(LEAP),
      ),
    ).toEqual([null, "BT-P2 wrongLevel"]);
  });

  test("a unit is part of one ram at a time, and a rammer strikes no blow", () => {
    const table = facing({}, {}, mech("second", 6, { facing: 3 }))
      .play(move("mech", 10))
      .play(CHARGE);
    expect([table.told, table.ledger("mech").mp]).toEqual([["BT-P1 declaresRam mech charge foe"], 3]);
    expect(table.play(move("second", 8)).why(ram("second", "foe"))).toBe("BT-P1 alreadyRammed foe");
  });

  test("the difference in piloting counts, and woods only against a charge", () => {
    const table = () => facing({ piloting: 3 }, { terrain: [[9, { woods: 1 }]] });
    const charged = table().play(move("mech", 10)).play(CHARGE).skipTo("physical").endPhase(rolls(2));
    expect([charged.targetNumbers[0], charged.told[0], charged.groups]).toEqual([3, "BT-P1 strike charge foe", []]);
    const leapt = table()
      .play(jump("mech", 10))
      .play(LEAP)
      .skipTo("physical")
      .endPhase(rolls(2), times(3, rolls(7)), PASS);
    expect(leapt.targetNumbers[0]).toBe(4);
  });

  test("a charge is called off if the attacker has shut down, or the target is gone", () => {
    for (const [id, state] of [
      ["mech", { shutDown: true }],
      ["mech", { prone: true }],
      ["foe", { destroyed: true }],
    ] as const) {
      const table = facing().play(move("mech", 10)).play(CHARGE).skipTo("physical");
      Object.assign(table.state(id), state);
      expect(table.endPhase().told[0]).toBe("BT-P1 ramCalledOff charge");
    }
  });

  test("vehicles in a charge roll for motive damage, and a target with no room stays", () => {
    const table = moving([vehicle("mech", 12), red(vehicle("foe", 9), 0)], { terrain: [[8, { level: 3 }]] }).play(
      done("foe"),
    );
    table
      .play(move("mech", 10))
      .play(CHARGE)
      .skipTo("physical")
      .endPhase(HIT, rolls(7, 7, 4, 4));
    expect([table.groups, table.told.slice(1, 3)]).toEqual([
      [4, 2],
      ["BT-V2 noMotive foe 5", "BT-V2 noMotive mech 4"],
    ]);
    expect([table.unit("foe").hex.row, table.unit("mech").hex.row]).toEqual([9, 9]);
  });

  test("BT-W3: a 'Mech that is pushed into water floods where it has no armor", () => {
    const table = moving([mech("mech", 12), red(mech("foe", 9, { armor: { RA: 0 } }))], { terrain: lake(2, 8) }).play(
      done("foe"),
    );
    table
      .play(move("mech", 10))
      .play(CHARGE)
      .skipTo("physical")
      .endPhase(HIT, times(3, rolls(7)), PASS, PASS);
    expect([table.unit("foe").hex.row, table.state("foe").breached]).toEqual([8, ["RA"]]);
  });
});
