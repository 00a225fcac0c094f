import { describe, expect, test } from "vitest";
import { blastOnCriticalHit } from "../../../../src/rules/battletech/gear";
import { heatForecast } from "../../../../src/rules/battletech/turn/heat";
import {
  fire,
  firing,
  HIT,
  lake,
  mech,
  MISS,
  move,
  moving,
  platoon,
  point,
  red,
  rolls,
  strike,
  switchedOn,
  use,
  vehicle,
  volley,
} from "../../../support/battletech";

const ROUGH = (row) => ({ terrain: [[row, { rough: true }]] });
const gunner = (gear, range = 3, options = {}, target = (row) => mech("foe", row, options)) =>
  firing([mech("us", 30, { gear: { CT: gear } }), red(target(30 - range))], ROUGH(30 - range));
const at = (weapon, more?) => fire("us", weapon, "foe", more);
const men =
  (options = {}) =>
  (row) =>
    platoon("foe", row, options);

describe("BT-G7: more guns", () => {
  test("a VSP laser's aim and damage fall with range", () => {
    const shots = [2, 3, 5, 6].map((range) =>
      gunner(["vsp-medium-laser"], range).play(at("vsp-medium-laser"), HIT, rolls(7)),
    );
    expect(shots.map(({ targetNumbers, groups }) => [...targetNumbers, ...groups])).toEqual([
      [1, 9],
      [4, 7],
      [4, 7],
      [7, 5],
    ]);
  });

  test("a bombast laser's damage is chosen, and costs heat and aim", () => {
    const shots = [7, 8, 9, 10, 12].map((power) =>
      gunner(["bombast-laser"]).play(at("bombast-laser", { power }), HIT, rolls(7)),
    );
    expect(shots.map((table) => [...table.targetNumbers, ...table.groups, table.ledger("us").heat])).toEqual([
      [4, 7, 7],
      [5, 8, 8],
      [5, 9, 9],
      [6, 10, 10],
      [7, 12, 12],
    ]);
  });

  test("a rifle deals 3 less, but not to commercial armor", () => {
    const dealt = (options, ...dice) =>
      gunner(["heavy-rifle", "heavy-rifle-ammo"], 3, options).play(at("heavy-rifle"), HIT, rolls(7, ...dice)).groups;
    expect([dealt({}), dealt({ armorKind: "commercial" }, 2)]).toEqual([[6], [9]]);
  });

  test("an HVAC bursts on a 2", () => {
    const lost = (roll) =>
      firing([vehicle("us", 10, { tons: 100, gear: { front: ["hvac-5", "hvac-5-ammo"] } }), red(mech("foe", 7))])
        .play(at("hvac-5"), rolls(roll))
        .structureLost("us");
    expect([lost(2), lost(3)]).toEqual([{ front: 5 }, {}]);
  });
});

describe("BT-G10: machine gun arrays", () => {
  const GUNS = ["machine-gun", "machine-gun", "machine-gun", "machine-gun-array", "machine-gun-ammo"];
  const ARRAY = "machine-gun-array";
  const linked = (target = mech("foe", 9), more = {}) =>
    firing([mech("us", 10, { gear: { CT: GUNS }, state: { ...switchedOn(ARRAY), ...more } }), red(target)], ROUGH(9));

  test("linked guns make one roll, each spend a shot, and strike one location", () => {
    const table = linked().play(at(ARRAY), HIT, rolls(10, 6));
    expect([table.groups, table.armorLost("foe"), table.state("us").spent]).toEqual([
      [2, 2, 2],
      { RT: 6 },
      [{ item: "machine-gun-ammo", shots: 3 }],
    ]);
  });

  test("on a platoon each gun that hits rolls its burst", () =>
    expect(linked(platoon("foe", 9)).play(at(ARRAY), HIT, rolls(7, 5, 6)).groups).toEqual([11]));

  test("they fire singly only when freed, or once the array is lost", () => {
    expect(
      [linked(), linked(undefined, { settings: [] }), linked(undefined, { lost: [ARRAY] })].map((table) =>
        table.refusal(at("machine-gun")),
      ),
    ).toEqual(["BT-G10 gearRule.inArray", null, null]);
  });
});

describe("BT-G11: more launchers", () => {
  const BOLT = ["thunderbolt-15", "thunderbolt-15-ammo"];

  test("a Thunderbolt is one group, halved within its minimum range, and shot down on 1 to 3", () => {
    expect([5, 6].map((range) => gunner(BOLT, range).play(at(BOLT[0]), HIT, rolls(7)).groups)).toEqual([[7], [15]]);
    const guarded = () => gunner(BOLT, 6, { gear: { CT: ["laser-anti-missile-system"] } });
    expect([guarded().play(at(BOLT[0]), HIT, 3).groups, guarded().play(at(BOLT[0]), HIT, 4, rolls(7)).groups]).toEqual([
      [],
      [15],
    ]);
  });

  test("an Extended LRM fires half its rack within its minimum range", () => {
    const size = (range) =>
      gunner(["extended-lrm-15", "extended-lrm-15-ammo"], range)
        .rolling(at("extended-lrm-15", { modifier: -9 }))
        .told[1].split(" ")
        .at(-1);
    expect([size(10), size(11)]).toEqual(["8", "15"]);
  });

  test("a mortar fires directly at +3, or over a hill with no spotter at +3", () => {
    const number = (terrain) =>
      firing([mech("us", 17, { gear: { CT: ["mortar-4", "mortar-4-ammo"] } }), red(mech("foe", 10))], {
        terrain,
      }).terms(at("mortar-4"));
    expect([number([]), number([[13, { level: 3 }]])]).toEqual([
      ["BT-G11 directMortar: 3"],
      ["BT-G11 noSpotter: 2", "BT-H3 lobbed: 1"],
    ]);
  });

  test("an Apollo cancels an MRM's +1, for -1 on the cluster roll", () => {
    const table = gunner(["mrm-10", "mrm-10-ammo", "apollo"]).play(at("mrm-10"), HIT, rolls(5, 7));
    expect([table.targetNumbers, table.groups]).toEqual([[4], [4]]);
  });
});

describe("BT-G12: PPC capacitors", () => {
  const CHARGE = use("us", "ppc-capacitor");
  const ready = () => gunner(["ppc", "ppc-capacitor"], 4);
  const charged = () => ready().play(CHARGE).skipTo("weapon");

  test("it charges in place of firing, for 5 heat", () => {
    const table = ready().play(CHARGE);
    expect([table.refusal(at("ppc")), heatForecast(table.battle, table.unit("us"), 10)]).toEqual([
      "BT-G12 gearRule.charging",
      5,
    ]);
    expect(ready().play(at("ppc"), MISS).refusal(CHARGE)).toBe("gearRule.nothingToUse");
  });

  test("the next shot deals 5 more for 5 more heat, once, and a 2 burns it out", () => {
    const table = charged().play(at("ppc"), HIT, rolls(7));
    expect([
      table.groups,
      table.ledger("us").heat,
      table.skipTo("weapon").play(at("ppc"), HIT, rolls(7)).groups,
    ]).toEqual([[15], 15, [10]]);
    expect([2, 3].map((roll) => charged().play(at("ppc"), rolls(roll)).state("us").lost)).toEqual([
      ["ppc-capacitor"],
      [],
    ]);
  });

  test("either part explodes for 15 while it is charged", () => {
    const blasts = (table) => table.unit("us").gear.map((gear) => blastOnCriticalHit(table.unit("us"), gear));
    expect([blasts(ready()), blasts(charged())]).toEqual([
      [0, 0],
      [15, 15],
    ]);
  });
});

describe("BT-G18: turrets and mounts", () => {
  const TURRETED = ["medium-laser", { turretMounted: true }];
  const ring = [
    [5, 8],
    [7, 9],
    [7, 11],
    [5, 12],
    [3, 11],
    [3, 9],
  ];
  const bearing = (unit) =>
    ring.map((spot) => firing([unit, red(mech("foe", spot))]).refusal(at("medium-laser")) === null);

  test("a quad's turret fires all round, and a locked one where it points", () => {
    const quad = (state) => mech("us", 10, { quad: true, state, gear: { RT: [TURRETED, "quad-turret"] } });
    expect([bearing(quad({})), bearing(quad({ lost: ["quad-turret"] }))]).toEqual([
      Array(6).fill(true),
      [true, true, false, false, false, true],
    ]);
  });

  test("it takes one facing in a turn", () => {
    const table = firing([
      mech("us", 10, { gear: { HD: [TURRETED, TURRETED], CT: ["head-turret"] } }),
      red(mech("foe", 8)),
      red(mech("behind", 12)),
    ]);
    expect(
      table.refusal(
        volley("us", { weapon: "medium-laser", target: "foe" }, { weapon: "medium-laser#2", target: "behind" }),
      ),
    ).toBe("BT-G18 gearRule.oneFacing");
  });

  test("a sponson covers the half circle on its side", () =>
    expect(bearing(vehicle("us", 10, { gear: { right: [TURRETED] } }))).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]));

  test("a mast mount spots from a level higher", () => {
    const spots = (body) =>
      firing([vehicle("us", 10, { motion: "vtol", state: { elevation: 1 }, gear: { body } }), red(mech("foe", 4))], {
        terrain: [[9, { level: 2 }]],
      }).refusal({ ...volley("us"), spot: "foe" });
    expect([spots([]), spots(["mast-mount"])]).toEqual(["BT-L1 blocked.hill", null]);
  });
});

describe("BT-G22: TSEMP and tasers", () => {
  const kinds = (table, id = "foe") => table.state(id).afflictions.map(({ kind }) => kind);
  const pulse = (roll, options = {}, target?) =>
    gunner(["tsemp"], 3, options, target).play(at("tsemp"), HIT, rolls(roll));

  test("a TSEMP disturbs a BattleMech on 7 and stops it on 9; others on 6 and 8; 100 tons take 2 off", () => {
    expect([6, 7, 8, 9].map((roll) => kinds(pulse(roll)))).toEqual([
      [],
      ["interference"],
      ["interference"],
      ["shutdown"],
    ]);
    expect([5, 6, 8].map((roll) => kinds(pulse(roll, {}, (row) => vehicle("foe", row))))).toEqual([
      [],
      ["interference"],
      ["shutdown"],
    ]);
    expect([8, 9].map((roll) => kinds(pulse(roll, { tons: 100 })))).toEqual([[], ["interference"]]);
  });

  test("it lasts through the next turn, in which the cannon rests and its firer is disturbed", () => {
    const table = pulse(8, {}, (row) => vehicle("foe", row)).skipTo("weapon");
    expect([table.speed("foe"), table.refusal(at("tsemp")), kinds(table, "us")]).toEqual([
      "0/0",
      "BT-G22 gearRule.resting",
      ["interference"],
    ]);
    table.skipTo("weapon");
    expect([table.speed("foe"), table.toHit(at("tsemp"))]).toEqual(["4/6", 4]);
  });

  test("a 'Mech's taser stops a BattleMech on 11, and otherwise heats it", () => {
    const tased = (roll) => gunner(["taser", "taser-ammo"], 1, { heatSinks: 0 }).play(at("taser"), HIT, rolls(roll, 7));
    expect([kinds(tased(11)), tased(10).skipTo("movement").state("foe").heat]).toEqual([["shutdown"], 5]);
  });

  test("a suit's taser may kill one of those who fire it", () => {
    const fired = (...dice) =>
      firing([point("us", 10, { gear: { RA: ["ba-taser"] } }), red(mech("foe", 9))]).play(
        at("ba-taser"),
        MISS,
        ...dice,
      );
    expect([kinds(fired(rolls(7)), "us"), fired(rolls(6), 2).wounds("us")]).toEqual([["feedback"], [0, 11, 0, 0, 0]]);
  });
});

describe("BT-G30: special ammunition", () => {
  const cannon = (load, ...more) => gunner(["ac-10", `ac-10-${load}-ammo`], ...more);

  test("precision rounds cancel up to 2 of the target's movement", () => {
    expect([0, 3, 5, 7].map((hexes) => cannon("precision").moved("foe", hexes).toHit(at("ac-10")))).toEqual([
      4, 4, 4, 5,
    ]);
    expect(cannon("precision").unit("us").gear[1].shots).toBe(5);
  });

  test("armor-piercing rounds are at +1, and roll a critical hit at -2 for an AC/10, but not on hardened armor", () => {
    const pierced = (roll, ...slot) => cannon("armor-piercing").play(at("ac-10"), HIT, rolls(7, roll), ...slot);
    expect([
      pierced(9).targetNumbers,
      pierced(9).state("foe").slotsHit,
      pierced(10, 1, 1).state("foe").slotsHit,
    ]).toEqual([[5], [], ["engine:CT:0"]]);
    expect(
      cannon("armor-piercing", 3, { armorKind: "hardened" }).play(at("ac-10"), HIT, rolls(7)).armorLost("foe"),
    ).toEqual({ CT: 5 });
  });

  test("flechettes and fragments are for platoons", () => {
    expect([
      cannon("flechette", 3, {}, men()).play(at("ac-10"), HIT).groups,
      cannon("flechette").play(at("ac-10"), HIT, rolls(7)).groups,
    ]).toEqual([[10], [5]]);
    const fragments = (...more) => gunner(["srm-6", "srm-6-fragmentation-ammo"], 3, {}, ...more);
    expect([
      fragments(men()).play(at("srm-6"), HIT).groups,
      fragments().play(at("srm-6"), HIT, rolls(12)).groups,
    ]).toEqual([[12], []]);
  });

  test("semi-guided missiles ignore the movement of a target that TAG has hit", () => {
    const table = firing([
      mech("us", 17, { gear: { CT: ["lrm-5", "lrm-5-semi-guided-ammo"] } }),
      mech("scout", [4, 11], { gear: { CT: ["tag"] } }),
      red(mech("foe", 10)),
    ]).moved("foe", 7);
    expect([table.toHit(at("lrm-5")), table.play(fire("scout", "tag", "foe"), HIT).toHit(at("lrm-5"))]).toEqual([7, 4]);
  });

  test("fired indirectly they ignore the terrain too, and fired directly they do not", () => {
    const needs = (level: number) =>
      firing(
        [
          mech("us", 17, { gear: { CT: ["lrm-5", "lrm-5-semi-guided-ammo"] } }),
          mech("scout", 7, { gear: { CT: ["tag"] }, facing: 3 }),
          red(mech("foe", 10)),
        ],
        {
          terrain: [
            [14, { level }],
            [10, { woods: 2 }],
            [8, { woods: 1 }],
          ],
        },
      )
        .play(fire("scout", "tag", "foe"), HIT)
        .toHit(at("lrm-5"));
    expect([needs(3), needs(0)]).toEqual([4, 6]);
  });
});

describe("platoons", () => {
  test("BT-G3: the divisor comes last, rounding up", () => {
    const lost = (armorDivisor) =>
      gunner(["machine-gun", "machine-gun-ammo"], 1, {}, men({ armorDivisor }))
        .play(at("machine-gun"), HIT, rolls(7))
        .state("foe").troopersLost;
    expect([1, 2].map(lost)).toEqual([7, 4]);
  });

  test("BT-G3: sneak suits add up, and infantry ignores infrared", () => {
    const number = (bodyArmor, hexes, range = 3) =>
      gunner(["medium-laser"], range, {}, men({ bodyArmor })).moved("foe", hexes).toHit(at("medium-laser"));
    expect([0, 1, 2].map((hexes) => number(["sneakCamo"], hexes))).toEqual([7, 6, 5]);
    expect([
      number(["sneakInfrared"], 0),
      number(["sneakInfrared"], 0, 7),
      number(["infiltration"], 0),
      number(["infiltration"], 1),
      number(["sneakCamo", "sneakInfrared"], 0),
    ]).toEqual([5, 10, 6, 5, 8]);
    expect(
      firing([platoon("us", 10), red(platoon("foe", 9, { bodyArmor: ["sneakInfrared"] }))]).toHit(at("platoon")),
    ).toBe(4);
  });

  test("BT-G3: encumbering armor costs 1 MP but never the last, and anti-'Mech attacks", () => {
    const clad = (groundMP) =>
      firing([platoon("us", 10, { groundMP, bodyArmor: ["encumbering"] }), red(mech("foe", 10))]);
    expect([clad(3).speed("us"), clad(1).speed("us"), clad(1).refusal(strike("us", "legAttack", "foe"))]).toEqual([
      "2/2",
      "1/1",
      "BT-G3 gearRule.encumbered",
    ]);
  });

  test("BT-G14: its own damage and range", () => {
    const own = (range) =>
      firing([platoon("us", 20, { troopers: 10, trooperDamage: 0.66, baseRange: 2 }), red(vehicle("foe", 20 - range))]);
    expect([2, 3, 6].map((range) => own(range).toHit(at("platoon")))).toEqual([4, 6, 8]);
    expect([own(7).refusal(at("platoon")), own(1).play(at("platoon"), HIT, rolls(7, 7, 7)).groups]).toEqual([
      "BT-H1 outOfRange",
      [2, 2],
    ]);
  });

  describe("BT-G20: field guns", () => {
    const GUN = ["ac-10", { gunners: 12 }];
    const battery = (troopers = 24) =>
      firing([
        platoon("us", 10, { troopers, gear: { body: [GUN, GUN, "ac-10-ammo"] } }),
        red(mech("foe", 7)),
        red(mech("aside", [7, 8])),
        red(mech("behind", 13)),
      ]);
    const both = (second = "foe", weapon = "ac-10#2") =>
      volley("us", { weapon: "ac-10", target: "foe" }, { weapon, target: second });

    test("a gun cannot fire into its own hex", () => {
      const refusal = (row: number) =>
        firing([platoon("us", 10, { gear: { body: [GUN, "ac-10-ammo"] } }), red(mech("foe", row))]).refusal(
          at("ac-10"),
        );
      expect([refusal(10), refusal(9)]).toEqual(["BT-G20 gearRule.gunsOwnHex", null]);
    });

    test("each makes its own attack, with no modifier for a second target", () => {
      const table = battery().play(both("aside"), HIT, rolls(7), MISS);
      expect([table.targetNumbers, table.groups]).toEqual([[4, 4], [10]]);
    });

    test("they need a trooper a ton, one arc, no small arms and no move", () => {
      expect([
        battery(23).refusal(both()),
        battery().refusal(both("behind")),
        battery().refusal(both("foe", "platoon")),
        battery().moved("us", 1).refusal(at("ac-10")),
      ]).toEqual(["tooFewGunners", "oneArc", "gunsOrSmallArms", "gunsMoved"].map((key) => `BT-G20 gearRule.${key}`));
    });
  });

  test("BT-G29: mountain troops climb 3 levels, SCUBA troops swim, and TAG troops have a TAG", () => {
    const trade = (specialty, terrain) => moving([platoon("us", 10, { specialties: [specialty] })], { terrain });
    expect([3, 4].map((level) => trade("mountain", [[9, { level }]]).refusal(move("us", 9)))).toEqual([
      null,
      "BT-M2 tooSteep",
    ]);
    expect(trade("scuba", lake(2, 9, 10)).cost(move("us", 9, { mode: "swim" }))).toBe(1);
    expect(
      firing([platoon("us", 19, { specialties: ["tag"] }), red(mech("foe", 10))])
        .play(at("tagTroops"), HIT)
        .ledger("us").tagged,
    ).toEqual(["foe"]);
  });
});
