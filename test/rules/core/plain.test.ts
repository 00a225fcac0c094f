import fc from "fast-check";
import { expect, test } from "vitest";
import { clone, equal } from "../../../src/rules/core/plain";

test("a clone equals its original and shares nothing with it", () => {
  const original = { list: [{ value: 1 }], nothing: null };
  const copy = clone(original);
  expect(equal(copy, original)).toBe(true);
  copy.list[0]!.value = 2;
  expect([original.list[0]!.value, equal(copy, original)]).toEqual([1, false]);
  fc.assert(
    fc.property(fc.jsonValue(), (value) => equal(clone(value), value)),
    { seed: 1 },
  );
});

test.each([
  [{ a: 1 }, { a: 1, b: 2 }],
  [
    [1, 2],
    [2, 1],
  ],
  [null, {}],
  [[], {}],
  [{ a: undefined }, { b: 1 }],
])("%j differs from %j", (a, b) => {
  expect([equal(a, b), equal(b, a)]).toEqual([false, false]);
});
