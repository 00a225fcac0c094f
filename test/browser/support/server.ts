// Joins either a licence holder's own Foundry server (FOUNDRY_URL) or the practice table, for the smoke tests.
import { chromium, type Page } from "playwright-core";
import { findBrowser } from "../../../scripts/browser.js";
import { startHost } from "./host";
import { joinAsGM } from "./play";

export interface Server {
  gm: Page;
  player: Page;
  /** Console errors, and warnings about deprecated calls. */
  errors: string[];
  close(): Promise<void>;
}

export async function joinTable(foundry: 13 | 14): Promise<Server> {
  const host = await startHost();
  const world = await host.openWorld();
  const gm = await joinAsGM(world, { foundry });
  return { gm, player: await world.join({ foundry, user: "player" }), errors: world.errors, close: host.close };
}

export async function joinFoundry(url: string): Promise<Server> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] });
  const errors: string[] = [];

  async function join(name: string, password = "") {
    // A browser context holds one login.
    const page = await (await browser.newContext({ viewport: { width: 1600, height: 900 } })).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => (message.type() === "error" || /deprecat/i.test(message.text())) && errors.push(message.text()),
    );
    await page.goto(`${url.replace(/\/+$/, "")}/join`);
    const user = page.locator('select[name="userid" i], input[name="username"]');
    if ((await user.evaluate((element) => element.tagName)) === "SELECT") await user.selectOption({ label: name });
    else await user.fill(name);
    await page.locator('input[name="password"]').fill(password);
    await page.locator('[name="join"]').click();
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 120_000 });
    return page;
  }

  const {
    FOUNDRY_GM = "Gamemaster",
    FOUNDRY_GM_PASSWORD,
    FOUNDRY_PLAYER = "Player",
    FOUNDRY_PLAYER_PASSWORD,
  } = process.env;
  try {
    const gm = await join(FOUNDRY_GM, FOUNDRY_GM_PASSWORD);
    // A paused game lets no player move.
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    return { gm, player: await join(FOUNDRY_PLAYER, FOUNDRY_PLAYER_PASSWORD), errors, close: () => browser.close() };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
