import { expect, test } from "vitest";
import { clickToken } from "./support/host";
import { answer, joinAsGM, notices, panel, setScene, unit, useTable } from "./support/play";

const table = useTable();

test("a GM builds a suit by hand from the compendium, and is warned past the limits", async () => {
  const gm = await joinAsGM(table.world);
  await panel(gm).locator("xpath=.").locator("[data-action=close]").click();
  await gm.evaluate(async () =>
    (await Actor.create({ name: "Home-made", type: "point" })).sheet.render({
      force: true,
      position: { left: 0, top: 50 },
    }),
  );
  const sheet = gm.locator(".ca-sheet");
  const has = (ability: string) =>
    expect.poll(() =>
      sheet.locator(".ca-abilities li", { hasText: ability }).getByRole("img").getAttribute("aria-label"),
    );
  await has("Swarm").toBe("No");

  await gm.locator("#sidebar-tabs [data-tab=compendium]").click();
  await gm.locator('[data-pack="combined-arms.suit-gear"]').click();
  const pack = gm.locator(".compendium-directory");
  await pack.waitFor();
  await gm.evaluate(() => [...foundry.applications.instances.values()].at(-1).setPosition({ left: 1010, top: 200 }));
  for (const name of ["Battle Claw", "Small Laser"])
    await pack.getByText(name, { exact: true }).dragTo(sheet.locator("h2"));
  await has("Swarm").toBe("Yes");
  await sheet.locator("tr", { hasText: "Small Laser" }).getByText("Right arm").waitFor();

  await sheet.getByRole("button", { name: "Edit" }).click();
  const enter = async (label: string, value: string) => {
    await sheet.getByLabel(label, { exact: true }).fill(value);
    await sheet.getByLabel(label, { exact: true }).press("Tab");
  };
  await enter("Armor", "12");
  await sheet.getByText("Armor is above the limit of 10 for this weight class.").waitFor();
  await enter("Troopers", "9");
  await notices(gm).filter({ hasText: "Troopers: enter a whole number from 1 to 6." }).waitFor();
  await expect.poll(() => sheet.getByLabel("Troopers", { exact: true }).inputValue()).toBe("4");
  await sheet.getByLabel("Weight class").selectOption("heavy");
  await has("Swarm").toBe("No");

  await sheet.getByRole("button", { name: "Edit Small Laser" }).click();
  await gm.getByLabel("Damage", { exact: true }).fill("4");
  await gm.getByLabel("Damage", { exact: true }).press("Tab");
  await expect.poll(() => sheet.locator("tr", { hasText: "Small Laser" }).locator("td").nth(2).innerText()).toBe("4");
  await gm.evaluate(() => game.actors.find(({ name }) => name === "Home-made").items.contents[1].sheet.close());
  await sheet.getByRole("button", { name: "Remove Small Laser" }).click();
  await answer(gm, "yes");
  await sheet.getByText("No weapons.").waitFor();
});

test("pips, armor, slots and ammunition are edited on the sheet, and refits undo each kind of loss", async () => {
  const gm = await joinAsGM(table.world, { foundry: 14 });
  await setScene(gm, [
    { name: "Alpha", starter: "elemental-laser", hex: "0505", linked: true },
    { name: "Griffin", starter: "griffin", hex: "0905" },
  ]);
  await clickToken(gm, "Alpha", { double: true });
  const sheet = gm.locator(".ca-sheet");
  const damage = () => expect.poll(async () => (await unit(gm, "Alpha")).damage);
  await sheet.getByRole("button", { name: "Trooper 2, pip 9" }).click();
  await damage().toEqual([0, 3, 0, 0, 0]);
  await sheet.getByRole("button", { name: "Trooper 4, pip 1", exact: true }).press("Enter");
  await damage().toEqual([0, 3, 0, 11, 0]);
  await sheet.getByLabel("SRM 2 Ammo").fill("0");
  await sheet.getByLabel("SRM 2 Ammo").press("Tab");
  await sheet.getByText("Out of ammunition.").waitFor();

  await sheet.getByRole("button", { name: "Repair" }).click();
  await damage().toEqual([0, 0, 0, 11, 0]);
  await sheet.getByRole("button", { name: "Replace losses" }).click();
  await damage().toEqual([0, 0, 0, 0, 0]);
  await gm.locator(".application", { has: sheet }).locator("[data-action=close]").click();

  await clickToken(gm, "Griffin", { double: true });
  await sheet.getByLabel("Left leg: armor").fill("3");
  await sheet.getByLabel("Left leg: armor").press("Tab");
  await sheet.getByRole("group", { name: "Left leg" }).getByLabel("Hip").check();
  await expect.poll(() => sheet.locator(".ca-stats").innerText()).toMatch(/Walk\s+3\s+Run\s+5/);
  await gm.locator(".application", { has: sheet }).locator("[data-action=close]").click();

  // For the whole force, from the turn panel.
  await panel(gm).getByRole("button", { name: "Repair" }).click();
  await expect.poll(() => unit(gm, "Griffin")).toMatchObject({ slotsHit: [], armorLost: { LL: 0 } });
  await panel(gm).getByRole("button", { name: "Rearm" }).click();
  await expect.poll(async () => (await unit(gm, "Alpha")).spent).toEqual([]);
});

test("what is typed is what is saved, through redraws and refusals, on the sheets of both games", async () => {
  const gm = await joinAsGM(table.world);
  const stored = () =>
    expect.poll(() => gm.evaluate(() => game.actors.find(({ name }) => name === "Typed").toObject()));
  const focused = () => gm.evaluate(() => (document.activeElement as HTMLElement).dataset.field);
  /** Does something, and waits until the control that then has the focus is drawn anew. */
  const redrawing = async (act: () => Promise<unknown>) => {
    const old = await gm.locator(".ca-sheet-header").elementHandle();
    await act();
    await gm.waitForFunction((element) => !element!.isConnected, old);
  };
  const open = async (type: string) => {
    await gm.evaluate(async (kind) => {
      await game.actors.find(({ name }) => name === "Typed")?.delete();
      await (await Actor.create({ name: "Typed", type: kind })).sheet.render({ force: true });
    }, type);
    await redrawing(() => gm.locator("[data-run=toggle]").click());
  };

  await open("mech");
  await gm.locator('[data-field="system.walkMP"]').press("ControlOrMeta+A");
  await gm.keyboard.type("5");
  await redrawing(() => gm.keyboard.press("Tab"));
  await gm.keyboard.type("2");
  await redrawing(() => gm.keyboard.press("Tab"));
  await stored().toMatchObject({ system: { walkMP: 5, jumpMP: 2 } });

  // Somebody else's change arrives between two digits.
  await gm.keyboard.type("1");
  await gm.evaluate(() => game.actors.find(({ name }) => name === "Typed").update({ "system.gunnery": 2 }));
  await gm.keyboard.type("4");
  await redrawing(() => gm.keyboard.press("Shift+Tab"));
  await stored().toMatchObject({ system: { gunnery: 2, heatSinks: 14 } });

  await gm.keyboard.type("99");
  await redrawing(() => gm.keyboard.press("Tab"));
  await notices(gm).filter({ hasText: "enter a whole number from 0 to 30" }).waitFor();
  expect(await focused()).toBe("system.heatSinks");

  await open("platoon");
  await gm.locator('[data-field="name"]').press("Home");
  await gm.keyboard.press("ArrowRight");
  await redrawing(() =>
    gm.evaluate(() => game.actors.find(({ name }) => name === "Typed").update({ "system.notes": "Seen" })),
  );
  await gm.keyboard.type("-");
  expect(await gm.locator('[data-field="name"]').inputValue()).toBe("T-yped");
  await gm.keyboard.press("Backspace");

  const img = "systems/combined-arms/assets/units/point.svg";
  await gm.getByRole("button", { name: "Change the picture" }).click();
  await gm.locator("#file-picker [name=file]").fill(img);
  await gm.keyboard.press("Enter");
  await stored().toMatchObject({ img });
});
