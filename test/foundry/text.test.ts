import { expect, test } from "vitest";
import { percent } from "../../src/foundry/base/text";

test.each([
  [0, "0%"],
  [1 / 1296, "<1%"],
  [21 / 36, "58%"],
  [1295 / 1296, ">99%"],
  [0.1 + 0.7 + 0.2, "100%"],
])("a chance of %f reads as %s", (chance, text) => expect(percent(chance)).toBe(text));
