import { describe, expect, test } from "vitest";
import {
  aboard,
  building,
  fallsForward,
  fire,
  firing,
  hex,
  HIT,
  hurt,
  mech,
  move,
  moving,
  platoon,
  point,
  red,
  rolls,
  said,
  Table,
  times,
  vehicle,
  type TerrainInput,
} from "../../../support/battletech";

const placesOf = (table: Table) => table.events.flatMap((event) => (event.type === "damage" ? said(event.place) : []));

test("BA-D2: the last trooper needs no die, and groups that find nobody are wasted", () => {
  const table = new Table([point("point", 10, { troopers: 2, armor: 3 })]).play(
    hurt("point", 17, { groupSize: 3 }),
    2,
    2,
  );
  expect([placesOf(table), table.groups, table.wasted]).toEqual([
    ["trooper 2", "trooperKilled 2", "trooper 1", "trooperKilled 1", "wreck"],
    [3, 3, 3, 3, 5],
    9,
  ]);
});

describe("BT-I3: a platoon's losses", () => {
  const losses = (ground: TerrainInput, motion = "foot", more = {}) =>
    new Table([platoon("foot", 10, { motion })], { terrain: [[10, ground]] }).play(hurt("foot", 11, more)).state("foot")
      .troopersLost;

  test("are doubled only in the open", () => {
    const grounds = [
      {},
      { pavement: true },
      { woods: 1 },
      { rough: true },
      { rubble: true },
      { other: ["swamp"] },
      building(),
    ];
    expect(grounds.map((ground) => losses(ground))).toEqual([4, 4, 2, 2, 2, 2, 2]);
  });

  test("are two to a point of area effect, and never more than it has", () => {
    expect([losses({ woods: 1 }, "foot", { areaEffect: true }), losses({}, "foot", { areaEffect: true })]).toEqual([
      22, 28,
    ]);
    const table = new Table([platoon("foot", 10)]).play(hurt("foot", 11, { areaEffect: true }));
    expect([table.wasted, placesOf(table), table.events.some(({ type }) => type === "destroyed")]).toEqual([
      16,
      ["troopers"],
      true,
    ]);
  });

  test.each([
    [["ac-20", "ac-20-ammo"], [], 2, 4],
    [["large-pulse-laser"], [], 3, 6],
    [["lb-x-20", "lb-x-20-cluster-ammo"], [], 3, 6],
    [["ultra-ac-5", "ultra-ac-5-ammo"], [], 2, 4],
    [["rotary-ac-2", "rotary-ac-2-ammo"], [], 2, 4],
    [["srm-6", "srm-6-ammo"], [], 3, 6],
    [["machine-gun", "machine-gun-ammo"], [3, 4], 7, 4],
    [["srm-2", "srm-2-inferno-ammo"], [], 6, 6],
    [["plasma-rifle", "plasma-rifle-ammo"], [3, 4], 8, 8],
  ])("to %j with %j are %i on foot and %i mechanized", (gear, faces, ...expected) => {
    const lost = (motion: string) =>
      firing([mech("mech", 10, { gear: { CT: gear } }), red(platoon("foe", 9, { motion }))], {
        terrain: [[9, { rough: true }]],
      })
        .play(fire("mech", gear[0], "foe"), HIT, faces)
        .state("foe").troopersLost;
    expect([lost("foot"), lost("tracked")]).toEqual(expected);
  });

  test.each([
    [["ba-small-laser"], [], 3],
    [["ba-light-machine-gun"], [1, 4, 5], 6],
    [["ba-lb-x-ac"], [], 6],
  ])("to three suits that hit with %j and %j are %i", (RA, faces, lost) => {
    const table = firing([point("point", 10, { gear: { RA } }), red(platoon("foe", 9))], {
      terrain: [[9, { rough: true }]],
    });
    expect(table.play(fire("point", RA[0], "foe"), HIT, rolls(7), faces).state("foe").troopersLost).toBe(lost);
  });

  test("to another platoon are its damage, and a die more from machine guns", () => {
    const lost = (weapon: string, motion: string, ...faces: number[]) =>
      firing([platoon("foot", 10, { weapon }), red(platoon("foe", 9, { motion }))], { terrain: [[9, { rough: true }]] })
        .play(fire("foot", "platoon", "foe"), HIT, rolls(7), faces)
        .state("foe").troopersLost;
    expect([lost("ballistic", "foot"), lost("machineGun", "foot", 4), lost("ballistic", "tracked")]).toEqual([
      9, 14, 5,
    ]);
  });
});

test("BA-D6: the card counts the infernos of the phase, and they stop with the last trooper", () => {
  const table = firing([
    mech("mech", 10, { gear: { CT: ["srm-6", "srm-6-inferno-ammo"] } }),
    red(point("foe", 9, { troopers: 1 })),
  ]);
  table.play(fire("mech", "srm-6", "foe"), HIT, rolls(12));
  expect([table.told.at(-1), table.groups]).toEqual(["BA-D6 infernoHits foe 6", [11]]);
});

describe("BT-F1: the damage tool on a hex", () => {
  const at = (more = {}) => ({ type: "damage", hex: hex(10), amount: 4, ...more }) as const;
  const loaded = () =>
    new Table([
      vehicle("apc", 10),
      aboard(point("rider", 10), "apc"),
      aboard(point("inside", 10), "apc", "inside"),
      mech("away", 9),
      mech("wreck", 10, { state: { destroyed: true } }),
    ]);
  const hurtIn = (table: Table) => [
    ...new Set(table.events.flatMap((event) => (event.type === "damage" ? event.unit.id : []))),
  ];

  test("a blast strikes riders too, but not passengers; plain damage only the carrier", () => {
    const [blast, plain] = [loaded().play(at({ areaEffect: true }), rolls(6)), loaded().play(at(), rolls(7))];
    expect([hurtIn(blast), hurtIn(plain)]).toEqual([["apc", "rider"], ["apc"]]);
    expect([blast, plain].map(({ events }) => said(events.findLast(({ type }) => type === "card").title))).toEqual([
      "areaDamage 4",
      "damage 4",
    ]);
  });

  test("infantry in a building takes only its share, and an empty hex is refused", () => {
    const town = { terrain: [[10, building()]] };
    expect(new Table([point("point", 10)], town).play(at({ areaEffect: true }), 1).groups).toEqual([2]);
    expect([new Table([], town).refusal(at()), new Table([]).refusal(at())]).toEqual([null, "nothingThere"]);
  });
});

describe("BT-B4: a collapse", () => {
  const RAZE = (row = 10) => ({ type: "damage", hex: hex(row), amount: 30 }) as const;
  const tower = (...units) => new Table(units, { terrain: [[10, building("hardened", 3, 30)]] });
  const on = (elevation: number) => ({ state: { elevation } });

  test("shows its damage on the card: a tenth of the CF for each floor above, then the fall", () => {
    const table = tower(platoon("foot", 10, on(2))).play(RAZE());
    expect(table.told.slice(1)).toEqual(["BT-B4 collapse 0510", "BT-B4 crushed foot 9", "BT-B4 fallsWithFloor foot 3"]);
    expect(table.state("foot")).toMatchObject({ troopersLost: 12, elevation: 0 });
    expect(
      tower(platoon("foot", 10, { troopers: 5, ...on(1) }))
        .play(RAZE())
        .told.at(-1),
    ).toBe("BT-B4 crushed foot 18");
  });

  test("strikes a 'Mech inside on the punch table, one on the roof on the usual one, and spares a VTOL above", () => {
    const shelled = (elevation: number) => {
      const gunner = mech("gunner", 11, { gear: { CT: ["ac-20", "ac-20-ammo"] } });
      const units = [
        gunner,
        mech("mech", 10, { tons: 20, ...on(elevation) }),
        vehicle("vtol", 10, { motion: "vtol", ...on(3) }),
      ];
      return firing(units, { terrain: [[10, building("light", 2, 20)]] });
    };
    const SHELL = fire("gunner", "ac-20", hex(10));
    expect(shelled(0).play(SHELL, 2).armorLost("mech")).toEqual({ LT: 4 });
    const fromRoof = shelled(2).play(SHELL, rolls(5), fallsForward(2));
    expect([fromRoof.armorLost("mech"), fromRoof.state("vtol").elevation]).toEqual([{ RL: 2, CT: 6 }, 3]);
  });

  test("follows an overload of a floor, counting everyone on it", () => {
    const climb = (cf: number) =>
      moving([point("point", 10), point("there", 10, on(1)), point("above", 10, on(2))], {
        terrain: [[10, building("light", 3, cf)]],
      });
    const UP = move("point", 10, { elevation: 1 });
    expect(climb(10).play(UP).told).toEqual([]);
    const { events } = climb(9).play(UP, times(6, 1));
    expect(said(events.find(({ rule }) => rule === "BT-B4").text)).toBe("overloaded point 9");
  });

  test("takes the whole building once more than half of its hexes have fallen", () => {
    const terrain = [10, 9, 8, 7, 5].map((row) => [row, building("light")]);
    const table = new Table([], { terrain }).play(RAZE(10)).play(RAZE(9));
    expect(table.battle.buildingDamage).toHaveLength(2);
    expect(table.play(RAZE(7)).told.slice(1)).toEqual(["BT-B4 collapse 0507", "BT-B4 collapse 0508"]);
  });
});
