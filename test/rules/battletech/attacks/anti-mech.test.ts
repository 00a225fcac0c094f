import { expect, test } from "vitest";
import {
  aboard,
  brawling,
  fire,
  firing,
  hex,
  HIT,
  LASER,
  mech,
  MISS,
  move,
  platoon,
  point,
  red,
  rolls,
  strike,
  vehicle,
  type Options,
  type Setting,
} from "../../../support/battletech";

const foe = red(mech("foe", 10));
const [LEGS, SWARM] = [strike("point", "legAttack", "foe"), strike("point", "swarm", "foe")];
const VIBRO = { gear: { RA: [LASER, "vibro-claw"], LA: ["vibro-claw"] } };
const NO = "BA-A9 noAntiMech";

test("BA-A9: an anti-'Mech attack is made in the target's hex, instead of firing", () => {
  const table = firing([point("point", 10), point("other", 10), point("far", 11), foe]);
  expect(table.refusal(strike("far", "swarm", "foe"))).toBe("BT-X1 notInTargetHex");
  expect(table.play(LEGS, MISS).refusal(fire("point", LASER, "foe"))).toBe("BT-T1 alreadyActed");
  expect(table.refusal(strike("other", "legAttack", "foe"))).toBe("BT-X1 oneLegAttack");
});

test.each<[Options<"point">, (string | null)[]]>([
  [{ gear: { LA: ["basic-manipulator", "basic-manipulator"] } }, [null, null]],
  [{ gear: { LA: ["basic-manipulator"] } }, [NO, NO]],
  [{ weightClass: "heavy" }, [NO, NO]],
  [{ quad: true }, [NO, NO]],
  [{ umuMP: 3 }, ["BA-A9 umuLegAttack", "BA-A9 umuSwarm"]],
])("a suit with %j (BA-A9)", (suit, refusals) => {
  const table = firing([point("point", 10, suit), foe]);
  expect([table.refusal(LEGS), table.refusal(SWARM)]).toEqual(refusals);
});

test.each([
  [6, 5, 7],
  [4, 5, 7],
  [3, 7, 10],
  [2, 10, 10],
  [1, 12, 10],
])("BT-X1: %i troopers need %i for the legs and %i to swarm", (troopers, ...needs) => {
  const table = firing([point("point", 10, { troopers }), foe]);
  expect([table.toHit(LEGS), table.toHit(SWARM)]).toEqual(needs);
});

test("a leg attack deals 4 and rolls for critical hits (BT-X2)", () => {
  const table = firing([point("point", 10, { troopers: 3 }), foe], { terrain: [[10, { woods: 1 }]] }).moved("foe", 4);
  table.play(LEGS, rolls(9), 2, rolls(10), 4, 1);
  expect([table.targetNumbers, table.armorLost("foe"), table.state("foe").slotsHit]).toEqual([
    [9],
    { RL: 4 },
    ["foot:RL:0", "hip:RL:0"],
  ]);
});

test("riders make a swarm harder (BT-X5)", () => {
  const table = firing([point("point", 10, { troopers: 4 }), foe, aboard(red(point("riders", 10)), "foe")]).moved(
    "foe",
    3,
  );
  expect([table.play(SWARM, rolls(10)).targetNumbers, table.state("point").carrier]).toEqual([[11], null]);
});

test("swarmers ride along, and from the next turn hit as one group (BT-X3)", () => {
  const table = firing([
    point("point", 10),
    red(mech("foe", 10, { tons: 75, armor: { RTr: 6 }, gear: { RT: ["ppc"] } })),
  ]);
  expect(table.play(SWARM, HIT).groups).toEqual([]);
  table
    .skipTo("movement")
    .play(move("foe", 12))
    .endPhase()
    .play(strike("point", "swarmDamage", "foe"), rolls(4, 7, 8), 1);
  expect([table.armorLost("foe"), table.structureLost("foe")]).toEqual([{ RTr: 6 }, { RT: 9 }]);
  expect([table.state("foe").slotsHit.length, table.unit("point").hex]).toEqual([1, hex(12)]);
});

test("a swarm takes the situational modifiers, and vibro-claws add their damage", () => {
  const woods: Setting = { terrain: [[10, { woods: 1 }]] };
  const against = (target: Parameters<typeof red>[0]) => firing([point("point", 10), red(target)], woods).toHit(SWARM);
  const targets = [
    mech("foe", 10, { state: { prone: true } }),
    mech("foe", 10, { state: { shutDown: true } }),
    vehicle("foe", 10),
  ];
  expect(targets.map(against)).toEqual([6, 4, 6]);
  const table = firing([point("point", 10, VIBRO), foe])
    .play(SWARM, HIT)
    .skipTo("weapon");
  expect(table.play(strike("point", "swarmDamage", "foe"), rolls(7, 2)).groups).toEqual([17]);
  expect(firing([point("point", 10, VIBRO), foe]).play(LEGS, HIT, 1, rolls(2)).groups).toEqual([6]);
});

test("vibro-claws strike infantry in the Physical Attack Phase (BA-A11, BT-I5)", () => {
  const units = [point("point", 10, { troopers: 4, ...VIBRO }), red(platoon("foot", 10)), red(point("suits", 10))];
  const table = brawling(units, { terrain: [[10, { woods: 1 }]] }).play(
    strike("point", "vibroClaw", "foot"),
    rolls(5, 7),
  );
  expect([table.targetNumbers, table.state("foot").troopersLost]).toEqual([[5], 6]);
  expect(brawling(units).play(strike("point", "vibroClaw", "suits"), HIT, rolls(7), 1, 2, 3).groups).toEqual([2, 2, 2]);
  expect(firing(units).refusal(strike("point", "vibroClaw", "foot"))).toBe("BT-T1 wrongPhase");
});

test.each(["legAttack", "swarm"] as const)("BA-A9: no %s follows a jump on a mechanical booster", (kind) => {
  const gear = { LA: ["battle-claw"], body: ["mechanical-jump-booster"] };
  const refusal = (jumpMP: number, gait: "jump" | "walk") =>
    firing([point("point", 10, { gear, jumpMP }), red(mech("foe", 10))])
      .moved("point", 1, gait)
      .refusal(strike("point", kind, "foe"));
  expect([refusal(0, "jump"), refusal(0, "walk"), refusal(3, "jump")]).toEqual(["BA-A9 sprung", null, null]);
});

test("BT-G9: tracks make a leg attack 2 easier, and a swarm no easier", () => {
  const needs = (kind: "legAttack" | "swarm", gear: object) =>
    firing([point("point", 10), red(mech("foe", 10, { gear }))]).toHit(strike("point", kind, "foe"));
  const tracks = { LL: ["tracks"], RL: ["tracks"] };
  expect([needs("legAttack", {}), needs("legAttack", tracks), needs("swarm", tracks)]).toEqual([5, 3, 7]);
});
