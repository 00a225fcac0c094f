import { describe, expect, test } from "vitest";
import { diff, reversed, updatesOf } from "../../src/foundry/data/changes";
import { parseFaces } from "../../src/foundry/referee/physical-dice";
import { MAX_DICE } from "../../src/foundry/referee/protocol";
import { resolveRolling } from "../../src/foundry/referee/rolling";
import type { Dice } from "../../src/rules/core/dice";

describe("changes", () => {
  const stored = { x: 5, system: { heat: 1, damage: [0, 2], question: null } };

  test("name only the fields that differ, and take an array or a null whole", () => {
    const wanted = { x: 5, system: { heat: 3, damage: [0, 4], question: { kind: "charge" } } };
    expect(diff("A", stored, wanted)).toEqual([
      { uuid: "A", path: "system.heat", before: 1, after: 3 },
      { uuid: "A", path: "system.damage", before: [0, 2], after: [0, 4] },
      { uuid: "A", path: "system.question", before: null, after: { kind: "charge" } },
    ]);
  });

  test("read a list that was never stored as empty", () => {
    expect(diff("S", {}, { flags: { list: [] } })).toEqual([]);
    expect(diff("S", {}, { flags: { list: [1] } })).toEqual([
      { uuid: "S", path: "flags.list", before: [], after: [1] },
    ]);
  });

  test("reversed, leave each field as it was before the first of them, even where a later one reached inside it", () => {
    const opened = { system: { heat: 2, question: { kind: "charge" } } };
    const changes = [
      ...diff("A", stored, opened),
      ...diff("A", opened, { system: { heat: 7, question: { kind: "breakOff" } } }),
    ];
    expect([...updatesOf(changes)]).toEqual([["A", { system: { heat: 7, question: { kind: "breakOff" } } }]]);
    expect([...updatesOf(reversed(changes))]).toEqual([["A", { system: { heat: 1, question: null } }]]);
  });
});

describe("rolling", () => {
  const procedure = (dice: Dice) => [...dice.d6(2, "toHit"), ...dice.d6(1, "location")];

  test("uses the faces given, and rolls only what is missing", async () => {
    const asked: [number, string][] = [];
    const resolved = await resolveRolling(
      procedure,
      async (count, purpose) => (asked.push([count, purpose]), Array(count).fill(6)),
      [3],
    );
    expect(asked).toEqual([
      [1, "toHit"],
      [1, "location"],
    ]);
    expect(resolved).toEqual({
      result: [3, 6, 6],
      throws: [
        { purpose: "toHit", faces: [3, 6] },
        { purpose: "location", faces: [6] },
      ],
    });
  });

  test("refuses at once an order that wants more dice than the limit", async () => {
    expect(
      await resolveRolling(
        (dice) => dice.d6(MAX_DICE + 1, "toHit"),
        () => Promise.reject(new Error("rolled")),
      ),
    ).toBeNull();
  });

  test.each([
    ["3 4", [3, 4]],
    ["34", [3, 4]],
    ["3, 4", [3, 4]],
    ["7", null],
    ["3 7", null],
    ["3 4 5", null],
    ["a b", null],
  ])("reads %j as two faces", (text, faces) => expect(parseFaces(text, 2)).toEqual(faces));
});
