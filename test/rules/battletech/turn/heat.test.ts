import { expect, test } from "vitest";
import { seededDice, type Dice } from "../../../../src/rules/core/dice";
import { battletech } from "../../../../src/rules/battletech/game";
import { orderOf } from "../../../../src/rules/battletech/orders";
import { openLedger } from "../../../../src/rules/battletech/model/battle";
import type { Ledger } from "../../../../src/rules/battletech/model/turn";
import type { Mech } from "../../../../src/rules/battletech/model/unit";
import { heatForecast } from "../../../../src/rules/battletech/turn/heat";
import { brawling, FAIL, mech, PASS, times, type Options } from "../../../support/battletech";

/** Without heat sinks, so that it meets the Heat Phase as hot as it is. */
const atHeat = (heat: number, state = {}, options: Options<"mech"> = {}) =>
  brawling([mech("us", 10, { heatSinks: 0, ...options, state: { heat, ...state } })]);
const AMMO = { gear: { RT: ["srm-2", "srm-2-ammo"] } };
const toldOf = (told: string[]) => told.map((line) => line.split(" ").slice(0, 2).join(" "));

function gained(ledger: Partial<Ledger>, state = {}, more = 0) {
  const table = atHeat(0, state);
  Object.assign(openLedger(table.battle, table.unit("us")), ledger);
  return heatForecast(table.battle, table.unit("us") as Mech, more);
}

test("BT-D6: walking gives 1 heat, running 2, and a jump its hexes but at least 3", () => {
  const moves = [{}, { gait: "walk" }, { gait: "run" }, { gait: "jump", mp: 2 }, { gait: "jump", mp: 4 }] as const;
  expect(moves.map((move) => gained(move))).toEqual([0, 1, 2, 3, 4]);
});

test("BT-D6: weapons add all their heat, and the enemy at most 15", () => {
  expect([gained({ heat: 20 }), gained({ outsideHeat: 14 }), gained({ outsideHeat: 16 })]).toEqual([20, 14, 15]);
  expect([gained({ heat: 2 }, {}, 3), gained({ heat: 250 })]).toEqual([5, 200]);
});

test("BT-D6: each engine hit gives 5, while the engine runs", () => {
  const slotsHit = ["engine:CT:0", "engine:CT:1"];
  expect([gained({}, { slotsHit }), gained({}, { slotsHit, shutDown: true })]).toEqual([10, 0]);
});

test("BT-D6: heat sinks take heat off, down to 0, and the card says so", () => {
  const cooled = (heat: number) => atHeat(heat, {}, { heatSinks: 10 }).endPhase();
  expect([12, 4].map((heat) => cooled(heat).state("us").heat)).toEqual([2, 0]);
  const data = { unit: { id: "us" }, before: 4, gained: 0, shed: 10, heat: 0 };
  expect(cooled(4).events.find((event) => event.type === "outcome")).toMatchObject({
    rule: "BT-D6",
    text: { key: "event.heat", data },
  });
  expect(cooled(0).told.join()).not.toContain("heat");
});

test.each([
  [13, []],
  [14, [4]],
  [17, [4]],
  [18, [6]],
  [21, [6]],
  [22, [8]],
  [25, [8]],
  [26, [10]],
  [29, [10]],
])("BT-D6: at heat %i the roll against shutdown needs %j", (heat, numbers) => {
  const table = atHeat(heat).endPhase(times(numbers.length, PASS));
  expect([table.targetNumbers, table.state("us").shutDown]).toEqual([numbers, false]);
  expect(table.told.join()).not.toMatch(/restarts|shutsDown/);
});

test("BT-D6: a 'Mech that fails the roll, or reaches 30, shuts down and must roll not to fall", () => {
  for (const table of [atHeat(14).endPhase(FAIL, PASS), atHeat(30).endPhase(PASS)]) {
    expect(table.state("us").shutDown).toBe(true);
    expect(table.events.find((event) => event.type === "test")).toMatchObject({
      rule: "BT-D6",
      text: { key: "test.shutdown", data: { unit: { id: "us" } } },
      modifiers: [{ rule: "BT-D6", label: { key: "modifier.heatLevel", data: { heat: table.state("us").heat } } }],
    });
    expect(toldOf(table.told)).toContainEqual(expect.stringMatching(/^BT-D6 .*shutsDown/));
  }
});

test("BT-D6: it restarts by itself below 14, and above that on the same roll", () => {
  const cool = atHeat(13, { shutDown: true }).endPhase();
  const failed = atHeat(14, { shutDown: true }).endPhase(FAIL);
  expect([cool.state("us").shutDown, failed.state("us").shutDown]).toEqual([false, true]);
  expect(cool.told.join()).toContain("restarts");
  expect(failed.told.join()).toContain("restart");
  expect(failed.told.join()).not.toContain("shutsDown");
});

test.each([
  [18, [6]],
  [19, [6, 4]],
  [22, [8, 4]],
  [23, [8, 6]],
  [27, [10, 6]],
  [28, [10, 8]],
])("BT-D6: at heat %i a 'Mech with ammunition rolls against %j", (heat, numbers) => {
  expect(atHeat(heat, {}, AMMO).endPhase(times(numbers.length, PASS)).targetNumbers).toEqual(numbers);
});

test("BT-D6: an empty bin cannot explode", () => {
  const spent = [{ item: "srm-2-ammo", shots: 50 }];
  expect(atHeat(19, { spent }, AMMO).endPhase(PASS).targetNumbers).toEqual([6]);
});

test("BT-D6: the bin with the heaviest shots explodes, where it is kept", () => {
  const gear = { LA: ["machine-gun-ammo"], RA: ["ac-20-ammo"] };
  const spent = [
    { item: "machine-gun-ammo", shots: 150 },
    { item: "ac-20-ammo", shots: 4 },
  ];
  const { battle } = atHeat(19, { spent }, { gear });
  const faces = [...PASS, ...FAIL];
  const initiative = seededDice(1);
  const dice: Dice = {
    d6(count, purpose) {
      if (purpose === "initiative") return initiative.d6(count, purpose);
      return faces.length > 0 ? faces.splice(0, count) : times(count, purpose === "critical" ? 1 : 6);
    },
  };
  const after = battletech.resolve(battle, orderOf({ type: "nextPhase" }), dice).battle.units[0] as Mech;
  expect(after.state.structureLost).toMatchObject({ RA: 8, RT: 12, LA: 0, CT: 0 });
});

test.each([
  [14, 0],
  [15, 1],
  [25, 1],
  [26, 2],
])("BT-D4: without life support, heat %i costs the pilot %i hits", (heat, hits) => {
  const table = atHeat(heat, { slotsHit: ["lifeSupport:HD:0"] }).endPhase(times(1 + hits, PASS));
  expect(table.state("us").pilotHits).toBe(hits);
});

test("BT-D5: an unconscious pilot rolls to wake at the end of the turn, but not of the one in which he fainted", () => {
  const out = () => atHeat(0, { unconscious: true, pilotHits: 1, prone: true });
  const woken = out().endPhase(PASS);
  expect([woken.state("us").unconscious, out().endPhase(FAIL).state("us").unconscious]).toEqual([false, true]);
  expect(woken.events).toContainEqual(
    expect.objectContaining({ rule: "BT-D5", text: { key: "event.wakes", data: { unit: { id: "us", name: "us" } } } }),
  );
  const fresh = out();
  openLedger(fresh.battle, fresh.unit("us")).knockedOut = true;
  expect(fresh.endPhase().state("us").unconscious).toBe(true);
});
