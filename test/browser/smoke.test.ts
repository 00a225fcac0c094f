// The first checks to make in real Foundry. They use nothing but its documented API and our own interface, so the same
// tests run on the practice table, and with FOUNDRY_URL on a licence holder's server (docs/real-foundry.md).
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { accessibilityFaults } from "./support/axe";
import { api, moveDialog, panel, pointOf, turn, unit } from "./support/play";
import { joinFoundry, joinTable, type Server } from "./support/server";

const { FOUNDRY_URL } = process.env;
const servers: [string, () => Promise<Server>][] = FOUNDRY_URL
  ? [["Foundry", () => joinFoundry(FOUNDRY_URL)]]
  : [
      ["the practice table as v13", () => joinTable(13)],
      ["the practice table as v14", () => joinTable(14)],
    ];

async function dragThrough(page: Page, hexes: string[]) {
  for (const [index, hex] of hexes.entries()) {
    const { x, y } = await page.evaluate((at) => canvas.clientCoordinatesFromCanvas(at), await pointOf(page, hex));
    await page.mouse.move(x, y, { steps: 8 });
    if (index === 0) await page.mouse.down();
    else if (index < hexes.length - 1) await page.keyboard.press("f");
  }
  await page.mouse.up();
}

describe.each(servers)("%s", (_name, join) => {
  let server: Server;
  let names: string[];

  beforeAll(async () => {
    server = await join();
    const { gm, player } = server;
    const earlier = await gm.evaluate(() => game.scenes.active?.id);
    await gm.locator("#actors [data-ca=scenarios]").dispatchEvent("click");
    await gm.locator(".ca-welcome [value=people]").check();
    await gm.locator(".ca-welcome [data-run=river-crossing]").click();
    await gm.waitForFunction(
      (id) => game.scenes.active?.id !== id && canvas.ready && canvas.scene === game.scenes.active,
      earlier,
    );
    await vi.waitFor(async () => expect((await turn(gm))?.phase).toBe("movement"), 60_000);
    // Blue is the player's, and it is Blue's go.
    const commanders = [await player.evaluate(() => game.user.id)];
    await api(gm, { type: "command", sides: [{ id: "friendly", commanders }] });
    await gm.evaluate(async ([id]) => {
      for (const token of game.scenes.active.tokens)
        if (token.disposition > 0) await token.actor.update({ ownership: { [id]: 3 } });
    }, commanders);
    if ((await turn(gm)).activeSide === "hostile") await api(gm, { type: "pass", side: "hostile" });
    names = await gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name));
    await panel(player).locator(".ca-mine").waitFor();
  }, 300_000);

  afterEach(() => expect(server.errors.splice(0)).toEqual([]));
  afterAll(() => server?.close());

  test("the packs open", async () => {
    const sizes = await server.gm.evaluate(() =>
      Promise.all(
        game.packs
          .filter(({ collection }) => collection.startsWith("combined-arms."))
          .map(async (pack) => (await pack.getDocuments()).length),
      ),
    );
    expect(sizes.length).toBeGreaterThanOrEqual(4);
    expect(Math.min(...sizes)).toBeGreaterThan(0);
  });

  test("terrain is drawn under the tokens, and its hexes are the grid's", async () => {
    const { gm } = server;
    const layers = () =>
      gm.evaluate(() =>
        canvas.primary.children.filter(({ name }) => name === "combined-arms").map(({ sortLayer }) => sortLayer),
      );
    await expect.poll(async () => (await layers()).length).toBeGreaterThan(0);
    expect(Math.max(...(await layers()))).toBeLessThan(
      await gm.evaluate(() => foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS.TILES),
    );
    for (const hex of ["0101", "0201", "0807", "1613"]) {
      const drawn = await pointOf(gm, hex);
      const snapped = await gm.evaluate((at) => canvas.scene.grid.getCenterPoint(at), drawn);
      expect(Math.hypot(snapped.x - drawn.x, snapped.y - drawn.y)).toBeLessThan(1);
    }
  });

  test("a player drags through two waypoints, the riders follow, and the move is taken back", async () => {
    const { gm, player } = server;
    const [carrier = "", rider = ""] = names;
    const { hex } = await unit(player, carrier);
    await player.evaluate((at) => canvas.animatePan({ ...at, scale: 0.6 }), await pointOf(player, "0406"));
    await dragThrough(player, [hex, "0307", "0407", "0406"]);
    await moveDialog(player).locator(".ca-primary").click();
    for (const name of [carrier, rider]) await expect.poll(async () => (await unit(gm, name)).hex).toBe("0406");
    await panel(player).locator("[data-run=takeBack]").click();
    for (const name of [carrier, rider]) await expect.poll(async () => (await unit(gm, name)).hex).toBe(hex);
  });

  test("a player's attack is applied to an enemy while the GM views another scene", async () => {
    const { gm, player } = server;
    const [attacker, target] = [await unit(gm, names[0]!), await unit(gm, names.at(-1)!)];
    await api(gm, { type: "move", unit: target.id, waypoints: [{ column: 4, row: 7 }] }, { override: true });
    await api(gm, { type: "nextPhase" });
    if ((await turn(gm)).activeSide === "hostile") await api(gm, { type: "pass", side: "hostile" });
    await gm.evaluate(async () => (await Scene.create({ name: "Elsewhere" })).view().then(() => null));
    const weapon = await player.evaluate(
      (id) => canvas.scene.tokens.get(id).actor.items.find(({ system }) => system.damage >= 10).id,
      attacker.id,
    );
    await expect.poll(async () => (await turn(player)).activeSide).toBe("friendly");
    // With -12 it cannot miss.
    expect(
      await api(player, { type: "fire", unit: attacker.id, shots: [{ weapon, target: target.id, modifier: -12 }] }),
    ).toEqual({ ok: true });
    await expect.poll(async () => (await unit(player, names.at(-1)!)).armorLost).not.toEqual(target.armorLost);
  });

  test("the socket reports the sender", async () => {
    const { gm, player } = server;
    await gm.evaluate(
      () =>
        void game.socket.on(
          "system.combined-arms",
          (message, sender) => message.type === "smoke" && (globalThis.sender = sender),
        ),
    );
    const id = await player.evaluate(() => (game.socket.emit("system.combined-arms", { type: "smoke" }), game.user.id));
    await expect.poll(() => gm.evaluate(() => globalThis.sender)).toBe(id);
  });

  test("an update out of range is clamped, and an invalid one changes nothing", async () => {
    const result = await server.gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Smoke test", type: "point" });
      await actor.update({ "system.troopers": 99 });
      const invalid = await actor.update({ "system.weightClass": "enormous" }).catch(() => undefined);
      const { troopers, weightClass } = actor.system;
      await actor.delete();
      return { troopers, weightClass, refused: invalid === undefined };
    });
    expect(result).toEqual({ troopers: 6, weightClass: "medium", refused: true });
    server.errors.splice(0, Infinity, ...server.errors.filter((error) => !/weightClass|enormous/.test(error)));
  });

  test.each(["light", "dark"])("the %s theme is legible", async (theme) => {
    const { player } = server;
    await player.evaluate(async (wanted) => {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(`theme-${wanted}`);
      await canvas.scene.tokens.contents[0].actor.sheet.render({ force: true });
    }, theme);
    expect((await accessibilityFaults(player)).filter((fault) => fault.startsWith("color-contrast"))).toEqual([]);
  });
});
