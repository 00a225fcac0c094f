import { describe, expect, test } from "vitest";
import { clusterHits, clusterSizes } from "../../../../src/rules/battletech/attacks/cluster";
import { openTargets, readyLoads, strikeOptions } from "../../../../src/rules/battletech/attacks/options";
import { smallArmsDamage } from "../../../../src/rules/battletech/attacks/small-arms";
import { loaded } from "../../../../src/rules/battletech/attacks/weapons";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import {
  aboard,
  brawling,
  building,
  fire,
  firing,
  hex,
  HIT,
  LASER,
  mech,
  MISS,
  platoon,
  point,
  red,
  rolls,
  RULEBOOK,
  strike,
  times,
  vehicle,
  volley,
  type Options,
  type Spot,
} from "../../../support/battletech";

const GUN = "large-laser";
const foe = red(mech("foe", 8));
const armed = (gear: (string | [string, object])[], options: Options<"mech"> = {}) =>
  mech("mech", 10, { gear: { RA: gear }, ...options });
const at = (weapon = GUN, more = {}) => fire("mech", weapon, "foe", more);
const hit = (...slots: string[]) => ({ slotsHit: slots.map((slot) => `${slot}:0`) });

describe("BT-H1: the terms of a target number", () => {
  test.each<[Options<"mech">, string[]]>([
    [{ state: { heat: 7 } }, []],
    [{ state: { heat: 13 } }, ["BT-D6 heat: 2"]],
    [{ state: { heat: 17 } }, ["BT-D6 heat: 3"]],
    [{ fireControl: 1 }, ["BT-H1 fireControl: 1"]],
    [{ state: hit("sensors:HD") }, ["BT-D4 sensors: 2"]],
    [{ state: hit("upperArm:RA", "lowerArm:RA", "shoulder:LA") }, ["BT-D4 damageTo RA: 2"]],
    [{ state: hit("upperArm:RA", "shoulder:RA") }, ["BT-D4 damageTo RA: 4"]],
  ])("a 'Mech with %j adds %j", (options, terms) =>
    expect(firing([armed([GUN], options), foe]).terms(at())).toEqual(terms),
  );

  test.each<[Options<"vehicle">, string[]]>([
    [{ fireControl: 2 }, ["BT-H1 fireControl: 2"]],
    [{ state: { sensorHits: 3, stabilizersHit: ["rear"] } }, ["BT-V3 sensors: 3"]],
    [{ state: { stabilizersHit: ["front"] } }, ["BT-V3 stabilizer: 1"]],
    [
      { state: { faults: ["driver", "commander", "coPilot", "flightStabilizer"] } },
      ["BT-V3 coPilot: 1", "BT-V3 commander: 1", "BT-V3 flightStabilizer: 1"],
    ],
  ])("a cruising vehicle with %j adds %j", (options, terms) => {
    const table = firing([vehicle("mech", 10, { gear: { front: [GUN] }, ...options }), foe]).moved("mech", 1);
    expect(table.terms(at())).toEqual([...terms, "BT-H1 ownMovement walk: 1"].sort());
  });

  test("range, skids, a jump, posture and the player's own term", () => {
    const table = firing([armed(["ppc"]), red(mech("foe", 8, { state: { prone: true, shutDown: true } }))]).moved(
      "foe",
      1,
      "jump",
    );
    for (const id of ["mech", "foe"]) openLedger(table.battle, table.unit(id)).skidded = true;
    expect(table.terms(at("ppc", { modifier: -1 }))).toEqual([
      "BT-H1 minimumRange: 2",
      "BT-H1 targetImmobile: -4",
      "BT-H1 targetJumped: 1",
      "BT-H1 targetProne: 1",
      "BT-S3 ownSkid: 1",
      "BT-S3 targetSkid: 2",
      "null byHand: -1",
    ]);
    expect(firing([armed(["small-laser"]), foe]).terms(at("small-laser"))).toEqual(["BT-H1 range 2: 2"]);
  });

  test("12 can be rolled for, and 13 cannot", () => {
    const table = firing([armed([GUN]), red(mech("foe", 9))]);
    expect([table.toHit(at(GUN, { modifier: 8 })), table.why(at(GUN, { modifier: 9 }))]).toEqual([
      12,
      "BT-H1 overTwelve 13",
    ]);
    const punch = (modifier: number) => ({ ...strike("mech", "punch", "foe"), modifier });
    expect([table.skipTo("physical").refusal(punch(7)), table.why(punch(8))]).toEqual([null, "BT-H1 overTwelve 13"]);
  });

  test("woods do not hide what flies over them", () => {
    const vtol = red(vehicle("foe", 8, { motion: "vtol", state: { elevation: 3 } }));
    expect(firing([armed([GUN]), vtol], { terrain: [[8, { woods: 2 }]] }).terms(at())).toEqual([
      "BT-H1 targetAirborne: 1",
    ]);
  });

  test("the primary target is the first one ahead; another ahead adds 1, and one to the side 2", () => {
    const table = firing([armed([GUN, GUN, GUN]), foe, red(mech("next", 9)), red(mech("side", [7, 10]))]);
    const shots = ["side", "foe", "next"].map((target, index) => ({
      weapon: index ? `${GUN}#${index + 1}` : GUN,
      target,
    }));
    expect(table.terms(volley("mech", ...shots))).toEqual(["BT-H1 secondary: 1"]);
    expect(table.play(volley("mech", ...shots), MISS, MISS, MISS).targetNumbers).toEqual([6, 4, 5]);
  });

  test.each([
    ["basicStealth", [0, 1, 2]],
    ["prototypeStealth", [0, 1, 2]],
    ["standardStealth", [1, 1, 2]],
    ["improvedStealth", [1, 2, 3]],
  ] as const)("BT-H2: %s adds %j by range, and nothing against a platoon", (armorType, values) => {
    const table = (range: number) =>
      firing([armed(["small-laser"]), platoon("foot", 10), red(point("foe", 10 - range, { armorType }))]);
    expect([1, 2, 3].map((range) => table(range).toHit(at("small-laser")) - 3 - 2 * range)).toEqual(values);
    expect(table(3).terms(fire("foot", "platoon", "foe"))).toEqual(["BA-D1 targetSuit: 1", "BT-I2 range 3: 4"]);
  });

  test.each<[Options<"point">, string, number[]]>([
    [{ armorType: "mimetic", gear: { body: ["camo-system"] } }, "mimetic", [3, 2, 1]],
    [{ gear: { body: ["camo-system"] } }, "camo", [2, 1]],
  ])("BT-H2: %j fades with each hex moved", (options, name, values) => {
    const hidden = (hexes: number) =>
      firing([armed([GUN]), red(point("foe", 8, options))])
        .moved("foe", hexes)
        .terms(at());
    const terms = [0, 1, 2, 3, 4].flatMap((hexes) => hidden(hexes).filter((term) => term.startsWith("BT-H2")));
    expect(terms).toEqual(values.map((value) => `BT-H2 ${name}: ${value}`));
  });

  test.each([
    ["ballistic", [-2, 0, 2, 4], 16],
    ["energy", [-2, 0, 0, 2, 2, 4, 4], 8],
    ["machineGun", [-2, 0, 2, 4], 17],
    ["srm", [-1, 0, 0, 2, 2, 4, 4], 15],
    ["lrm", [-1, 0, 0, 0, 2, 2, 2, 4, 4, 4], 13],
    ["flamer", [-1, 0, 2, 4], 14],
  ] as const)("BT-I2: a %s platoon adds %j from range 0 on, and 30 troopers deal %i", (weapon, values, damage) => {
    const table = (range: number) => firing([platoon("foot", 12, { weapon }), red(mech("foe", 12 - range))]);
    const SHOT = fire("foot", "platoon", "foe");
    expect(values.map((_value, range) => table(range).toHit(SHOT) - 4)).toEqual(values);
    expect([table(values.length).refusal(SHOT), smallArmsDamage(platoon("foot", 1, { weapon }), 30)]).toEqual([
      "BT-H1 outOfRange",
      damage,
    ]);
  });

  test("BT-L3: a suit's own hex is range 1, unless its weapon has figures for 0", () => {
    const own = (weapon: string) =>
      firing([point("point", 8, { gear: { RA: [weapon] } }), foe]).terms(fire("point", weapon, "foe"));
    expect([own("ba-light-mortar"), own("ba-bearhunter")]).toEqual([["BT-H1 minimumRange: 1"], ["BT-H1 weapon: 1"]]);
  });
});

describe("why a weapon cannot fire", () => {
  test.each<[Parameters<typeof armed>, object, string]>([
    [[[[GUN, { support: "manual" }]]], {}, "manualWeapon"],
    [[[GUN], { state: { jammed: [GUN] } }], {}, "weaponJammed"],
    [[[GUN], { state: { slotsHit: ["sensors:HD:0", "sensors:HD:1"] } }], {}, "BT-D4 noSensors"],
    [[[GUN], { industrial: true, state: hit("sensors:HD") }], {}, "BT-D4 noSensors"],
    [[[GUN]], { rate: 2 }, "BT-E2 rate 1"],
    [[[GUN]], { target: "mech" }, "self"],
    [[[GUN]], { target: "nobody" }, "noSuchTarget"],
    [[[GUN]], { target: hex(8) }, "noSuchTarget"],
    [[[GUN]], { weapon: "nothing" }, "noSuchWeapon"],
    [[["ac-5"]], { weapon: "ac-5" }, "BT-E1 noAmmo"],
    [
      [["ac-5", "ac-5-ammo", ["ac-5-ammo", { support: "manual" }]]],
      { weapon: "ac-5", ammo: "ac-5-ammo#2" },
      "manualWeapon",
    ],
    [
      [["srm-2-os"], { state: { spent: [{ item: "srm-2-os", shots: 1 }] } }],
      { weapon: "srm-2-os" },
      "BT-E1 oneShotSpent",
    ],
  ])("%j firing %j: %s", (unit, shot, refusal) =>
    expect(firing([armed(...unit), foe]).why(at(GUN, shot))).toBe(refusal),
  );

  test("BT-V3: a vehicle with four sensor hits fires nothing, and with its engine hit no energy weapon", () => {
    const tank = (state: object) =>
      firing([vehicle("mech", 10, { gear: { front: [GUN, "ac-5", "ac-5-ammo"] }, state }), foe]);
    const dead = tank({ faults: ["engine"] });
    expect([tank({ sensorHits: 4 }).refusal(at()), dead.refusal(at()), dead.refusal(at("ac-5"))]).toEqual([
      "BT-V3 noSensors",
      "BT-V3 noPower",
      null,
    ]);
  });

  test("BT-L2: a leg's weapon does not fire over cover", () => {
    const table = firing([mech("mech", 10, { gear: { LL: [GUN], CT: ["ppc"] } }), red(mech("foe", 7))], {
      terrain: [[9, { level: 1 }]],
    });
    expect([table.refusal(at()), table.refusal(at("ppc"))]).toEqual(["BT-L2 legsCovered", null]);
  });

  test("BA-T8, BT-X3: nobody aboard fires or is fired at, except riders and swarmers at each other under Rulebook", () => {
    const units = [
      armed([GUN]),
      aboard(point("rider", 10), "mech"),
      red(aboard(point("swarm", 10), "mech", "swarming")),
      foe,
    ];
    const table = firing(units, { terrain: [[9, building()]] });
    const tries = [
      ["rider", "foe"],
      ["rider", hex(9)],
      ["swarm", "rider"],
      ["rider", "swarm"],
    ];
    expect(tries.map(([unit, target]) => table.why(fire(unit, LASER, target)))).toEqual([
      "BA-T8 carried rider",
      "BA-T8 carried rider",
      "BT-X3 swarmersBusy",
      "BA-T8 carried rider",
    ]);
    expect(table.why(fire("mech", GUN, "swarm"))).toBe("BT-X3 targetAboard swarm");
    const grapple = firing(units, { terrain: [[10, { woods: 2 }]], switches: RULEBOOK }).moved("swarm", 5);
    expect([grapple.terms(fire("rider", LASER, "swarm")), grapple.refusal(fire("rider", LASER, "foe"))]).toEqual([
      [],
      "BA-T8 carried",
    ]);
  });
});

describe("BT-E2: ammunition", () => {
  const ULTRA = ["ultra-ac-5", ["ultra-ac-5-ammo", { shots: 1 }], ["ultra-ac-5-ammo", { shots: 2 }], "ultra-ac-5"];
  const twice = (weapon: string, rate: number) => ({ weapon, target: "foe", rate });

  test("rapid fire pays heat and shots for each round, from as many bins as it takes", () => {
    const table = firing([armed(ULTRA), foe]);
    expect(table.refusal(volley("mech", twice("ultra-ac-5", 2), twice("ultra-ac-5#2", 2)))).toBe("BT-E1 noAmmo");
    table.play(volley("mech", twice("ultra-ac-5", 2), twice("ultra-ac-5#2", 1)), MISS, MISS);
    expect([table.state("mech").spent.map(({ shots }) => shots), table.ledger("mech").heat]).toEqual([[1, 2], 3]);
  });

  test("the last round of one load does not stand in for another's", () => {
    const gear = [
      "srm-2",
      "srm-2",
      "srm-4",
      ["srm-2-ammo", { shots: 1 }],
      ["srm-2-inferno-ammo", { shots: 1 }],
      ["srm-4-ammo", { shots: 1 }],
    ];
    const salvo = (ammo: string) =>
      volley("mech", twice("srm-4", 1), twice("srm-2", 1), { ...twice("srm-2#2", 1), ammo });
    const table = firing([armed(gear), foe]);
    expect([table.refusal(salvo("srm-2-ammo")), table.refusal(salvo("srm-2-inferno-ammo"))]).toEqual([
      "BT-E1 noAmmo",
      null,
    ]);
  });

  test.each([
    [1, 0],
    [2, 2],
    [3, 2],
    [4, 3],
    [5, 3],
    [6, 4],
  ])("a Rotary firing %i jams on up to %i", (rate, worst) => {
    const jams = (roll: number) =>
      firing([armed(["rotary-ac-2", "rotary-ac-2-ammo"], { gunnery: 8 }), foe])
        .play(at("rotary-ac-2", { rate }), rolls(roll))
        .told.includes("BT-E2 jammed mech Rotary AC/2");
    expect([2, 3, 4, 5].filter(jams)).toEqual([2, 3, 4].filter((roll) => roll <= worst));
  });

  test("a Rotary is cleared on Gunnery +3, and any other weapon with no roll, in place of the turn's fire", () => {
    const jammed = () => firing([armed(["rotary-ac-2", GUN, "ppc"], { state: { jammed: ["rotary-ac-2", GUN] } }), foe]);
    const clear = (item: string | null) => ({ type: "unjam", unit: "mech", item }) as const;
    expect([6, 7].map((roll) => jammed().play(clear("rotary-ac-2"), rolls(roll)).state("mech").jammed)).toEqual([
      ["rotary-ac-2", GUN],
      [GUN],
    ]);
    const cleared = jammed().play(clear(GUN));
    expect([cleared.told, cleared.ledger("mech").acted]).toEqual([["BT-V3 unjammed mech Large Laser"], true]);
    expect([jammed().refusal(clear("ppc")), jammed().refusal(clear(null))]).toEqual([
      "BT-V3 notJammed",
      "BT-V3 notJammed",
    ]);
  });

  test.each([
    ["mml-5", "mml-5-ammo", "1 6/7/14/21 indirect"],
    ["mml-5", "mml-5-srm-ammo", "2 0/3/6/9 "],
    ["atm-3", "atm-3-er-ammo", "1 4/9/18/27 "],
    ["atm-3", "atm-3-he-ammo", "3 0/3/6/9 "],
    ["mml-5", "srm-2-inferno-ammo", "1 0/3/6/9 "],
    ["clan-streak-srm-2", "srm-2-inferno-ammo", "2 0/4/8/12 streak"],
  ])("a %s with %s has the figures %s", (weapon, ammo, figures) => {
    const { damage, minimumRange, shortRange, mediumRange, longRange, traits } = loaded(...armed([weapon, ammo]).gear);
    expect(`${damage} ${[minimumRange, shortRange, mediumRange, longRange].join("/")} ${traits}`).toBe(figures);
  });

  test.each([
    [8, ["BT-E2 clusterModifier range 8 +2", "BT-C1 clusterHits 16 20"]],
    [9, ["BT-C1 clusterHits 12 20"]],
    [17, ["BT-E2 clusterModifier range 17 -2", "BT-C1 clusterHits 12 20"]],
  ])("a HAG at range %i: %j", (range, told) => {
    const table = firing([armed(["hag-20", "hag-20-ammo"], { facing: 3 }), red(mech("foe", 10 + range), 0)]);
    expect(table.play(at("hag-20"), HIT, rolls(7), times(range === 8 ? 4 : 3, rolls(7))).told.slice(1)).toEqual(told);
  });

  test("a snub-nose PPC's damage falls with range, and a Streak meets an anti-missile system as a roll of 11", () => {
    const dealt = (range: number) =>
      firing([armed(["snub-nose-ppc"], { facing: 3 }), red(mech("foe", 10 + range))]).play(
        at("snub-nose-ppc"),
        HIT,
        rolls(7),
      ).groups;
    expect([9, 10, 14].flatMap(dealt)).toEqual([10, 8, 5]);
    const guarded = red(mech("foe", 8, { gear: { CT: ["anti-missile-system", "anti-missile-system-ammo"] } }));
    expect(
      firing([armed(["streak-srm-6", "streak-srm-6-ammo"]), guarded]).play(at("streak-srm-6"), HIT, times(4, rolls(7)))
        .groups,
    ).toHaveLength(4);
  });
});

test("BT-C1: every row of the cluster table rises from about a third to all, and rolls stay within it", () => {
  for (const size of [...Array.from({ length: 29 }, (_, index) => index + 2), 40]) {
    const row = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((roll) => clusterHits(size, roll));
    expect([row.toSorted((a, b) => a - b), row[0], row.at(-1)]).toEqual([row, row[1], size]);
    expect(Math.abs(row[0] - size / 3)).toBeLessThan(1.5);
  }
  expect([clusterHits(1, 2), clusterHits(0, 12)]).toEqual([1, 0]);
});

test.each([
  [30, [30], [30]],
  [31, [30], [16, 15]],
  [40, [40], [40]],
  [41, [21, 20], [21, 20]],
  [70, [30, 30], [40, 30]],
  [80, [40, 40], [40, 40]],
])("BA-A7: %i missiles roll on %j, or under Rulebook on %j", (count, summary, rulebook) => {
  expect([clusterSizes(count, false), clusterSizes(count, true)]).toEqual([summary, rulebook]);
});

describe("what a unit is offered", () => {
  test("each load of each weapon that can fire", () => {
    const { battle } = firing([armed([GUN, "ac-5", "srm-2", "srm-2-ammo", "srm-2-inferno-ammo"])]);
    expect(readyLoads(battle, battle.units[0]).map(([weapon, ammo]) => (ammo ?? weapon).id)).toEqual([
      GUN,
      "srm-2-ammo",
      "srm-2-inferno-ammo",
    ]);
  });

  test("the enemies and then the buildings that some twist brings within reach and sight", () => {
    const enemies = Object.entries<Spot>({ near: 7, far: 6, behind: 11, side: [3, 10], hidden: [7, 9] }).map(
      ([id, spot]) => red(mech(id, spot)),
    );
    const units = [mech("mech", 10, { gear: { CT: ["small-laser"] } }), mech("friend", 9), ...enemies];
    const { battle } = firing(units, {
      terrain: [
        [[6, 9], building()],
        [20, building()],
      ],
    });
    const open = (index: number) =>
      [...openTargets(battle, battle, battle.units[index])].map(({ unit, hex }) => unit?.id ?? hex);
    expect([open(0), open(1)]).toEqual([["near", "side", hex([6, 9])], []]);
  });

  test("the strikes of its kind on those within a hex, in this phase or in any", () => {
    const { battle } = brawling([mech("mech", 10), point("point", 9), red(mech("foe", 9)), red(mech("far", 7))]);
    const offered = (index: number, phase) =>
      strikeOptions(battle, battle, battle.units[index], phase).flatMap(({ kind, target }) =>
        target.side === "hostile" ? `${kind} ${target.id}` : [],
      );
    expect([offered(0, "physical"), offered(0, "weapon"), offered(1, null)]).toEqual([
      ["punch foe", "kick foe"],
      [],
      ["legAttack foe", "swarm foe"],
    ]);
  });
});
