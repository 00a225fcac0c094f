// How attacks meet the rest of a turn: who is called on, what they may do together, and what they leave behind.
import { describe, expect, test } from "vitest";
import { total } from "../../../../src/rules/core/modifiers";
import { mountUnderSwarmModifiers } from "../../../../src/rules/battletech/attacks/anti-mech";
import { hasAttackIn, spottable } from "../../../../src/rules/battletech/attacks/prospects";
import { standingBuildings } from "../../../../src/rules/battletech/attacks/targets";
import { weaponsOf } from "../../../../src/rules/battletech/attacks/weapons";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import {
  aboard,
  brawling,
  building,
  done,
  FAIL,
  fallsForward,
  fire,
  firing,
  hex,
  HIT,
  jump,
  LASER,
  mech,
  MISS,
  move,
  moving,
  platoon,
  point,
  ram,
  red,
  rolls,
  RULEBOOK,
  strike,
  vehicle,
  volley,
  type Setting,
  type Table,
} from "../../../support/battletech";

const GUN = "large-laser";
const foe = red(mech("foe", 8));
const armed = (CT: string[], row = 10, state = {}) => mech("mech", row, { gear: { CT }, state });
const HILL: Setting = { terrain: [[12, { level: 3 }]] };
const battery = (ammo = "lrm-10-ammo", row = 13) => armed(["clan-lrm-10", ammo], row);

describe("BT-T1: the phase stops for a unit that has something to do", () => {
  const isCalled = (table: Table, id = "mech", phase = "weapon") =>
    hasAttackIn(table.battle, table.battle, "friendly", phase)(table.unit(id));

  test("a target in range and sight, a jam to clear, or a blow to strike", () => {
    const units = [
      armed(["small-laser"], 11),
      armed(["small-laser"], 12),
      armed([GUN], 13),
      armed([GUN], 13, { jammed: [GUN] }),
    ];
    expect(units.map((unit) => isCalled(firing([unit, foe], HILL)))).toEqual([true, false, false, true]);
    expect([9, 10].map((row) => isCalled(brawling([mech("mech", row), foe]), "mech", "physical"))).toEqual([
      true,
      false,
    ]);
    expect(isCalled(firing([point("mech", 8, { gear: { LA: ["battle-claw"] } }), foe]))).toBe(true);
  });

  test("a building, though troops only if an enemy is inside", () => {
    const town = { terrain: [[9, building()]] };
    const shooters = [
      [armed([GUN])],
      [point("mech", 10)],
      [point("mech", 10), red(platoon("foe", 9))],
      [point("mech", 10), red(mech("foe", 30))],
    ];
    expect(shooters.map((units) => isCalled(firing(units, town)))).toEqual([true, false, true, false]);
  });

  test("an unseen target that is spotted, tagged or carries a pod, and a swarmer beside a rider", () => {
    const calledWith = (marks: object) => {
      const table = firing([battery(), mech("scout", 10), foe], HILL);
      Object.assign(openLedger(table.battle, table.unit("scout")), marks);
      return isCalled(table);
    };
    expect([{}, { spotting: "foe" }, { tagged: ["foe"] }].map(calledWith)).toEqual([false, true, true]);
    expect(
      isCalled(firing([battery("lrm-10-narc-ammo"), red(mech("foe", 8, { state: { narced: true } }))], HILL)),
    ).toBe(true);
    const riding = [
      mech("omni", 10),
      aboard(point("mech", 10), "omni"),
      red(aboard(point("swarm", 10), "omni", "swarming")),
    ];
    expect([isCalled(firing(riding, { switches: RULEBOOK })), isCalled(firing(riding))]).toEqual([true, false]);
  });

  test("BT-H3: an enemy to spot for a friend who has yet to fire, can reach it and cannot see it", () => {
    const spots = (launcher, table = firing([launcher, mech("scout", 10), foe], HILL)) =>
      spottable(table.battle, table.battle, table.unit("scout"))
        .map(({ id }) => id)
        .join();
    const launchers = [
      battery(),
      battery("lrm-10-ammo", 29),
      battery("lrm-10-ammo", 30),
      battery("lrm-10-ammo", 11),
      battery("lrm-5-ammo"),
      armed([GUN], 13),
    ];
    expect(launchers.map((launcher) => spots(launcher))).toEqual(["foe", "foe", "", "", "", ""]);
    expect(spots(red(battery()))).toBe("");
    const table = firing([battery(), mech("scout", 10), foe], HILL);
    expect(isCalled(table, "scout")).toBe(true);
    expect(spots(null, table.play(done("mech")))).toBe("");
  });
});

describe("firing", () => {
  test("a shot is one roll on the card, and marks each location once", () => {
    const table = firing([armed([GUN, "ppc"]), foe]).play(
      volley("mech", { weapon: GUN, target: "foe" }, { weapon: "ppc", target: "foe" }),
      MISS,
      MISS,
    );
    expect([table.told, table.ledger("mech").firedFrom]).toEqual([
      ["BT-H1 shot Large Laser foe", "BT-H1 shot PPC foe"],
      ["CT"],
    ]);
    expect(firing([platoon("foot", 9), foe]).play(fire("foot", "platoon", "foe"), MISS).told).toEqual([
      "BT-H1 shot ballistic foe",
    ]);
  });

  test("a unit's weapons leave out its anti-missile system", () => {
    expect(weaponsOf(armed([GUN, "anti-missile-system"])).map(({ id }) => id)).toEqual([GUN]);
  });

  test("BT-M7: a prone 'Mech's other arm stays silent, whatever else has fired", () => {
    const prone = mech("mech", 10, { gear: { CT: [GUN], LA: ["ppc"], RA: ["medium-laser"] }, state: { prone: true } });
    const shots = [GUN, "ppc", "medium-laser"].map((weapon) => ({ weapon, target: "foe" }));
    expect(firing([prone, foe]).refusal(volley("mech", ...shots))).toBe("BT-M7 proneOneArm");
  });

  test("BA-T2: a rider silences a weapon that is only partly under him", () => {
    const omni = mech("mech", 10, { omni: true, gear: { RA: [[GUN, { splitLocation: "RT", splitSlots: 1 }], "ppc"] } });
    const table = firing([omni, aboard(point("rider", 10), "mech"), foe]);
    expect([GUN, "ppc"].map((weapon) => table.refusal(fire("mech", weapon, "foe")))).toEqual([
      "BA-T2 riderInTheWay",
      null,
    ]);
  });

  test("BT-X5: a rider does not reach the swarmers of another carrier", () => {
    const units = [
      mech("omni", 10),
      aboard(point("rider", 10), "omni"),
      mech("other", 9),
      red(aboard(point("swarm", 9), "other", "swarming")),
    ];
    expect(firing(units, { switches: RULEBOOK }).refusal(fire("rider", LASER, "swarm"))).toBe("BA-T8 carried");
  });

  test("refusals name the target, and only standing buildings are targets", () => {
    const table = firing([armed([GUN]), mech("friend", 11), red(point("foe", 9))], {
      terrain: [
        [9, building("light", 2, 8)],
        [5, building()],
      ],
    });
    expect(["friend", "foe"].map((target) => table.why(fire("mech", GUN, target)))).toEqual([
      "friend friend",
      "BT-B3 sheltered foe",
    ]);
    expect(standingBuildings(table.play(fire("mech", GUN, hex(9)), 1, 2, 3).battle)).toEqual([hex(5)]);
    expect(standingBuildings(firing([]).battle)).toEqual([]);
  });
});

describe("blows", () => {
  test("an arm that the order names must be fit, even if the other is", () => {
    const table = brawling([mech("mech", 9, { state: { slotsHit: ["shoulder:LA:0"] } }), foe]);
    expect([
      table.refusal(strike("mech", "punch", "foe", "LA", "RA")),
      table.refusal(strike("mech", "punch", "foe")),
    ]).toEqual(["BT-D4 limbCrippled", null]);
  });

  test("BT-V1: a rotor takes a kick in full", () => {
    const table = brawling([mech("mech", 9), red(vehicle("foe", 8, { motion: "vtol" }))]);
    expect(table.play(strike("mech", "kick", "foe"), HIT, rolls(10)).armorLost("foe")).toEqual({ rotor: 10 });
  });

  test("BT-P4: a thrasher that fails its roll falls", () => {
    const table = brawling([mech("mech", 9, { state: { prone: true } }), red(platoon("foe", 9))]);
    expect(table.play(strike("mech", "thrash", "foe"), FAIL, fallsForward()).told).toContain(
      "BT-S2 falls mech thrash 5",
    );
  });

  test("BT-B5: only a standing 'Mech strikes a building, and a quad only kicks", () => {
    const refusal = (unit, kind: "punch" | "kick") =>
      brawling([unit], { terrain: [[9, building()]] }).refusal({ type: "smash", unit: "mech", kind, hex: hex(9) });
    const quad = mech("mech", 10, { quad: true });
    expect([refusal(quad, "kick"), refusal(quad, "punch"), refusal(vehicle("mech", 10), "kick")]).toEqual([
      null,
      "noSuchAttack",
      "noSuchAttack",
    ]);
    expect(refusal(mech("mech", 10, { state: { prone: true } }), "kick")).toBe("BT-M7 standFirst");
  });

  test("BT-P1, BT-P2: a ram is an attack roll, and is made neither lying down nor at a unit in the air", () => {
    const ready = (target) => moving([mech("mech", 11, { jumpMP: 4 }), target]).play(done("foe"));
    const vtol = red(vehicle("foe", 8, { motion: "vtol", state: { elevation: 1 } }));
    expect(
      ready(vtol)
        .play(jump("mech", 9))
        .refusal(ram("mech", "foe", "deathFromAbove")),
    ).toBe("BT-P2 wrongLevel");
    const table = ready(foe).play(move("mech", 9));
    table.state("mech").prone = true;
    expect(table.refusal(ram("mech", "foe"))).toBe("BT-M7 standFirst");
    table.state("mech").prone = false;
    expect(
      table
        .play(ram("mech", "foe"))
        .skipTo("physical")
        .endPhase(FAIL)
        .events.find(({ type }) => type === "test").attack,
    ).toBe(true);
  });
});

test("BT-X5: mounting under a swarm subtracts what the riders would add", () => {
  const { battle } = moving([
    point("point", 10),
    mech("omni", 10),
    red(aboard(point("swarm", 10, { troopers: 4 }), "omni", "swarming")),
  ]);
  expect(total(mountUnderSwarmModifiers(battle, ...battle.units.slice(0, 3)))).toBe(5 + 2 - 3);
});
