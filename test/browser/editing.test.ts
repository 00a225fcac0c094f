import { expect, test } from "vitest";
import { gearSource } from "../../src/catalog/battletech/gear";
import { terrainAt } from "../../src/rules/battletech/map/terrain";
import { answer, give, joinAsGM, notices, setScene, unit, useTable } from "./support/play";

const table = useTable();

test("a 'Mech's sheet warns, fits gear and counts it, and no edit revives the dead", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [
    { name: "Alpha", starter: "elemental-laser", hex: "0505", linked: true },
    { name: "Bravo", starter: "elemental-laser", hex: "0705" },
    { name: "Griffin", starter: "griffin", hex: "0905", linked: true },
  ]);
  const update = (name: string, changes: object) =>
    gm.evaluate(
      ([wanted, data]) => void game.actors.find((actor) => actor.name === wanted).update(data),
      [name, changes],
    );
  await gm.evaluate(async () => {
    for (const { actor } of game.scenes.active.tokens.filter(({ name }) => name !== "Griffin"))
      await actor.update({ "system.state.damage": [11, 3, 0, 0, 0] });
  });
  await update("Alpha", { "system.armor": "11" });
  await update("blue elemental-laser", { "system.armor": 12 });
  await expect.poll(async () => (await unit(gm, "Alpha")).damage).toEqual([12, 3, 0, 0, 0]);
  await expect.poll(async () => (await unit(gm, "Bravo")).damage).toEqual([13, 3, 0, 0, 0]);
  await update("Alpha", { "system.troopers": 1 });
  await notices(gm).filter({ hasText: "nothing of Alpha would be left" }).waitFor();

  await gm.evaluate(() => game.actors.find(({ name }) => name === "Griffin").sheet.render({ force: true }));
  const sheet = gm.locator(".ca-sheet");
  const value = (label: string) => expect.poll(() => sheet.getByLabel(label, { exact: true }).inputValue());
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet.getByLabel("Tons", { exact: true }).fill("52");
  await sheet.getByRole("spinbutton", { name: "Head", exact: true }).fill("40");
  await gm.keyboard.press("Tab");
  await sheet.getByText("A 'Mech weighs a multiple of 5 tons.").waitFor();
  await sheet.getByText("Head: 40 points of armor, and the limit is 9.").waitFor();

  const uuid = await gm.evaluate(
    async (source) => (await Item.create(source)).uuid,
    gearSource("heat-sink", "heatSink00000001"),
  );
  const dataTransfer = await gm.evaluateHandle((item) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: item }));
    return transfer;
  }, uuid);
  await value("Heat sinks").toBe("12");
  await sheet.dispatchEvent("drop", { dataTransfer });
  await value("Heat sinks").toBe("13");
  await sheet.getByRole("button", { name: "Remove Jump Jet" }).first().click();
  await answer(gm, "yes");
  await value("Jump MP").toBe("4");

  await sheet.getByRole("button", { name: "Edit PPC" }).click();
  await expect
    .poll(() => gm.locator('[data-field="system.location"] option').evaluateAll((all) => all.map(({ value }) => value)))
    .toEqual(["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"]);

  // One who may only look can still follow a warning to its rule.
  await update("Griffin", { "ownership.default": 2 });
  const observer = await table.world.join({ user: "player2" });
  await observer.evaluate(() => game.actors.find(({ name }) => name === "Griffin").sheet.render({ force: true }));
  const isEnabled = (name: string) => observer.locator(".ca-sheet").getByRole("button", { name }).first().isEnabled();
  expect([await isEnabled("BT-E6"), await isEnabled("PPC")]).toEqual([true, false]);
});

test("the map editor paints what was typed on every hex crossed, undoes only that, and goes with its scene", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [], { "0905": { building: { type: "light", height: 1, cf: 8 } } });
  await gm.locator("#scene-controls [data-tool=combined-arms-map]").click();
  const editor = gm.locator("#combined-arms-map-editor");
  const ground = async () => ({
    buildingDamage: [],
    ...(await gm.evaluate(() => canvas.scene.flags["combined-arms"])),
  });
  const levels = () =>
    expect.poll(async () => {
      const now = await ground();
      return [1, 2, 3, 4, 5, 6, 7].map((row) => terrainAt(now, { column: 1, row }).level);
    });
  await editor.getByRole("radio", { name: "Level" }).check();
  await editor.getByRole("spinbutton", { name: "Level" }).fill("3");
  const { x, y, width } = (await editor.locator("canvas").boundingBox())!;
  // The board is 12 columns of 86.6 units, less one, between margins of 62.
  const scale = width / (11 * 86.6 + 124);
  await gm.mouse.move(x + 62 * scale, y + 62 * scale);
  await gm.mouse.down();
  await gm.mouse.move(x + 62 * scale, y + 562 * scale);
  await gm.mouse.up();
  await levels().toEqual([3, 3, 3, 3, 3, 3, 0]);

  await give(gm, { type: "damage", amount: 10, hex: { column: 9, row: 5 } });
  await editor.getByRole("button", { name: "Undo" }).click();
  await levels().toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(terrainAt(await ground(), { column: 9, row: 5 }).rubble).toBe(true);

  await editor.getByRole("button", { name: "New map…" }).click();
  await gm.getByLabel("Hexes across").fill("20");
  await gm.getByLabel("Hexes down").fill("9");
  await gm.getByRole("button", { name: "Create the scene" }).click();
  await expect
    .poll(() => gm.evaluate(() => canvas.scene?.flags["combined-arms"].map))
    .toMatchObject({ columns: 20, rows: 9 });
  await expect
    .poll(() => editor.locator("canvas").evaluate((board) => board.width / board.height))
    .toBeCloseTo(1.82, 1);
  await gm.evaluate(() => canvas.scene.delete());
  await editor.waitFor({ state: "detached" });
});
