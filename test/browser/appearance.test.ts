import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { accessibilityFaults } from "./support/axe";
import { openHud } from "./support/host";
import {
  api,
  attackDialog,
  cards,
  drag,
  give,
  joinAsGM,
  moveDialog,
  notices,
  openScenario,
  panel,
  press,
  setScene,
  skipTo,
  start,
  tokenId,
  useTable,
} from "./support/play";

const table = useTable();

const closeWindows = (page: Page) =>
  page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()]
        .filter(({ id }) => id !== "combined-arms-turn")
        .map((app) => app.close()),
    ).then(() => null),
  );

/** Opens each window in turn, and calls `inspect` while it is open. */
async function tour(gm: Page, names: Record<string, string>, inspect: () => Promise<void>) {
  const look = async (selector: string) => {
    await gm.locator(selector).first().waitFor();
    await inspect();
    await closeWindows(gm);
  };
  await setScene(
    gm,
    [
      { name: names.mech!, starter: "timber-wolf-prime", hex: "0606" },
      { name: names.rider!, starter: "elemental-laser", hex: "0606" },
      { name: names.apc!, starter: "tracked-apc", hex: "0908" },
      { name: names.enemy!, starter: "is-standard-srm", hex: "0604", side: "red" },
      { name: names.platoon!, starter: "foot-rifle-platoon", hex: "0904", side: "red" },
    ],
    { "0404": { building: { type: "light" } } },
  );
  await expect
    .poll(() =>
      gm.evaluate((id) => game.scenes.active.tokens.get(id).actor.system.state.carrier, tokenId(names.rider!)),
    )
    .not.toBeNull();
  for (const name of Object.values(names)) {
    await gm.evaluate(async (id) => {
      const { actor, name: label } = game.scenes.active.tokens.get(id);
      if (label.includes("<")) {
        await actor.update({ name: label, "system.notes": label });
        await actor.items.contents[0]?.update({ name: label });
      }
      await actor.sheet.render({ force: true });
    }, tokenId(name));
    await inspect();
    await gm.locator(".ca-sheet [data-run=toggle]").click();
    await look(".ca-sheet fieldset");
  }
  await gm.evaluate(
    (id) =>
      game.scenes.active.tokens
        .get(id)
        .actor.items.contents[0].sheet.render({ force: true })
        .then(() => null),
    tokenId(names.rider!),
  );
  await look(".ca-fields");
  for (const tool of ["map", "damage"]) {
    await gm.locator(`[data-tool=combined-arms-${tool}]`).click();
    await look(tool === "map" ? ".ca-editor" : "#combined-arms-damage");
  }
  await press(gm, "scenarios");
  await look(".ca-welcome");

  await start(gm);
  await openHud(gm, names.mech!);
  await look(".ca-hud button");
  await drag(gm, names.mech!, "0607");
  await moveDialog(gm).waitFor();
  await look(".ca-rose");
  await drag(gm, names.rider!, "0101");
  await look(".dialog");
  await skipTo(gm, "weapon");
  await panel(gm).locator(".ca-selected [data-run=attack]").click();
  await attackDialog(gm).locator(".ca-odds").waitFor();
  await inspect();
  await attackDialog(gm).locator("[data-run=fire]").click();
  await give(gm, {
    type: "damage",
    amount: 60,
    groupSize: 5,
    units: [tokenId(names.mech!), tokenId(names.platoon!), tokenId(names.rider!)],
  });
  await expect.poll(() => cards(gm).count()).toBeGreaterThan(3);
  await gm.evaluate(() => document.querySelectorAll("details.ca-roll").forEach((details) => (details.open = true)));
  await look(".ca-casualties");
}

describe.each([
  { lang: "en", theme: "dark" },
  { lang: "ru", theme: "light" },
] as const)("in $lang, $theme", (options) => {
  test("axe passes on the sheets, dialogs and cards, no text is missing and nothing overflows", async () => {
    const gm = await joinAsGM(table.world, options);
    const faults = new Set<string>();
    const inspect = async () => {
      for (const fault of await accessibilityFaults(gm)) faults.add(fault);
      const problems = await gm.evaluate(() =>
        [...document.querySelectorAll(".ca-body, .ca-card")].flatMap((element) => [
          ...(element.textContent.match(/CombinedArms\.\S+|undefined|\{\w+\}|\[object|NaN/g) ?? []),
          ...(element.scrollWidth > element.clientWidth + 1 ? [`${element.className} overflows`] : []),
        ]),
      );
      for (const problem of problems) faults.add(problem);
    };
    await tour(gm, { mech: "Wolf", rider: "Alpha", apc: "APC", enemy: "Squad", platoon: "Rifles" }, inspect);

    await openScenario(gm, "hedgerow");
    await gm.evaluate(() => game.scenes.active.tokens.contents[0].actor.sheet.render({ force: true }).then(() => null));
    await inspect();
    await gm.locator("[data-run=toggle]").click();
    await gm.locator(".application .ca-fields").first().waitFor();
    await inspect();
    await closeWindows(gm);
    await gm.evaluate(() =>
      game.scenes.active.tokens.contents[0].actor.items.contents[0].sheet.render({ force: true }).then(() => null),
    );
    await inspect();
    expect([...faults]).toEqual([]);
  });
});

describe.each([13, 14] as const)("on Foundry v%i", (foundry) => {
  test("names stay text on every sheet, card, dialog, notification and report", async () => {
    const hostile = (label: string) => `<img src=x onerror="window.owned=1" class=injected>{{x}} {unit} ${label}`;
    const gm = await joinAsGM(table.world, { foundry });
    const inspect = async () => expect(await gm.locator(".injected").count()).toBe(0);
    const names = Object.fromEntries(["mech", "rider", "apc", "enemy", "platoon"].map((key) => [key, hostile(key)]));
    await tour(gm, names, inspect);
    await cards(gm)
      .filter({ hasText: `${hostile("mech")} attacks` })
      .waitFor();

    await gm.evaluate((name) => game.scenes.active.update({ name }), hostile("scene"));
    await api(gm, { type: "stop" });
    await press(gm, "report");
    await gm.locator(".journal-entry-page", { hasText: hostile("enemy") }).waitFor();
    await inspect();
    await closeWindows(gm);
    await panel(gm).locator(".ca-side-friendly [data-run$=repair]").click();
    await notices(gm)
      .filter({ hasText: hostile("mech") })
      .waitFor();
    await inspect();
    expect(await gm.evaluate(() => window.owned)).toBeUndefined();
  });
});
