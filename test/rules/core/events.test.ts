import { expect, test } from "vitest";
import { cardsOf } from "../../../src/rules/core/events";
import { Log } from "../../../src/rules/core/log";

test("events belong to the card before them, and an empty card is dropped", () => {
  const log = new Log();
  log.card("card.heat");
  log.card("card.result");
  log.outcome(null, "event.draw");
  expect(cardsOf(log.events)).toMatchObject([{ title: { key: "card.result" }, events: [{ type: "outcome" }] }]);
});
