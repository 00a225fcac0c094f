import { expect, test } from "vitest";
import { clickToken, ready } from "./support/host";
import {
  answer,
  banner,
  cards,
  drag,
  joinAsGM,
  moveDialog,
  notices,
  offered,
  panel,
  press,
  records,
  setScene,
  start,
  turn,
  unit,
  useTable,
} from "./support/play";

const table = useTable();
const hexOf = (page, name) => expect.poll(async () => (await unit(page, name)).hex);

const TWO_POINTS = [
  { name: "Alpha", starter: "elemental-laser", hex: "0305" },
  { name: "Bravo", starter: "is-standard-srm", hex: "0307" },
  { name: "Enemy", starter: "is-standard-laser", hex: "1105", side: "red" },
] as const;

test("an illegal drag is refused with its reason, and a move can be taken back until Done", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...TWO_POINTS], { "0405": { water: 1 }, "0304": { level: 2 } });
  await gm.evaluate(() => {
    const { items } = game.scenes.active.tokens.find(({ name }) => name === "Bravo").actor;
    return items
      .find(({ system }) => system.toObject().kind === "missile")
      .update({ "system.location": "body" })
      .then(() => null);
  });
  await start(gm);
  const player = await table.world.join({ user: "player" });
  await offered(player, "Alpha", "done").waitFor();

  await drag(player, "Alpha", "0405");
  await notices(player).filter({ hasText: "Battle armor without UMU cannot enter water. BA-M5" }).waitFor();
  await drag(player, "Alpha", "0805");
  await notices(player).filter({ hasText: "That jump takes 5 MP, and it has 3." }).waitFor();
  expect((await unit(gm, "Alpha")).hex).toBe("0305");

  // Two levels up can only be jumped to, so there is nothing to ask.
  await drag(player, "Alpha", "0304");
  await hexOf(player, "Alpha").toBe("0304");
  expect((await turn(gm)).ledgers[0]).toMatchObject({ gait: "jump", hexes: 1 });
  await drag(player, "Bravo", "0306");
  await notices(player).filter({ hasText: "The move of Alpha is still open" }).waitFor();
  await clickToken(player, "Alpha");
  await offered(player, "Alpha", "takeBack").click();
  await hexOf(player, "Alpha").toBe("0305");

  // Next door it can walk or jump.
  await drag(player, "Alpha", "0306");
  await moveDialog(player).getByRole("button", { name: "Walk: 1 MP" }).click();
  await hexOf(player, "Alpha").toBe("0306");
  await panel(player).getByRole("button", { name: "Done" }).click();

  // BA-M6: the Inner Sphere squad must be rid of its launcher to jump.
  await offered(player, "Bravo", "jettison").waitFor();
  await drag(player, "Bravo", "0607");
  await notices(player).filter({ hasText: "It must first jettison" }).waitFor();
  await offered(player, "Bravo", "jettison").click();
  await cards(player).filter({ hasText: "Bravo jettisons" }).waitFor();
  await drag(player, "Bravo", "0607");
  await hexOf(gm, "Bravo").toBe("0607");
});

test("a 'Mech takes waypoints, a facing and a run, and troops choose a floor", async () => {
  const gm = await joinAsGM(table.world, { foundry: 14 });
  await setScene(
    gm,
    [
      { name: "Griffin", starter: "griffin", hex: "0208" },
      { name: "Alpha", starter: "elemental-laser", hex: "0902" },
      { name: "Enemy", starter: "is-standard-laser", hex: "1109", side: "red" },
    ],
    { "0902": { building: { type: "medium", height: 2, cf: 40 } } },
  );
  await start(gm);
  // Three hexes north, a turn, two hexes north-east, and a last turn: 7 MP, which is a run at 5/8.
  await drag(gm, "Griffin", "0205", "0404");
  await moveDialog(gm).getByRole("button", { name: "Run: 6 MP" }).waitFor();
  await moveDialog(gm)
    .getByRole("radio", { name: /^South-east/ })
    .check();
  await moveDialog(gm).getByRole("button", { name: "Run: 7 MP" }).click();
  await expect.poll(() => unit(gm, "Griffin")).toMatchObject({ hex: "0404", rotation: 300 });
  expect((await turn(gm)).ledgers[0]).toMatchObject({ gait: "run", mp: 7, hexes: 5 });
  await panel(gm).getByRole("button", { name: "Done" }).click();

  await offered(gm, "Alpha", "turn").click();
  await expect.poll(async () => (await unit(gm, "Alpha")).elevation).toBe(1);
});

test("the GM can override a refusal, and the card says so", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...TWO_POINTS]);
  await start(gm);
  await drag(gm, "Alpha", "0905");
  await answer(gm, "yes");
  await hexOf(gm, "Alpha").toBe("0905");
  await cards(gm).filter({ hasText: "The GM overrode a refusal" }).waitFor();
});

test("sides follow the disposition and can be changed, and a scene without terrain is clear ground", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...TWO_POINTS], null);
  await drag(gm, "Alpha", "0802");
  await hexOf(gm, "Alpha").toBe("0802");
  expect(await records(gm)).toEqual([]);

  await panel(gm).getByLabel("Side of Bravo").selectOption("hostile");
  await panel(gm).locator(".ca-side-hostile li", { hasText: "Bravo" }).waitFor();
  await panel(gm).locator(".ca-side-hostile").getByLabel("Player", { exact: true }).uncheck();
  await panel(gm).locator(".ca-side-hostile").getByLabel("Second player").check();
  await start(gm, [6, 6, 1, 1]);
  const second = await table.world.join({ user: "player2" });
  await expect.poll(() => banner(second)).toBe("Your go: Red");
  await drag(second, "Enemy", "0805");
  await hexOf(gm, "Enemy").toBe("0805");
});

test("a scene with the wrong grid says what to change", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [...TWO_POINTS], null);
  await gm.evaluate(() => game.scenes.active.update({ "grid.type": CONST.GRID_TYPES.SQUARE }));
  await panel(gm).getByText('choose "Hexagonal Columns"').waitFor();
  await press(gm, "start");
  await notices(gm).filter({ hasText: "flat-topped hexes" }).waitFor();
  expect(await turn(gm)).toBeUndefined();
});

test("a player is warned of a weak bridge, which falls, stays down after a reload and comes back on a rewind", async () => {
  const gm = await joinAsGM(table.world);
  const units = [
    { name: "Heavy", starter: "timber-wolf-prime", hex: "0507", facing: 0 },
    { name: "Enemy", starter: "griffin", hex: "1105", side: "red" },
  ];
  const river = Object.fromEntries(["0306", "0406", "0606", "0706"].map((hex) => [hex, { water: 1 }]));
  await setScene(gm, units, { ...river, "0506": { water: 1, bridge: { height: 0, exits: 9, cf: 40 } } });
  await start(gm);
  const player = await table.world.join({ user: "player" });
  await offered(player, "Heavy", "done").waitFor();
  const damage = (page) => page.evaluate(() => game.scenes.active.flags["combined-arms"].buildingDamage ?? []);

  await drag(player, "Heavy", "0505");
  await moveDialog(player).getByText("Too heavy for the bridge in 0506: it will collapse.").first().waitFor();
  await moveDialog(player).locator('[data-run="ground"]').click();
  await cards(player).filter({ hasText: "The bridge in 0506 collapses." }).waitFor();
  await hexOf(player, "Heavy").toBe("0506");
  await player.reload();
  await ready(player);
  expect(await damage(player)).toEqual([{ column: 5, row: 6, lost: 40 }]);

  await gm.evaluate(() => game.system.api.undo());
  await hexOf(player, "Heavy").toBe("0507");
  expect(await damage(gm)).toEqual([]);
});
