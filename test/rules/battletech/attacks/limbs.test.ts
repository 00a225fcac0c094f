import { describe, expect, test } from "vitest";
import { twistName } from "../../../../src/rules/battletech/sight/arcs";
import {
  aboard,
  brawling,
  FAIL,
  fire,
  firing,
  HIT,
  mech,
  MISS,
  PASS,
  platoon,
  point,
  red,
  rolls,
  said,
  strike,
  vehicle,
  volley,
  type Options,
  type Spot,
} from "../../../support/battletech";

const GUN = "large-laser";
const KICK = strike("mech", "kick", "foe");
const PUNCH = strike("mech", "punch", "foe", "RA");
const hit = (...slots: string[]) => ({ slotsHit: slots.map((slot) => `${slot}:0`) });
const versus = (options: Options<"mech">, spot: Spot = 9) => [mech("mech", 10, options), red(mech("foe", spot))];

describe("BT-L3: flipping arms", () => {
  const RIFLEMAN = { leftArm: "upperArm", rightArm: "upperArm", gear: { RA: [GUN], CT: ["medium-laser"] } } as const;
  const flipped = (weapon: string) => ({ ...fire("mech", weapon, "foe"), twist: 3 });

  test("a Rifleman fires its large lasers behind it on 4, and its torso still ahead", () => {
    const [behind, ahead] = [firing(versus(RIFLEMAN, 13)), firing(versus(RIFLEMAN, 7))];
    expect([behind.toHit(flipped(GUN)), ahead.toHit(flipped("medium-laser"))]).toEqual([4, 4]);
    const refusals = [
      behind.refusal(fire("mech", GUN, "foe")),
      behind.refusal(flipped("medium-laser")),
      ahead.refusal(flipped(GUN)),
    ];
    expect(refusals).toEqual(Array(3).fill("BT-L3 outOfArc"));
  });

  test.each<Options<"mech">>([
    { leftArm: "lowerArm" },
    { rightArm: "hand" },
    { state: { prone: true } },
    { quad: true },
  ])("a 'Mech with %j cannot", (options) =>
    expect(firing(versus({ ...RIFLEMAN, ...options }, 7)).refusal(flipped("medium-laser"))).toBe("BT-L3 twist"),
  );

  test("flipped arms do not punch", () => {
    const table = firing(versus(RIFLEMAN)).play(flipped("medium-laser"), MISS);
    expect(table.told[0]).toBe("BT-L3 flipsArms mech");
    expect(table.skipTo("physical").refusal(PUNCH)).toBe("BT-L3 armsFlipped");
  });

  test("the same twist turns a turret to the rear", () => {
    expect([twistName(mech("mech", 1), 3), twistName(vehicle("tank", 1), 3)].map(said)).toEqual(["flipped", "3"]);
  });

  test("a weapon split with the torso has the torso's arc and the arm's damage", () => {
    const gear = {
      RT: [[GUN, { splitLocation: "RA", splitSlots: 1 }]],
      LA: [["ppc", { splitLocation: "LT", splitSlots: 1 }]],
    };
    expect(firing(versus({ gear }, [3, 10])).refusal(fire("mech", "ppc", "foe"))).toBe("BT-L3 outOfArc");
    const table = firing(versus({ gear, state: hit("upperArm:RA") }));
    expect(table.terms(fire("mech", GUN, "foe"))).toEqual(["BT-D4 damageTo RA: 1"]);
    expect(
      table
        .play(fire("mech", GUN, "foe"), MISS)
        .skipTo("physical")
        .why(PUNCH),
    ).toBe("BT-P1 limbFired RA");
  });
});

describe("BT-M7: firing prone", () => {
  const gear = { CT: [GUN], LA: ["small-laser"], RA: ["medium-laser", "er-small-laser"], LL: ["er-medium-laser"] };
  const prone = (quad: boolean, state = {}) => firing(versus({ quad, gear, state: { prone: true, ...state } }));
  const shots = (...weapons: string[]) => volley("mech", ...weapons.map((weapon) => ({ weapon, target: "foe" })));
  const lost = (...limbs: string[]) => ({ structureLost: Object.fromEntries(limbs.map((limb) => [limb, 12])) });

  test("a sound quad fires everything, at no penalty", () => {
    expect(prone(true).terms(shots("small-laser", "medium-laser", "er-medium-laser"))).toEqual([]);
  });

  test.each([
    ["a biped", false, {}],
    ["a quad with a hip hit", true, hit("hip:RL")],
    ["a quad on three legs", true, lost("RL")],
  ])("%s adds 2, props itself on one forelimb and fires no rear leg's weapon", (_who, quad, state) => {
    const table = prone(quad, state);
    expect(table.terms(shots(GUN, "medium-laser", "er-small-laser"))).toEqual(["BT-M7 ownProne: 2"]);
    expect(table.refusal(shots("small-laser", "medium-laser"))).toBe("BT-M7 proneOneArm");
    expect(table.refusal(shots("er-medium-laser"))).toBe("BT-M7 proneLegWeapon");
  });

  test.each([
    [false, ["LA"], "BT-M7 proneNeedsArms"],
    [false, ["RA"], "BT-M7 proneNeedsArms"],
    [true, ["LA"], null],
    [true, ["LA", "RL"], null],
    [true, ["LA", "RA"], "BT-M7 proneNeedsLegs"],
    [true, ["LA", "LL", "RL"], "BT-M7 proneNeedsLegs"],
  ])("quad %j without %j: %s", (quad, limbs, refusal) => {
    expect(prone(quad, lost(...limbs)).refusal(shots(GUN))).toBe(refusal);
  });
});

describe("quads", () => {
  test("BT-P1: a quad kicks behind it at +1 with a rear leg, and neither sideways nor with a punch", () => {
    const quad = (spot: Spot) => brawling(versus({ quad: true }, spot));
    expect(quad(11).terms(KICK)).toEqual(["BT-P1 kick: -2", "BT-P1 muleKick: 1"]);
    expect([quad(11).play(KICK, FAIL).told, quad(9).play(KICK, FAIL).told]).toEqual([
      ["BT-P1 strike withLimb kick RL foe"],
      ["BT-P1 strike withLimb kick RA foe"],
    ]);
    expect([quad([6, 10]).refusal(KICK), quad(9).refusal(PUNCH)]).toEqual(["BT-P1 outOfArc", "noSuchAttack"]);
    expect(brawling(versus({}, 11)).refusal(KICK)).toBe("BT-P1 outOfArc");
  });

  const FACING = { front: 3, rear: 0, left: 5, right: 1 };

  test.each([
    [true, "punch", "front", "LA LT CT RT RA HD"],
    [true, "punch", "rear", "LL LTr CTr RTr RL HD"],
    [true, "punch", "left", "LT LT CT LA LL HD"],
    [true, "punch", "right", "RT RT CT RA RL HD"],
    [true, "kick", "front", "RA RA RA LA LA LA"],
    [true, "kick", "rear", "RL RL RL LL LL LL"],
    [true, "kick", "left", "LA LA LA LL LL LL"],
    [true, "kick", "right", "RA RA RA RL RL RL"],
    [false, "punch", "rear", "LA LTr CTr RTr RA HD"],
    [false, "punch", "left", "LT LT CT LA LA HD"],
    [false, "punch", "right", "RT RT CT RA RA HD"],
  ] as const)("BT-D1: quad %j, a %s from the %s strikes %s", (quad, kind, side, row) => {
    const struck = row.split(" ").flatMap((place, index) => {
      const table = brawling([mech("mech", 10), red(mech("foe", 9, { quad }), FACING[side])]);
      return Object.keys(
        table.play(kind === "kick" ? KICK : PUNCH, HIT, index + 1, place === "HD" ? PASS : []).armorLost("foe"),
      );
    });
    expect(struck.join(" ")).toBe(row);
  });

  test.each([
    [true, [], "RA"],
    [true, ["RA"], "LA"],
    [true, ["RA", "LA"], "RL"],
    [false, ["RL"], "LL"],
  ])("BT-X2: quad %j without %j takes a leg attack on %s", (quad, gone, leg) => {
    const structureLost = Object.fromEntries(gone.map((place) => [place, 12]));
    const table = firing([point("point", 9), red(mech("foe", 9, { quad, state: { structureLost } }))]);
    expect(table.play(strike("point", "legAttack", "foe"), HIT, 1, rolls(7)).armorLost("foe")).toEqual({ [leg]: 4 });
  });
});

describe("BT-D4: damaged limbs", () => {
  test("any hip hit or lost leg bars the kick, and the refusal names it", () => {
    expect(brawling(versus({ state: hit("hip:LL") })).why(KICK)).toBe("BT-D4 kickHipHit LL");
    expect(brawling(versus({ quad: true, state: hit("hip:RL") })).why(KICK)).toBe("BT-D4 kickHipHit RL");
    expect(brawling(versus({ state: { structureLost: { LL: 12 } } })).why(KICK)).toBe("BT-D4 kickLegLost LL");
    expect(brawling(versus({ state: hit("shoulder:RA") })).why(PUNCH)).toBe("BT-D4 limbCrippled RA");
  });

  test.each<[Options<"mech">, number, number]>([
    [{}, 5, 6],
    [{ state: hit("hand:RA") }, 6, 6],
    [{ state: hit("upperArm:RA") }, 7, 3],
    [{ state: hit("upperArm:RA", "lowerArm:RA", "hand:RA") }, 10, 1],
    [{ state: hit("upperArm:LA") }, 5, 6],
    [{ rightArm: "lowerArm" }, 6, 6],
    [{ rightArm: "upperArm" }, 7, 3],
  ])("a 55-ton 'Mech with %j punches on %i for %i", (options, needs, damage) => {
    const table = brawling(versus({ tons: 55, ...options })).play(PUNCH, HIT, 3);
    expect([table.targetNumbers, table.groups]).toEqual([[needs], [damage]]);
  });

  test.each([
    [["foot"], 1, 10],
    [["upperLeg"], 2, 5],
    [["upperLeg", "lowerLeg"], 4, 2],
  ])("with %j hit in both legs a kick adds %i and deals %i", (parts, adds, damage) => {
    const table = brawling(versus({ state: hit(...parts.flatMap((part) => [`${part}:LL`, `${part}:RL`])) }));
    expect(table.terms(KICK)).toEqual([`BT-D4 actuators RL: ${adds}`, "BT-P1 kick: -2"]);
    expect(table.play(KICK, HIT, 1).groups).toEqual([damage]);
  });

  test("it kicks with the better leg, and not with one that fired", () => {
    expect(brawling(versus({ state: hit("foot:RL") })).toHit(KICK)).toBe(3);
    const table = firing(versus({ gear: { LL: ["small-laser"] }, state: hit("foot:RL") }));
    expect(
      table
        .play(fire("mech", "small-laser", "foe"), MISS)
        .skipTo("physical")
        .toHit(KICK),
    ).toBe(4);
  });
});

describe("BT-P1: blows", () => {
  test("a vehicle in one's own hex is kicked on a random side, or punched from the ground at +2", () => {
    const over = (state = {}) => brawling([mech("mech", 10, { state }), red(vehicle("foe", 10))]);
    expect(over().play(KICK, HIT, 5, rolls(7)).armorLost("foe")).toEqual({ rear: 10 });
    expect(over().refusal(PUNCH)).toBe("BT-P1 notAdjacent");
    expect(over({ prone: true }).terms(PUNCH)).toEqual(["BT-M7 ownProne: 2"]);
    expect(over({ prone: true, structureLost: { LA: 8 } }).refusal(PUNCH)).toBe("BT-M7 standFirst");
    expect(over({ prone: true }).refusal(KICK)).toBe("BT-M7 standFirst");
    expect(brawling([mech("mech", 10, { state: { prone: true } }), red(vehicle("foe", 9))]).refusal(PUNCH)).toBe(
      "BT-M7 standFirst",
    );
  });

  test("each arm punches ahead and to its own side", () => {
    const reach = (spot: Spot) =>
      (["LA", "RA"] as const).map((arm) => brawling(versus({}, spot)).refusal(strike("mech", "punch", "foe", arm)));
    const OUT = "BT-P1 outOfArc";
    expect([reach([6, 9]), reach([6, 10]), reach([4, 10]), reach(11)]).toEqual([
      [null, null],
      [OUT, null],
      [null, OUT],
      [OUT, OUT],
    ]);
    expect(brawling(versus({}, [6, 10])).play(strike("mech", "punch", "foe"), MISS).told).toEqual([
      "BT-P1 strike withLimb punch RA foe",
    ]);
    expect(brawling(versus({}, 8)).refusal(PUNCH)).toBe("BT-P1 notAdjacent");
  });

  test("woods, stealth, movement and spotting all count", () => {
    const units = [mech("mech", 10), red(point("foe", 9, { armorType: "improvedStealth" }))];
    const table = firing(units, { terrain: [[9, { woods: 1 }]] })
      .moved("mech", 1)
      .moved("foe", 3);
    expect(
      table
        .play({ ...volley("mech"), spot: "foe" })
        .skipTo("physical")
        .terms(KICK),
    ).toEqual([
      "BA-D1 targetSuit: 1",
      "BT-H1 ownMovement walk: 1",
      "BT-H1 targetMoved 3: 1",
      "BT-H1 targetWoods: 1",
      "BT-H2 improvedStealth: 1",
      "BT-H3 spotting: 1",
      "BT-P1 kick: -2",
      "BT-P3 targetInfantry: 3",
    ]);
  });

  test.each([
    ["rough", { rough: true }, "BT-P4 thrashTerrain"],
    ["woods", { woods: 1 }, "BT-P4 thrashTerrain"],
    ["rubble", { rubble: true }, "BT-P4 thrashTerrain"],
    ["pavement", { pavement: true }, null],
  ])("BT-P4: thrashing on %s: %s", (_ground, terrain, refusal) => {
    const table = brawling([mech("mech", 10, { state: { prone: true } }), red(platoon("foe", 10))], {
      terrain: [[10, terrain]],
    });
    expect(table.refusal(strike("mech", "thrash", "foe"))).toBe(refusal);
  });

  test("BT-P4: only a prone 'Mech that has not fired thrashes, and only at infantry on the ground in its hex", () => {
    const down = mech("mech", 10, { gear: { CT: [GUN] }, state: { prone: true } });
    const others = [
      red(platoon("foe", 10)),
      red(platoon("far", 9)),
      red(vehicle("tank", 10)),
      red(aboard(point("swarm", 10), "mech", "swarming")),
    ];
    const thrashAt = (target: string) => strike("mech", "thrash", target);
    const table = brawling([down, ...others]);
    expect(["far", "tank", "swarm"].map((target) => table.refusal(thrashAt(target)))).toEqual([
      "BT-P4 notInTargetHex",
      "noSuchAttack",
      "noSuchAttack",
    ]);
    expect(table.play(thrashAt("foe"), PASS).told).toEqual([
      "BT-P4 strike thrash foe",
      "BT-I3 inTheOpen foe",
      "BT-P4 piloting mech thrash",
    ]);
    expect(brawling([mech("mech", 10), ...others]).refusal(thrashAt("foe"))).toBe("noSuchAttack");
    const fired = firing([down, ...others])
      .play(fire("mech", GUN, "far"), MISS)
      .skipTo("physical");
    expect(fired.refusal(thrashAt("foe"))).toBe("BT-P4 thrashFired");
  });
});
