import { expect, test } from "vitest";
import { clickToken, targetToken } from "./support/host";
import {
  api,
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
  RED_FIRST,
  setScene,
  settled,
  skipTo,
  start,
  tokenId,
  turn,
  unit,
  useTable,
} from "./support/play";

const table = useTable();
const stateOf = (page, name) => expect.poll(() => unit(page, name));

test("a swarm, from the jump to being shaken off", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [
    { name: "Alpha", starter: "elemental-laser", hex: "0505" },
    { name: "Hunchback", starter: "hunchback", hex: "0805", side: "red" },
  ]);
  await start(gm, RED_FIRST);
  const player = await table.world.join({ user: "player" });
  await offered(gm, "Hunchback", "done").click();
  await offered(player, "Alpha", "done").waitFor();
  await drag(player, "Alpha", "0805");
  await panel(player).getByRole("button", { name: "Done" }).click();

  // Anti-'Mech 5, and +2 for a swarm by five troopers. Then the 'Mech's arms are its only answer, and it saves them.
  await offered(player, "Alpha", "attack").click();
  const swarm = attackDialog(player).locator(".ca-shot", { hasText: "Swarm attack" });
  expect(await swarm.locator(".ca-number b").innerText()).toBe("7+");
  await loadDice(gm, 3, 4, ...RED_FIRST);
  await swarm.getByRole("button").click();
  await stateOf(player, "Alpha").toMatchObject({ carrier: tokenId("Hunchback"), seat: "swarming" });
  await offered(gm, "Hunchback", "done").click();

  // The swarmers go where their victim goes, and then tear at it: 5 lasers of 3, on the center torso.
  await offered(gm, "Hunchback", "shakeOff").waitFor();
  await drag(gm, "Hunchback", "0803");
  await moveDialog(gm).getByRole("button", { name: "Walk: 2 MP" }).click();
  await panel(gm).getByRole("button", { name: "Done" }).click();
  await stateOf(player, "Alpha").toMatchObject({ hex: "0803" });
  await offered(player, "Alpha", "attack").click();
  await loadDice(gm, 3, 4, 1, 1);
  await attackDialog(player).getByRole("button", { name: "Swarm damage" }).click();
  await stateOf(player, "Hunchback").toMatchObject({ armorLost: { CT: 15 } });

  // Piloting 5 and +4. The punch of a 50-ton 'Mech is 5, in groups of 2.
  await offered(gm, "Hunchback", "attack").click();
  await attackDialog(gm).getByText("An arm that misses the swarmers punches your own 'Mech.").first().waitFor();
  await loadDice(gm, 4, 5, 1, 2, 3, ...BLUE_FIRST);
  await attackDialog(gm).getByRole("button", { name: "Brush off swarmers (Left arm)" }).click();
  await cards(player).filter({ hasText: "Alpha comes off Hunchback" }).waitFor();
  await settled(gm);
  expect(await unit(player, "Alpha")).toMatchObject({ carrier: null, hex: "0803", damage: [2, 2, 1, 0, 0] });
});

test("a painted map changes a move's cost and blocks a shot, and a stroke can be undone", async () => {
  const gm = await joinAsGM(table.world, { foundry: 14 });
  await setScene(
    gm,
    [
      { name: "Griffin", starter: "griffin", hex: "0508" },
      { name: "Enemy", starter: "hunchback", hex: "0502", side: "red", facing: 3 },
    ],
    null,
  );
  await gm.locator("#scene-controls [data-tool=combined-arms-map]").click();
  const editor = gm.locator("#combined-arms-map-editor");
  const paint = async (column: number, row: number) => {
    const { width } = (await editor.locator("canvas").boundingBox())!;
    // The board is 12 columns of 86.6 units, less one, between margins of 62.
    const scale = width / (11 * 86.6 + 124);
    const saved = () => gm.evaluate(() => JSON.stringify(game.scenes.active.flags));
    const before = await saved();
    await editor
      .locator("canvas")
      .click({ position: { x: (62 + (column - 1) * 86.6) * scale, y: (62 + (row - 1) * 100) * scale } });
    await expect.poll(saved).not.toBe(before);
  };
  await editor.getByLabel("Heavy woods").check();
  await paint(5, 7);
  await editor.getByRole("radio", { name: "Building" }).check();
  await paint(5, 4);
  await editor.getByLabel("Water").check();
  await paint(5, 6);
  await editor.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => gm.evaluate(() => game.scenes.active.flags["combined-arms"].map.palette.length)).toBe(3);
  await editor.locator("[data-action=close]").click();

  await start(gm);
  await drag(gm, "Griffin", "0506");
  await moveDialog(gm).getByRole("button", { name: "Walk: 4 MP" }).click();
  await stateOf(gm, "Griffin").toMatchObject({ hex: "0506" });
  await skipTo(gm, "weapon");
  await offered(gm, "Griffin", "attack").waitFor();
  await targetToken(gm, "Enemy");
  await attackDialog(gm).getByText("Sight is blocked by the building in hex 0504.").first().waitFor();
});

test("the GM's tool deals area damage to selected units, and brings a building down", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(
    gm,
    [
      { name: "Alpha", starter: "elemental-laser", hex: "0505" },
      { name: "Rifles", starter: "foot-rifle-platoon", hex: "0905", side: "red" },
    ],
    { "0905": { building: { type: "light", height: 1, cf: 8 } } },
  );
  await gm.locator("#scene-controls [data-tool=combined-arms-damage]").click();
  const tool = gm.locator("#combined-arms-damage");
  await clickToken(gm, "Alpha");
  await tool.getByLabel("Area effect").check();
  await tool.getByRole("button", { name: /To the selected units\s*Alpha/ }).click();
  await stateOf(gm, "Alpha").toMatchObject({ damage: [10, 10, 10, 10, 10] });

  await tool.getByLabel("Hex").fill("0905");
  await tool.getByLabel("Hex").press("Tab");
  await tool.getByRole("button", { name: "To hex 0905" }).click();
  await cards(gm).filter({ hasText: "Building 0905 collapses into rubble." }).waitFor();
  // BT-B3: a share of 8 kills 1. BT-B4: CF 8 deals 1, tripled.
  await stateOf(gm, "Rifles").toMatchObject({ troopersLost: 4 });
  await give(gm, { type: "damage", amount: 1, units: [tokenId("Rifles")] });
  expect(await api(gm, { type: "damage", amount: 5, hex: { column: 1, row: 1 } })).toMatchObject({
    ok: false,
    reason: expect.stringContaining("no unit or building"),
  });
  expect(await turn(gm)).toBeUndefined();
});
