import { describe, expect, test } from "vitest";
import {
  brawling,
  done,
  FAIL,
  fallsForward,
  firing,
  HIT,
  hurt,
  jump,
  mech,
  move,
  moving,
  PASS,
  red,
  rolls,
  strike,
  type Setting,
} from "../../../support/battletech";

const HULL_HOLDS = rolls(9);
const STAND = { type: "stand", unit: "mech" } as const;
const RUBBLE: Setting = { terrain: [[9, { rubble: true }]] };

describe("piloting rolls", () => {
  test.each([
    [{ rubble: true }, 5],
    [{ water: 1 }, 4],
    [{ water: 2 }, 5],
    [{ water: 3, level: 1 }, 6],
  ])("BT-S1: entering %j needs %i", (terrain, targetNumber) => {
    const table = moving([mech("mech", 10, { walkMP: 6 })], { terrain: [[9, terrain]] });
    expect(table.play(move("mech", 9), PASS).targetNumbers).toEqual([targetNumber]);
  });

  test.each([
    [{ state: { slotsHit: ["foot:LL:0", "lowerLeg:LL:0"] } }, 7],
    [{ state: { slotsHit: ["hip:LL:0", "foot:LL:0"] } }, 7],
    [{ state: { slotsHit: ["gyro:CT:0"] } }, 8],
    [{ state: { structureLost: { LL: 12 } } }, 10],
    [{ quad: true }, 3],
  ])("BT-S1: with %j a roll needs %i", (options, targetNumber) => {
    expect(moving([mech("mech", 10, options)], RUBBLE).play(move("mech", 9), PASS).targetNumbers).toEqual([
      targetNumber,
    ]);
  });

  test("BT-S1: 20 damage in a phase is one roll at +1, made when the phase ends", () => {
    const table = firing([mech("mech", 10), mech("grazed", 20)]).play(hurt("grazed", 19), rolls(7));
    table.play(hurt("mech", 10), rolls(7)).play(hurt("mech", 10), rolls(6)).play(hurt("mech", 20), rolls(8));
    expect(table.endPhase(rolls(6)).targetNumbers).toEqual([6]);
    expect(table.state("mech").prone).toBe(false);
  });

  test("BT-S1: each trigger is its own roll, with all the modifiers of the phase", () => {
    const table = brawling([mech("mech", 10, { tons: 100 }), red(mech("foe", 9))]);
    expect(table.play(strike("mech", "kick", "foe"), HIT, 1).endPhase(PASS, PASS).targetNumbers).toEqual([6, 6]);
  });

  test("BT-S1: running on a damaged hip and landing on a damaged foot are rolled for", () => {
    const hip = moving([mech("mech", 10, { state: { slotsHit: ["hip:LL:0"] } })]).play(move("mech", 7));
    expect(hip.play(done("mech"), PASS).targetNumbers).toEqual([7]);
    const foot = moving([mech("mech", 10, { jumpMP: 3, state: { slotsHit: ["foot:LL:0"] } })]);
    expect(foot.play(jump("mech", 8), PASS).targetNumbers).toEqual([6]);
  });

  test("BT-S1: an unconscious pilot fails without rolling", () => {
    const table = firing([mech("mech", 10, { state: { unconscious: true } })]).play(hurt("mech", 20), rolls(7));
    expect(table.endPhase(1, rolls(7)).state("mech")).toMatchObject({ prone: true, pilotHits: 1 });
  });

  test("BT-S1: what a fall damages is not rolled for once the 'Mech is up again", () => {
    const table = moving([mech("mech", 10, { armor: { RL: 0 } })]);
    const footHit = [...rolls(5, 8), 4];
    table.play(hurt("mech", 20), rolls(7), FAIL, 1, footHit, PASS).play(STAND, PASS);
    expect(table.targetNumbers).toEqual([6]);
  });
});

describe("falls", () => {
  test.each([
    [1, 0, "CT"],
    [2, 1, "RT"],
    [3, 2, "RT"],
    [4, 3, "CTr"],
    [5, 4, "LT"],
    [6, 5, "LT"],
  ])("BT-S2: on a %i it turns %i hexsides right and lands on %s", (die, facing, face) => {
    const table = moving([mech("mech", 10)], RUBBLE).play(move("mech", 9), FAIL, die, rolls(7), PASS);
    expect(table.unit("mech")).toMatchObject({ facing, state: { prone: true, pilotHits: 0 } });
    expect(table.armorLost("mech")).toEqual({ [face]: 5 });
  });

  test("BT-S2: water halves the damage, and a second failed roll hurts the pilot", () => {
    const table = moving([mech("mech", 10, { tons: 80 })], { terrain: [[9, { water: 1 }]] });
    table.play(move("mech", 9), FAIL, 1, rolls(7), HULL_HOLDS, FAIL, PASS);
    expect([table.groups, table.state("mech").pilotHits]).toEqual([[4], 1]);
  });

  test("BT-M7: standing costs 2 MP, 1 heat and a roll, and may be tried again", () => {
    const table = moving([mech("mech", 10, { state: { prone: true } })]);
    expect(table.refusal(move("mech", 9))).toBe("BT-M7 standFirst");
    table.play(STAND, FAIL, fallsForward()).play({ ...STAND, facing: 2 }, rolls(5));
    expect(table.unit("mech")).toMatchObject({ facing: 2, state: { prone: false } });
    expect(table.ledger("mech")).toMatchObject({ mp: 4, heat: 2 });
  });

  test("BT-M7, BT-M4: a 'Mech with 1 MP gets one try, and one without a gyro none", () => {
    const lame = moving([mech("mech", 10, { state: { prone: true, structureLost: { LL: 12 } } })]);
    expect(lame.play(STAND, FAIL, fallsForward()).refusal(STAND)).toBe("BT-M1 moveSpent");
    const state = { prone: true, slotsHit: ["gyro:CT:0", "gyro:CT:1"] };
    expect(moving([mech("mech", 10, { state })]).refusal(STAND)).toBe("BT-D4 noGyro");
  });
});
