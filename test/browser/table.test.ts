// The practice table must be as harsh as Foundry. These tests load a fixture system, never the real one.
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import {
  clickToken,
  dragToken,
  type Host,
  importWorld,
  openHud,
  ready,
  screenPoint,
  startHost,
  targetToken,
  tokenCenter,
  type World,
} from "./support/host";

let host: Host;
let world: World;

beforeAll(async () => {
  host = await startHost({ system: fileURLToPath(new URL("fixture-system", import.meta.url)) });
});
afterAll(() => host.close());
beforeEach(async () => {
  world = await host.openWorld();
  const json = [{ _id: "packedUnit000001", _key: "!actors!packedUnit000001", name: "Packed", type: "unit" }];
  await world.context.route("**/packs/fixtures.json", (route) => route.fulfill({ json }));
});
afterEach(async () => {
  await world.close();
  expect(world.errors).toEqual([]);
});

/** Two unlinked tokens of one actor on flat-topped hexes. The player owns "Own". */
function setUp(gm: Page): Promise<void> {
  return gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Unit", type: "unit" });
    const token = { actorId: actor.id, y: 200, displayName: 50 };
    const tokens = [
      { ...token, name: "Own", x: 173, delta: { ownership: { player0000000001: 3 } } },
      { ...token, name: "Foe", x: 693 },
    ];
    const scene = await Scene.create({
      name: "Field",
      active: false,
      width: 1000,
      height: 900,
      padding: 0,
      grid: { type: 5 },
      tokens,
    });
    if (canvas.scene) throw new Error("A scene created inactive must stay so.");
    await scene.activate();
  });
}

const source = (page: Page, name: string) =>
  page.evaluate((wanted) => canvas.scene.tokens.getName(wanted)._source, name);

test("cleans, refuses and stores writes like Foundry", async () => {
  const gm = await world.join({ foundry: 14 });
  await setUp(gm);
  const outcome = await gm.evaluate(async () => {
    const failure = async (attempt) =>
      Promise.resolve()
        .then(attempt)
        .then(
          () => "",
          (error) => error.message,
        );
    const [own, foe] = canvas.scene.tokens;
    await own.actor.update({ "system.armor": "99", "system.unknown": 1 });
    const [item] = await own.actor.createEmbeddedDocuments("Item", [{ name: "Gun", type: "gear" }]);
    await item.update({ name: "Laser" });
    await canvas.scene.update({ background: { src: "map.png" } });
    table.dice = [6, 1];
    const roll = await new Roll("2d6").evaluate();
    const message = await ChatMessage.create({
      content: `<b onclick="x()">Hit</b><script>x()</script>`,
      rolls: [roll],
    });
    return {
      systems: [own.actor, foe.actor, own.baseActor].map((actor) => actor.toObject().system.armor),
      items: [fromUuidSync(item.uuid).name, foe.actor.items.size],
      sharedId: own.actor.id === foe.actor.id,
      unchanged: (await own.actor.update({ "system.armor": 11 })) ?? "skipped",
      invalid: (await own.actor.update({ "system.side": "green" })) ?? "skipped",
      background: "background" in canvas.scene.toObject(),
      card: [message.content, message.rolls[0].total],
      duplicate: await failure(() => Actor.create(own.baseActor.toObject(), { keepId: true })),
      unknown: await Promise.all([() => game.tours, () => foundry.utils.mergeObject, () => own.sight].map(failure)),
      coreName: await failure(() => new (class ItemSheet extends foundry.applications.api.ApplicationV2 {})()),
      twoRoots: await failure(() => own.actor.sheet.render({ force: true, twoRoots: true })),
    };
  });
  expect(outcome).toEqual({
    systems: [10, 5, 5],
    items: ["Laser", 0],
    sharedId: true,
    unchanged: "skipped",
    invalid: "skipped",
    background: false,
    card: ["<b>Hit</b>", 7],
    duplicate: expect.stringContaining("already exists"),
    unknown: Array(3).fill(expect.stringContaining("does not implement")),
    coreName: expect.stringContaining("one of Foundry's own"),
    twoRoots: expect.stringContaining("exactly one root"),
  });
  expect(world.errors.splice(0)).toEqual([expect.stringContaining("not a valid choice")]);
  await expect.poll(() => gm.evaluate(() => seen.cards)).toBe(2);

  const saved = await gm.evaluate(() => table.exportWorld());
  await gm.reload();
  await ready(gm);
  expect(await gm.evaluate(() => seen.boot)).toEqual(["init", "i18nInit", "setup", "canvasReady", "ready"]);
  expect(await gm.evaluate(() => table.exportWorld())).toBe(saved);
  await gm.evaluate(() => canvas.scene.delete().then(() => undefined));
  await importWorld(gm, saved);
  expect(await gm.evaluate(() => canvas.scene.tokens.getName("Own").actor.system.armor)).toBe(10);
});

test("keeps tabs in step, with permissions, presence and a socket", async () => {
  const gm = await world.join();
  await setUp(gm);
  const [player, gm2] = await Promise.all([world.join({ user: "player", delay: 40 }), world.join({ user: "gm2" })]);
  const allowed = await player.evaluate(async () => {
    const [own, foe] = canvas.scene.tokens;
    game.socket.emit("system.combined-arms", { lost: undefined, kept: 1 });
    const writes = [
      own.actor.update({ "system.armor": 1 }),
      foe.actor.update({ "system.armor": 1 }),
      own.update({ hidden: true }),
      canvas.scene.setFlag("world", "a", 1),
      game.settings.set("combined-arms", "level", 2),
    ];
    return (await Promise.allSettled(writes)).map(({ status }) => status === "fulfilled");
  });
  expect(allowed).toEqual([true, false, false, false, false]);
  await expect.poll(() => gm.evaluate(() => seen.socket)).toEqual([[{ kept: 1 }, "player0000000001"]]);
  expect(await player.evaluate(() => seen.socket)).toEqual([]);

  const pages = [gm, gm2, player];
  await Promise.all(
    pages.map((page) =>
      page.evaluate(() =>
        Promise.all(["a", "b", "c"].map((content) => ChatMessage.create({ content }))).then(() => undefined),
      ),
    ),
  );
  const logs = () => Promise.all(pages.map((page) => page.evaluate(() => game.messages.map(({ id }) => id))));
  await expect.poll(async () => (await logs()).flat().length).toBe(27);
  expect(new Set((await logs()).map(String)).size).toBe(1);

  const activeGM = () => player.evaluate(() => game.users.activeGM?.name ?? null);
  expect(await activeGM()).toBe("Gamemaster");
  await gm.close();
  await expect.poll(activeGM).toBe("Second GM");
  await gm2.close();
  await expect.poll(activeGM).toBe(null);
});

test("answers to the mouse and keys", async () => {
  const gm = await world.join({ paused: "yes" });
  await setUp(gm);
  await gm.getByText("The game is paused.").waitFor();
  await gm.keyboard.press("Space");
  expect(await gm.evaluate(() => game.paused)).toBe(false);
  await dragToken(gm, "Own", { x: 404, y: 550 }, { waypoints: [{ x: 231, y: 450 }] });
  await expect
    .poll(() => gm.evaluate(() => seen.moves))
    .toEqual([
      { chain: 0, passed: 2, pending: 2, lags: true },
      { chain: 1, passed: 2, pending: 0, lags: true },
    ]);
  expect(await source(gm, "Own")).toMatchObject({ x: 346, y: 500, rotation: 300 });
  await gm.keyboard.press("Control+z");
  await expect.poll(() => source(gm, "Own")).toMatchObject({ x: 173, y: 200, rotation: 0 });

  await targetToken(gm, "Foe");
  expect(await gm.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Foe"]);
  await clickToken(gm, "Foe", { shift: true });
  await gm.evaluate(() => Hooks.on("preMoveToken", (token) => token.name !== "Own"));
  await gm.keyboard.press("ArrowUp");
  await expect.poll(() => source(gm, "Foe")).toMatchObject({ y: 100, rotation: 180 });
  expect(await source(gm, "Own")).toMatchObject({ y: 200 });

  await (await openHud(gm, "Foe")).locator("[data-action=visibility]").click();
  await expect.poll(() => source(gm, "Foe")).toMatchObject({ hidden: true });

  await clickToken(gm, "Own", { double: true });
  const armor = gm.getByLabel("Armor");
  await armor.fill("77");
  await armor.press("Enter");
  await expect.poll(() => armor.inputValue()).toBe("10");
  await expect
    .poll(() => gm.locator(".fixture label").evaluate((label) => getComputedStyle(label).color))
    .toBe("rgb(200, 100, 0)");

  await gm.click("#sidebar-tabs [data-tab=compendium]");
  await gm.click("[data-pack]");
  const targetPosition = await screenPoint(gm, { x: 60, y: 750 });
  await gm.locator(".compendium-directory .directory-item").dragTo(gm.locator("#board"), { targetPosition });
  expect((await tokenCenter(gm, "Packed")).y).toBe(750);

  await gm.click("#sidebar-tabs [data-tab=actors]");
  await gm.click("#actors [data-action=createEntry]");
  await gm.locator(".dialog [name=name]").fill("Fresh");
  await gm.keyboard.press("Enter");
  await gm.getByRole("heading", { name: "Unit: Fresh" }).waitFor();
});

test.each([13, 14] as const)("batches moves and reads their options as v%i does", async (foundry) => {
  const gm = await world.join({ foundry });
  await setUp(gm);
  await gm.evaluate(() => {
    seen.writes = [];
    table.beforeWrite = async ({ data }) => seen.writes.push(data.length);
  });
  await clickToken(gm, "Foe");
  await clickToken(gm, "Own", { shift: true });
  await dragToken(gm, "Own", { x: 231, y: 450 });
  await expect.poll(() => source(gm, "Foe")).toMatchObject({ y: 400 });
  expect(await gm.evaluate(() => seen.writes)).toEqual([2]);

  const outcome = await gm.evaluate(async () => {
    const [own] = canvas.scene.tokens;
    const heard = [];
    Hooks.once("moveToken", (_token, movement, operation) => heard.push(movement.showRuler, operation.rider));
    await own.update({ y: 500 }, { showRuler: true, rider: "yes" });
    await own.move([{ y: 600, checkpoint: true }, { y: 700 }]);
    const y = own._source.y;
    const shapes = [{ type: "polygon", points: [0, 0, 90, 0, 0, 90] }];
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [
      { name: "Wood", shapes, behaviors: [{ type: "terrain" }] },
    ]);
    return { heard, y, kind: region.behaviors.contents[0].system.kind, corners: region.polygons[0].points.length / 2 };
  });
  expect(outcome).toEqual({ heard: [foundry === 14, "yes"], y: foundry === 14 ? 700 : 600, kind: "woods", corners: 3 });
});
