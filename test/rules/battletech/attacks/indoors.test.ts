import { describe, expect, test } from "vitest";
import { occupantsReached } from "../../../../src/rules/battletech/attacks/shelter";
import { smashOptions } from "../../../../src/rules/battletech/attacks/smash";
import {
  brawling,
  building,
  done,
  fire,
  firing,
  hex,
  HIT,
  LASER,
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
  RULEBOOK,
  strike,
  vehicle,
  volley,
  type Setting,
  type Spot,
} from "../../../support/battletech";

const floor = (elevation: number) => ({ state: { elevation } });
const block = (type: Parameters<typeof building>[0], height: number, ...spots: Spot[]): Setting => ({
  terrain: spots.map((spot) => [spot, building(type, height)]),
  switches: RULEBOOK,
});
const ROW = block("medium", 5, 10, 9, 8, 7, 6);
const GUNS = { CT: ["medium-laser", "machine-gun", "machine-gun-ammo"] };
const gunner = (spot: Spot, elevation = 0) => mech("mech", spot, { gear: GUNS, ...floor(elevation) });
const BEAM = fire("mech", "medium-laser", "foe");

describe("BT-B5: fire within a building", () => {
  const elementals = (row: number, elevation: number) =>
    firing([point("point", 10), red(point("foe", row, floor(elevation)))], ROW);

  test.each([
    ["its own floor", 10, 0, 5],
    ["the next hex", 9, 0, 5],
    ["the third hex", 8, 0, 8],
    ["the fourth hex", 7, 0, 11],
    ["its own hex, one floor up", 10, 1, 6],
    ["its own hex, two floors up", 10, 2, 7],
    ["the next hex, one floor up", 9, 1, 8],
    ["the next hex, two floors up", 9, 2, 11],
  ])("a small laser at %s", (_place, row, elevation, needs) => {
    expect(elementals(row, elevation).toHit(fire("point", LASER, "foe"))).toBe(needs);
  });

  test("floors add to the range, and no more than two hexes and floors can be seen through", () => {
    const at = (row: number, elevation: number) => firing([gunner(10), red(mech("foe", row, floor(elevation)))], ROW);
    expect(at(8, 1).terms(BEAM)).toEqual(["BT-B5 indoors: 3"]);
    expect([at(6, 0).refusal(BEAM), at(8, 2).refusal(BEAM)]).toEqual(Array(2).fill("BT-L1 blocked.building"));
    const mortar = point("point", 10, { gear: { RA: ["ba-heavy-machine-gun"] } });
    const table = firing([mortar, red(point("foe", 9, floor(2)))], ROW);
    expect(table.why(fire("point", "ba-heavy-machine-gun", "foe"))).toBe("BT-H1 outOfRange 3 2");
  });

  test("a 'Mech fires at a platoon on another floor of its own hex, and a burst is halved", () => {
    const table = firing([gunner(10), red(platoon("foe", 10, floor(1)))], ROW);
    expect(table.toHit(BEAM)).toBe(6);
    table.play(fire("mech", "machine-gun", "foe"), HIT, rolls(7));
    expect(table.state("foe").troopersLost).toBe(4);
    expect(table.told.slice(1)).toEqual(["BT-I3 burst 7", "BT-B5 burstIndoors"]);
  });

  test.each([
    ["above", 1, 0, ["LA", "LT", "CT", "RT", "RA", "HD"]],
    ["below", 0, 1, ["LL", "LL", "LT", "RT", "RL", "RL"]],
  ])("a shot from %s has a table of its own", (_from, own, theirs, places) => {
    const struck = places.map((place, index) => {
      const table = firing([gunner(10, own), red(mech("foe", 9, floor(theirs)))], ROW);
      return Object.keys(table.play(BEAM, HIT, index + 1, place === "HD" ? PASS : []).armorLost("foe"));
    });
    expect(struck.flat()).toEqual(places);
  });

  test("from another floor a prone 'Mech is hit on the front row, and a vehicle on a random side", () => {
    const prone = (facing: number) =>
      firing([gunner(10, 1), red(mech("foe", 9, { state: { prone: true } }), facing)], ROW).play(BEAM, HIT, rolls(7));
    expect([prone(1).armorLost("foe"), prone(0).armorLost("foe")]).toEqual([{ CT: 1 }, { CTr: 1 }]);
    const table = firing([gunner(10, 1), red(vehicle("foe", 9))], ROW);
    expect(table.play(BEAM, HIT, 3, rolls(7)).armorLost("foe")).toEqual({ left: 1 });
  });

  test.each([
    ["light", 1, 5],
    ["medium", 1, 5],
    ["heavy", 1, 4],
    ["hardened", 1, 2],
    ["hardened", 0, 5],
  ] as const)("in a %s building, suits on floor %i take %i of a medium laser", (type, elevation, damage) => {
    const table = firing([gunner(10), red(point("foe", 9, floor(elevation)))], block(type, 3, 10, 9));
    expect(table.play(BEAM, HIT, 1).groups).toEqual([damage]);
  });

  test("a floor of a hardened building spares half of the platoon's losses", () => {
    const table = firing([gunner(10), red(platoon("foe", 9, floor(1)))], block("hardened", 3, 10, 9));
    expect(table.play(fire("mech", "machine-gun", "foe"), HIT, rolls(12)).state("foe").troopersLost).toBe(3);
  });

  test("any hex of one's own building is hit without a roll", () => {
    const shot = fire("mech", "medium-laser", hex(8));
    expect(firing([gunner(10)], block("heavy", 1, 10, 9, 8)).toHit(shot)).toBe(0);
    expect(firing([gunner(10)], block("heavy", 1, 10, 8)).terms(shot)).toEqual(["BT-B3 targetImmobile: -4"]);
  });
});

describe("BT-B3: fire from outside", () => {
  const archer = (row: number) => mech("mech", row, { gear: { CT: ["clan-lrm-20", "lrm-20-ammo", "medium-laser"] } });
  const SALVO = fire("mech", "clan-lrm-20", hex(9));

  test("20 LRMs at a heavy building give a point four hits of 1", () => {
    const table = firing([archer(10), red(point("foe", 9))], block("heavy", 2, 9)).play(SALVO, 1, 2, 3, 4);
    expect(table.wounds("foe")).toEqual([1, 1, 1, 1, 0]);
    expect(table.told).toEqual([
      "BT-B3 shot LRM 20 (Clan) at 0509",
      "BT-B3 buildingHit 0509 20 70",
      "BT-B3 buildingShare foe 4",
    ]);
  });

  test.each([
    ["light", [4, 4, 4, 4]],
    ["medium", [3, 3, 3, 3]],
    ["hardened", []],
  ] as const)("BT-B1: a %s building passes on %j of four fives", (type, shares) => {
    const table = firing([archer(10), red(point("foe", 9))], { terrain: [[9, building(type, 2, 90)]] });
    expect(table.play(SALVO, [1, 2, 3, 4].slice(0, shares.length)).groups).toEqual(shares);
  });

  test("a platoon loses a trooper to each group, and friends inside suffer too", () => {
    const table = firing([archer(10), red(platoon("foe", 9)), platoon("friend", 9, floor(1))], block("heavy", 2, 9));
    table.play(SALVO);
    expect([table.state("foe").troopersLost, table.state("friend").troopersLost]).toEqual([4, 4]);
  });

  test("infantry on a floor that the firer cannot see takes nothing", () => {
    const units = [archer(12), red(point("low", 9)), red(point("high", 9, floor(3))), red(point("roof", 9, floor(4)))];
    const table = firing(units, {
      terrain: [
        [9, building("medium", 4)],
        [10, { level: 2 }],
      ],
    });
    expect(occupantsReached(table.battle, table.unit("mech"), hex(9)).map(({ id }) => id)).toEqual(["high"]);
    table.play(fire("mech", "medium-laser", hex(9)), HIT, 1);
    expect([table.wounds("low")[0], table.wounds("high")[0], table.wounds("roof")[0]]).toEqual([0, 3, 0]);
  });

  test("a 'Mech in a building 1 high has partial cover, and the building takes its leg hits", () => {
    const inside = (height: number) => firing([gunner(11), red(mech("foe", 9))], block("medium", height, 9));
    expect([inside(1).terms(BEAM), inside(2).terms(BEAM)]).toEqual([["BT-L2 partialCover: 1"], []]);
    const legHit = inside(1).play(BEAM, HIT, rolls(5));
    expect([legHit.armorLost("foe"), legHit.battle.buildingDamage[0]?.lost]).toEqual([{}, 5]);
    const bodyHit = inside(1).play(BEAM, HIT, rolls(7));
    expect([bodyHit.armorLost("foe"), bodyHit.battle.buildingDamage[0]?.lost]).toEqual([{ CT: 1 }, 4]);
  });

  test("a miss from the next hex hits the building, and from farther away nothing", () => {
    const missed = (row: number) =>
      firing([gunner(row), red(mech("foe", 9)), red(point("suits", 9))], block("medium", 2, 9)).play(BEAM, MISS);
    expect([missed(10).battle.buildingDamage, missed(11).battle.buildingDamage]).toEqual([
      [{ ...hex(9), lost: 5 }],
      [],
    ]);
  });

  test("a Streak that fails to lock leaves the building alone", () => {
    const launcher = mech("mech", 10, { gear: { CT: ["streak-srm-2", "streak-srm-2-ammo"] } });
    const table = firing([launcher, red(mech("foe", 9))], block("medium", 2, 9));
    expect(table.play(fire("mech", "streak-srm-2", "foe"), MISS).battle.buildingDamage).toEqual([]);
  });

  test("BT-F2: an inferno finds each unit inside on a 5 or 6, and infantry feels only its share", () => {
    const launcher = mech("mech", 10, { gear: { CT: ["srm-4", "srm-4-inferno-ammo"] } });
    const table = firing([launcher, red(mech("foe", 9)), red(platoon("foot", 9))], block("medium", 2, 9));
    table.play(fire("mech", "srm-4", hex(9)), [4, 5, 6, 1], [5, 5, 6, 6]);
    expect([table.ledger("foe").outsideHeat, table.state("foot").troopersLost]).toEqual([4, 6]);
    expect(table.told.slice(1)).toEqual([
      "BT-F2 infernosInside foe 2",
      "BT-F3 heated foe 4",
      "BT-F2 infernosInside foot 2",
      "BT-B3 buildingHit 0509 8 32",
    ]);
  });

  test("a shot declared at a building that an earlier one brought down says so, and spends its ammunition", () => {
    const table = firing([mech("mech", 10, { gear: { CT: ["ac-20", "ac-20", "ac-20-ammo"] } })], block("light", 2, 9));
    table.play(volley("mech", { weapon: "ac-20", target: hex(9) }, { weapon: "ac-20#2", target: hex(9) }));
    expect(table.told.slice(1)).toEqual([
      "BT-B3 buildingHit 0509 20 0",
      "BT-B4 collapse 0509",
      "BT-T1 alreadyCollapsed AC/20 0509",
    ]);
    expect(table.state("mech").spent).toEqual([{ item: "ac-20-ammo", shots: 2 }]);
  });
});

describe("BT-B5: blows and buildings", () => {
  test.each(["punch", "kick"] as const)("no %s from outside reaches a 'Mech inside", (kind) => {
    const table = brawling([mech("mech", 10), red(mech("foe", 9))], block("medium", 2, 9));
    expect(table.why(strike("mech", kind, "foe"))).toBe("BT-B5 behindWalls foe");
  });

  test("a 'Mech inside strikes out, and on its own floor at +1, where a miss hits the building", () => {
    const KICK = strike("mech", "kick", "foe");
    expect(brawling([mech("mech", 10), red(mech("foe", 9))], block("medium", 2, 10)).toHit(KICK)).toBe(3);
    const together = () => brawling([mech("mech", 10), red(mech("foe", 9))], ROW);
    expect(together().terms(KICK)).toEqual(["BT-B5 indoors: 1", "BT-P1 kick: -2"]);
    expect(together().play(KICK, HIT, 1).groups).toEqual([10]);
    expect(together().play(KICK, MISS).battle.buildingDamage).toEqual([{ ...hex(9), lost: 10 }]);
    const upstairs = brawling([mech("mech", 10), red(mech("foe", 9, floor(1)))], ROW);
    expect(upstairs.refusal(strike("mech", "punch", "foe"))).toBe("BT-B5 behindWalls");
  });

  test("a building is punched and kicked without a roll, and infantry inside takes its share", () => {
    const table = (height = 2) => brawling([mech("mech", 10), red(point("foe", 9))], block("medium", height, 9, 8, 11));
    const smash = (kind: "punch" | "kick", row = 9) => ({ type: "smash", unit: "mech", kind, hex: hex(row) }) as const;
    const punched = table().play(smash("punch"), 1, 2);
    expect([punched.groups, punched.ledger("mech").acted]).toEqual([[3, 3], true]);
    expect(punched.told.slice(0, 3)).toEqual([
      "BT-B5 strike withLimb punch LA at 0509",
      "BT-B5 strike withLimb punch RA at 0509",
      "BT-B3 buildingHit 0509 10 30",
    ]);
    expect(table(1).play(smash("kick"), 1).groups).toEqual([5]);
    expect(
      [smash("punch"), smash("kick", 8), smash("kick", 11), smash("kick", 10)].map((order) => table(1).refusal(order)),
    ).toEqual(["BT-P2 wrongLevel", "BT-P1 notAdjacent", "BT-P1 outOfArc", "noSuchTarget"]);
    const { battle } = table();
    expect(smashOptions(battle, battle.units[0]).map(({ kind, groups }) => [kind, groups])).toEqual([
      ["punch", [5, 5]],
      ["kick", [10]],
    ]);
    expect(smashOptions(battle, battle.units[1])).toEqual([]);
  });

  test("no charge from outside reaches it either", () => {
    const table = moving([mech("mech", 12), red(mech("foe", 9))], block("light", 2, 9));
    expect(table.play(done("foe")).play(move("mech", 10)).refusal(ram("mech", "foe"))).toBe("BT-B5 behindWalls");
  });
});
