import { expect, test } from "vitest";
import {
  aboard,
  brawling,
  FAIL,
  fallsForward,
  fire,
  firing,
  hex,
  HIT,
  hurt,
  jump,
  LASER,
  mech,
  move,
  moving,
  point,
  red,
  rolls,
  strike,
  vehicle,
  type Options,
} from "../../../support/battletech";

const SHAKE = { type: "shakeOff", unit: "victim" } as const;
const swarmers = (options?: Options<"point">) => aboard(red(point("swarm", 10, options)), "victim", "swarming");
const MAGNETIC = { gear: { LA: ["magnetic-claw"], RA: ["magnetic-claw"] } };

test("an arm that misses strikes the 'Mech, and one that hits removes the swarmers (BT-X4)", () => {
  const table = brawling([mech("victim", 10, { tons: 70 }), swarmers()]);
  table.play(strike("victim", "brushOff", "swarm", "LA", "RA"), rolls(8), 3, rolls(10), 1, 2, 3, 4);
  expect([table.targetNumbers, table.armorLost("victim")]).toEqual([[9, 9], { CT: 7 }]);
  expect([table.state("swarm").carrier, table.wounds("swarm")]).toEqual([null, [2, 2, 2, 1, 0]]);
});

test("BT-X4: magnetic claws add 1 to the arm, jump and erratic rolls, but not to dropping prone", () => {
  const units = [mech("victim", 10, { jumpMP: 3 }), swarmers(MAGNETIC)];
  expect(brawling(units).toHit(strike("victim", "brushOff", "swarm"))).toBe(10);
  expect(moving(units).play(jump("victim", 8), FAIL).targetNumbers).toEqual([10]);
  expect(moving(units).play(SHAKE, FAIL).targetNumbers).toEqual([5]);
  expect(moving([vehicle("victim", 10), swarmers(MAGNETIC)]).play(SHAKE, FAIL).targetNumbers).toEqual([10]);
});

test("BT-X4: a jump throws them off for 1 damage each an MP, and a failure is no fall", () => {
  const units = [mech("victim", 10, { jumpMP: 4 }), swarmers()];
  const table = moving(units).play(jump("victim", 7), rolls(9));
  expect([table.unit("swarm").hex, table.wounds("swarm")]).toEqual([hex(7), [3, 3, 3, 3, 3]]);
  expect(table.endPhase().refusal(fire("swarm", LASER, "victim"))).toMatch(/inactive/);
  const failed = moving(units).play(jump("victim", 7), rolls(8));
  expect([failed.state("swarm").carrier, failed.state("victim").prone]).toEqual(["victim", false]);
});

test("BT-X4: dropping prone is a fall that throws them off, or on a failure only lying down", () => {
  const units = [mech("victim", 10), swarmers()];
  const table = moving(units).play(SHAKE, rolls(5), fallsForward(), rolls(3), 1, 2);
  expect([table.armorLost("victim"), table.wounds("swarm")]).toEqual([{ CT: 5 }, [2, 1, 0, 0, 0]]);
  const failed = moving(units).play(SHAKE, rolls(4));
  expect([failed.state("victim").prone, failed.state("swarm").carrier, failed.groups]).toEqual([true, "victim", []]);
});

test("BT-X4: erratic driving counts as flanking but spends only Cruising MP", () => {
  const units = [vehicle("victim", 10), swarmers()];
  const table = moving(units).play(move("victim", 6)).play(SHAKE, rolls(9));
  expect([table.ledger("victim").gait, table.wounds("swarm")]).toEqual(["run", [1, 1, 1, 1, 1]]);
  expect(moving(units).play(move("victim", 5)).refusal(SHAKE)).toBe("BT-X4 erratic");
});

test("BT-X4: off a flying VTOL each takes 1 a level, unless it can jump", () => {
  const vtol = vehicle("victim", 10, { motion: "vtol", state: { elevation: 4 } });
  const drop = (jumpMP: number) =>
    moving([vtol, swarmers({ jumpMP })])
      .play(SHAKE, rolls(7))
      .wounds("swarm")[0];
  expect([drop(0), drop(3)]).toEqual([4, 0]);
});

test("BT-X4: they drop unharmed from a wreck, and drown in deep water", () => {
  const table = firing([vehicle("victim", 10), swarmers()]).play(hurt("victim", 50), rolls(7), 1);
  expect([table.state("swarm").carrier, table.wounds("swarm")]).toEqual([null, [0, 0, 0, 0, 0]]);
  const wet = brawling([mech("victim", 10), swarmers()], { terrain: [[10, { water: 1 }]] });
  expect(wet.play(strike("victim", "brushOff", "swarm", "LA"), HIT).isDestroyed("swarm")).toBe(true);
});

test("BT-X4: a unit with no swarmers has nobody to shake off", () => {
  expect(moving([mech("victim", 10)]).refusal(SHAKE)).toBe("BT-X4 notSwarmed");
});
