// What the move and attack dialogs offer, without their windows.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { closeAttacks } from "../../../src/foundry/battletech/apps/attack-close";
import { AttackDraft } from "../../../src/foundry/battletech/apps/attack-draft";
import { isLegal, notesOn, openLevels, waysTo } from "../../../src/foundry/battletech/apps/move-ways";
import { twistName } from "../../../src/rules/battletech/sight/arcs";
import { brawling, building, firing, hex, mech, moving, point, red, vehicle } from "../../support/battletech";

beforeAll(() => void vi.stubGlobal("game", { user: {}, i18n: { format: (key: string) => key.split(".").at(-1) } }));
afterAll(() => void vi.unstubAllGlobals());

const FOE = red(mech("foe", 30));
const goal = (spot, elevation = null) => ({ waypoints: [hex(spot)], facing: null, elevation });
const offers = ({ battle }, wanted) =>
  Object.fromEntries(
    waysTo(battle, battle.units[0], wanted)
      .filter(isLegal)
      .map((way) => [way.id, `${way.route.mp} ${notesOn(battle, battle.units[0], way)}`.trim()]),
  );

test("a quad is offered a sideways step for 1 MP extra, forward or back, and a biped is not", () => {
  const shiftTo = (quad, spot) => offers(moving([mech("mech", 10, { quad }), FOE]), goal(spot)).shift;
  expect([shiftTo(true, [6, 9]), shiftTo(true, [4, 10]), shiftTo(true, 9), shiftTo(false, [6, 9])]).toEqual([
    "2",
    "2",
    undefined,
    undefined,
  ]);
});

test("under its switch a jump may end on any floor, and the way in says that it takes a roll", () => {
  const table = (jumpIntoBuildings) =>
    moving([point("suits", 10), FOE], { terrain: [[7, building("medium", 2)]], switches: { jumpIntoBuildings } });
  const levels = ({ battle }) => openLevels(battle, battle.units[0], goal(7));
  expect([levels(table(true)), levels(table(false))]).toEqual([[0, 1, 2], [2]]);
  expect(offers(table(true), goal(7))).toEqual({ jump: "3 onRoof. jumpHint" });
  expect(offers(table(true), goal(7, 1))).toEqual({ jump: "3 upstairs. throughWindow jumpHint rolls" });
});

test("a 'Mech is warned of a roof whose CF is below its tons", () => {
  const notes = (cf) =>
    offers(
      moving([mech("mech", 10, { tons: 50, jumpMP: 4 }), FOE], { terrain: [[8, building("heavy", 1, cf)]] }),
      goal(8),
    ).jump;
  expect([notes(50).includes("tooHeavy"), notes(49).includes("tooHeavy")]).toEqual([false, true]);
});

test("a vehicle is told when it needs the road's extra MP", () => {
  const road = [5, 6, 7, 8, 9, 10].map((row) => [row, { road: { exits: null } }]);
  const cruise = (row) =>
    offers(moving([vehicle("tank", 10, { cruiseMP: 4 }), FOE], { terrain: road }), goal(row)).ground;
  expect([cruise(6), cruise(5)]).toEqual(["4", "5 roadBonus"]);
});

test("the attack flips the arms to reach a target behind", () => {
  const arms = { leftArm: "upperArm", rightArm: "upperArm", gear: { LA: ["medium-laser"], RA: ["medium-laser"] } };
  const { battle } = firing([mech("mech", 10, arms), red(mech("foe", 13))]);
  const draft = new AttackDraft();
  draft.aimAll(battle, battle.units[0], "foe");
  expect([twistName(battle.units[0], draft.twist).key, draft.shots.length]).toEqual(["twist.flipped", 2]);
});

test("a 'Mech is offered a punch and a kick at the building ahead, and both orders are legal", () => {
  const table = brawling([mech("mech", 10), red(mech("foe", 11), 0)], { terrain: [[9, building("medium", 2)]] });
  const smashes = closeAttacks(table.battle, table.battle.units[0], 0).filter(({ order }) => order.type === "smash");
  expect(smashes.map(({ order }) => [order.kind, table.refusal(order)])).toEqual([
    ["punch", null],
    ["kick", null],
  ]);
});
