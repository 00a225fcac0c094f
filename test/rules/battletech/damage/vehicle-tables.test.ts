import { describe, expect, test } from "vitest";
import { Context } from "../../../../src/rules/battletech/context";
import { rollVehicleCritical } from "../../../../src/rules/battletech/damage/vehicle-criticals";
import { vehicleLocation } from "../../../../src/rules/battletech/damage/vehicle-locations";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import { tape } from "../../../../src/rules/core/dice";
import {
  aboard,
  building,
  FAIL,
  fire,
  firing,
  HIT,
  hurt,
  mech,
  PASS,
  point,
  red,
  rolls,
  Table,
  times,
  vehicle,
  type Options,
  type TerrainInput,
} from "../../../support/battletech";

const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

test.each<[Options<"vehicle">, string, string]>([
  [{ turret: true }, "front", "front front front right front front front left turret turret turret"],
  [{}, "rear", "rear rear rear left rear rear rear right rear rear rear"],
  [{}, "left", "left left left front left left left rear left left left"],
  [{ motion: "vtol" }, "right", "right rotor rotor front right right right rear rotor rotor rotor"],
  [{ motion: "vtol", turret: true }, "front", "front rotor turret right front front front left rotor rotor rotor"],
])("BT-V1: a vehicle with %j, from the %s", (options, side, row) => {
  expect(ROLLS.map((roll) => vehicleLocation(vehicle("tank", 1, options), side, roll)).join(" ")).toBe(row);
});

test.each([
  ["front", "critical motive motive motive - - - motive - - critical"],
  ["right", "critical motive motive motive - - critical motive - - critical"],
  ["left", "critical motive motive motive - - critical motive - - critical"],
  ["rear", "critical motive motive motive - - - motive - - critical"],
] as const)("BT-V1: the further rolls of a hit from the %s", (direction, row) => {
  const kinds = { "BT-V2": "motive", "BT-V3": "critical" };
  const made = row.split(" ").map((kind, index) => {
    const table = new Table([vehicle("tank", 1)]).play(
      hurt("tank", 1, { direction }),
      rolls(index + 2),
      kind === "-" ? [] : rolls(2),
    );
    return kinds[table.told[0]?.slice(0, 5)] ?? "-";
  });
  expect(made.join(" ")).toBe(row);
});

test("BT-V1: damage to structure brings a critical roll, and the excess is wasted on a wreck", () => {
  const tank = () => new Table([vehicle("tank", 1, { armor: { front: 3 } })]);
  expect(tank().play(hurt("tank", 4), rolls(7, 5)).told).toEqual(["BT-V3 noCritical front"]);
  expect(tank().play(hurt("tank", 4), rolls(2, 5, 5)).told).toHaveLength(2);
  const wreck = tank().play(hurt("tank", 21, { groupSize: 7 }), rolls(3));
  expect([wreck.told, wreck.groups, wreck.wasted]).toEqual([["BT-V1 locationDestroyed tank front"], [7, 14], 16]);
});

test.each<[Options<"vehicle">, string, number, string, number]>([
  [{}, "front", 5, "noMotive tank 5", 0],
  [{}, "front", 6, "motive tank 6 minorMotive", 0],
  [{}, "rear", 6, "motive tank 7 minorMotive", 0],
  [{}, "left", 6, "motive tank 8 moderateMotive", 1],
  [{ motion: "wheeled" }, "front", 7, "motive tank 9 moderateMotive", 1],
  [{ motion: "hover" }, "front", 7, "motive tank 10 heavyMotive", 3],
  [{ state: { mpLost: 2 } }, "front", 11, "motive tank 11 heavyMotive", 4],
  [{ state: { mpLost: 7 } }, "front", 8, "motive tank 8 moderateMotive", 7],
  [{}, "front", 12, "motive tank 12 immobilized", 0],
])("BT-V2: a vehicle with 7 MP and %j, hit from the %s, rolls %i", (options, direction, roll, text, mpLost) => {
  const table = new Table([vehicle("tank", 1, { cruiseMP: 7, ...options })]).play(
    hurt("tank", 1, { direction }),
    rolls(3, roll),
  );
  expect([table.told, table.state("tank").mpLost]).toEqual([[`BT-V2 ${text}`], mpLost]);
});

describe("BT-V3: critical hits", () => {
  const PLACES = ["front", "left", "right", "rear", "turret"];
  const gear = { ...Object.fromEntries(PLACES.map((place) => [place, ["small-laser"]])), body: ["machine-gun-ammo"] };

  /** One critical roll on a vehicle that has something for every result to strike. */
  function critical(
    place: string,
    roll: number,
    options: Options<"vehicle"> = {},
    faces: number[] = [],
    ground: TerrainInput = {},
  ) {
    const units = [
      vehicle("tank", 10, { turret: true, fusion: false, gear, ...options }),
      aboard(point("point", 10), "tank", "inside"),
    ];
    const table = new Table(units, { terrain: [[10, ground]] });
    const context = new Context(table.battle, tape([...rolls(roll), ...faces, 1, 1]));
    openLedger(table.battle, table.unit("tank")).twist = 2;
    rollVehicleCritical(context, table.unit("tank"), place, 4);
    table.events = context.log.events;
    return table;
  }
  const result = (table: Table) => table.told[0].split(" ").at(-1);

  test.each([
    ["tracked", "front", "driver malfunction stabilizer sensors commander weaponDestroyed crewKilled"],
    ["tracked", "left", "cargo malfunction stunned stabilizer weaponDestroyed engine fuel"],
    ["tracked", "right", "cargo malfunction stunned stabilizer weaponDestroyed engine fuel"],
    ["tracked", "rear", "malfunction cargo stabilizer weaponDestroyed engine ammo fuel"],
    ["tracked", "turret", "stabilizer jam malfunction lock weaponDestroyed ammo blownOff"],
    ["vtol", "front", "coPilot malfunction stabilizer sensors pilot weaponDestroyed crewKilled"],
    ["vtol", "left", "malfunction cargo stabilizer weaponDestroyed engine ammo fuel"],
    ["vtol", "rear", "cargo malfunction stabilizer weaponDestroyed sensors engine fuel"],
    [
      "vtol",
      "rotor",
      "rotorDamage rotorDamage rotorDamage flightStabilizer flightStabilizer rotorDestroyed rotorDestroyed",
    ],
  ] as const)("a %s vehicle's %s, for 6 to 12", (motion, place, row) => {
    const told = ROLLS.slice(3).map((roll) => critical(place, roll, { motion }).told[0]);
    expect(told).toEqual([
      `BT-V3 noCritical ${place}`,
      ...row.split(" ").map((what) => `BT-V3 critical tank ${place} ${what}`),
    ]);
  });

  const VTOL = { motion: "vtol" } as const;
  const faulty = (...faults: string[]) => ({ state: { faults } });

  test.each<[string, number, Options<"vehicle">, object]>([
    ["front", 6, faulty("driver"), { stunnedTurns: 1, destroyed: false }],
    ["front", 10, faulty("commander"), { stunnedTurns: 1, destroyed: false }],
    ["left", 8, {}, { stunnedTurns: 1 }],
    ["left", 8, faulty("driver", "commander"), { destroyed: true }],
    ["left", 11, {}, { faults: ["engine"], turretFacing: 2, destroyed: false }],
    ["left", 11, faulty("turretLocked"), { turretFacing: 0 }],
    ["left", 12, {}, { destroyed: true }],
    ["left", 12, { fusion: true }, { faults: ["engine"], destroyed: false }],
    ["turret", 7, {}, { faults: ["turretJammed", "turretJammedBefore"], turretFacing: 2 }],
    ["turret", 9, {}, { faults: ["turretLocked"] }],
    ["turret", 12, {}, { destroyed: true }],
    ["front", 6, VTOL, { faults: ["coPilot"], destroyed: false }],
    ["front", 6, { ...VTOL, ...faulty("coPilot") }, { destroyed: true }],
    ["front", 10, VTOL, { faults: ["driver"], destroyed: false }],
    ["front", 10, { ...VTOL, ...faulty("driver") }, { destroyed: true }],
    ["rotor", 6, VTOL, { mpLost: 1 }],
    ["rotor", 9, VTOL, { faults: ["flightStabilizer"] }],
    ["rotor", 11, VTOL, { structureLost: { rotor: 2 }, armorLost: { rotor: 0 } }],
  ])("%s %i, with %j, leaves %j", (place, roll, options, state) => {
    expect(critical(place, roll, options).state("tank")).toMatchObject(state);
  });

  test.each<[string, number, Options<"vehicle">, string]>([
    ["front", 7, { state: { jammed: ["small-laser"] } }, "stabilizer"],
    ["front", 7, { state: { lost: ["small-laser"] } }, "sensors"],
    ["front", 8, { state: { stabilizersHit: ["front"] } }, "sensors"],
    ["front", 9, { state: { sensorHits: 3 } }, "sensors"],
    ["front", 9, { state: { sensorHits: 4 } }, "commander"],
    ["front", 11, { gear: { rear: ["small-laser"] } }, "crewKilled"],
    ["left", 11, { fusion: true, ...faulty("engine") }, "cargo"],
    ["turret", 7, faulty("turretLocked"), "malfunction"],
    ["turret", 9, faulty("turretLocked"), "weaponDestroyed"],
    ["turret", 11, { gear: { turret: ["small-laser", "gauss-rifle-ammo"] } }, "weaponDestroyed"],
    ["rotor", 9, { ...VTOL, ...faulty("flightStabilizer") }, "rotorDestroyed"],
  ])("%s %i, with %j, is read as %s", (place, roll, options, what) =>
    expect(result(critical(place, roll, options))).toBe(what),
  );

  test("the weakest weapon is lost on 1 to 3, and the strongest on 4 to 6", () => {
    const guns = { gear: { front: ["medium-laser", "small-laser", "srm-6"] } };
    expect([3, 4].map((die) => critical("front", 11, guns, [die]).told[1])).toEqual([
      "BT-V3 weaponLost tank Small Laser",
      "BT-V3 weaponLost tank SRM 6",
    ]);
    expect([critical("front", 11, guns, [4]).state("tank").lost, critical("front", 7).told[1]]).toEqual([
      ["srm-6"],
      "BT-V3 jammed tank Small Laser",
    ]);
  });

  test("cargo takes the hit's damage, and CASE vents a blast through the rear and stuns the crew", () => {
    expect(critical("left", 6).wounds("point")[0]).toBe(4);
    const cased = (rear: number) =>
      critical("rear", 11, {
        gear: { body: [["ac-2-ammo", { shots: 3 }], "gauss-rifle-ammo", "case"] },
        state: { armorLost: { rear } },
      });
    expect([0, 36, 40].map((lost) => cased(lost).groups)).toEqual([[6], [4], []]);
    expect(cased(0).state("tank")).toMatchObject({ lost: ["ac-2-ammo"], stunnedTurns: 1 });
  });

  const flying = (elevation: number) => ({ ...VTOL, state: { elevation } });

  test.each<[number, TerrainInput, number[], object]>([
    [2, {}, PASS, { elevation: 2, destroyed: false }],
    [2, {}, FAIL, { elevation: 1, destroyed: false }],
    [1, {}, FAIL, { elevation: 0, destroyed: false }],
    [4, { woods: 1, level: 2 }, FAIL, { elevation: 3, destroyed: false }],
    [3, { woods: 1, level: 2 }, FAIL, { destroyed: true }],
  ])("a pilot hit at height %i over %j, rolling %j, leaves %j", (height, ground, faces, state) => {
    const table = critical("front", 10, flying(height), faces, ground);
    expect([table.told[1], table.targetNumbers]).toEqual(["BT-V3 piloting tank pilotHit", [7]]);
    expect(table.state("tank")).toMatchObject(state);
  });

  test("a flying VTOL with its engine hit lands on open ground on a roll at +4, and is otherwise lost", () => {
    const landed = critical("left", 10, flying(3), rolls(9));
    expect([landed.told[1], landed.state("tank").elevation, landed.isDestroyed("tank")]).toEqual([
      "BT-V3 piloting tank forcedLanding",
      0,
      false,
    ]);
    expect(critical("left", 10, flying(3), rolls(8)).isDestroyed("tank")).toBe(true);
    expect(critical("left", 10, flying(3), PASS, { woods: 1 }).isDestroyed("tank")).toBe(true);
    expect(critical("left", 10, flying(3), PASS, building()).state("tank").elevation).toBe(2);
  });
});

describe("BT-V1: a VTOL", () => {
  const vtol = (options: Options<"vehicle">, ground: TerrainInput = {}) =>
    new Table(
      [
        vehicle("vtol", 10, { motion: "vtol", state: { elevation: 2 }, ...options }),
        aboard(point("point", 10), "vtol", "inside"),
      ],
      { terrain: [[10, ground]] },
    );
  const NO_ROTOR = hurt("vtol", 20);

  test("takes a tenth on its rotor, rounded up, and makes no motive roll", () => {
    const table = vtol({}).play(hurt("vtol", 11), rolls(3));
    expect([table.armorLost("vtol"), table.wasted, table.told]).toEqual([{ rotor: 2 }, 9, []]);
  });

  test("falls with its rotor, in fives that spare the rotor, and its passengers get out on 1 to 3", () => {
    const table = vtol({ armor: { rotor: 0 } }).play(NO_ROTOR, rolls(10), 4, rolls(10, 5), 3);
    expect([table.told[1], table.armorLost("vtol"), table.isDestroyed("point")]).toEqual([
      "BT-V1 crashes vtol 6",
      { rear: 5, left: 1 },
      false,
    ]);
    expect(table.state("vtol").elevation).toBe(0);
  });

  test("takes its passengers with it if the hull breaks, or over water", () => {
    expect(
      vtol({ armor: { rotor: 0, front: 0 } })
        .play(NO_ROTOR, rolls(10), 1, rolls(7))
        .isDestroyed("point"),
    ).toBe(true);
    expect(vtol({ armor: { rotor: 0 } }, { water: 1 }).play(NO_ROTOR, rolls(10), 1, times(2, rolls(7))).told).toContain(
      "BA-T19 lostInTheAir point vtol 4",
    );
  });
});

test("BT-F2: each inferno rolls a vehicle's location and a critical hit at -2", () => {
  const table = () =>
    firing([
      mech("mech", 10, { gear: { CT: ["srm-2", "srm-2-inferno-ammo"] } }),
      red(vehicle("foe", 9, { turret: true })),
    ]);
  expect(
    table()
      .play(fire("mech", "srm-2", "foe"), HIT, rolls(12, 7, 7, 5, 8))
      .told.slice(2),
  ).toEqual([
    "BT-F2 infernoAt front",
    "BT-V3 noCritical front",
    "BT-F2 infernoAt right",
    "BT-V3 critical foe right stunned",
  ]);
});
