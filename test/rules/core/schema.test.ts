import * as v from "valibot";
import { expect, test } from "vitest";
import {
  choice,
  decimal,
  each,
  flag,
  formatVersion,
  group,
  id,
  integer,
  list,
  maybe,
  opaque,
  text,
} from "../../../src/rules/core/schema";
import { schemaOfSwitches } from "../../../src/rules/core/switches";

const accepted = (schema: v.GenericSchema, ...values: unknown[]) => values.filter((value) => v.is(schema, value));

test("a field that is left out takes its initial value", () => {
  const fields = group({
    count: integer(-5, 5),
    troopers: integer(1, 6),
    skill: integer(0, 8, 4),
    offset: decimal(-5, 5),
    tons: decimal(0.5, 100),
    off: flag(),
    on: flag(true),
    notes: text(),
    first: choice(["a", "b"]),
    second: choice(["a", "b"], "b"),
    items: list(v.string()),
    carrier: maybe(v.string()),
    format: formatVersion(),
  });
  expect(v.parse(fields, undefined)).toEqual({
    count: 0,
    troopers: 1,
    skill: 4,
    offset: 0,
    tons: 0.5,
    off: false,
    on: true,
    notes: "",
    first: "a",
    second: "b",
    items: [],
    carrier: null,
    format: 1,
  });
});

test("numbers and ids keep within their limits", () => {
  expect(accepted(integer(1, 6), 0, 1, 1.5, 6, 7)).toEqual([1, 6]);
  expect(accepted(decimal(1, 6), 0.9, 1, 1.5, 6, 6.1)).toEqual([1, 1.5, 6]);
  expect(accepted(id, "", "a", "a".repeat(64), "a".repeat(65))).toEqual(["a", "a".repeat(64)]);
});

test("opaque data is any object", () => {
  expect(accepted(opaque(), null, 1, "a", { a: 1 })).toEqual([{ a: 1 }]);
});

test("each key gets its own value, and each switch starts off", () => {
  expect(each(["a", "bb"], (key) => key.length)).toEqual({ a: 1, bb: 2 });
  const reading = { rule: "BT-T1", rulebook: true } as const;
  expect(v.parse(schemaOfSwitches({ a: reading, b: reading }), { b: true })).toEqual({ a: false, b: true });
});
