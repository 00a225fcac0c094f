import { expect, test } from "vitest";
import { battletech } from "../../../src/rules/battletech/game";
import { ORDER_BOOK, orderOf, type OrderInput } from "../../../src/rules/battletech/orders";
import {
  dismount,
  done,
  fire,
  hex,
  hurt,
  mech,
  mount,
  move,
  moving,
  ram,
  red,
  strike,
  Table,
} from "../../support/battletech";

const us = { unit: "us" };

test.each<[string, OrderInput]>([
  ["movement", move("us", 9)],
  ["movement", { type: "stand", ...us }],
  ["movement", { type: "goProne", ...us }],
  ["movement", { type: "shakeOff", ...us }],
  ["movement", { type: "jettison", item: "pack", ...us }],
  ["movement", { type: "leave", ...us }],
  ["movement", ram("us", "foe")],
  ["movement", mount("us", "omni")],
  ["movement", mount("us", "apc", "inside")],
  ["movement", dismount("us", "rider")],
  ["movement", done("us")],
  ["weapon", fire("us", "laser", "foe")],
  ["weapon", { type: "unjam", ...us }],
  ["weapon", strike("us", "swarm", "foe")],
  ["physical", strike("us", "punch", "foe", "LA", "RA")],
  ["physical", { type: "smash", kind: "punch", hex: hex(9), arms: ["LA", "RA"], ...us }],
  ["physical", { type: "smash", kind: "kick", hex: hex(9), ...us }],
])("in the %s phase, a unit's commander gives %j", (phase, input) => {
  const { battle } = moving([mech("us", 10)]);
  const order = orderOf(input);
  const entry = ORDER_BOOK.entryOf(order);
  expect(order).toMatchObject(input);
  expect([entry.phase(order, battle), battletech.authority(order)]).toEqual([phase, us]);
  const key = phase === "movement" ? "card.move" : "card.attack";
  expect(entry.card(battle, order)).toEqual({ key, data: { unit: { id: "us", name: "us" } } });
});

test("a side passes and concedes, and only the GM steers", () => {
  const authorityOf = (input: OrderInput) => battletech.authority(orderOf(input));
  const side = { side: "hostile" } as const;
  expect([authorityOf({ type: "pass", ...side }), authorityOf({ type: "concede", ...side })]).toEqual([side, side]);
  const steering: OrderInput[] = [{ type: "stop" }, { type: "resume" }, { type: "command", sides: [] }, hurt("us", 1)];
  expect(steering.map(authorityOf)).toEqual(["gm", "gm", "gm", "gm"]);
});

test("outside a battle there is no go to end and nothing to steer", () => {
  const table = new Table([mech("us", 10)]);
  expect([table.refusal(done("us"), true), table.refusal({ type: "stop" }, true)]).toEqual(["noBattle", "noBattle"]);
});

test("a change of command renames a side, and a concession is told", () => {
  const table = new Table([mech("us", 10), red(mech("foe", 2))]).start();
  table.play({ type: "command", sides: [{ id: "hostile", name: "Wolves", commanders: ["user"] }] });
  expect(table.battle.turn.sides[1]).toMatchObject({ name: "Wolves", commanders: ["user"] });
  const { events } = table.play({ type: "concede", side: "hostile" });
  expect(events[1]).toMatchObject({ text: { key: "event.concedes", data: { side: "Wolves" } } });
});

test("lists in an order have limits", () => {
  const parses = (make: (count: number) => object, counts: number[]) =>
    counts.map((count) => battletech.parse(make(count)) !== null);
  const shots = (count: number) => ({ type: "fire", ...us, shots: Array(count).fill({ weapon: "a", target: "b" }) });
  const waypoints = (count: number) => ({ type: "move", ...us, waypoints: Array(count).fill(hex(1)) });
  const units = (count: number) => ({ type: "damage", amount: 1, units: Array(count).fill("a") });
  const sides = (count: number) => ({ type: "command", sides: Array(count).fill({ id: "hostile" }) });
  for (const verdicts of [
    parses(shots, [100, 101]),
    parses(waypoints, [40, 41]),
    parses(units, [200, 201]),
    parses(sides, [3, 4]),
  ])
    expect(verdicts).toEqual([true, false]);
  expect(orderOf({ type: "damage", amount: 1 }).units).toEqual([]);
});
