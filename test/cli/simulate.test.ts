import { expect, it } from "vitest";
import { showProgress } from "../../src/cli/bars";
import { addSimulateCommand } from "../../src/cli/simulate";
import { run } from "./run";

const simulate = (...words: string[]) => run(addSimulateCommand, "simulate", ...words);
const tally = async (...words: string[]) => JSON.parse((await simulate("first-contact", "--json", ...words)).stdout);

it("lists the scenarios, one a line", async () => {
  const { status, stdout } = await simulate("--list");
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(["first-contact", "river-crossing", "old-town"]));
});

it("gives the same tally for the same seed", async () => {
  const [first, second] = [await tally("--seed", "5", "--games", "3"), await tally("--seed", "5", "--games", "3")];
  expect(Object.keys(first)).toEqual(["games", "wins", "draws", "refusedOrders", "seconds"]);
  expect(first).toMatchObject({ games: 3, refusedOrders: 0 });
  expect(first.wins[0] + first.wins[1] + first.draws).toBe(3);
  expect(second).toEqual({ ...first, seconds: expect.any(Number) });
});

it("gives the named side random orders", async () => {
  expect((await tally("--random", "1", "--games", "5")).wins[1]).toBeGreaterThanOrEqual(4);
  expect((await tally("--random", "2", "--games", "5")).wins[0]).toBeGreaterThanOrEqual(4);
});

it("prints a table without --json", async () => {
  const { stdout } = await simulate("first-contact", "--random", "2");
  expect(stdout).toMatch(
    /^first-contact: 1 game in .*\nSide 1 \(bot\) .*\nSide 2 \(random\) .*\nDraws .*\nRefused orders: 0\n$/,
  );
});

it.each([
  [[], "Name a scenario"],
  [["constructor"], 'no scenario "constructor". Choose from: first-contact'],
  [["old-town", "--games", "0"], "from 1 to"],
  [["old-town", "--seed", "1.5"], "whole number"],
  [["old-town", "--random", "3"], "1, 2"],
])("refuses %j", async (words, message) => {
  expect(await simulate(...words)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

it("draws progress only on a terminal, and wipes it at the end", () => {
  const drawn = (isTTY: boolean, done: number) => {
    let text = "";
    showProgress({ isTTY, write: (more: string) => (text += more) } as unknown as NodeJS.WriteStream, done, 4);
    return text;
  };
  expect(drawn(false, 2)).toBe("");
  expect(drawn(true, 2)).toContain(`[${"█".repeat(15)}${" ".repeat(15)}] 2/4`);
  expect(drawn(true, 4)).toBe("\r\x1b[K");
});
