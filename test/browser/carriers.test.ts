import { describe, expect, test } from "vitest";
import { clickToken, FOUNDRY, openHud } from "./support/host";
import {
  answer,
  attackDialog,
  BLUE_FIRST,
  cards,
  drag,
  give,
  joinAsGM,
  loadDice,
  moveDialog,
  offered,
  panel,
  press,
  setScene,
  settled,
  skipTo,
  snapshot,
  start,
  tokenId,
  textsOf,
  unit,
  useTable,
} from "./support/play";

const table = useTable();
const stateOf = (page, name) => expect.poll(() => unit(page, name));

describe.each([FOUNDRY])("on Foundry v%i", (foundry) => {
  test("a player mounts, rides, loses a rider to a hit, falls, and after an undo dismounts", async () => {
    const gm = await joinAsGM(table.world, { foundry });
    await setScene(gm, [
      { name: "Adder", starter: "adder-prime", hex: "0309" },
      { name: "Alpha", starter: "elemental-laser", hex: "0308" },
      { name: "Hunchback", starter: "hunchback", hex: "0503", side: "red", facing: 3 },
    ]);
    await start(gm);
    const player = await table.world.join({ foundry, user: "player" });

    // Turn 1: the Omni walks into the point's hex, and the point mounts from the HUD.
    await offered(player, "Adder", "done").waitFor();
    await drag(player, "Adder", "0308");
    await moveDialog(player).getByRole("button", { name: "Walk: 1 MP" }).click();
    await panel(player).getByRole("button", { name: "Done" }).click();
    await offered(player, "Alpha", "mount").waitFor();
    const mount = (await openHud(player, "Alpha")).getByRole("button", { name: /Mount Adder/ });
    expect(await mount.innerText()).toContain("No MP lost. Blocks no weapon.");
    await mount.click();
    await stateOf(player, "Alpha").toMatchObject({ carrier: tokenId("Adder"), seat: "outside", width: 0.5 });
    await loadDice(gm, ...BLUE_FIRST);
    await skipTo(gm, "movement");

    // Turn 2: it rides through a waypoint.
    await offered(player, "Adder", "dismount").waitFor();
    await drag(player, "Adder", "0306", "0505");
    await moveDialog(player)
      .getByRole("radio", { name: /^North,/ })
      .check();
    await moveDialog(player).getByRole("button", { name: "Walk: 6 MP" }).click();
    await stateOf(player, "Alpha").toMatchObject({ hex: "0505" });
    await clickToken(player, "Alpha");
    await offered(player, "Alpha", "dismount").waitFor();
    await skipTo(gm, "weapon");
    await offered(player, "Adder", "done").click();
    await offered(gm, "Hunchback", "attack").click();
    const riding = await snapshot(gm);

    // The AC/20 strikes the right torso (6), rider 1 is in the way (5), and two lasers bring the 'Mech's own damage to 19.
    await attackDialog(gm).locator(".ca-shot", { hasText: "Small Laser" }).getByRole("checkbox").waitFor();
    const order = await textsOf(attackDialog(gm).locator(".ca-shot-name b"));
    const dice = (weapon: string) =>
      weapon.includes("20") ? [6, 6, 3, 3, 5] : weapon.includes("Small") ? [6, 6, 4, 5] : [6, 6, 2, 3];
    // With the small laser's 3 that is over 20: the piloting roll fails, and it falls forward on its legs.
    await loadDice(gm, ...order.flatMap(dice), 1, 1, 1, 4, 5, 6, 6, 1, 1, 2, ...BLUE_FIRST);
    await attackDialog(gm).getByRole("button", { name: "Fire" }).click();
    await cards(player).filter({ hasText: "Alpha: rider 1 takes the hit." }).waitFor();
    await cards(player)
      .filter({ hasText: "Adder falls (20 or more damage)" })
      .filter({ hasText: "Alpha comes off Adder" })
      .waitFor();
    await settled(gm);
    expect(await unit(player, "Alpha")).toMatchObject({
      carrier: null,
      hex: "0505",
      width: 1,
      damage: [11, 2, 0, 0, 0],
    });
    expect((await unit(player, "Adder")).prone).toBe(true);

    // One undo restores the whole chain, seats and positions included.
    await cards(gm).filter({ hasText: "Hunchback attacks" }).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => snapshot(player)).toEqual(riding);

    await loadDice(gm, ...BLUE_FIRST);
    await skipTo(gm, "movement");
    const mounted = await snapshot(gm);
    await offered(player, "Adder", "dismount").click();
    await stateOf(player, "Alpha").toMatchObject({ carrier: null, hex: "0505", width: 1 });
    await cards(player).filter({ hasText: "Alpha dismounts from Adder" }).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => snapshot(player)).toEqual(mounted);
  });
});

const GARAGE = [
  { name: "Griffin", starter: "griffin", hex: "0303" },
  { name: "APC", starter: "tracked-apc", hex: "0307" },
  { name: "Clamps", starter: "fa-shih", hex: "0503" },
  { name: "Enemy", starter: "is-standard-laser", hex: "1109", side: "red" },
] as const;

test("before Start, dropping troops on a carrier loads them, they follow it, and dragging them off unloads them", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...GARAGE]);
  const player = await table.world.join({ user: "player" });
  await drag(player, "Clamps", "0303");
  await stateOf(player, "Clamps").toMatchObject({ carrier: tokenId("Griffin"), width: 0.5 });
  await drag(player, "Griffin", "0603", "0705");
  await stateOf(player, "Clamps").toMatchObject({ hex: "0705" });

  await clickToken(player, "Griffin", { double: true });
  const sheet = player.locator(".ca-sheet");
  await expect.poll(() => sheet.locator(".ca-stats").innerText()).toMatch(/Walk\s+4\s+Run\s+6/);
  expect(await sheet.locator(".ca-at-RTr .ca-rider").getAttribute("aria-label")).toMatch("Clamps, trooper 3");
  await player.locator(".application", { has: sheet }).locator("[data-action=close]").click();

  // an APC has room for a clamp squad both inside and out, so the player is asked.
  await drag(player, "Clamps", "0307");
  await player.locator(".dialog").getByRole("button", { name: "Inside" }).click();
  await stateOf(player, "Clamps").toMatchObject({ carrier: tokenId("APC"), seat: "inside", hex: "0307" });
  await drag(player, "Clamps", "0909");
  await stateOf(player, "Clamps").toMatchObject({ carrier: null, hex: "0909", width: 1 });
});

test("troops are warned before they give up mounting, and deleted or copied tokens leave no link dangling", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...GARAGE]);
  await drag(gm, "Clamps", "0303");
  await stateOf(gm, "Clamps").toMatchObject({ carrier: tokenId("Griffin") });
  await gm.evaluate((id) => {
    const { scenes } = game;
    return scenes.active.createEmbeddedDocuments("Token", [
      { ...scenes.active.tokens.get(id).toObject(), name: "Copy" },
    ]);
  }, tokenId("Clamps"));
  await stateOf(gm, "Copy").toMatchObject({ carrier: null, width: 1, hex: "0303" });
  await gm.evaluate(() => game.scenes.active.tokens.find(({ name }) => name === "Copy").delete());
  await give(gm, { type: "dismount", unit: tokenId("Griffin"), rider: tokenId("Clamps") });

  await start(gm);
  // A click on a unit that is selected already would open its sheet.
  await gm.evaluate(() => canvas.tokens.releaseAll());
  await press(gm, `select:${tokenId("Clamps")}`);
  await offered(gm, "Clamps", "done").click();
  expect(await gm.locator(".dialog").innerText()).toContain("Clamps could mount Griffin");
  await answer(gm, "no");
  await give(gm, { type: "done", unit: tokenId("Griffin") });
  expect(await offered(gm, "Clamps", "mount").innerText()).toContain("Its MP drop from 5/8 to 4/6.");
  await offered(gm, "Clamps", "mount").click();
  await stateOf(gm, "Clamps").toMatchObject({ carrier: tokenId("Griffin") });

  // A unit of a battle cannot be deleted until that is over.
  const deleteCarrier = () =>
    gm.evaluate((id) => game.scenes.active.tokens.get(id).delete().then(Boolean), tokenId("Griffin"));
  expect(await deleteCarrier()).toBe(false);
  await give(gm, { type: "stop" });
  expect(await deleteCarrier()).toBe(true);
  await stateOf(gm, "Clamps").toMatchObject({ carrier: null, width: 1, hex: "0303" });
});
