import { describe, expect, test } from "vitest";
import {
  aboard,
  CLAMPS,
  dismount,
  done,
  fire,
  firing,
  hex,
  jump,
  LASER,
  mech,
  mount,
  move,
  moving,
  platoon,
  point,
  ram,
  red,
  RULEBOOK,
  strike,
  Table,
  vehicle,
  volley,
  type Options,
} from "../../../support/battletech";

const omni = (options?: Options<"mech">) => mech("carrier", 10, { omni: true, ...options });
const apc = (compartment = 6) => vehicle("carrier", 10, { compartment });
const VTOL = { motion: "vtol", compartment: 6 } as const;
const rider = (options?: Options<"point">) => aboard(point("point", 10, options), "carrier");
const passenger = (options?: Options<"point">) => aboard(point("point", 10, options), "carrier", "inside");
/** The carrier has had its move. */
const parked = (...setup: Parameters<typeof moving>) => moving(...setup).play(done("carrier"));
const [RIDE, BOARD, GET_OFF] = [
  mount("point", "carrier"),
  mount("point", "carrier", "inside"),
  dismount("carrier", "point"),
];

describe("who rides what", () => {
  test("BA-T1: a compartment carries battle armor, and a vehicle without one does not", () => {
    const table = parked([apc(), point("point", 10)])
      .play(BOARD)
      .skipTo("movement")
      .play(move("carrier", 7));
    expect(table.unit("point")).toMatchObject({ hex: hex(7), state: { carrier: "carrier", seat: "inside" } });
    for (const carrier of [apc(0), omni()])
      expect(parked([carrier, point("point", 10)]).refusal(BOARD)).toBe("BA-T1 noCompartment");
    expect(parked([red(apc()), point("point", 10)]).refusal(BOARD)).toBe("BA-T1 enemyCarrier");
  });

  test.each([omni(), vehicle("carrier", 10, { omni: true })])("BA-T2: one point rides an Omni $type", (carrier) => {
    const table = parked([carrier, point("point", 10), point("second", 10), platoon("platoon", 10)]).play(RIDE);
    expect(table.state("point")).toMatchObject({ carrier: "carrier", seat: "outside" });
    expect(table.refusal(mount("second", "carrier"))).toBe("BA-T2 seatsTaken");
    expect(table.refusal(mount("platoon", "carrier"))).toBe("BA-T2 onlySuitsRide");
  });

  test("BA-T2: a weapon behind a living rider cannot fire", () => {
    const laser = "medium-laser";
    const carrier = omni({ gear: { RT: [laser], LT: [laser], CT: [laser], RA: [laser] } });
    const table = firing([carrier, rider({ state: { damage: [0, 11] } }), red(mech("foe", 8))]);
    const refusals = ["", "#2", "#3", "#4"].map((copy) => table.refusal(fire("carrier", laser + copy, "foe")));
    expect(refusals).toEqual(["BA-T2 riderInTheWay", null, null, null]);
  });

  test("BA-T2: with riders a 'Mech may jump and a vehicle may not", () => {
    expect(
      moving([omni({ jumpMP: 3 }), rider()])
        .play(jump("carrier", 7))
        .unit("point").hex,
    ).toEqual(hex(7));
    const hopper = vehicle("carrier", 10, { omni: true, jumpMP: 3 });
    expect(moving([hopper, rider()]).refusal(jump("carrier", 7))).toBe("BA-T2 ridersGroundJump");
  });

  test("a VTOL cannot fly with riders outside, and its compartment stays usable", () => {
    const vtol = vehicle("carrier", 10, { ...VTOL, omni: true });
    expect(moving([vtol, rider()]).refusal(move("carrier", 8))).toBe("BA-T2 ridersGround");
    expect(moving([vtol, passenger()]).play(move("carrier", 8)).unit("point").hex).toEqual(hex(8));
  });

  test.each([mech("carrier", 10), apc(0)])(
    "BA-T3: only clamps ride an ordinary $type, and they need no hands",
    (carrier) => {
      expect(parked([carrier, point("point", 10)]).refusal(RIDE)).toBe("BA-T3 needsClamps");
      expect(
        parked([carrier, point("point", 10, { gear: CLAMPS })])
          .play(RIDE)
          .state("point").carrier,
      ).toBe("carrier");
    },
  );

  test("an APC takes one squad inside and a clamp squad outside", () => {
    const table = parked([apc(5), point("point", 10, { gear: CLAMPS }), point("inner", 10)]);
    table.play(RIDE).play(mount("inner", "carrier", "inside"));
    expect([table.state("point"), table.state("inner")]).toMatchObject([
      { carrier: "carrier", seat: "outside" },
      { carrier: "carrier", seat: "inside" },
    ]);
  });

  test.each([{ weightClass: "assault" }, { quad: true }] as const)(
    "a suit with %j cannot ride on its clamps",
    (suit) => {
      const bulky = point("point", 10, { ...suit, gear: CLAMPS });
      for (const carrier of [omni(), apc()]) expect(parked([carrier, bulky]).refusal(RIDE)).toBe("BA-T10 tooBulky");
    },
  );

  test.each([
    [5, "4/6"],
    [4, "3/5"],
  ])("clamps slow a carrier of %i MP to %s (BA-T4)", (mp, speed) => {
    for (const carrier of [mech("carrier", 10, { walkMP: mp }), vehicle("carrier", 10, { cruiseMP: mp })]) {
      expect(
        parked([carrier, point("point", 10, { gear: CLAMPS })])
          .play(RIDE)
          .speed("carrier"),
      ).toBe(speed);
    }
  });

  test("BA-T4: the lost MP limits the move and comes back; an Omni and a compartment lose none", () => {
    const table = moving([mech("carrier", 10), rider({ gear: CLAMPS })]);
    expect(table.refusal(move("carrier", 4))).toBe("BT-M2 tooFar");
    expect(table.play(GET_OFF).speed("carrier")).toBe("4/6");
    expect(moving([omni(), rider({ gear: CLAMPS })]).speed("carrier")).toBe("4/6");
    expect(moving([apc(), passenger()]).speed("carrier")).toBe("4/6");
  });

  test.each([
    ["exoskeleton", 1],
    ["light", 2],
    ["medium", 4],
    ["heavy", 6],
    ["assault", 8],
  ] as const)("BA-T9: four %s suits take %i tons, or 4 under Rulebook", (weightClass, tons) => {
    const squad = point("point", 10, { weightClass, troopers: 5, state: { damage: [11] } });
    const tryIn = (room: number, switches = {}) => parked([apc(room), squad], { switches }).refusal(BOARD);
    expect([tryIn(tons), tryIn(tons - 0.1)]).toEqual([null, "BA-T9 compartmentFull"]);
    expect([tryIn(4, RULEBOOK), tryIn(3.9, RULEBOOK)]).toEqual([null, "BA-T9 compartmentFull"]);
  });

  test("BA-T9: those already inside use up the space", () => {
    const units = (room: number) => [apc(room), aboard(platoon("first", 10), "carrier", "inside"), point("point", 10)];
    expect([8, 7].map((room) => parked(units(room)).refusal(BOARD))).toEqual([null, "BA-T9 compartmentFull"]);
  });

  test.each([
    ["light", ["armored-glove", "armored-glove"], null],
    ["light", ["armored-glove"], "BA-T10 notMechanized"],
    ["medium", ["armored-glove", "armored-glove"], "BA-T10 notMechanized"],
    ["medium", ["basic-manipulator"], null],
    ["heavy", ["vibro-claw"], null],
    ["heavy", ["cargo-lifter"], "BA-T10 notMechanized"],
    ["assault", ["battle-claw"], "BA-T10 tooBulky"],
  ] as const)("BA-T10: a %s suit with %j at an Omni", (weightClass, LA, refusal) => {
    expect(parked([omni(), point("point", 10, { weightClass, gear: { LA } })]).refusal(RIDE)).toBe(refusal);
  });
});

describe("mounting and riding", () => {
  test("BA-T5: the carrier has finished moving, and the point begins in its hex", () => {
    const table = moving([mech("carrier", 12, { omni: true }), point("point", 10), point("late", 11)]).play(
      move("carrier", 10),
    );
    expect(moving([omni(), point("point", 10)]).refusal(RIDE)).toBe("BA-T5 carrierYetToMove");
    table.play(done("carrier"));
    expect(table.refusal(mount("late", "carrier"))).toBe("BA-T5 notInCarrierHex");
    expect(table.play(RIDE).ledger("point").acted).toBe(true);
    const walker = parked([omni(), point("point", 11)]).play(move("point", 10));
    expect(walker.refusal(RIDE)).toBe("BA-T5 mountAfterMoving");
  });

  test("BA-T6: a carried unit has no go of its own, and dismounts on its carrier's", () => {
    const table = new Table([omni(), rider(), red(point("a", 8)), red(point("b", 7))]).start();
    expect(table.battle.turn.initiative.map(({ quota }) => quota)).toEqual([1, 2]);
    expect([table.refusal(move("point", 9)), table.refusal(done("point"))]).toEqual(["BA-T6 carried", "BA-T6 carried"]);
    expect(table.play(GET_OFF).play(done("a")).play(done("b")).battle.turn.phase).toBe("weapon");
  });

  test("BA-T6: nor can it use up its side's go in an attack phase", () => {
    expect(firing([omni(), rider()]).refusal(done("point"))).toBe("BA-T8 carried");
  });

  test("BA-T7: a carried unit does not count for stacking", () => {
    expect(moving([omni(), rider(), point("other", 11)]).refusal(move("other", 10))).toBeNull();
    expect(moving([omni(), point("point", 10), point("other", 11)]).refusal(move("other", 10))).toBe("BT-M6 stacking");
  });

  test.each([{}, RULEBOOK])("BA-T8: a carried unit cannot fire, spot or be targeted (%j)", (switches) => {
    for (const pair of [
      [omni(), rider()],
      [apc(), passenger()],
    ]) {
      const table = firing([...pair, red(point("foe", 9))], { switches });
      expect(table.refusal(fire("point", LASER, "foe"))).toBe("BA-T8 carried");
      expect(table.refusal({ ...volley("point"), spot: "foe" })).toBe("BA-T8 carried");
      expect(table.refusal(fire("foe", LASER, "point"))).toBe("BA-T8 targetAboard");
    }
  });

  test("BA-T8, BT-X5: riders and swarmers shoot each other under Rulebook only, ignoring terrain", () => {
    const units = [omni(), rider(), aboard(red(point("swarm", 10)), "carrier", "swarming")];
    const shots = [fire("point", LASER, "swarm"), fire("swarm", LASER, "point")];
    expect(shots.map((shot) => firing(units).refusal(shot))).toEqual(["BA-T8 carried", "BT-X3 swarmersBusy"]);
    const table = firing(units, { switches: RULEBOOK, terrain: [[10, { woods: 2 }]] }).moved("carrier", 6);
    expect(shots.map((shot) => table.toHit(shot))).toEqual([4, 4]);
  });
});

describe("dismounting", () => {
  test("BA-T20: it comes at the end of the carrier's move, and ends it", () => {
    const table = moving([omni(), rider()]).play(move("carrier", 8)).play(GET_OFF);
    expect(table.state("point").carrier).toBeNull();
    expect(table.refusal(move("carrier", 7))).toBe("BT-T1 alreadyActed");
    expect(parked([omni(), rider()]).refusal(GET_OFF)).toBe("BA-T20 dismountTooLate");
    expect(firing([omni(), rider()]).refusal(GET_OFF)).toBe("BT-T1 wrongPhase");
  });

  test("BA-T20: a carrier that cannot move can still unload", () => {
    expect(
      moving([omni({ state: { shutDown: true } }), rider()])
        .play(GET_OFF)
        .state("point").carrier,
    ).toBeNull();
  });

  test.each([
    ["charge", "ground"],
    ["deathFromAbove", "jump"],
  ] as const)("BA-T21: no unloading with a %s", (kind, mode) => {
    const table = moving([omni({ jumpMP: 4 }), rider(), red(mech("foe", 7))]).play(done("foe"));
    table.play(move("carrier", 8, { mode })).play(ram("carrier", "foe", kind));
    expect(table.refusal(GET_OFF)).toBe("BA-T21 unloadWhileRamming");
  });

  test("BA-T22: it lands in the carrier's hex, unless that is prohibited or full", () => {
    expect(moving([omni(), rider()]).play(move("carrier", 7)).play(GET_OFF).unit("point").hex).toEqual(hex(7));
    expect(moving([omni(), rider()], { terrain: [[10, { water: 1 }]] }).refusal(GET_OFF)).toBe("BA-T22 noUmu");
    expect(moving([omni(), rider(), point("other", 10)]).refusal(GET_OFF)).toBe("BA-T22 stacking");
  });

  test.each([
    [{ jumpMP: 3 }, null],
    [{ jumpMP: 0, vtolMP: 5 }, null],
    [{ jumpMP: 0 }, "BA-T22 cannotDrop"],
    [{ jumpMP: 3, clan: false }, "BA-T22 cannotDrop"],
  ])("BA-T22: leaving a flying VTOL with %j", (suit, refusal) => {
    const vtol = vehicle("carrier", 10, { ...VTOL, state: { elevation: 3 } });
    expect(moving([vtol, passenger(suit)]).refusal(GET_OFF)).toBe(refusal);
  });

  test("BA-T23: a carrier unloads one unit a turn", () => {
    const table = moving([apc(12), passenger(), aboard(point("second", 10), "carrier", "inside")]).play(GET_OFF);
    expect(table.refusal(dismount("carrier", "second"))).toBe("BA-T23 oneUnloadATurn");
    table.skipTo("movement").play(move("carrier", 9)).play(dismount("carrier", "second"));
    expect(table.state("second").carrier).toBeNull();
  });

  test("BA-T24: it neither moves nor attacks until the next turn", () => {
    const table = moving([omni(), rider({ gear: { RA: [LASER], LA: ["vibro-claw"] } }), red(point("foe", 10))]).play(
      GET_OFF,
    );
    expect(table.refusal(move("point", 9))).toBe("BA-T24 inactive");
    expect(table.endPhase().refusal(fire("point", LASER, "foe"))).toBe("BA-T24 inactive");
    expect(table.endPhase().refusal(strike("point", "vibroClaw", "foe"))).toBe("BA-T24 inactive");
    expect(table.endPhase().refusal(move("point", 9))).toBeNull();
  });

  test("BA-T25: it counts as having moved 0 hexes, however far its carrier came", () => {
    const table = moving([omni(), rider(), red(point("foe", 4))])
      .play(move("carrier", 5))
      .play(GET_OFF)
      .endPhase();
    expect(table.toHit(fire("foe", LASER, "point"))).toBe(4 + 1);
    expect(table.toHit(fire("foe", LASER, "carrier"))).toBe(4 + 2);
  });
});
