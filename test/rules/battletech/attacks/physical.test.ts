import { expect, test } from "vitest";
import {
  brawling,
  done,
  FAIL,
  fallsForward,
  hex,
  HIT,
  mech,
  move,
  moving,
  PASS,
  point,
  ram,
  red,
  rolls,
  strike,
  vehicle,
} from "../../../support/battletech";

const [PUNCH, KICK] = [strike("mech", "punch", "foe"), strike("mech", "kick", "foe")];

test("a 'Mech kicks a Point in its own hex (BA-D7, BT-P3)", () => {
  const table = brawling([mech("mech", 10, { tons: 55 }), red(point("foe", 10))])
    .moved("mech", 1)
    .play(KICK, rolls(8), 2);
  expect([table.targetNumbers, table.wounds("foe")]).toEqual([[8], [0, 11, 0, 0, 0]]);
});

test("BT-P1: both arms punch, and a missed kick is rolled for", () => {
  const units = [mech("mech", 10), red(mech("foe", 9))];
  const table = brawling(units).play(PUNCH, HIT, 1, HIT, 3);
  expect([table.targetNumbers, table.armorLost("foe")]).toEqual([[5, 5], { LA: 5, CT: 5 }]);
  expect(brawling(units).play(KICK, rolls(2)).endPhase(FAIL, fallsForward()).state("mech").prone).toBe(true);
});

test.each([
  [mech, 1, [true, false]],
  [mech, -1, [false, true]],
  [point, 0, [false, true]],
  [point, 1, [true, false]],
])("BT-P2: what reaches a target of another height (%#)", (make, level, reaches) => {
  const table = brawling([mech("mech", 10), red(make("foe", 9))], { terrain: [[9, { level }]] });
  expect([PUNCH, KICK].map((blow) => table.refusal(blow) === null)).toEqual(reaches);
});

test("BT-P1: a charge hurts both, and takes the hex", () => {
  const table = moving([mech("mech", 10), red(mech("foe", 7))])
    .play(done("foe"))
    .play(move("mech", 8))
    .play(ram("mech", "foe"));
  table.skipTo("physical").endPhase(HIT, rolls(7, 7, 7), PASS, PASS);
  expect([table.targetNumbers, table.groups]).toEqual([
    [6, 7, 7],
    [5, 5, 5],
  ]);
  expect([table.unit("mech").hex, table.unit("foe").hex]).toEqual([hex(7), hex(6)]);
});

test("BT-V3: a stunned crew cannot charge", () => {
  const table = moving([vehicle("tank", 10, { state: { stunnedTurns: 1 } }), red(mech("foe", 7))]).play(done("foe"));
  expect(table.play(move("tank", 8)).refusal(ram("tank", "foe"))).toBe("BT-V3 stunned");
});

test("BT-P4: a prone 'Mech thrashes for a third of its tons", () => {
  const table = brawling([mech("mech", 10, { state: { prone: true } }), red(point("foe", 10))]);
  expect(table.play(strike("mech", "thrash", "foe"), 1, 2, 3, 4, PASS).groups).toEqual([5, 5, 5, 2]);
});
