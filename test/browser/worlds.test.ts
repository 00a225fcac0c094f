// The worlds in test/worlds were saved in mid-battle by a release. Every later release must open them and play on,
// so they are never rewritten. SAVE_WORLDS=1 adds the pair for a format that has none yet.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/rules/core/schema";
import { importWorld } from "./support/host";
import {
  api,
  banner,
  cards,
  joinAsGM,
  notices,
  openScenario,
  panel,
  records,
  redrawn,
  refereeIdle,
  snapshot,
  turn,
  useTable,
} from "./support/play";

const table = useTable();
const folder = new URL("../worlds/", import.meta.url);
const SCENARIOS = { battletech: "river-crossing", "flames-of-war": "hedgerow" };
const fileOf = (wargame: string) => new URL(`format-${FORMAT_VERSION}-${wargame}.json.gz`, folder);
const read = (name: string | URL) => gunzipSync(readFileSync(new URL(name, folder))).toString();

/** Lets the bot play both sides until the test is passed. */
async function playOn(gm: Page, isFarEnough: (given: { events: { type: string }[] }[]) => boolean) {
  const setBot = (paused: boolean) =>
    gm.evaluate(
      (value) => game.scenes.active.setFlag("combined-arms", "bot", { sides: ["friendly", "hostile"], paused: value }),
      paused,
    );
  await gm.evaluate(() => game.settings.set("combined-arms", "botPace", 0));
  await setBot(false);
  await expect.poll(async () => isFarEnough(await records(gm)), { timeout: 90_000, interval: 300 }).toBe(true);
  await setBot(true);
  await refereeIdle(table.world);
}

describe.each(Object.entries(SCENARIOS))("%s", (wargame, scenario) => {
  test("has a saved world of the present format", async () => {
    if (process.env.SAVE_WORLDS && !existsSync(fileOf(wargame))) {
      const gm = await joinAsGM(table.world);
      await openScenario(gm, scenario);
      await playOn(
        gm,
        (given) => given.flatMap(({ events }) => events).filter(({ type }) => type === "casualties").length >= 3,
      );
      writeFileSync(fileOf(wargame), gzipSync(await gm.evaluate(() => table.exportWorld())));
    }
    expect(existsSync(fileOf(wargame))).toBe(true);
  });
});

test.each(readdirSync(folder).filter((name) => name.endsWith(".gz")))(
  "%s opens whole, plays on, and rewinds past the save",
  async (name) => {
    const gm = await joinAsGM(table.world);
    const saved = read(name);
    await importWorld(gm, saved);
    await panel(gm).locator(".ca-phases").waitFor();
    const [opened, earlier] = [await snapshot(gm), await records(gm)];
    const messages = await gm.evaluate(() => game.messages.size);
    await expect.poll(() => cards(gm).count()).toBe(messages);
    expect(await gm.locator("#chat").innerText()).not.toMatch(/CombinedArms\.|undefined/);
    expect(await gm.locator("#chat .ca-casualties").count()).toBeGreaterThanOrEqual(3);

    // The documents hold what the last stored order wrote, and perhaps fields that came later.
    // A patch of a list is no value to compare: rewinding past the save tries those.
    const changes = earlier.at(-1).changes.filter(({ patch }) => !patch);
    const held = await gm.evaluate(
      (list) => list.map(({ uuid, path }) => foundry.utils.getProperty(fromUuidSync(uuid)._source, path)),
      changes,
    );
    expect(held).toMatchObject(changes.map(({ after }) => after));

    await playOn(gm, (given) => given.length >= earlier.length + 6);
    expect(await snapshot(gm)).not.toEqual(opened);
    await gm.evaluate(
      async (count) => {
        for (let undone = 0; undone < count; undone++) await game.system.api.undo();
      },
      (await records(gm)).length - earlier.length,
    );
    expect(await snapshot(gm)).toEqual(opened);
    expect(await gm.evaluate(() => game.system.api.undo())).toEqual({ ok: true });
    expect(await snapshot(gm)).not.toEqual(opened);
    expect(await banner(gm)).toMatch(/Blue|Red/);
  },
);

test("a world from a newer format is left untouched, with a message", async () => {
  const gm = await joinAsGM(table.world);
  await gm.evaluate((format) => game.settings.set("combined-arms", "format", format), FORMAT_VERSION + 1);
  const saved = await gm.evaluate(() => table.exportWorld());
  await importWorld(gm, saved);
  await notices(gm).filter({ hasText: "saved by a newer release" }).first().waitFor();
  expect(await api(gm, { type: "nextPhase" })).toMatchObject({
    ok: false,
    reason: expect.stringContaining("newer release"),
  });
  await gm.evaluate(() => game.actors.contents[0].update({ "system.gunnery": 1 }));
  await redrawn(gm);
  expect((await turn(gm)).phase).toBe("movement");
  expect(JSON.parse(await gm.evaluate(() => table.exportWorld()))).toEqual(JSON.parse(saved));
});
