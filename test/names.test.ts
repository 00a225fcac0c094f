import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import en from "../lang/en.json";
import { battletech } from "../src/rules/battletech/game";
import { UNIT_SCHEMAS } from "../src/rules/battletech/model/profiles";
import { flamesOfWar } from "../src/rules/flames-of-war/game";
import manifest from "../system.json";

const classes = readdirSync("src/foundry", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) => [...readFileSync(path.join("src/foundry", file), "utf8").matchAll(/\bclass (\w+) extends/g)])
  .map(([, name]) => name);

// Foundry names its render hooks after classes.
test("no two classes that Foundry sees share a name, and none has the name of one of Foundry's", () => {
  expect(classes.length).toBeGreaterThan(15);
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
  const core = ["Application", "ActorSheet", "ItemSheet", "DocumentSheet", "Dialog", "JournalSheet", "TokenHUD"];
  expect(classes.filter((name) => core.includes(name))).toEqual([]);
});

test("the manifest has a subtype for each kind of unit", () => {
  expect(Object.keys(manifest.documentTypes.Actor).sort()).toEqual([...Object.keys(UNIT_SCHEMAS), "platoon"].sort());
});

test("each switch of either game has a name of its own, and the texts of its setting", () => {
  const names = [battletech, flamesOfWar].flatMap(({ switches }) => Object.keys(switches));
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !en.CombinedArms.setting[name]?.hint)).toEqual([]);
});
