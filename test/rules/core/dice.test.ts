import { expect, test } from "vitest";
import { OutOfDice, pickAtRandom, seededDice, tape } from "../../../src/rules/core/dice";
import { oneTo } from "../../../src/rules/core/numbers";

test("a tape plays its faces in order, and says what it lacks without using any up", () => {
  const dice = tape([1, 2, 3]);
  expect(dice.d6(2, "toHit")).toEqual([1, 2]);
  expect(() => dice.d6(2, "cluster")).toThrow(new OutOfDice(2, "cluster"));
  expect(dice.left()).toBe(1);
});

test("seeded dice repeat, differ by seed and are fair", () => {
  const faces = seededDice(7).d6(60_000, "toHit");
  expect(seededDice(7).d6(20, "toHit")).toEqual(faces.slice(0, 20));
  expect(seededDice(8).d6(20, "toHit")).not.toEqual(faces.slice(0, 20));
  for (const face of oneTo(6)) expect(faces.filter((rolled) => rolled === face).length / 60_000).toBeCloseTo(1 / 6, 2);
});

test.each([2, 4, 5, 7, 12])("a pick among %i gives each the same number of throws", (count) => {
  const throws = oneTo(6).flatMap((first) => oneTo(6).map((second) => [first, second]));
  const picks = throws.flatMap((faces) => {
    try {
      return pickAtRandom(tape(faces), oneTo(count)) ?? [];
    } catch {
      return [];
    }
  });
  const tallies = oneTo(count).map((option) => picks.filter((pick) => pick === option).length);
  expect(tallies).toEqual(Array(count).fill(picks.length / count));
  expect(picks.length).toBeGreaterThan(24);
});
