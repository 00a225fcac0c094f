// Where an assumption about Foundry fails in play, the GM gets one plain notice and the battle stays whole.
import { expect, test } from "vitest";
import { api, give, joinAsGM, redrawn, setScene, snapshot, start, tokenId, unit, useTable } from "./support/play";

const table = useTable();

const move = (row: number) => ({ type: "move", unit: tokenId("Griffin"), waypoints: [{ column: 3, row }] });

test("a failed drawing, a token that does not arrive and an order with no sender are each told once", async () => {
  const gm = await joinAsGM(table.world);
  await setScene(gm, [
    { name: "Griffin", starter: "griffin", hex: "0306" },
    { name: "Enemy", starter: "hunchback", hex: "1006", side: "red" },
  ]);
  await start(gm);
  const player = await table.world.join({ user: "player" });
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.warnings = [];
      ui.notifications.warn = (text) => warnings.push(text);
    });
  }
  const told = (page = gm) => page.evaluate(() => warnings.splice(0));
  const before = await snapshot(gm);
  const undo = async () => expect(await gm.evaluate(() => game.system.api.undo())).toEqual({ ok: true });

  // No picture can be made, in either browser.
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.working = PIXI.Texture;
      PIXI.Texture = function () {
        throw new Error("Out of <video> memory");
      };
    });
  }
  for (const row of [5, 4]) {
    await give(player, move(row));
    await Promise.all([redrawn(gm), redrawn(player)]);
    expect((await unit(gm, "Griffin")).hex).toBe(`030${row}`);
    await undo();
  }
  expect(await told()).toEqual([expect.stringMatching(/could not be drawn.*Out of &lt;video&gt; memory/)]);
  for (const page of [gm, player]) await page.evaluate(() => void (PIXI.Texture = working));
  expect(await snapshot(gm)).toEqual(before);

  // A module stops every token.
  const veto = await gm.evaluate(() => Hooks.on("preMoveToken", () => false));
  for (const row of [5, 4]) {
    await give(player, move(row));
    await undo();
  }
  expect(await told()).toEqual([expect.stringContaining("did not put Griffin where the rules did")]);
  await gm.evaluate((id) => Hooks.off("preMoveToken", id), veto);
  expect(await snapshot(gm)).toEqual(before);

  // The server does not name the sender.
  await player.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      postMessage.call(this, message[0] === "socket" ? message.slice(0, 3) : message);
    };
  });
  for (const row of [5, 4])
    expect(await api(player, move(row))).toMatchObject({ ok: false, reason: expect.stringContaining("who sent") });
  expect(await told()).toEqual([expect.stringContaining("does not say which player sends an order")]);
  expect(await snapshot(gm)).toEqual(before);

  await give(gm, move(5));
  expect((await unit(gm, "Griffin")).hex).toBe("0305");
  expect(await told(player)).toEqual([]);
  expect(table.world.errors.splice(0).filter((error) => !error.includes("<video> memory"))).toEqual([]);
});
