import { expect, test } from "vitest";
import {
  building,
  fire,
  firing,
  HIT,
  LASER,
  mech,
  platoon,
  point,
  red,
  rolls,
  RULEBOOK,
  vehicle,
  volley,
  type Options,
  type Setting,
  type Spot,
} from "../../../support/battletech";

const GUN = "large-laser";
const gunner = (options?: Options<"mech">) => mech("mech", 10, { gear: { CT: [GUN, "ppc"] }, ...options });
const SHOT = fire("mech", GUN, "foe");

test("BT-H1: range, minimum range and both units' movement", () => {
  const at = (range: number) =>
    firing([gunner(), red(mech("foe", 10 + range))].map((unit) => ({ ...unit, facing: 3 })));
  expect([5, 6, 10, 11, 15].map((range) => at(range).toHit(SHOT))).toEqual([4, 6, 6, 8, 8]);
  expect(at(16).refusal(SHOT)).toBe("BT-H1 outOfRange");
  expect([1, 3, 4].map((range) => at(range).toHit(fire("mech", "ppc", "foe")))).toEqual([7, 5, 4]);
  expect((["walk", "run", "jump"] as const).map((gait) => at(2).moved("mech", 1, gait).toHit(SHOT))).toEqual([5, 6, 7]);
  expect([2, 3, 5, 7, 10, 18, 25].map((hexes) => at(2).moved("foe", hexes).toHit(SHOT))).toEqual([
    4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(at(11).moved("foe", 10, "jump").refusal(SHOT)).toBe("BT-H1 overTwelve");
});

test.each([
  [{ prone: true }, 9, 2],
  [{ prone: true }, 8, 5],
  [{ shutDown: true }, 8, 0],
])("BT-H1: a target that is %j in row %i", (state, row, needs) => {
  expect(firing([gunner(), red(mech("foe", row, { state }))]).toHit(SHOT)).toBe(needs);
});

test.each([
  [{ heat: 8 }, 5],
  [{ heat: 24 }, 8],
  [{ prone: true }, 6],
  [{ slotsHit: ["sensors:HD:0"] }, 6],
])("BT-H1, BT-D4: an attacker with %j needs %i", (state, needs) => {
  expect(firing([gunner({ state }), red(mech("foe", 8))]).toHit(SHOT)).toBe(needs);
});

test.each([
  [{}, [5, 5, 5]],
  [RULEBOOK, [5, 4, 4]],
])("BA-D1: with %j a 'Mech, a point and a platoon need %j", (switches, needs) => {
  const table = firing(
    [gunner(), point("point", 10), platoon("foot", 8), red(point("foe", 9)), red(platoon("ci", 9))],
    { switches },
  );
  expect([SHOT, fire("point", LASER, "foe"), fire("foot", "platoon", "foe")].map((shot) => table.toHit(shot))).toEqual(
    needs,
  );
  expect(table.toHit(fire("mech", GUN, "ci"))).toBe(4);
});

test.each([
  { armorType: "improvedStealth" },
  { armorType: "mimetic" },
  { armorType: "basicStealth", gear: { body: ["camo-system"] } },
] as const)("$armorType at medium range needs 9 (BT-H2)", (suit) => {
  expect(
    firing([gunner(), red(point("foe", 4, suit))])
      .moved("foe", 1)
      .toHit(SHOT),
  ).toBe(9);
});

test.each<[Setting["terrain"], number | string]>([
  [
    [
      [9, { woods: 1 }],
      [8, { woods: 1 }],
      [6, { woods: 2 }],
      [10, { woods: 2 }],
    ],
    8,
  ],
  [
    [
      [9, { woods: 1 }],
      [8, { woods: 2 }],
    ],
    "BT-L1 blocked.woods",
  ],
  [[[8, { level: 2 }]], "BT-L1 blocked.hill"],
  [[[8, building()]], "BT-L1 blocked.building"],
  [[[8, { level: 1 }]], 4],
  [
    [
      [10, { level: 3 }],
      [8, { level: 2 }],
    ],
    4,
  ],
  [
    [
      [10, { level: 3 }],
      [7, { level: 2 }],
    ],
    "BT-L1 blocked.hill",
  ],
  [[[7, { level: 1 }]], 5],
  [
    [
      [7, { level: 1 }],
      [10, { level: 1 }],
    ],
    4,
  ],
  [[[6, { water: 1 }]], 5],
  [[[6, { water: 2 }]], "BT-W1 acrossSurface"],
])("BT-L1, BT-L2: from row 10 to row 6 past %j", (terrain, outcome) => {
  const table = firing([gunner(), red(mech("foe", 6))], { terrain });
  expect(table.refusal(SHOT) ?? table.toHit(SHOT)).toBe(outcome);
});

test.each<[Spot]>([[9], [[6, 9]]])("BT-L1: along a hexside the line takes the hill at %j", (spot) => {
  expect(firing([gunner(), red(mech("foe", [6, 8]))], { terrain: [[spot, { level: 2 }]] }).refusal(SHOT)).toBe(
    "BT-L1 blocked.hill",
  );
});

test("BT-L2: a leg hit strikes the cover", () => {
  const table = firing([gunner(), red(mech("foe", 6))], { terrain: [[7, { level: 1 }]] }).play(SHOT, HIT, rolls(5));
  expect([table.armorLost("foe"), table.wasted]).toEqual([{}, 8]);
});

test("BT-L3: arcs, torso twists and one's own hex", () => {
  const armed = gunner({ gear: { CT: [GUN], RA: ["ppc"] } });
  const table = firing([armed, red(mech("foe", [6, 10])), red(point("near", 10))]);
  const shots = [
    SHOT,
    fire("mech", "ppc", "foe"),
    { ...SHOT, twist: 1 },
    { ...SHOT, twist: 2 },
    fire("mech", GUN, "near"),
  ];
  expect(shots.map((shot) => table.refusal(shot))).toEqual([
    "BT-L3 outOfArc",
    null,
    null,
    "BT-L3 twist",
    "BT-L3 ownHex",
  ]);
  expect(table.refusal({ ...volley("mech"), spot: "foe", twist: 3 })).toBe("BT-L3 twist");
  expect(table.toHit(fire("near", LASER, "mech"))).toBe(4);
});

test.each([
  [3, "CT", "front"],
  [2, "CT", "right"],
  [1, "RT", "right"],
  [0, "CTr", "rear"],
  [5, "LT", "left"],
])("BT-L4: fire from the south at facing %i strikes %s of a 'Mech and the %s of a vehicle", (facing, face, side) => {
  const lost = [mech, vehicle].map((make) =>
    firing([gunner(), red(make("foe", 8), facing)])
      .play(SHOT, HIT, rolls(7))
      .armorLost("foe"),
  );
  expect(lost).toEqual([{ [face]: 8 }, { [side]: 8 }]);
});
