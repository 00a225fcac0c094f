// One world, with a GM and a player, for a whole file of short tests. Each test makes a scene of its own.
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { openHud, startHost, type Host, type World } from "./host";
import { joinAsGM, notices, pointOf, settled } from "./play";

export function useSharedTable() {
  let host: Host;
  const table = {} as { host: Host; world: World; gm: Page; player: Page };
  beforeAll(async () => {
    table.host = host = await startHost();
    table.world = await host.openWorld();
    table.gm = await joinAsGM(table.world);
    table.player = await table.world.join({ user: "player" });
  });
  afterAll(() => host.close());
  afterEach(async () => {
    for (const page of [table.gm, table.player]) {
      await page.evaluate(async () => {
        game.dice3d = undefined;
        game.togglePause(false, { broadcast: true });
        for (const { id } of [...foundry.applications.instances.values()])
          if (id !== "combined-arms-turn") await foundry.applications.instances.get(id)?.close();
        document.querySelector("#notifications").replaceChildren();
        document.querySelector("[data-tool=combined-arms-turn]").click();
        document.querySelector("#sidebar-tabs [data-tab=chat]").click();
      });
    }
    expect(table.world.errors.splice(0)).toEqual([]);
  });
  return table;
}

export const told = (page: Page, text: string) => notices(page).filter({ hasText: text }).first().waitFor();

/** Presses a key with no field, button or dialog in focus. */
export async function pressKey(page: Page, key: string) {
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await page.keyboard.press(key);
}

export const select = (page: Page, ...names: string[]) =>
  page.evaluate((wanted) => {
    canvas.tokens.releaseAll();
    for (const name of wanted) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  }, names);

export const sourceOf = (page: Page, name: string) =>
  page.evaluate((wanted) => canvas.scene.tokens.getName(wanted)?._source, name);

export async function moveMouseTo(page: Page, point: { x: number; y: number }) {
  const { x, y } = await page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), point);
  await page.mouse.move(x, y, { steps: 2 });
}

export async function pasteAt(page: Page, hex: string) {
  await moveMouseTo(page, await pointOf(page, hex));
  await pressKey(page, "Control+v");
}

export async function configure(gm: Page, name: string, fields: Record<string, string | number>) {
  await settled(gm);
  await (await openHud(gm, name)).locator("[data-action=config]").click();
  for (const [field, value] of Object.entries(fields)) {
    const control = gm.locator(`.dialog [name="${field}"]`);
    if (await control.evaluate(({ localName }) => localName === "select")) await control.selectOption(String(value));
    else await control.fill(String(value));
  }
  await gm.locator(".dialog [data-action=ok]").click();
}

/** The texts that the board has in its next frame. */
export const boardTexts = (page: Page) =>
  page.evaluate(() => {
    const [pen, texts] = [canvas.app.view.getContext("2d"), []];
    pen.fillText = (text) => texts.push(text);
    canvas.app.render();
    delete pen.fillText;
    return texts;
  });

/** The board's red, green and blue at a point of the scene. */
export const colorAt = (page: Page, point: { x: number; y: number }) =>
  page.evaluate((at) => {
    canvas.app.render();
    const { x, y } = canvas.clientCoordinatesFromCanvas(at);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(canvas.app.view, -Math.floor(x * devicePixelRatio), -Math.floor(y * devicePixelRatio));
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  }, point);

/** A square region round a hex, with one of core's behaviors. Gives its UUID. */
export async function addRegion(gm: Page, name: string, hex: string, behavior?: object) {
  const { x, y } = await pointOf(gm, hex);
  const points = [x - 40, y - 40, x + 40, y - 40, x + 40, y + 40, x - 40, y + 40];
  const region = { name, shapes: [{ type: "polygon", points }], behaviors: behavior ? [behavior] : [] };
  return gm.evaluate(async (data) => (await canvas.scene.createEmbeddedDocuments("Region", [data]))[0].uuid, region);
}
