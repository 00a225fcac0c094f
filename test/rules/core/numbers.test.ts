import { expect, test } from "vitest";
import { at, minBy, stepValue } from "../../../src/rules/core/numbers";
import { chanceOf2d6 } from "../../../src/rules/core/probability";

test("a step applies from its threshold on", () => {
  expect(
    [2, 3, 4, 5, 99].map((amount) =>
      stepValue(
        [
          [3, 1],
          [5, 2],
        ],
        amount,
        -1,
      ),
    ),
  ).toEqual([-1, 1, 1, 2, 2]);
});

test("minBy takes the first of equals, and a missing table entry is an error", () => {
  expect(minBy(["ccc", "a", "b"], ({ length }) => length)).toBe("a");
  expect(() => at([1], 1)).toThrow(RangeError);
});

test("the chances of 2D6", () => {
  expect([1, 2, 7, 8, 12, 13].map(chanceOf2d6)).toEqual([1, 1, 21 / 36, 15 / 36, 1 / 36, 0]);
});
