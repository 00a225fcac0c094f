import { expect, test } from "vitest";
import {
  aboard,
  CLAMPS,
  fire,
  firing,
  HIT,
  hurt,
  mech,
  platoon,
  point,
  red,
  rolls,
  RULEBOOK,
  vehicle,
  type Options,
} from "../../../support/battletech";

const omni = (options?: Options<"mech">) => mech("carrier", 10, { omni: true, ...options });
const six = aboard(point("point", 10, { troopers: 6 }), "carrier");
const only = (...troopers: number[]) => [1, 2, 3, 4, 5, 6].map((trooper) => Number(troopers.includes(trooper)));

test.each([
  [1, "front", 6],
  [2, "front", 8],
  [3, "rear", 6],
  [4, "rear", 8],
  [5, "rear", 7],
  [6, "front", 7],
] as const)(
  "BA-T11: on a 'Mech, trooper %i takes a hit from the %s on location roll %i",
  (trooper, direction, location) => {
    const table = firing([omni(), six]).play(hurt("carrier", 1, { direction }), rolls(location), 6);
    expect(table.wounds("point")).toEqual(only(trooper));
  },
);

test.each([
  ["right", 1, 2],
  ["left", 3, 4],
  ["rear", 5, 6],
] as const)("BA-T11: a vehicle's %s side holds troopers %i and %i", (direction, first, second) => {
  const table = firing([vehicle("carrier", 10, { omni: true }), six]);
  expect(table.play(hurt("carrier", 1, { direction }), rolls(7), 5).wounds("point")).toEqual(only(first));
  expect(table.play(hurt("carrier", 1, { direction }), rolls(7), 4, 5).wounds("point")).toEqual(only(first, second));
  expect(table.play(hurt("carrier", 1), rolls(7)).armorLost("carrier")).toEqual({ front: 1 });
});

test.each([
  [{}, [0, 0, 0, 0, 1, 1]],
  [RULEBOOK, [0, 0, 0, 0, 1, 1]],
  [{ ridersHitOnFour: true }, [0, 0, 0, 1, 1, 1]],
])("BA-T12: with %j, dice of 1 to 6 hit the rider %j", (switches, hits) => {
  const woundOn = (die: number) =>
    firing([omni(), six], { switches }).play(hurt("carrier", 1), rolls(6), die).wounds("point")[0];
  expect([1, 2, 3, 4, 5, 6].map(woundOn)).toEqual(hits);
});

test("BA-T12: each group rolls, clamp riders too, and two on a side roll in turn while damage remains", () => {
  const table = firing([vehicle("carrier", 10), aboard(point("point", 10, { gear: CLAMPS }), "carrier")]);
  table.play(hurt("carrier", 27, { direction: "right", groupSize: 25 }), rolls(7), 5, 6, rolls(7));
  expect([table.wounds("point"), table.armorLost("carrier")]).toEqual([[11, 11, 0, 0, 0], { right: 5 }]);
});

test("an AC/20 hits an Omni that carries a Point", () => {
  const gunner = red(mech("foe", 8, { gear: { RT: ["ac-20", "ac-20-ammo"] } }));
  const shoot = (...dice: number[]) => {
    const table = firing([omni(), aboard(point("point", 10), "carrier"), gunner]).play(
      fire("foe", "ac-20", "carrier"),
      HIT,
      dice,
    );
    return [table.wounds("point")[0], table.armorLost("carrier")];
  };
  expect(shoot(...rolls(6), 5)).toEqual([11, { RT: 9 }]);
  expect(shoot(...rolls(6), 4)).toEqual([0, { RT: 20 }]);
  expect(shoot(...rolls(7))).toEqual([0, { CT: 20 }]);
});

test("BA-T13: a destroyed location takes its riders with it, front and rear", () => {
  const table = firing([omni({ armor: { RT: 0 } }), six]).play(hurt("carrier", 12), rolls(6), 1);
  expect([table.wounds("point"), table.state("point").carrier]).toEqual([[11, 0, 11, 0, 0, 0], "carrier"]);
});

test("BT-X3: on 5 or 6 a swarmer takes what he can of a torso hit, after the riders", () => {
  const swarm = aboard(red(point("swarm", 10)), "carrier", "swarming");
  const table = firing([omni(), six, swarm]).play(hurt("carrier", 25), rolls(6), 5, 5, 3);
  expect([table.wounds("swarm"), table.armorLost("carrier")]).toEqual([[0, 0, 11, 0, 0], { RT: 3 }]);
  table.play(hurt("carrier", 10, { groupSize: 5 }), rolls(6), 4, rolls(5));
  expect(table.armorLost("carrier")).toEqual({ RT: 8, RL: 5 });
});

test("BT-X3: a swarming platoon takes the whole group", () => {
  const table = firing([vehicle("carrier", 10), aboard(red(platoon("swarm", 10)), "carrier", "swarming")]);
  table.play(hurt("carrier", 10), rolls(7), 6);
  expect([table.state("swarm").troopersLost, table.armorLost("carrier")]).toEqual([10, {}]);
});
