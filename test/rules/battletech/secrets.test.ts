import { expect, test } from "vitest";
import { battletechBot } from "../../../src/bot/battletech";
import { seededDice, seededRandom } from "../../../src/rules/core/dice";
import { battletech } from "../../../src/rules/battletech/game";
import type { Unit } from "../../../src/rules/battletech/model/unit";
import { orderOf } from "../../../src/rules/battletech/orders";
import { seenBySide } from "../../../src/rules/battletech/secrets";
import {
  aboard,
  fire,
  LASER,
  mech,
  move,
  point,
  red,
  strike,
  Table,
  vehicle,
  type Spot,
} from "../../support/battletech";

const hidden = <U extends Unit>(unit: U): U => ({ ...unit, hidden: true });
const seenByBlue = ({ battle }: Table) => seenBySide(battle, "friendly").units.map(({ id }) => id);

test("BT-T3: a side sees its own hidden units, and not the enemy's or anybody aboard them", () => {
  const table = new Table([
    hidden(point("scout", 1)),
    hidden(red(vehicle("apc", 9, { omni: true, compartment: 5 }))),
    aboard(red(point("rider", 9)), "apc"),
    aboard(red(point("passenger", 9)), "apc", "inside"),
    red(mech("seen", 12)),
  ]);
  expect(seenByBlue(table)).toEqual(["scout", "seen"]);
  expect(seenBySide(table.battle, "hostile").units.map(({ id }) => id)).toEqual(["apc", "rider", "passenger", "seen"]);
});

test("BT-T3: a hidden swarmer can be brushed off and shaken off, and swarmers know what they cling to", () => {
  const swarmed = new Table([mech("mech", 5), aboard(hidden(red(point("swarm", 5))), "mech", "swarming")]);
  expect(seenByBlue(swarmed)).toEqual(["mech", "swarm"]);
  expect(swarmed.refusal(strike("mech", "brushOff", "swarm"))).toBeNull();
  expect(swarmed.refusal({ type: "shakeOff", unit: "mech" })).toBeNull();
  expect(seenByBlue(new Table([aboard(point("swarm", 5), "mech", "swarming"), hidden(red(mech("mech", 5)))]))).toEqual([
    "swarm",
    "mech",
  ]);
});

test("BT-T3: a hidden enemy bars no way, where a seen one does, and the GM may still name it as a target", () => {
  const facing = (enemy: Unit) => new Table([mech("mech", 6), point("suits", 6), enemy]);
  expect(facing(red(mech("enemy", 5))).refusal(move("mech", 5))).not.toBeNull();
  expect(facing(hidden(red(mech("enemy", 5)))).refusal(move("mech", 5))).toBeNull();
  expect(facing(hidden(red(mech("enemy", 5)))).refusal(fire("suits", LASER, "enemy"))).toBeNull();
});

test("wherever a hidden enemy stands, the same units are called and the bot gives the same orders", () => {
  function bluePlays(spot: Spot) {
    const table = new Table([
      mech("mech", 12, { gear: { RT: ["medium-laser"] } }),
      point("suits", [6, 12]),
      red(mech("far", [2, 34])),
      hidden(red(mech("lurker", spot))),
    ]).start();
    const [random, dice, shown] = [seededRandom(4), seededDice(4), [] as unknown[]];
    for (let { battle } = table; battle.turn.number < 3;) {
      const isBlues = battle.turn.activeSide === "friendly";
      const order = isBlues
        ? battletechBot(seenBySide(battle, "friendly"), () => true, random)!
        : orderOf({ type: "pass", side: "hostile" });
      if (isBlues) shown.push([battle.turn.phase, order]);
      expect(battletech.check(battle, order)).toBeNull();
      ({ battle } = battletech.resolve(battle, order, dice));
    }
    return shown;
  }
  const [first, ...others] = ([[12, 1], 13, 16, [6, 14]] as Spot[]).map(bluePlays);
  expect(first!.length).toBeGreaterThan(4);
  for (const other of others) expect(other).toEqual(first);
});
