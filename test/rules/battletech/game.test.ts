import { expect, test } from "vitest";
import { battletech } from "../../../src/rules/battletech/game";
import { designFaults } from "../../../src/rules/battletech/units/suit";
import {
  FAIL,
  fallsForward,
  hex,
  HIT,
  mech,
  move,
  moving,
  point,
  strike,
  Table,
  type Options,
} from "../../support/battletech";

test.each([null, {}, { type: "move", unit: "a", waypoints: [] }, { type: "damage", amount: -1 }])(
  "%j is not an order",
  (data) => {
    expect(battletech.parse(data)).toBeNull();
  },
);

test("the GM can override a rule, but not nonsense", () => {
  const table = moving([point("point", 10)]);
  expect(table.override(move("point", 20)).unit("point").hex).toEqual(hex(20));
  expect(table.refusal(move("nobody", 9), true)).toBe("noSuchUnit");
});

test("outside a battle anyone attacks at any time, and falls come at once", () => {
  const table = new Table([mech("mech", 10), mech("foe", 9, { facing: 3 })]).play(
    strike("mech", "kick", "foe"),
    HIT,
    1,
    FAIL,
    fallsForward(),
  );
  expect([table.state("foe").prone, table.battle.turn.ledgers]).toEqual([true, []]);
});

test("BT-E4: a suit past the limits of its class is flagged", () => {
  const suits: Options<"point">[] = [{}, { quad: true, groundMP: 5 }, { armor: 11 }, { weightClass: "heavy" }];
  expect(suits.map((suit) => designFaults(point("point", 10, suit)).map(({ rule }) => rule))).toEqual([
    [],
    [],
    ["BT-E4"],
    ["BT-E4"],
  ]);
});
