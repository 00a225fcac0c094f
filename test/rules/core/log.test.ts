import { expect, test } from "vitest";
import { Log } from "../../../src/rules/core/log";
import { modifier, total } from "../../../src/rules/core/modifiers";
import { named, phrase } from "../../../src/rules/core/text";

test("a log keeps its events in order, with their dice or none", () => {
  const log = new Log();
  log.card("card.heat");
  log.outcome("BT-D6", "event.heat", { heat: 3 });
  log.detail(null, "event.draw");
  log.detail("BT-T1", "event.initiative", undefined, [2, 5]);
  expect(log.events).toStrictEqual([
    { type: "card", title: { key: "card.heat" } },
    { type: "outcome", rule: "BT-D6", text: { key: "event.heat", data: { heat: 3 } }, dice: [] },
    { type: "detail", rule: null, text: { key: "event.draw" }, dice: [] },
    { type: "detail", rule: "BT-T1", text: { key: "event.initiative" }, dice: [2, 5] },
  ]);
});

test("an event keeps of a unit only what names it", () => {
  const unit = { id: "a", name: "Griffin", tons: 55, hidden: false };
  expect(named(unit)).toStrictEqual({ id: "a", name: "Griffin" });
  expect(named({ ...unit, catalogId: "griffin", hidden: true })).toStrictEqual({
    id: "a",
    name: "Griffin",
    catalogId: "griffin",
    hidden: true,
  });
});

test("a target number is the sum of its terms", () => {
  const range = modifier("BT-H1", "modifier.range", 2, { range: 5 });
  expect(range).toEqual({ rule: "BT-H1", value: 2, label: phrase("modifier.range", { range: 5 }) });
  expect(total([range, modifier(null, "field.gunnery", 4)])).toBe(6);
});
