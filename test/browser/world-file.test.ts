import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page, Route } from "playwright-core";
import { expect, test } from "vitest";
import { ready } from "./support/host";
import { answer, api, give, joinAsGM, notices, snapshot, useTable } from "./support/play";

const table = useTable();

const control = (page: Page, name: string) => page.getByRole("button", { name });

async function save(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Save world").click()]);
  return readFileSync(await download.path(), "utf8");
}

async function choose(page: Page, name: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control(page, "Load world").click()]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

async function agreeAndReload(page: Page) {
  await Promise.all([page.waitForEvent("load"), answer(page, "yes")]);
  await ready(page);
}

test("a saved world loads again, and a bad file is named with its fault and changes nothing", async () => {
  const gm = await joinAsGM(table.world);
  expect(await gm.locator("#players").innerText()).toContain("Friends join through Foundry");
  const [before, saved] = [await snapshot(gm), await save(gm)];
  await give(gm, { type: "nextPhase" });
  const later = await snapshot(gm);

  const { Actor, Scene } = JSON.parse(saved);
  for (const [name, text, fault] of [
    ["<b>cut.json", saved.slice(0, -9), "cut short"],
    ["empty.json", "{}", "not written by Save world"],
    ["actor.json", JSON.stringify(Actor[0]), "not written by Save world"],
    ["kind.json", JSON.stringify({ Actor: [{ ...Actor[0], type: "dragon" }] }), `Actor ${Actor[0]._id} is damaged`],
    ["token.json", JSON.stringify({ Scene: [{ ...Scene[0], tokens: [null] }] }), `Scene ${Scene[0]._id} is damaged`],
    ["setting.json", JSON.stringify({ Setting: [{ _id: "a.b", value: "{" }] }), "Setting a.b is damaged"],
  ]) {
    await choose(gm, name, text);
    expect(await notices(gm).filter({ hasText: name }).innerText()).toContain(fault);
  }
  await choose(gm, "saved.json", saved);
  await answer(gm, "no");
  expect(await snapshot(gm)).toEqual(later);

  await choose(gm, "saved.json", saved);
  await agreeAndReload(gm);
  expect(await snapshot(gm)).toEqual(before);
  await give(gm, { type: "nextPhase" });
});

test("with the storage full, a write says so, and the table still opens, saves and resets", async () => {
  const { context } = table.world;
  const devTools = await context.newCDPSession(await context.newPage());
  const limit = (url: string, quotaSize: number) =>
    devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize });
  // Chromium goes by the room that it last found, until a write needs more than that. So it never finds much.
  const start = (route: Route) => limit(route.request().url(), 2e6).then(() => route.continue());
  await context.route("**/system.json", start, { times: 1 });
  const gm = await joinAsGM(table.world);
  const before = await snapshot(gm);
  await limit(gm.url(), 1);
  const name = randomBytes(2e6).toString("base64");
  await expect(gm.evaluate((name) => Folder.create({ type: "Actor", name }), name)).rejects.toThrow("storage is full");
  expect(await api(gm, { type: "nextPhase" })).toMatchObject({ reason: expect.stringContaining("storage is full") });

  await gm.reload();
  await ready(gm);
  await notices(gm).filter({ hasText: "storage is full" }).waitFor();
  expect(await gm.locator("body").innerText()).not.toContain("npm run build");
  expect(await snapshot(gm)).toEqual(before);
  const saved = await save(gm);
  expect(JSON.parse(saved).Scene).toHaveLength(1);

  await choose(gm, "saved.json", saved);
  await answer(gm, "yes");
  expect(await notices(gm).filter({ hasText: "saved.json" }).innerText()).toContain("storage is full");
  await control(gm, "Reset world").click();
  await agreeAndReload(gm);
  expect(await gm.evaluate(() => game.scenes.size)).toBe(0);
  expect(table.world.errors.splice(0).filter((error) => !error.includes("storage is full"))).toEqual([]);
});
