import { expect, test } from "vitest";
import { cardsOf } from "../../../../src/rules/core/events";
import { aboard, mech, point, red, Table, vehicle } from "../../../support/battletech";

const resultOf = ({ events }: Table) =>
  cardsOf(events)
    .at(-1)!
    .events.map((event) => event.text.key);

test("BT-T4: swarming, lying prone, heat, a shutdown, a stun and a Narc pod end with the battle, and damage and seats do not", () => {
  const table = new Table([
    mech("mech", 5, { omni: true }),
    aboard(point("rider", 5), "mech"),
    aboard(red(point("swarm", 5)), "mech", "swarming"),
    red(vehicle("tank", 9)),
  ]).start();
  Object.assign(table.state("mech"), {
    prone: true,
    heat: 17,
    shutDown: true,
    unconscious: true,
    narced: true,
    pilotHits: 2,
  });
  Object.assign(table.state("tank"), { stunnedTurns: 2, mpLost: 1 });
  table.play({ type: "stop" });
  expect(table.state("mech")).toMatchObject({
    prone: false,
    heat: 0,
    shutDown: false,
    unconscious: false,
    narced: false,
    pilotHits: 2,
  });
  expect(table.state("tank")).toMatchObject({ stunnedTurns: 0, mpLost: 1 });
  expect([table.state("swarm").carrier, table.state("rider").carrier]).toEqual([null, "mech"]);
});

test("the last card gives the reason for the result", () => {
  const duel = (more = {}) => new Table([mech("blue", 5), red(point("red", 20))]).start(more);
  expect(resultOf(duel().play({ type: "stop" }))).toEqual(["event.draw", "ending.stopped"]);
  expect(resultOf(duel().play({ type: "concede", side: "hostile" }))).toEqual(["event.victory", "ending.conceded"]);
  expect(resultOf(duel().play({ type: "damage", amount: 11, areaEffect: true, units: ["red"] }))).toEqual([
    "event.victory",
    "ending.lastStanding",
  ]);
  expect(resultOf(duel({ turnLimit: 1 }).endPhase())).toEqual(["event.draw", "ending.turnLimit"]);
});
