import * as v from "valibot";
import { expect, test } from "vitest";
import { knownTo } from "../../../src/rules/core/game";
import { gmOrder, objectionsTo, order, orderBook, verdictOn } from "../../../src/rules/core/orders";
import { isFought, phaseAfter, phaseNamed } from "../../../src/rules/core/phases";
import { impossible, isRefusal, refuse } from "../../../src/rules/core/refusal";

const tooFar = refuse("BT-M2", "refusal.tooFar");
const nobody = impossible(null, "refusal.noSuchUnit");

test("the first refusal is shown, and is final if any other is", () => {
  expect(verdictOn({ refusals: [null, false] })).toBeNull();
  expect(verdictOn({ refusals: [false, tooFar] })).toEqual({ rule: "BT-M2", reason: { key: "refusal.tooFar" } });
  expect(verdictOn({ refusals: [tooFar, nobody] })).toEqual({ ...tooFar, final: true });
  expect(objectionsTo({ refusals: [null, tooFar, false, nobody] })).toEqual([tooFar, nobody]);
  expect(objectionsTo(tooFar)).toEqual([tooFar]);
});

test("the GM overrides all but a final refusal", () => {
  expect(verdictOn({ refusals: [tooFar] }, true)).toBeNull();
  expect(verdictOn({ refusals: [tooFar, nobody] }, true)).toBe(nobody);
});

test("only an object with a reason is a refusal", () => {
  expect([tooFar, {}, null, "reason", 3].map(isRefusal)).toEqual([true, false, false, false, false]);
});

test("an order book parses its orders, and names the first field that is wrong", () => {
  const wait = gmOrder(order("wait", { turns: v.number(), why: v.string() }), () => nobody);
  const book = orderBook()([wait, gmOrder(order("stop", {}), () => nobody)]);
  const given = { type: "wait", turns: 2, why: "rain" } as const;
  expect([book.types, book.parse(given), book.parse({ type: "wait" })]).toEqual([["wait", "stop"], given, null]);
  expect(book.entryOf(given)).toBe(wait);
  expect([{ type: "wait" }, { type: "dance" }, null].map((data) => book.malformation(data))).toEqual(
    ["turns", "type", "type"].map((field) => impossible(null, "refusal.malformedField", { field })),
  );
  expect([wait.phase(given, {}), wait.authority(given), wait.card({}, given)]).toEqual([
    null,
    "gm",
    { key: "card.battle" },
  ]);
});

test("a side knows its own units, and any that its order names in full", () => {
  const knows = knownTo("friendly", { target: "tank2" });
  const hostile = (id: string) => knows({ id, side: "hostile" });
  expect([knows({ id: "ours", side: "friendly" }), hostile("tank2"), hostile("tank")]).toEqual([true, true, false]);
});

test("phases follow each other, between setup and the end", () => {
  const phases = [{ id: "move" }, { id: "fire" }];
  expect(phaseAfter(phases, phaseNamed(phases, "move"))).toEqual({ id: "fire" });
  expect(phaseAfter(phases, phaseNamed(phases, "fire"))).toBeUndefined();
  expect(["setup", "move", "over"].map((phase) => isFought({ turn: { phase } }))).toEqual([false, true, false]);
});
