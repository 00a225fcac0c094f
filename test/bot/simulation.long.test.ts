import { expect, it } from "vitest";
import { BATTLETECH_ARENA, PLAYABLE } from "../../src/bot/playable";
import { play, playOut } from "../../src/bot/simulation";
import { scenarioBattle, scenarioStart } from "../../src/catalog/battletech/scenarios";
import { orderOf } from "../../src/rules/battletech/orders";

const opening = { battle: scenarioBattle("first-contact"), start: scenarioStart("first-contact") };

it("plays the same battle from the same seed, and another from another", () => {
  const orders = (seed: number) => [...playOut(BATTLETECH_ARENA, opening, { seed })].map(({ order }) => order);
  expect(orders(3)).toEqual(orders(3));
  expect(orders(4)).not.toEqual(orders(3));
});

it("calls a draw at the turn cap", () => {
  expect(play(BATTLETECH_ARENA, opening, { seed: 1, turnCap: 2 })).toEqual({
    winner: null,
    turns: 2,
    refusedOrders: 0,
  });
});

it("counts refused orders and plays on", () => {
  let mistakes = 3;
  const clumsy: typeof BATTLETECH_ARENA.bot = (...question) =>
    mistakes-- > 0 ? orderOf({ type: "done", unit: "nobody" }) : BATTLETECH_ARENA.bot(...question);
  expect(play({ ...BATTLETECH_ARENA, bot: clumsy }, opening, { seed: 1, turnCap: 1 }).refusedOrders).toBe(3);
});

it("reports a stall, whether nobody gives an order or nobody gets anywhere", () => {
  for (const order of [null, orderOf({ type: "done", unit: "nobody" })]) {
    expect(() => play({ ...BATTLETECH_ARENA, bot: () => order }, opening, { seed: 1 })).toThrow("stalled in turn 1");
  }
});

it.each([...PLAYABLE])("plays %s against random orders, from either side, with none refused", (_id, playable) => {
  for (const side of ["friendly", "hostile"] as const) {
    const { winner, refusedOrders } = playable({ seed: 1, randomSides: [side] });
    expect(refusedOrders).toBe(0);
    expect(winner).not.toBe(side);
  }
});
