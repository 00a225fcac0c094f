import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/rules/core/schema";
import { inject } from "./support/inject";
import { give, joinAsGM, records, setScene, settled, start, tokenId, useTable } from "./support/play";

const table = useTable();

/** A battle with a linked unit, a wounded unlinked one and its untouched twin, an edited weapon, records and cards. */
async function fightABit() {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [
    { name: "Linked", starter: "elemental-laser", hex: "0202", linked: true },
    { name: "Wounded", starter: "is-standard-laser", hex: "0505", side: "red" },
    { name: "Twin", starter: "is-standard-laser", hex: "0707", side: "red" },
  ]);
  await start(gm);
  await give(gm, { type: "damage", amount: 3, units: [tokenId("Wounded")] });
  await gm.evaluate(async (id) => {
    const { actor } = game.scenes.active.tokens.get(id);
    await actor.update({ "system.gunnery": 2 });
    await actor.items.find(({ type }) => type === "weapon").update({ "system.damage": 7 });
  }, tokenId("Wounded"));
  await expect
    .poll(async () => (await records(gm)).map(({ order }) => order.type))
    .toEqual(["start", "damage", "edit", "edit"]);
  await settled(gm);
  await inject(gm, "src/foundry/data/migrations.ts");
  return gm;
}

/** Runs steps that each add 1 to something in every kind of data, so that converting twice would show. */
const migrate = (gm: Page, formats: number[], { failAfter = Infinity } = {}) =>
  gm.evaluate(
    async ([steps, limit]) => {
      let conversions = 0;
      const counted =
        (convert) =>
        (...given) => {
          if (conversions++ >= limit) throw new Error("interrupted");
          return convert(...given);
        };
      const step = (to) => ({
        to,
        actor: counted(({ gunnery }) => ({ gunnery: gunnery + 1 })),
        item: counted(({ damage }, type) => (type === "weapon" ? { damage: damage + 1 } : {})),
        combat: counted(({ turnLimit }) => ({ turnLimit: turnLimit + 1 })),
        card: counted(({ parts }) => ({ parts: parts.map((part) => ({ ...part, user: `${part.user}+` })) })),
        record: counted((record) => ({ ...record, user: `${record.user}+` })),
      });
      const finished = await injected.migrateWorld(steps.map(step), steps.at(-1)).then(
        () => true,
        () => false,
      );
      return { finished, format: game.settings.get("combined-arms", "format") };
    },
    [formats, failAfter] as const,
  );

const figures = async (gm: Page) => ({
  ...(await gm.evaluate(() => {
    const actors = game.scenes.active.tokens.map(({ actor }) => actor.toObject());
    return {
      gunnery: actors.map(({ system }) => system.gunnery),
      damage: actors.map(({ items }) => items.find(({ type }) => type === "weapon").system.damage),
      wounds: actors.map(({ system }) => system.state.damage),
      turnLimits: game.combats.map((combat) => combat.toObject().system.turnLimit),
      cards: game.messages.contents.flatMap((message) => message.toObject().system.parts.map(({ user }) => user)),
    };
  })),
  records: (await records(gm)).map(({ user }) => user),
});

const afterSteps = (before: Awaited<ReturnType<typeof figures>>, steps: number) => ({
  gunnery: before.gunnery.map((value) => value + steps),
  damage: before.damage.map((value) => value + steps),
  wounds: before.wounds,
  turnLimits: before.turnLimits.map((value) => value + steps),
  cards: before.cards.map((user) => user + "+".repeat(steps)),
  records: before.records.map((user) => user + "+".repeat(steps)),
});

const [NEXT, LATER] = [FORMAT_VERSION + 1, FORMAT_VERSION + 2];

test("a step converts actors, unlinked tokens, items, battles, cards and records once, however often it is interrupted", async () => {
  const gm = await fightABit();
  const before = await figures(gm);
  expect([before.gunnery, before.damage[1], before.records.length]).toEqual([[4, 2, 4], 7, 4]);

  let interruptions = 0;
  for (; !(await migrate(gm, [NEXT], { failAfter: 1 })).finished; interruptions++) {
    expect(await gm.evaluate(() => game.settings.get("combined-arms", "format"))).toBe(FORMAT_VERSION);
  }
  expect(interruptions).toBeGreaterThan(20);
  expect(await figures(gm)).toEqual(afterSteps(before, 1));

  // A later release takes only the steps that the world has yet to take.
  expect(await migrate(gm, [NEXT, LATER])).toEqual({ finished: true, format: LATER });
  expect(await figures(gm)).toEqual(afterSteps(before, 2));

  // A world that holds nothing of ours yet takes none.
  await gm.evaluate(() => game.settings.set("combined-arms", "format", 0));
  expect(await migrate(gm, [LATER + 1])).toEqual({ finished: true, format: LATER + 1 });
  expect(await figures(gm)).toEqual(afterSteps(before, 2));
});
