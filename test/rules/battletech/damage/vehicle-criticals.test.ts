import { expect, test } from "vitest";
import { fire, firing, hurt, mech, red, rolls, vehicle, type Options } from "../../../support/battletech";

const GUNS = { front: ["medium-laser"], turret: ["small-laser"] };
/** A roll of 2 is a critical hit on the front, and a 12 on the turret. */
function critical(location: 2 | 12, roll: number, options?: Options<"vehicle">) {
  const tank = vehicle("tank", 10, { turret: true, gear: GUNS, ...options });
  return firing([tank, red(mech("foe", 9))]).play(hurt("tank", 1), rolls(location, roll));
}

test.each([
  [6, { faults: ["driver"] }],
  [7, { jammed: ["medium-laser"] }],
  [8, { stabilizersHit: ["front"] }],
  [9, { sensorHits: 1 }],
  [10, { faults: ["commander"], stunnedTurns: 1 }],
  [12, { destroyed: true }],
])("BT-V3: a front critical hit of %i", (roll, state) => {
  expect(critical(2, roll).state("tank")).toMatchObject(state);
});

test("BT-V3: a stabilizer hit doubles the movement modifier, and a stunned crew sits out one turn", () => {
  const shot = fire("tank", "medium-laser", "foe");
  expect(critical(2, 8).moved("tank", 1, "run").toHit(shot)).toBe(8);
  const stunned = critical(2, 10).skipTo("weapon");
  expect([stunned.refusal(shot), stunned.speed("tank")]).toEqual(["BT-V3 stunned", "4/4"]);
  expect(stunned.skipTo("weapon").toHit(shot)).toBe(5);
});

test("BT-V3: a jammed turret is cleared in place of an attack, and a second jam locks it", () => {
  const table = critical(12, 7).skipTo("weapon").play({ type: "unjam", unit: "tank" });
  expect(table.state("tank").faults).not.toContain("turretJammed");
  expect(table.play(hurt("tank", 1), rolls(12, 7)).state("tank").faults).toContain("turretLocked");
});

test("BT-V3: exploding ammunition destroys a vehicle, or with CASE strips its rear armor", () => {
  expect(critical(12, 11, { gear: { body: ["ac-20-ammo"] } }).isDestroyed("tank")).toBe(true);
  const cased = critical(12, 11, { gear: { body: ["ac-20-ammo", "case"] } });
  expect([cased.isDestroyed("tank"), cased.armorLost("tank")]).toEqual([false, { turret: 1, rear: 40 }]);
});
