import { describe, expect, test } from "vitest";
import {
  aboard,
  done,
  fire,
  firing,
  HIT,
  jump,
  LASER,
  mech,
  MISS,
  move,
  moving,
  PASS,
  platoon,
  point,
  red,
  rolls,
  RULEBOOK,
  SRM,
  times,
  vehicle,
  volley,
} from "../../../support/battletech";

const foe = red(mech("foe", 8));
const armed = (...RA: string[]) => ({ gear: { RA } });
const laserAt = (target: string) => ({ weapon: LASER, target });
const srmAt = (target: string) => ({ weapon: SRM, target });

describe("battle armor fire", () => {
  test("BA-A1: a point fires all its weapons, and only missiles spend ammunition", () => {
    const table = firing([point("point", 10), foe]).play(
      volley("point", laserAt("foe"), srmAt("foe")),
      HIT,
      rolls(2, 7),
      MISS,
    );
    expect([table.targetNumbers, table.state("point").spent]).toEqual([[6, 4], [{ item: "ba-srm-2-ammo", shots: 1 }]]);
    table
      .skipTo("weapon")
      .play(fire("point", SRM, "foe"), MISS)
      .skipTo("weapon");
    expect(table.refusal(fire("point", SRM, "foe"))).toBe("BT-E1 noAmmo");
  });

  test("BA-A2: one roll serves every trooper, and nobody fires again", () => {
    const table = firing([point("point", 10), foe]).play(
      fire("point", LASER, "foe"),
      HIT,
      rolls(12),
      times(5, rolls(7)),
    );
    expect([table.targetNumbers.length, table.groups]).toEqual([1, [3, 3, 3, 3, 3]]);
    expect(table.refusal(fire("point", SRM, "foe"))).toBe("BT-T1 alreadyActed");
  });

  test("BA-A3: a secondary target in any direction is +1, and needs another weapon", () => {
    const table = firing([point("point", 10), foe, red(mech("behind", 11))]);
    expect(table.refusal(volley("point", laserAt("foe"), laserAt("behind")))).toBe("BA-A3 weaponTwice");
    expect(table.play(volley("point", laserAt("foe"), srmAt("behind")), MISS, MISS).targetNumbers).toEqual([6, 5]);
  });

  test("a Point that jumped pays nothing for it (BA-A4)", () => {
    const table = moving([point("point", 13), red(mech("foe", 3))])
      .play(jump("point", 10))
      .play(done("point"));
    table
      .play(move("foe", 8))
      .endPhase()
      .play(fire("point", LASER, "foe"), rolls(8, 9, 7, 7, 10, 5));
    expect([table.targetNumbers, table.armorLost("foe")]).toEqual([[8], { CT: 6, LA: 3, RL: 3 }]);
  });

  test.each([
    [5, [7], 3],
    [3, [7], 2],
    [1, [], 1],
  ])("BA-A5: %i living troopers roll %j and %i hit", (alive, cluster, hits) => {
    const squad = point("point", 10, { state: { damage: times(5 - alive, 11) } });
    const table = firing([squad, foe]).play(fire("point", LASER, "foe"), HIT, rolls(...cluster), times(hits, rolls(7)));
    expect(table.groups).toEqual(times(hits, 3));
  });

  test("five SRM 2s roll on size 10 (BA-A6)", () => {
    const table = firing([point("point", 10), foe]).play(
      fire("point", SRM, "foe"),
      HIT,
      rolls(7, 3, 6, 7, 8, 8, 12),
      PASS,
    );
    expect([table.armorLost("foe"), table.state("foe").pilotHits]).toEqual([{ RA: 2, RT: 2, CT: 2, LT: 4, HD: 2 }, 1]);
  });

  test("eight missiles on a roll of 4 score 4 (BT-C1)", () => {
    const table = firing([point("point", 10, { troopers: 4 }), foe]);
    expect(table.play(fire("point", SRM, "foe"), HIT, rolls(4), times(4, rolls(7))).groups).toEqual([2, 2, 2, 2]);
  });

  test.each([1, 2, 3, 4, 5, 6])("%i living troopers fire twice as many missiles", (alive) => {
    const squad = point("point", 10, { troopers: 6, state: { damage: times(6 - alive, 11) } });
    const table = firing([squad, foe]).play(fire("point", SRM, "foe"), HIT, rolls(12), times(2 * alive, rolls(7)));
    expect(table.armorLost("foe")).toEqual({ CT: 4 * alive });
  });

  const barrage = (rack: number, switches: object, cluster: number[], hits: number) => {
    const squad = point("point", 10, { troopers: 6, gear: { body: [["ba-srm-6-os", { rack }]] } });
    const table = firing([squad, red(vehicle("foe", 8, { armor: { front: 200 } }))], { switches });
    return table.play(fire("point", "ba-srm-6-os", "foe"), HIT, rolls(...cluster), times(hits, rolls(7))).groups.length;
  };

  test("36 missiles roll on 30, or under Rulebook on 18 and 18 (BA-A7)", () => {
    expect([barrage(6, {}, [7], 18), barrage(6, RULEBOOK, [7, 9], 25)]).toEqual([18, 25]);
  });

  test("BA-A7: 72 missiles are two batches of 30, and under Rulebook none is lost", () => {
    expect([barrage(12, {}, [12, 12], 60), barrage(12, RULEBOOK, [12, 12, 12], 72)]).toEqual([60, 72]);
  });

  test("BA-A8: every missile finds its own location, an LRM too", () => {
    const table = firing([point("point", 10, { troopers: 2, ...armed("ba-clan-lrm-3-os") }), foe]);
    table.play(fire("point", "ba-clan-lrm-3-os", "foe"), HIT, rolls(12, 4, 5, 6, 7, 8, 9));
    expect(table.armorLost("foe")).toEqual({ RA: 1, RL: 1, RT: 1, CT: 1, LT: 1, LL: 1 });
  });

  test("BA-A10, BT-I4: one anti-personnel attack a turn, at infantry only", () => {
    const AP = "ba-ap-weapon";
    const table = firing([point("point", 10, armed(AP, AP)), foe, red(point("suits", 10))]);
    expect(table.refusal(fire("point", AP, "foe"))).toBe("BA-A10 infantryOnly");
    const both = volley("point", { weapon: AP, target: "suits" }, { weapon: `${AP}#2`, target: "suits" });
    expect(table.refusal(both)).toBe("BT-I4 oneAntiPersonnel");
    table.play(fire("point", AP, "suits"), HIT, rolls(12), 1, 2);
    expect([table.targetNumbers, table.groups]).toEqual([[4 - 2 + 1], [2, 1]]);
  });

  test("anti-personnel weapons against a platoon in the open", () => {
    const table = firing([point("point", 10, armed("ba-ap-weapon")), red(platoon("foot", 9))]);
    table.play(fire("point", "ba-ap-weapon", "foot"), rolls(6, 11));
    expect([table.targetNumbers, table.state("foot").troopersLost]).toEqual([[4], 6]);
  });
});

describe("fire from 'Mechs", () => {
  const gunner = (...gear: string[]) => mech("mech", 10, armed(...gear));

  test.each([
    ["lrm-20", "lrm-20-ammo", {}, [7], [5, 5, 2]],
    ["lb-x-5", "lb-x-5-cluster-ammo", {}, [7], [1, 1, 1]],
    ["ultra-ac-5", "ultra-ac-5-ammo", { rate: 2 }, [8], [5, 5]],
    ["streak-srm-2", "streak-srm-2-ammo", {}, [], [2, 2]],
  ])("BT-C2: the groups of a %s", (weapon, ammo, more, cluster, groups) => {
    const table = firing([gunner(weapon, ammo), foe]);
    expect(
      table.play(fire("mech", weapon, "foe", more), HIT, rolls(...cluster), times(groups.length, rolls(7))).groups,
    ).toEqual(groups);
  });

  test("BT-C2: a Streak that misses spends nothing", () => {
    const table = firing([gunner("streak-srm-2", "streak-srm-2-ammo"), foe]).play(
      fire("mech", "streak-srm-2", "foe"),
      MISS,
    );
    expect([table.state("mech").spent, table.ledger("mech").heat]).toEqual([[], 0]);
  });

  test.each([
    ["no jammer", [], 8],
    ["a 'Mech's suite 6 hexes off", [red(mech("ecm", 2, armed("ecm-suite")))], 6],
    ["a 'Mech's suite 7 hexes off", [red(mech("ecm", 1, armed("ecm-suite")))], 8],
    ["a suit's suite on the line", [red(point("ecm", 9, armed("ba-ecm-suite")))], 6],
    ["a carried suite (BA-T8)", [aboard(red(point("ecm", 8, armed("ba-ecm-suite"))), "foe", "inside")], 8],
  ])("BT-H4: Artemis with %s", (_, jammers, hits) => {
    const table = firing([gunner("clan-lrm-10", "lrm-10-artemis-ammo", "artemis-iv"), foe, ...jammers]);
    expect(table.play(fire("mech", "clan-lrm-10", "foe"), HIT, rolls(7, 7, 7)).armorLost("foe")).toEqual({ CT: hits });
  });

  test("BT-H3: indirect fire needs a spotter, and costs 1, and 1 more if the spotter fires", () => {
    const table = firing([gunner("clan-lrm-10", "lrm-10-ammo"), foe, point("eyes", 7)], {
      terrain: [[9, { level: 3 }]],
    });
    expect(table.refusal(fire("mech", "clan-lrm-10", "foe"))).toBe("BT-L1 blocked.hill");
    expect(table.play({ ...fire("eyes", LASER, "foe"), spot: "foe" }, MISS).targetNumbers).toEqual([5]);
    expect(table.toHit(fire("mech", "clan-lrm-10", "foe"))).toBe(6);
  });
});

test("BT-C2, BT-T1: an anti-missile system takes 4 off one attack a turn, even if it is shot away in that phase", () => {
  const defended = red(
    mech("foe", 8, { armor: { RT: 0 }, gear: { RT: ["anti-missile-system"], LT: ["anti-missile-system-ammo"] } }),
  );
  const table = firing([mech("mech", 10, armed("small-laser")), point("a", 10), point("b", 9), defended]);
  expect(table.play(fire("mech", "small-laser", "foe"), HIT, rolls(6, 8)).state("foe").slotsHit).toHaveLength(1);
  expect(table.play(fire("a", SRM, "foe"), HIT, rolls(7), times(3, rolls(7))).groups).toHaveLength(3);
  expect(table.play(fire("b", SRM, "foe"), HIT, rolls(7), times(6, rolls(7))).groups).toHaveLength(6);
});
