import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { addOddsCommand } from "../../src/cli/odds";
import { sum } from "../../src/rules/core/numbers";
import * as chances from "../../src/rules/battletech/odds";
import { board, mech, platoon, suit, tank, times } from "../megamek/fixtures";
import { run } from "./run";

vi.mock("../../src/rules/battletech/odds", { spy: true });

const folder = mkdtempSync(path.join(os.tmpdir(), "combined-arms-odds-"));
const FILES = {
  "suit.blk": suit(),
  "stealth.blk": suit({ armor_type: 33 }),
  "rockets.blk": suit({ "Squad Equipment": ["ISBARL4:Body"] }),
  "tank.blk": tank(),
  "100.blk": tank({ "Turret Equipment": times(100, "Flamer") }),
  "101.blk": tank({ "Turret Equipment": times(101, "Flamer") }),
  "platoon.blk": platoon(),
  "mech.mtf": mech({ "Right Torso": ["Medium Laser", "Medium Laser (R)", ...times(3, "PPC")] }),
  "field.board": board("1 1", '0101 0 "" ""'),
  "notes.txt": "Nothing to see.",
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(folder, name), text);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const odds = (attacker: string, target: string, ...words: string[]) =>
  run(addOddsCommand, "odds", path.join(folder, attacker), path.join(folder, target), ...words);
const json = async (attacker: string, target: string, range: number, ...words: string[]) =>
  JSON.parse((await odds(attacker, target, "--range", String(range), "--json", ...words)).stdout);

it("gives each weapon's number and the chance of each loss", async () => {
  // Gunnery 4 and 1 for battle armor. The PPC's 10 points kill one trooper of 9.
  expect(await json("mech.mtf", "suit.blk", 4, "--weapon", "ppc")).toEqual({
    weapons: [{ name: "PPC", targetNumber: 5, hitChance: expect.closeTo(30 / 36, 12) }],
    losses: [6 / 36, 30 / 36, 0, 0, 0].map((chance) => expect.closeTo(chance, 12)),
  });
});

it("fires what faces the target, and one-shot launchers too", async () => {
  expect((await json("mech.mtf", "suit.blk", 3)).weapons).toMatchObject([{ name: "Medium Laser" }, { name: "PPC" }]);
  expect((await json("rockets.blk", "suit.blk", 3)).weapons).toMatchObject([{ targetNumber: 6 }]);
});

it("lists a weapon that needs more than 12, with no chance", async () => {
  expect(await json("rockets.blk", "stealth.blk", 12)).toEqual({
    weapons: [{ name: expect.any(String), targetNumber: 13, hitChance: 0 }],
    losses: [1, 0, 0, 0, 0],
  });
});

it("has no weapons and no losses out of range", async () => {
  expect(await json("suit.blk", "suit.blk", 5000)).toEqual({ weapons: [], losses: [1] });
  expect((await odds("suit.blk", "suit.blk", "--range", "10")).stdout).toContain("No weapon can fire");
});

it("works for every pair of unit types", async () => {
  const lengths = { "suit.blk": 5, "platoon.blk": 29, "tank.blk": 1, "mech.mtf": 1 };
  for (const attacker of Object.keys(lengths)) {
    for (const [target, length] of Object.entries(lengths)) {
      expect((await json(attacker, target, 1)).losses).toHaveLength(length);
      for (const range of [0, 1, 3]) expect(sum((await json(attacker, target, range)).losses)).toBeCloseTo(1, 10);
    }
  }
});

it("draws a chart against troops, and gives the expected damage against a carrier", async () => {
  const words = ["--range", "4", "--weapon", "PPC"];
  expect((await odds("mech.mtf", "suit.blk", ...words)).stdout).toMatch(/PPC +5\+ +83\.3%[^]* 1 +83\.3% +█{33}/);
  expect((await odds("mech.mtf", "tank.blk", ...words)).stdout).toContain("Expected damage: 9.17");
});

it.each([
  ["gone.blk", ["--range", "1"], "no such file"],
  ["notes.txt", ["--range", "1"], "notes.txt"],
  ["field.board", ["--range", "1"], "This is a board"],
  ["suit.blk", [], "--range"],
  ["suit.blk", ["--range", "-1"], "whole number"],
  ["suit.blk", ["--range", "near"], "whole number"],
  ["suit.blk", ["--range", "10001"], "from 0 to 10000"],
  ["\x1b[2J\x9b\u202e.blk", ["--range", "1"], String.raw`\u001b[2J\u009b\u202e.blk: There is no such file`],
  ["suit.blk", ["--range", "\x1b[2J"], String.raw`'\u001b[2J' is invalid`],
])("refuses %s with %j", async (target, words, message) => {
  expect(await odds("suit.blk", target, ...words)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

it("spells out the escape codes of an argument that it repeats", async () => {
  const { stdout } = await odds("suit.blk", "suit.blk", "--range", "1", "--weapon", "\x1b[31m");
  expect(stdout).toContain(String.raw`No weapon with "\u001b[31m"`);
});

it("says that it has no odds for a roll that they cannot follow", async () => {
  vi.mocked(chances.lossOdds).mockImplementationOnce(() => {
    throw new chances.UnknownRoll(2, "toHit");
  });
  expect(await odds("mech.mtf", "suit.blk", "--range", "4")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("There are no odds"),
  });
});

it("takes an attacker of 100 weapons, and refuses one of more", async () => {
  expect((await odds("100.blk", "suit.blk", "--range", "9")).status).toBe(0);
  expect(await odds("101.blk", "suit.blk", "--range", "9")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("limit of 100 weapons"),
  });
});
