import { expect, test } from "vitest";
import { clickToken, targetToken } from "./support/host";
import {
  answer,
  api,
  attackDialog,
  cards,
  give,
  joinAsGM,
  loadDice,
  notices,
  offered,
  panel,
  press,
  records,
  setScene,
  settled,
  skipTo,
  snapshot,
  start,
  tokenId,
  unit,
  useTable,
} from "./support/play";

const table = useTable();

const PIECES = [
  { name: "Alpha", starter: "elemental-laser", hex: "0705", linked: true },
  { name: "One", starter: "is-standard-laser", hex: "0805", side: "red" },
  { name: "Two", starter: "is-standard-laser", hex: "0708", side: "red" },
] as const;

const row = (page, weapon) => attackDialog(page).locator(".ca-shot", { hasText: weapon });

test("a player splits fire at unlinked enemies, one card marks the troopers, and Undo restores all", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...PIECES]);
  await start(gm);
  await skipTo(gm, "weapon");
  const player = await table.world.join({ user: "player" });
  const before = await snapshot(gm);
  await offered(player, "Alpha", "attack").waitFor();

  await targetToken(player, "One");
  await expect.poll(() => row(player, "Small Laser").locator(".ca-number b").innerText()).toBe("5+");
  expect(await row(player, "Small Laser").locator(".ca-modifiers").innerText()).toMatch(
    /Gunnery\s+4\s+Target is battle armor\s+\+1/,
  );
  await attackDialog(player).locator(".ca-odds", { hasText: "Troopers lost: One" }).waitFor();
  await row(player, "Anti-Personnel").getByRole("checkbox").uncheck();
  await row(player, "SRM 2").getByRole("combobox").selectOption(tokenId("Two"));
  await attackDialog(player).locator(".ca-odds", { hasText: "Troopers lost: Two" }).waitFor();
  await row(player, "SRM 2").getByRole("spinbutton").fill("2");
  await row(player, "SRM 2").getByRole("spinbutton").press("Tab");
  // Gunnery 4, battle armor +1, secondary target +1, and 2 by hand.
  await expect.poll(() => row(player, "SRM 2").locator(".ca-number b").innerText()).toBe("8+");

  // Lasers: 4 of 5 troopers hit, all on trooper 1. Missiles: 3 of 10 hit, on troopers 2, 2 and 4.
  await loadDice(gm, 3, 2, 4, 5, 1, 1, 1, 1, 4, 4, 1, 1, 2, 2, 4);
  await attackDialog(player).getByRole("button", { name: "Fire" }).click();
  const card = cards(player).filter({ hasText: "Alpha attacks" });
  expect(await card.locator(".ca-headline").innerText()).toBe("Hits: 2 of 2 · Damage: 16 · Killed: 1");
  expect(await card.locator(".ca-pip.ca-fresh").count()).toBe(16);
  await settled(gm);
  expect((await unit(player, "One")).damage).toEqual([10, 0, 0, 0]);
  expect((await unit(player, "Two")).damage).toEqual([0, 4, 0, 2]);
  expect((await unit(player, "Alpha")).spent).toMatchObject([{ shots: 1 }]);
  expect(await gm.evaluate(() => game.actors.find(({ name }) => name.startsWith("red")).system.state.damage)).toEqual(
    [],
  );

  expect(await card.getByRole("button", { name: "Undo" }).count()).toBe(0);
  await press(player, "undo");
  await notices(player).filter({ hasText: "rolled dice, so only the GM" }).waitFor();
  await cards(gm).filter({ hasText: "Alpha attacks" }).getByRole("button", { name: "Undo" }).click();
  await card.getByText("Undone").waitFor();
  await settled(gm);
  expect(await snapshot(player)).toEqual(before);
});

test("blocked sight names its hex, its rule id opens the rule, and attacks work outside a battle", async () => {
  const gm = await joinAsGM(table.world, { foundry: 14 });
  await setScene(gm, [...PIECES], { "0706": { level: 2 } });
  await clickToken(gm, "Alpha");
  await targetToken(gm, "Two");
  await row(gm, "SRM 2").getByText("Sight is blocked by the hill in hex 0706.").waitFor();
  await row(gm, "SRM 2").getByRole("button", { name: "BT-L1" }).click();
  const page = gm.locator(".journal-entry-page", { hasText: "BT-L1" }).first();
  await page.waitFor();
  await gm.locator(".application", { has: page }).locator("[data-action=close]").click();

  await attackDialog(gm).locator("[data-field=target]").selectOption(tokenId("One"));
  await row(gm, "SRM 2").getByRole("checkbox").uncheck();
  await row(gm, "Anti-Personnel").getByRole("checkbox").uncheck();
  // A modifier is typed and Fire pressed at once: the redraw must not swallow the click. A 2 hits only with it.
  await loadDice(gm, 1, 1, 1, 1, 3);
  await row(gm, "Small Laser").getByRole("spinbutton").fill("-3");
  await attackDialog(gm).getByRole("button", { name: "Fire" }).click({ delay: 300 });
  await expect.poll(async () => (await unit(gm, "One")).damage).toEqual([0, 0, 3, 0]);
  expect(
    await gm.evaluate(() => game.combats.filter((combat) => combat._source.scene === game.scenes.active.id).length),
  ).toBe(0);
});

test("undoing an older card rewinds to it, after a warning about later orders and hand edits", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...PIECES]);
  const before = await snapshot(gm);
  for (const [name, trooper] of [
    ["One", 1],
    ["Two", 2],
  ] as const) {
    await loadDice(gm, trooper);
    await give(gm, { type: "damage", amount: 4, units: [tokenId(name)] });
  }
  await gm.evaluate(
    (id) => game.scenes.active.tokens.get(id).actor.update({ "system.state.damage": [9] }),
    tokenId("Two"),
  );
  await cards(gm).filter({ hasText: "Damage from the GM" }).first().getByRole("button", { name: "Undo" }).click();
  expect(await gm.locator(".dialog").innerText()).toMatch(/Orders to be undone: 2[^]*made by hand/);
  await answer(gm, "yes");
  await expect.poll(() => snapshot(gm)).toEqual(before);
  await expect.poll(() => gm.locator("#chat .ca-card.ca-undone").count()).toBe(2);
});

test("BT-T1: the panel says why a unit destroyed in this phase still attacks", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [
    { name: "Wolf", starter: "timber-wolf-prime", hex: "0606" },
    { name: "Squad", starter: "is-standard-laser", hex: "0605", side: "red" },
  ]);
  await gm.evaluate(
    (id) => game.scenes.active.tokens.get(id).actor.update({ "system.state.damage": [9, 10, 10, 10] }),
    tokenId("Squad"),
  );
  await start(gm);
  await skipTo(gm, "weapon");
  await offered(gm, "Wolf", "attack").click();
  await loadDice(gm, ...Array(2).fill(6), ...Array(60).fill(1));
  await attackDialog(gm).locator("[data-run=fire]").click();
  await offered(gm, "Squad", "attack").waitFor();
  await expect.poll(() => panel(gm).locator(".ca-selected").innerText()).toContain("attacks are simultaneous");
});

test("a table can enter physical dice, and modules hear of an order before and after", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...PIECES]);
  await gm.evaluate(() => game.settings.set("combined-arms", "physicalDice", true));
  const player = await table.world.join({ user: "player" });
  const weapon = await player.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("combined-arms.preOrder", (order) => (heard.push(`before ${order.type}`), heard.length > 1));
    Hooks.on("combined-arms.order", (order) => heard.push(`after ${order.type}`));
    return game.actors.find(({ name }) => name === "Alpha").items.find(({ name }) => name === "Small Laser").id;
  });
  const order = { type: "fire", unit: tokenId("Alpha"), shots: [{ weapon, target: tokenId("One") }] };
  expect(await api(player, order)).toEqual({ ok: false, rule: null, reason: "A module stopped the order." });

  const given = api(player, order);
  await player.getByLabel("Roll 2D6 (to hit)").fill("7 1");
  await answer(player, "enter");
  await notices(player).filter({ hasText: "Enter digits from 1 to 6" }).waitFor();
  await player.getByLabel("Roll 2D6 (to hit)").fill("1 3");
  await answer(player, "enter");
  expect(await given).toEqual({ ok: true });
  expect((await records(gm))[0].dice).toEqual([{ purpose: "toHit", faces: [1, 3] }]);
  await expect.poll(() => player.evaluate(() => heard)).toEqual(["before fire", "before fire", "after fire"]);
});
