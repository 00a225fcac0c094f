import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { board, entity, list, mech, suit } from "../megamek/fixtures";
import { FOUNDRY, screenPoint, startHost, type Host } from "./support/host";

const HOSTILE = "<img src=x onerror=alert(1)>";
const FILES = {
  "Raiders.mul": list(
    entity("Jäger’s Suit", "", '<Game id="1"/><Conveyance id="2"/><location index="2" isDestroyed="true"/>'),
    entity("Heron", "HN-1", '<pilot name="Ana" gunnery="2" hits="1"/><Game id="2"/>'),
    entity("Hunchback", "HBK-4G"),
    entity("&lt;b&gt;Ghost", "{{x}}"),
  ),
  "suit.blk": suit(),
  "letter.blk": "Dear Sir",
  "heron.mtf": mech({ Head: ["Moon Ray"] }, { Config: "Biped OmniMech" }),
  "odd.mtf": mech({}, { chassis: HOSTILE, model: "" }),
  "Lake.board": board("4 3", '0101 0 "woods:2" ""', '0302 0 "water:2" ""'),
};

let host: Host;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.close());

/** Red, green and blue of the map a little above the center of a hex in an odd column. */
async function colorAt(page: Page, column: number, row: number): Promise<number[]> {
  const inScene = { x: ((0.75 * (column - 1) + 0.5) * 200) / Math.sqrt(3), y: 100 * (row - 0.6) };
  return page.evaluate(
    ({ x, y }) => {
      const map = document.querySelector<HTMLCanvasElement>("#board")!;
      const { left, top } = map.getBoundingClientRect();
      const pixel = new OffscreenCanvas(1, 1).getContext("2d")!;
      pixel.drawImage(map, Math.round((left - x) * devicePixelRatio), Math.round((top - y) * devicePixelRatio));
      return [...pixel.getImageData(0, 0, 1, 1).data];
    },
    await screenPoint(page, inScene),
  );
}

it.each([FOUNDRY])("imports units, a board and a list together in v%i", async (foundry) => {
  const world = await host.openWorld();
  const gm = await world.join({ foundry });
  await gm.waitForFunction(() => game.combats.size > 0);
  const before = await gm.evaluate(() => game.actors.size);
  await gm.locator('[data-tab="actors"]').first().click();
  await gm.locator('[data-ca="import"]:visible').click();
  const app = gm.locator("#combined-arms-import");
  const files = Object.entries(FILES).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  await app.locator("input[type=file]").setInputFiles(files);

  await app.getByText("Imported: 5. Refused: 1.").waitFor();
  const row = (text: string) => app.locator(".ca-outcomes li", { hasText: text });
  expect(await row("letter.blk").innerText()).toContain("not a MegaMek unit");
  expect(await row("heron.mtf").innerText()).toMatch(/Unknown gear.*Moon Ray/);
  expect(await row("Raiders.mul").innerText()).toContain("Not found, and left out: <b>Ghost {{x}}.");
  expect(await row("odd.mtf").innerText()).toContain(HOSTILE);
  expect(await app.locator("img").count()).toBe(0);
  expect(await gm.evaluate(() => game.actors.size)).toBe(before + 6);

  await row("Lake.board").getByRole("button").click();
  await gm.waitForFunction(() => canvas.scene?.name === "Lake");
  await app.locator('[data-action="close"]').click();
  await gm.evaluate(() =>
    Promise.all(
      [...globalThis.foundry.applications.instances.values()].map(
        (each) => each.id.startsWith("combined-arms") && each.close(),
      ),
    ),
  );
  const strongest = async (column: number, row: number) => {
    const color = (await colorAt(gm, column, row)).slice(0, 3);
    return ["red", "green", "blue"][color.indexOf(Math.max(...color))];
  };
  await expect.poll(() => strongest(3, 2)).toBe("blue");
  expect(await strongest(1, 1)).toBe("green");

  // The force waits, across a reload, until the GM deploys it.
  await gm.reload();
  await gm.waitForFunction(() => globalThis.game?.ready);
  await gm.evaluate(() => game.scenes.getName("Lake").view());
  await gm.locator('[data-tab="actors"]').first().click();
  await gm.locator('[data-ca="import"]:visible').click();
  await app.getByLabel("Side").selectOption("hostile");
  await app.getByRole("button", { name: "Deploy on this scene" }).click();
  await gm.waitForFunction(() => canvas.scene.tokens.size === 3);
  const [point, heron, hunchback] = await gm.evaluate(() =>
    ["Jäger’s Suit", "Heron HN-1", "Hunchback HBK-4G"].map((name) => {
      const { id, disposition, actorLink, actor } = canvas.scene.tokens.getName(name);
      return { id, disposition, actorLink, folder: actor.folder.name, ...actor.toObject().system };
    }),
  );
  expect(point.state).toMatchObject({ carrier: heron.id, seat: "outside", damage: [0, 9, 0, 0] });
  expect(heron).toMatchObject({ notes: "Ana", gunnery: 2, state: { pilotHits: 1 } });
  expect(hunchback).toMatchObject({ disposition: -1, actorLink: true, folder: "Raiders" });

  await gm.evaluate(async () => {
    const token = canvas.scene.tokens.getName("Hunchback HBK-4G");
    await token.actor.update({ "system.state.destroyed": true });
    await token.delete();
  });
  await app.getByRole("button", { name: "Deploy on this scene" }).click();
  await gm.getByText("Destroyed, and so not deployed: Hunchback HBK-4G.").waitFor();

  const dataTransfer = await gm.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.mtf"));
    return transfer;
  }, FILES["odd.mtf"]);
  await app.dispatchEvent("drop", { dataTransfer });
  await row("dropped.mtf").getByRole("button").click();
  await gm.locator(".window-title", { hasText: HOSTILE }).waitFor();
  expect(world.errors).toEqual([]);
  await world.close();
});
