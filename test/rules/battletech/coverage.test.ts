import { expect, test } from "vitest";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { oneTo } from "../../../src/rules/core/numbers";

const FOLDER = import.meta.dirname;
const COUNTS = { "BA-M": 7, "BA-T": 25, "BA-A": 11, "BA-D": 7 };

const titles = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.ts"))
  .flatMap((file) => [...readFileSync(join(FOLDER, file), "utf8").matchAll(/(?:\btest|\))\(\s*"([^"]+)"/g)])
  .map(([, title]) => title)
  .join("\n");

test("every source rule is named in the title of a test", () => {
  const names = Object.entries(COUNTS).flatMap(([prefix, count]) => oneTo(count).map((number) => prefix + number));
  expect(names.filter((name) => !new RegExp(`${name}\\b`).test(titles))).toEqual([]);
});
