import { describe, expect, test } from "vitest";
import { casualtiesOf } from "../../../../src/rules/battletech/units/casualties";
import {
  hasJammedTurret,
  isMechanizedPlatoon,
  isOnField,
  isShutDown,
  isVtol,
  tracksHeat,
} from "../../../../src/rules/battletech/units/condition";
import {
  binsFor,
  countLost,
  countWorking,
  explosionOf,
  loadsOf,
  shotsLeft,
  spend,
} from "../../../../src/rules/battletech/units/gear";
import {
  aboard as aboardOf,
  carriedBy,
  carrierOf,
  compartmentLoad,
  compartmentOf,
  isSwarming,
  riderOf,
  settleSeats,
  swarmerOf,
} from "../../../../src/rules/battletech/units/seats";
import {
  burdens,
  canLegAttack,
  canSwarm,
  designFaults,
  hasClamps,
  isMechanized,
  vibroClaws,
} from "../../../../src/rules/battletech/units/suit";
import { enemiesOf, unitsIn } from "../../../../src/rules/battletech/units/whereabouts";
import {
  aboard,
  hex,
  LASER,
  mech,
  platoon,
  point,
  red,
  said,
  SRM,
  Table,
  vehicle,
  type Options,
} from "../../../support/battletech";

const ids = (things: { id: string }[]) => things.map(({ id }) => id);
const suit = (gear: string[], options: Options<"point"> = {}) => point("point", 1, { gear: { LA: gear }, ...options });
const DEAD = { state: { destroyed: true } };

describe("suits", () => {
  const [CLAW, HAND, GLOVE] = ["battle-claw", "basic-manipulator", "armored-glove"];

  test.each<[string[], Options<"point">, boolean, boolean]>([
    [[], {}, false, false],
    [[CLAW], {}, true, true],
    [["vibro-claw"], {}, true, true],
    [["magnetic-claw"], {}, true, true],
    [[HAND], {}, true, false],
    [[HAND, HAND], {}, true, true],
    [[GLOVE, GLOVE], {}, false, false],
    [[GLOVE], { weightClass: "light" }, false, false],
    [[GLOVE, GLOVE], { weightClass: "light" }, true, true],
    [[GLOVE, GLOVE], { weightClass: "exoskeleton" }, true, true],
    [[CLAW], { weightClass: "heavy" }, true, false],
    [[CLAW], { weightClass: "assault" }, false, false],
    [[CLAW], { quad: true }, false, false],
  ])("BA-T10, BA-A9: with %j and %j, riding is %j and anti-'Mech attacks %j", (gear, options, rides, attacks) => {
    expect([isMechanized, canLegAttack, canSwarm].map((can) => can(suit(gear, options)))).toEqual([
      rides,
      attacks,
      attacks,
    ]);
  });

  test("BA-T3, BA-A9: clamps need a suit that can ride, UMU forbids a swarm, and two vibro-claws are the most", () => {
    const CLAMPS = ["magnetic-clamps"];
    expect([suit(CLAMPS), suit([]), suit(CLAMPS, { quad: true })].map(hasClamps)).toEqual([true, false, false]);
    expect(canSwarm(suit([CLAW], { umuMP: 1 }))).toBe(false);
    expect([0, 1, 3].map((count) => vibroClaws(suit(Array(count).fill("vibro-claw"))))).toEqual([0, 1, 2]);
    expect(vibroClaws(mech("mech", 1, { gear: { LA: ["vibro-claw"] } }))).toBe(0);
  });

  test("BA-M6: body launchers burden only the Inner Sphere, and weapon packs anyone, until they are gone", () => {
    const gear = { body: [SRM, LASER], LA: ["ba-srm-1"], RA: [["ba-flamer", { detachable: true }]] };
    const burdensOf = (options: Options<"point">) => ids(burdens(point("point", 1, { gear, ...options })));
    expect([burdensOf({ clan: false }), burdensOf({}), burdensOf({ state: { lost: ["ba-flamer"] } })]).toEqual([
      [SRM, "ba-flamer"],
      ["ba-flamer"],
      [],
    ]);
    expect(burdens(mech("mech", 1, { gear }))).toEqual([]);
  });

  const faults = (unit) => designFaults(unit).map(({ rule, reason }) => `${rule} ${said(reason)}`);

  test.each([
    ["exoskeleton", { armor: 2, groundMP: 3, jumpMP: 3, vtolMP: 7, umuMP: 5 }],
    ["light", { armor: 6, groundMP: 3, jumpMP: 3, vtolMP: 6, umuMP: 5 }],
    ["medium", { armor: 10, groundMP: 3, jumpMP: 3, vtolMP: 5, umuMP: 4 }],
    ["heavy", { armor: 14, groundMP: 2, jumpMP: 2, vtolMP: 0, umuMP: 3 }],
    ["assault", { armor: 18, groundMP: 2, jumpMP: 2, vtolMP: 0, umuMP: 2 }],
  ] as const)("BT-E4: a %s suit may have %j and no more", (weightClass, limits) => {
    const over = Object.fromEntries(Object.entries(limits).map(([field, limit]) => [field, limit + 1]));
    expect(faults(suit([], { weightClass, ...limits }))).toEqual([]);
    expect(faults(suit([], { weightClass, ...over }))).toEqual(
      Object.entries(limits).map(([field, limit]) => `BT-E4 overLimit ${field} ${limit}`),
    );
  });

  test("BT-E4: a quad has 2 more ground MP, is no exoskeleton and takes no clamps", () => {
    expect([5, 6].map((groundMP) => faults(suit([], { quad: true, groundMP })))).toEqual([
      [],
      ["BT-E4 overLimit groundMP 5"],
    ]);
    expect(faults(suit(["magnetic-clamps"], { quad: true, weightClass: "exoskeleton", armor: 2 }))).toEqual([
      "BT-E4 quadExoskeleton",
      "BA-T3 clamps",
    ]);
    expect(faults(suit(["magnetic-clamps"]))).toEqual([]);
  });
});

describe("BT-E1: gear and ammunition", () => {
  const BINS = [
    "srm-2-ammo",
    "srm-2-ammo",
    "srm-2-inferno-ammo",
    "srm-2-narc-ammo",
    ["srm-2-ammo", { support: "manual" }],
    "srm-4-ammo",
  ];
  const launcher = (state = {}) =>
    mech("mech", 1, { gear: { CT: ["srm-2", "srm-2-os", "gauss-rifle", ...BINS, "case", "case"] }, state });

  test("a weapon draws on its own family, and has one load of each kind that has shots left", () => {
    const unit = launcher({
      spent: [
        { item: "srm-2-ammo", shots: 50 },
        { item: "srm-2-narc-ammo", shots: 49 },
      ],
    });
    expect([binsFor(unit, unit.gear[0]).length, binsFor(unit, unit.gear[1])]).toEqual([5, []]);
    expect(ids(loadsOf(unit, unit.gear[0]))).toEqual(["srm-2-ammo#2", "srm-2-inferno-ammo", "srm-2-narc-ammo"]);
    expect(ids(loadsOf(launcher(), unit.gear[0]))).toEqual(["srm-2-ammo", "srm-2-inferno-ammo", "srm-2-narc-ammo"]);
  });

  test("shots add up to what the bin holds, and a one-shot launcher holds one", () => {
    const unit = launcher();
    const [, oneShot, , bin] = unit.gear;
    spend(unit, bin, 2);
    spend(unit, bin, 3);
    expect([shotsLeft(unit, bin), explosionOf(unit, bin)]).toEqual([45, 180]);
    spend(unit, bin, 99);
    spend(unit, oneShot, 2);
    expect(unit.state.spent).toEqual([
      { item: bin.id, shots: 50 },
      { item: oneShot.id, shots: 1 },
    ]);
  });

  test("BT-D5: what is lost neither fires, explodes nor counts", () => {
    const [whole, broken] = [launcher(), launcher({ lost: ["gauss-rifle", "srm-2-ammo", "case"] })];
    expect([whole, broken].map((unit) => [explosionOf(unit, unit.gear[2]), shotsLeft(unit, unit.gear[3])])).toEqual([
      [20, 50],
      [0, 0],
    ]);
    expect([
      countWorking(broken, "case"),
      countLost(broken, "case"),
      countLost(whole, "case"),
      explosionOf(whole, whole.gear.at(-1)),
    ]).toEqual([1, 1, 0, 0]);
  });
});

describe("seats", () => {
  const apc = vehicle("apc", 5, { compartment: 9 });
  const crowd = [
    apc,
    aboard(point("dead", 5, DEAD), "apc"),
    aboard(point("passenger", 5), "apc", "inside"),
    aboard(platoon("foot", 5), "apc", "inside"),
    aboard(point("rider", 5), "apc"),
    red(aboard(point("swarmer", 5), "apc", "swarming")),
    aboard(point("elsewhere", 6), "mech"),
    mech("mech", 6),
  ];

  test("BA-T1: who is aboard, and in what seat", () => {
    const { battle } = new Table(crowd);
    expect(ids(aboardOf(battle, apc))).toEqual(["passenger", "foot", "rider", "swarmer"]);
    expect(ids(carriedBy(battle, apc))).toEqual(["passenger", "foot", "rider"]);
    expect([riderOf(battle, apc).id, swarmerOf(battle, apc).id, riderOf(battle, crowd[7]).id]).toEqual([
      "rider",
      "swarmer",
      "elsewhere",
    ]);
    expect([compartmentLoad(battle, apc), compartmentOf(apc), compartmentOf(crowd[7])]).toEqual([8, 9, 0]);
    expect([carrierOf(battle, crowd[4]).id, carrierOf(battle, aboard(point("odd", 5), "rider"))]).toEqual([
      "apc",
      undefined,
    ]);
    expect([crowd[5], crowd[4], point("off", 5, { state: { seat: "swarming" } })].map(isSwarming)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("BA-T7: only those on their own feet stand in a hex, and the dead are nobody's enemy", () => {
    const { battle } = new Table([...crowd, red(mech("wreck", 5, DEAD))]);
    expect([ids(unitsIn(battle, hex(5))), ids(enemiesOf(battle, apc))]).toEqual([["apc"], ["swarmer"]]);
  });

  test("a link that cannot hold is dropped, and the rest follow their carrier", () => {
    const { battle } = new Table([
      ...crowd.slice(0, 6).map((unit) => (unit === apc ? { ...apc, hex: hex(9) } : unit)),
      aboard(point("second rider", 5), "apc"),
      aboard(point("orphan", 5), "deleted"),
      aboard(vehicle("towed", 5), "apc", "inside"),
      mech("wreck", 5, DEAD),
      aboard(point("survivor", 5), "wreck"),
      aboard(point("gone", 5, { state: { withdrawn: true } }), "deleted"),
    ]);
    settleSeats(battle);
    expect(ids(battle.units.filter(({ state }) => state.carrier))).toEqual([
      "passenger",
      "foot",
      "rider",
      "swarmer",
      "gone",
    ]);
    expect(ids(battle.units.filter((unit) => unit.hex.row === 9))).toEqual([
      "apc",
      "passenger",
      "foot",
      "rider",
      "swarmer",
    ]);
  });
});

test("conditions that only some kinds have", () => {
  const units = [
    mech("cold", 1, { state: { shutDown: true } }),
    mech("fled", 1, { state: { withdrawn: true } }),
    vehicle("vtol", 1, { motion: "vtol", state: { faults: ["turretJammed"] } }),
    vehicle("tank", 1, DEAD),
    platoon("hover", 1, { motion: "hover" }),
    platoon("foot", 1),
  ];
  const who = [isShutDown, tracksHeat, isVtol, hasJammedTurret, isMechanizedPlatoon, isOnField].map((is) =>
    ids(units.filter(is)).join(" "),
  );
  expect([...who, tracksHeat(null)]).toEqual([
    "cold",
    "cold fled",
    "vtol",
    "vtol",
    "hover",
    "cold vtol hover foot",
    false,
  ]);
});

test("casualties list every trooper of a point, but only what changed of a 'Mech", () => {
  const rows = (make, state) =>
    casualtiesOf(make("unit", 1), make("unit", 1, { state }))?.rows.map(({ before, after }) => `${before}>${after}`);
  expect(rows(point, { damage: [0, 4] })).toEqual(["11>11", "11>7", "11>11", "11>11", "11>11"]);
  expect([rows(mech, { armorLost: { LT: 4 } }), rows(mech, { heat: 3 })]).toEqual([["40>36"], undefined]);
  expect(casualtiesOf(platoon("foot", 1), platoon("foot", 1, { state: { troopersLost: 1 } }))).toMatchObject({
    type: "casualties",
    style: "pips",
  });
});
