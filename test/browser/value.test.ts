import { expect, test } from "vitest";
import { STARTER_UNITS } from "../../src/catalog/battletech/starters";
import { joinAsGM, useTable } from "./support/play";

const table = useTable();

test("a sheet shows the Battle Value, which opens its sum by keyboard and follows losses and skills", async () => {
  const gm = await joinAsGM(table.world);
  await gm.evaluate(async (source) => (await Actor.create(source)).sheet.render({ force: true }), {
    ...STARTER_UNITS["elemental-laser"](),
    name: "<b>Point</b>",
  });
  await gm.getByRole("button", { name: "Battle Value: 447" }).press("Enter");
  const sum = gm.locator(".ca-value");
  const row = (label: string) =>
    expect.poll(() => sum.locator("tr", { hasText: label }).locator("> *").last().innerText());
  await row("Defensive rating").toBe("33.8");
  await row("Troopers: 5").toBe("× 7");
  expect(await sum.locator("h2").innerText()).toBe("<b>Point</b>");

  await gm.evaluate(() =>
    game.actors.getName("<b>Point</b>").update({ system: { gunnery: 3, state: { damage: [11] } } }),
  );
  // Four are worth 332, and Gunnery 3 adds a fifth.
  await row("Battle Value now").toBe("398");
  await gm.getByRole("button", { name: "Battle Value: 398" }).waitFor();
});
