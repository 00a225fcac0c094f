// What a Foundry user does by habit, in and out of a battle.
import { describe, expect, test } from "vitest";
import {
  addRegion,
  boardTexts,
  colorAt,
  configure,
  moveMouseTo,
  pasteAt,
  pressKey,
  select,
  sourceOf,
  told,
  useSharedTable,
} from "./support/habits";
import { clickToken, openHud, tokenCenter } from "./support/host";
import { INCH, platoon, setTable, team } from "./support/platoons";
import {
  answer,
  api,
  attackDialog,
  drag,
  drained,
  give,
  joinAsGM,
  loadDice,
  moveDialog,
  offered,
  panel,
  type Piece,
  pointOf,
  records,
  redrawn,
  setScene,
  settled,
  skipTo,
  start,
  tokenId,
  turn,
  unit,
} from "./support/play";

const table = useSharedTable();

const FORCES: Piece[] = [
  { name: "Adder", starter: "adder-prime", hex: "0308" },
  { name: "Alpha", starter: "elemental-laser", hex: "0508" },
  { name: "Hunchback", starter: "hunchback", hex: "0503", side: "red", facing: 3 },
];
const stateOf = (name: string) => expect.poll(() => unit(table.gm, name));
const moves = async () => (await records(table.gm)).filter(({ order }) => order.type === "move");
const walk = (name: string, ...waypoints: [column: number, row: number][]) =>
  give(table.gm, {
    type: "move",
    unit: tokenId(name),
    mode: "ground",
    waypoints: waypoints.map(([column, row]) => ({ column, row })),
  });

async function battle(pieces = FORCES, features = {}) {
  await setScene(table.gm, pieces, features);
  await start(table.gm);
  return table;
}

/** Before a battle, Alpha rides the Adder. */
async function mounted(linked = false) {
  await setScene(
    table.gm,
    FORCES.map((piece) => ({ ...piece, linked })),
  );
  await drag(table.gm, "Alpha", "0308");
  await stateOf("Alpha").toMatchObject({ carrier: tokenId("Adder"), width: 0.5 });
  await drained(table.player);
  return table;
}

describe("the referee", () => {
  test("in a pause players neither drag nor give orders, and the bot waits; Start lifts it", async () => {
    const { gm, player } = table;
    const paused = () => player.evaluate(() => game.paused);
    await setScene(gm, FORCES);
    await pressKey(gm, "Space");
    await expect.poll(paused).toBe(true);
    await start(gm);
    await expect.poll(paused).toBe(false);

    await pressKey(gm, "Space");
    await expect.poll(paused).toBe(true);
    await drag(player, "Adder", "0307");
    await told(player, "The game is paused.");
    expect(await api(player, { type: "done", unit: tokenId("Adder") })).toMatchObject({ ok: false });
    await gm.evaluate(async () => {
      await game.settings.set("combined-arms", "botPace", 0);
      await canvas.scene.setFlag("combined-arms", "bot", { sides: ["friendly"] });
    });
    await redrawn(gm);
    await drained(table.player);
    expect(await records(gm)).toHaveLength(1);
    await pressKey(gm, "Space");
    await expect.poll(async () => (await turn(gm)).activeSide).toBe("hostile");
    await gm.evaluate(() => canvas.scene.setFlag("combined-arms", "bot", { sides: [] }).then(() => null));
    await drained(table.player);
  });

  test("a move is shown along its whole path, by the carrier and its rider", async () => {
    const { gm } = await mounted();
    await start(gm);
    await gm.evaluate(() => {
      globalThis.paths = {};
      Hooks.on(
        "moveToken",
        (token, { passed }) => (paths[token.name] = passed.waypoints.map((at) => token.getCenterPoint(at))),
      );
    });
    await walk("Adder", [3, 6], [5, 7]);
    const corner = await pointOf(gm, "0306");
    const nearest = (name: string) =>
      gm.evaluate(([who, to]) => Math.min(...paths[who].map(({ x, y }) => Math.hypot(x - to.x, y - to.y))), [
        name,
        corner,
      ] as const);
    expect.soft(await nearest("Adder")).toBeLessThan(2);
    // A rider sits on the rim of its carrier's hex.
    expect.soft(await nearest("Alpha")).toBeLessThan(58);
  });

  test("a unit arrives where the rules put it, though a region splits its move", async () => {
    const { gm } = table;
    await setScene(gm, FORCES);
    await addRegion(gm, "Trap", "0307", { type: "executeMacro" });
    await start(gm);
    await walk("Adder", [3, 5]);
    expect(await unit(gm, "Adder")).toMatchObject({ hex: "0305" });
  });

  test("with Dice So Nice the dice roll in the sender's colors, and the result waits for them", async () => {
    const { gm, player } = await battle([FORCES[0], FORCES[2]]);
    await skipTo(gm, "weapon");
    const [before, posted] = [await unit(gm, "Hunchback"), await gm.evaluate(() => game.messages.size)];
    await gm.evaluate(() => {
      const landed = new Promise((resolve) => (globalThis.land = resolve));
      game.dice3d = { rolledFor: [], showForRoll: (_roll, user) => (game.dice3d.rolledFor.push(user.name), landed) };
    });
    const weapon = await gm.evaluate(
      () => canvas.scene.tokens.getName("Adder").actor.items.find(({ name }) => /PPC/.test(name)).id,
    );
    await loadDice(gm, 6, 6, 3, 4);
    const fired = api(player, {
      type: "fire",
      unit: tokenId("Adder"),
      shots: [{ weapon, target: tokenId("Hunchback") }],
    });
    await expect.poll(() => gm.evaluate(() => [...new Set(game.dice3d.rolledFor)])).toEqual(["Player"]);
    expect([await unit(gm, "Hunchback"), await gm.evaluate(() => game.messages.size)]).toEqual([before, posted]);
    await gm.evaluate(() => land());
    expect(await fired).toEqual({ ok: true });
    expect(await unit(gm, "Hunchback")).not.toEqual(before);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
  });
});

describe("windows and cards", () => {
  test("Esc closes a sheet and then deselects, but leaves the turn panel", async () => {
    const { gm } = await battle();
    await clickToken(gm, "Adder", { double: true });
    await gm.locator(".sheet").waitFor();
    await pressKey(gm, "Escape");
    await gm.locator(".sheet").waitFor({ state: "detached" });
    await pressKey(gm, "Escape");
    await gm.waitForFunction(() => canvas.tokens.controlled.length === 0);
    expect(await panel(gm).count()).toBe(1);
  });

  test("a card keeps what a module has added to it, and the tracker shows the battle's turn", async () => {
    const { gm } = table;
    await gm.evaluate(() => {
      Hooks.on("renderChatMessageHTML", (_message, html) =>
        html.querySelector(".message-content").append(document.createElement("aside")),
      );
    });
    await battle();
    await gm
      .locator(`#chat [data-message-id="${await gm.evaluate(() => game.messages.contents.at(-1).id)}"] .ca-card`)
      .waitFor();
    expect.soft(await gm.locator("#chat .chat-message").last().locator("aside").count(), "card").toBe(1);
    expect.soft(await gm.locator("#combat h3").textContent(), "tracker").toBe("Round 1");
  });

  test("no sheet has a class that fires the hooks of one of Foundry's own", async () => {
    const heard = await table.gm.evaluate(async () => {
      const names = [];
      for (const name of ["ItemSheet", "ActorSheet", "ItemSheetV2", "ActorSheetV2"])
        Hooks.on(`render${name}`, () => names.push(name));
      for (const [type, kind] of [
        [Item, "weapon"],
        [Item, "team"],
        [Actor, "point"],
        [Actor, "platoon"],
      ])
        await (await type.create({ name: "Blank", type: kind })).sheet.render({ force: true });
      return names;
    });
    expect([...new Set(heard)]).toEqual(["ItemSheetV2", "ActorSheetV2"]);
  });

  test("a sheet changes its picture", async () => {
    const { gm } = table;
    const art = "systems/combined-arms/assets/units/quad.svg";
    await gm.evaluate(() => Actor.create({ name: "Painted", type: "mech" }, { renderSheet: true }).then(() => null));
    await gm.click(".sheet [data-run=picture]");
    await gm.locator("#file-picker [name=file]").fill(art);
    await gm.keyboard.press("Enter");
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Painted").img)).toBe(art);
  });

  test("in a window that v14 has detached, ticks, numbers and rule links work", async () => {
    const world = await table.host.openWorld();
    const gm = await joinAsGM(world, { foundry: 14 });
    await setScene(gm, FORCES);
    await gm.evaluate(() =>
      foundry.applications.instances
        .get("combined-arms-turn")
        .render({ window: { detached: true } })
        .then(() => null),
    );
    const detached = gm.frameLocator(".detached");
    await detached.locator('[data-field="botSide:hostile"]').click();
    await expect
      .poll(() => gm.evaluate(() => canvas.scene.flags["combined-arms"].bot?.sides), { message: "tick" })
      .toEqual(["hostile"]);
    await detached.locator("[data-field=turnLimit]").fill("7");
    await detached.locator("[data-field=turnLimit]").blur();
    await gm.evaluate(() => canvas.scene.setFlag("combined-arms", "bot", { sides: [] }).then(() => null));
    await detached.locator("[data-run=start]").click();
    await expect.poll(() => turn(gm)).toMatchObject({ number: 1 });
    expect.soft((await turn(gm)).turnLimit, "number").toBe(7);

    await detached.locator("body").evaluate((body) => {
      body.insertAdjacentHTML("afterbegin", '<a class="ca-rule" data-rule="BT-M2">BT-M2</a>');
      body.firstChild.click();
    });
    await gm.locator(".sheet").getByRole("heading", { name: /BT-M2/ }).waitFor();
    await world.close();
    expect(world.errors).toEqual([]);
  });
});

describe("scenes", () => {
  test("a player sees and drags their own hidden unit, and not the enemy's", async () => {
    const { gm, player } = await battle(FORCES.map((piece) => ({ ...piece, hidden: true })));
    await offered(player, "Adder", "done").waitFor();
    const seen = await player.evaluate(() =>
      canvas.tokens.placeables.filter(({ isVisible }) => isVisible).map(({ name }) => name),
    );
    expect(seen).toEqual(["Adder", "Alpha"]);
    await drag(player, "Adder", "0307");
    await moveDialog(player).getByRole("button", { name: "Walk: 1 MP" }).click();
    await stateOf("Adder").toMatchObject({ hex: "0307" });
    await settled(gm);
  });

  test("players see a scene that the GM made, and Start offers to turn off vision that is on", async () => {
    const { gm, player } = table;
    const seen = () => player.evaluate(() => canvas.scene.tokens.getName("Hunchback")?.object.isVisible);
    await setScene(gm, FORCES);
    await expect.poll(seen).toBe(true);
    expect(await colorAt(player, await pointOf(gm, "0805"))).not.toEqual([0, 0, 0]);

    await gm.evaluate(() => canvas.scene.update({ tokenVision: true }).then(() => null));
    await expect.poll(seen).toBe(false);
    await start(gm);
    await answer(gm, "yes");
    await expect.poll(seen).toBe(true);
  });

  test("a wall does not shorten a drag", async () => {
    const { gm } = await battle();
    const { x, y } = await pointOf(gm, "0307");
    const wall = { c: [x - 100, y - 50, x + 100, y - 50] };
    await gm.evaluate((data) => canvas.scene.createEmbeddedDocuments("Wall", [data]).then(() => null), wall);
    await drag(gm, "Adder", "0305");
    expect(await moveDialog(gm).innerText()).toContain("0305");
    await moveDialog(gm).getByRole("button", { name: "Walk: 3 MP" }).click();
    await stateOf("Adder").toMatchObject({ hex: "0305" });
  });

  test("the turn panel opens clear of the list of scenes", async () => {
    const [list, opened] = [
      await table.gm.locator("#scene-navigation").boundingBox(),
      await panel(table.gm).boundingBox(),
    ];
    expect(opened.y).toBeGreaterThanOrEqual(list.y + list.height);
  });

  test("Start warns of a teleporting region, and a teleport gives no order", async () => {
    const { gm } = table;
    await setScene(gm, FORCES);
    const destination = await addRegion(gm, "Exit", "0706");
    await addRegion(gm, "Gate", "0307", { type: "teleportToken", system: { destination } });
    await start(gm);
    await told(gm, "will ignore that: Gate.");
    await walk("Adder", [3, 7]);
    await told(gm, "Adder moves only by an order");
    await drained(table.player);
    expect(await unit(gm, "Adder")).toMatchObject({ hex: "0307" });
    expect([(await moves()).length, await moveDialog(gm).count()]).toEqual([1, 0]);
  });
});

describe("Ctrl+Z", () => {
  test("in a battle offers to undo the last order, and neither walks a unit back nor deletes it", async () => {
    const { gm, player } = await battle();
    await walk("Adder", [3, 7]);
    await pressKey(gm, "Control+z");
    await gm.locator(".dialog", { hasText: "Undo the last order?" }).waitFor();
    await answer(gm, "no");
    await gm.evaluate(async (id) => {
      await canvas.scene.tokens.get(id).update({ y: 0, rotation: 0 }, { isUndo: true });
      await canvas.scene.deleteEmbeddedDocuments("Token", [id], { isUndo: true });
    }, tokenId("Adder"));
    expect(await unit(gm, "Adder")).toMatchObject({ hex: "0307", rotation: 180 });
    await answer(gm, "yes");
    await stateOf("Adder").toMatchObject({ hex: "0308" });
    expect([await moves(), await moveDialog(gm).count()]).toEqual([[], 0]);

    await give(player, { type: "move", unit: tokenId("Adder"), mode: "ground", waypoints: [{ column: 3, row: 6 }] });
    await pressKey(player, "Control+z");
    await answer(player, "yes");
    await stateOf("Adder").toMatchObject({ hex: "0308" });
  });

  test("outside a battle takes back a carrier's drag, and restores a deleted pair still mounted", async () => {
    const { gm } = await mounted();
    await select(gm, "Adder", "Alpha");
    await pressKey(gm, "Delete");
    await expect.poll(() => sourceOf(gm, "Alpha")).toBeUndefined();
    await pressKey(gm, "Control+z");
    await tokenCenter(gm, "Alpha");
    await drained(table.player);
    expect(await unit(gm, "Alpha")).toMatchObject({ carrier: tokenId("Adder"), width: 0.5 });

    await drag(gm, "Adder", "0606");
    await stateOf("Alpha").toMatchObject({ hex: "0606" });
    await drained(table.player);
    await pressKey(gm, "Control+z");
    await stateOf("Alpha").toMatchObject({ hex: "0308", carrier: tokenId("Adder") });
  });
});

describe("copy and paste", () => {
  const units = () =>
    table.gm.evaluate(() =>
      canvas.scene.tokens.map(({ id, actor, _source }) => ({
        id,
        width: _source.width,
        carrier: actor.system.state.carrier,
      })),
    );

  test.each([
    ["an unlinked rider, in a battle,", false],
    ["a linked rider", true],
  ])("%s pasted with its carrier rides the copy, and pasted alone stands", async (_name, linked) => {
    const { gm } = await mounted(linked);
    if (!linked) await start(gm);
    await select(gm, "Adder", "Alpha");
    await pressKey(gm, "Control+c");
    await pasteAt(gm, "0806");
    await expect.poll(async () => (await units()).length).toBe(5);
    const copy = (await units())[3].id;
    await expect
      .poll(async () => (await units()).map(({ carrier }) => carrier))
      .toEqual([null, tokenId("Adder"), null, null, copy]);

    await select(gm, "Alpha");
    await pressKey(gm, "Control+c");
    await pasteAt(gm, "1004");
    await expect.poll(async () => (await units())[5]).toMatchObject({ carrier: null, width: 1 });
    expect(await gm.locator(".dialog").count()).toBe(0);
  });

  test("passengers pasted on another table with their transport are still aboard", async () => {
    const { gm } = table;
    await setTable(gm, [{ name: "Riders", id: "us-rifles-1", teams: 2, extra: "truck", x: 8 }]);
    const { id, names, ids } = await gm.evaluate(() => ({
      id: canvas.scene.tokens.contents[0].actorId,
      names: canvas.scene.tokens.map(({ name }) => name),
      ids: canvas.scene.tokens.map((token) => token.id),
    }));
    await give(gm, { type: "mount", unit: id, teams: [ids[1]], carrier: ids[2] });
    await select(gm, ...names);
    await pressKey(gm, "Control+c");
    await setTable(gm, []);
    await moveMouseTo(gm, { x: 15 * INCH, y: 10 * INCH });
    await pressKey(gm, "Control+v");
    await gm.waitForFunction(() => canvas.scene.tokens.size === 3);
    await drained(table.player);
    expect(await platoon(gm, "Riders")).toMatchObject({ visible: 2 });
  });

  test("a pair that is cut and pasted stays mounted, and in a battle stays where it is", async () => {
    const { gm } = await mounted();
    await select(gm, "Adder", "Alpha");
    await pressKey(gm, "Control+x");
    await pasteAt(gm, "0806");
    await stateOf("Alpha").toMatchObject({ hex: "0806" });
    await start(gm);
    expect(await unit(gm, "Alpha")).toMatchObject({ carrier: tokenId("Adder") });

    await pasteAt(gm, "0805");
    await told(gm, "Adder moves only by an order");
    expect([(await unit(gm, "Adder")).hex, await moveDialog(gm).count()]).toEqual(["0806", 0]);
  });
});

describe("a token's HUD and form", () => {
  test("in a battle an edit that is no drag is made or refused with the reason, and gives no order", async () => {
    const { gm } = await battle();
    const before = await sourceOf(gm, "Alpha");
    const elevation = (await openHud(gm, "Alpha")).locator("[name=elevation]");
    await elevation.fill("3");
    await elevation.press("Enter");
    await expect.poll(() => sourceOf(gm, "Alpha")).toMatchObject({ elevation: 3 });
    await told(gm, "The rules do not read it");

    await configure(gm, "Alpha", { width: 2, height: 2 });
    await told(gm, "The rules set the size of Alpha");
    await configure(gm, "Alpha", { name: "Beta", y: before.y - 100 });
    await told(gm, "Alpha moves only by an order");
    await expect.poll(() => sourceOf(gm, "Beta")).toMatchObject({ y: before.y, width: 1 });
    await drained(table.player);
    const paths = (await records(gm)).slice(1).flatMap(({ changes }) => changes.map(({ path }) => path));
    expect([paths.filter((path) => path !== "name"), await moveDialog(gm).count()]).toEqual([[], 0]);
  });

  test("in a battle the forms change neither a token's actor nor the scene's measures, and save the rest", async () => {
    const { gm } = await battle();
    const saved = await gm.evaluate(async () => {
      const [scene, token] = [canvas.scene, canvas.scene.tokens.getName("Adder")];
      await token.update({ actorLink: true, alpha: 0.5 });
      await scene.update({ padding: 0.25, grid: { size: 50, alpha: 0.5 } });
      return [token.actorLink, token.alpha, scene.padding, scene.grid.size, scene.grid.alpha];
    });
    expect(saved).toEqual([false, 0.5, 0, 100, 0.5]);
    await told(gm, "keeps its actor");
    await told(gm, "keeps its size");
  });

  test("the HUD offers no combat toggle, status or movement action, and a unit cannot be made a combatant", async () => {
    const { gm } = await battle();
    const hud = await openHud(gm, "Adder");
    expect.soft(await hud.locator("[data-action=combat], [data-palette]").count()).toBe(0);
    const added = await gm.evaluate(async (id) => {
      const combat = game.combats.find(({ scene }) => scene === canvas.scene);
      return (await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: canvas.scene.id }])).length;
    }, tokenId("Adder"));
    expect(added).toBe(0);
    await told(gm, "no place in the tracker");
  });

  test("a bar shows a point's troopers or its armor", async () => {
    const { gm } = table;
    await setScene(gm, FORCES);
    const bar = () => gm.evaluate(() => canvas.scene.tokens.getName("Alpha").getBarAttribute("bar1"));
    expect(await bar()).toMatchObject({ value: 5, max: 5, editable: false });
    const { x, y } = await pointOf(gm, "0508");
    const plain = await colorAt(gm, { x: x - 45, y: y + 46 });
    await configure(gm, "Alpha", { "bar1.attribute": "armor", displayBars: 50 });
    // Five suits of 10 armor, and the trooper in each.
    await expect.poll(bar).toMatchObject({ value: 55, max: 55 });
    expect(await colorAt(gm, { x: x - 45, y: y + 46 })).not.toEqual(plain);

    await give(gm, { type: "damage", units: [tokenId("Alpha")], amount: 4 });
    expect(await bar()).toMatchObject({ value: 51, max: 55 });
  });
});

describe("the combat tracker", () => {
  test("cannot end, unlink or delete a battle's encounter, which goes with its scene", async () => {
    const { gm } = await battle();
    await gm.click("#sidebar-tabs [data-tab=combat]");
    for (const action of ["toggleSceneLink", "delete", "endCombat"]) {
      await gm.evaluate(() => document.querySelector("#notifications").replaceChildren());
      await gm.click(`#combat [data-action=${action}]`);
      await drained(table.player);
      expect(await turn(gm), action).toMatchObject({ phase: "movement" });
      await told(gm, "This encounter holds the battle");
    }
    const left = await gm.evaluate(async () => {
      const { id } = await canvas.scene.delete();
      return game.combats.filter(({ _source }) => _source.scene === id).length;
    });
    expect(left).toBe(0);
  });
});

describe("the sidebar", () => {
  test("a duplicate keeps its token's art and link, and does not take the original's seat", async () => {
    const { gm } = await mounted(true);
    const art = "systems/combined-arms/assets/units/quad.svg";
    const id = await gm.evaluate(async (src) => {
      const { actor } = canvas.scene.tokens.getName("Alpha");
      await actor.update({ name: "Original", prototypeToken: { actorLink: true, texture: { src } } });
      return actor.id;
    }, art);
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.click(`[data-entry-id="${id}"] [data-action=duplicate]`);
    const copy = () => gm.evaluate(() => game.actors.getName("Original (Copy)")?._source.prototypeToken);
    await expect.poll(copy).toMatchObject({ actorLink: true, texture: { src: art } });

    await gm.evaluate(async () => {
      const token = await game.actors.getName("Original (Copy)").getTokenDocument({ name: "Twin", x: 693, y: 400 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await drained(table.player);
    await stateOf("Twin").toMatchObject({ carrier: null, hex: "0905" });
  });

  test("an actor's JSON imports whole into another, but not into a unit that is fighting", async () => {
    const { gm } = await battle(FORCES.map((piece) => ({ ...piece, linked: true })));
    const outcome = await gm.evaluate(async () => {
      const [adder, hunchback] = ["Adder", "Hunchback"].map((name) => canvas.scene.tokens.getName(name).actor);
      const blank = await Actor.create({ name: "Blank", type: "mech" });
      for (const actor of [blank, adder]) await actor.importFromJSON(JSON.stringify(hunchback));
      const design = (actor) => JSON.stringify([actor.toObject().system, actor.toObject().items]);
      return [blank, adder].map((actor) => design(actor) === design(hunchback));
    });
    expect(outcome).toEqual([true, false]);
    await told(gm, "Adder is fighting on Test");
  });

  test("art that a host serves by its full address keeps its side's tint and its base's size", async () => {
    const { gm } = table;
    await setTable(gm, [{ name: "Panzers", id: "panzers", teams: 1, x: 5 }]);
    const looks = () =>
      gm.evaluate(() => canvas.scene.tokens.map(({ _source: { texture } }) => ({ ...texture, src: "" })));
    await gm.evaluate(async () => {
      const source = canvas.scene.tokens.contents[0].actor.toObject();
      const hosted = JSON.stringify(source).replaceAll('"systems/', `"${location.origin}/systems/`);
      const token = await (await Actor.create(JSON.parse(hosted))).getTokenDocument({ x: 600, y: 400 });
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), level: canvas.level?.id }]);
    });
    await expect.poll(async () => (await looks()).length).toBe(2);
    const [own, hosted] = await looks();
    expect(own.tint).not.toBe("#ffffff");
    expect(hosted).toEqual(own);
  });
});

describe("the ruler", () => {
  async function rulerAt(name: string, point: { x: number; y: number }) {
    const { gm } = table;
    await moveMouseTo(gm, await tokenCenter(gm, name));
    await gm.mouse.down();
    await moveMouseTo(gm, point);
    const label = (await boardTexts(gm)).at(-1);
    await pressKey(gm, "Escape");
    await gm.mouse.up();
    return label;
  }

  test("counts MP with terrain and turns, for each way of getting there", async () => {
    const { gm } = await battle(FORCES, { "0307": { woods: 2 } });
    // Heavy woods cost a 'Mech 3 MP, and a turn 1. An Adder walks 6 and runs 9.
    expect.soft(await rulerAt("Adder", await pointOf(gm, "0307"))).toBe("Walk: 3 MP");
    expect.soft(await rulerAt("Adder", await pointOf(gm, "0407"))).toBe("Walk: 2 MP");
    expect.soft(await rulerAt("Adder", await pointOf(gm, "1203"))).toBe("10 MP: too far");
    expect.soft(await rulerAt("Alpha", await pointOf(gm, "0507"))).toBe("Walk: 1 MP · Jump: 1 MP");
  });

  test("counts a team's move in inches, or in centimetres for a user who prefers them", async () => {
    const { gm } = table;
    await setTable(gm, [{ name: "Measured", id: "panzers", teams: 1, x: 5 }]);
    const name = await team("Measured", 1)(gm);
    const { x, y } = await tokenCenter(gm, name);
    const centimetres = (on: boolean) =>
      gm.evaluate((value) => game.settings.set("combined-arms", "centimetres", value), on);
    expect.soft(await rulerAt(name, { x: x + 8 * INCH, y })).toBe("8″");
    await centimetres(true);
    expect.soft(await rulerAt(name, { x: x + 8 * INCH, y })).toBe("20 cm");
    await centimetres(false);
    expect(await gm.evaluate(() => canvas.scene.tokens.contents[0].getBarAttribute("bar1"))).toMatchObject({
      value: 1,
      max: 1,
    });
  });
});

describe("key bindings", () => {
  test("select the next unit, end its go, undo that and attack, and can be changed", async () => {
    const { gm, player } = await battle();
    const done = async () =>
      (await records(gm)).filter(({ order }) => order.type === "done").map(({ order }) => order.unit);
    await offered(player, "Adder", "done").waitFor();
    await pressKey(player, "n");
    await offered(player, "Alpha", "done").waitFor();
    await pressKey(player, "g");
    await expect.poll(done).toEqual([tokenId("Alpha")]);
    await settled(gm);
    await pressKey(player, "Shift+Z");
    await expect.poll(done).toEqual([]);

    await skipTo(gm, "weapon");
    await offered(player, "", "attack").waitFor();
    await player.click("#sidebar-tabs [data-tab=settings]");
    await player.locator('[name="combined-arms.attack"]').press("b");
    await pressKey(player, "b");
    await attackDialog(player).waitFor();
  });
});
