import { expect, test } from "vitest";
import { building, jump, move, moving, point, vehicle, type TerrainInput } from "../../../support/battletech";
import { DEFILE, ground, why } from "../../../support/movement";

const vtol = (elevation: number) => vehicle("unit", 10, { motion: "vtol", cruiseMP: 9, state: { elevation } });
const sylph = (elevation: number) => point("unit", 10, { vtolMP: 5, state: { elevation } });
const fly = (row: number, elevation: number | null = null) => move("unit", row, { mode: "fly", elevation });

test("BT-M3: a 9/14 VTOL climbs 2 and backs up 7 as one cruising order", () => {
  const table = moving([vtol(0)]).play(move("unit", 17, { backing: true, elevation: 2 }));
  expect(table.ledger("unit")).toMatchObject({ gait: "walk", mp: 9, hexes: 7 });
  expect(table.unit("unit")).toMatchObject({ facing: 0, state: { elevation: 2 } });
});

test.each<[number, TerrainInput, TerrainInput, number, number]>([
  [0, {}, {}, 2, 1],
  [3, {}, { level: 2 }, 1, 1],
  [3, {}, { level: 3 }, 2, 1],
  [1, { level: 2 }, {}, 1, 3],
  [0, { level: 2 }, {}, 2, 3],
  [1, {}, { woods: 2 }, 3, 3],
  [1, {}, building("light", 3), 4, 4],
  [1, {}, { water: 3 }, 1, 1],
])(
  "BT-M2: from elevation %i over %j into %j a VTOL pays %i MP and is at elevation %i",
  (elevation, here, there, mp, ends) => {
    const table = moving([vtol(elevation)], ground([10, here], [9, there])).play(move("unit", 9));
    expect([table.ledger("unit").mp, table.state("unit").elevation]).toEqual([mp, ends]);
  },
);

test("BT-M2: a VTOL takes off before it turns, and cannot cross an impassable hex", () => {
  const turned = (elevation: number) => moving([vtol(elevation)]).cost(move("unit", 10, { facing: 1 }));
  expect([turned(0), turned(2)]).toEqual([2, 1]);
  expect(moving([vtol(2)], ground(...DEFILE, [9, { impassable: true }])).refusal(move("unit", 8))).toBe(
    "BT-M2 impassable",
  );
});

test.each<[TerrainInput, number, number | string]>([
  [{}, 0, 4],
  [{ pavement: true }, 0, 4],
  [building("heavy", 2), 2, 2],
  [building("heavy", 2), 1, "BT-M2 cannotLand"],
  [{ water: 1 }, 0, "BT-M2 cannotLand"],
  [{ rough: true }, 0, "BT-M2 cannotLand"],
  [{ rubble: true }, 0, "BT-M2 cannotLand"],
  [{ woods: 1 }, 2, "BT-M2 cannotLand"],
  [{ woods: 1 }, 3, 1],
])("BT-M2: a VTOL coming down in %j to elevation %i: %s", (terrain, elevation, result) => {
  expect(moving([vtol(3)], ground([9, terrain])).cost(move("unit", 9, { elevation }))).toBe(result);
});

test("BT-M2: the climb at the end counts against its MP", () => {
  const table = moving([vtol(1)]);
  expect(table.play(move("unit", 9, { elevation: 10 })).ledger("unit").gait).toBe("run");
  expect(why(moving([vtol(1)]), move("unit", 9, { elevation: 15 }))).toBe("BT-M2 refusal.tooFar cost=15 mp=14");
});

test("BT-M2: a flying suit lands wherever it could stand, and must land before it walks or jumps", () => {
  const landing = (terrain: TerrainInput) => moving([sylph(3)], ground([9, terrain])).cost(fly(9, 0));
  expect([landing({ woods: 2 }), landing({ water: 1 })]).toEqual([4, "BT-M2 cannotLand"]);
  const aloft = moving([sylph(1)]);
  expect([aloft.refusal(move("unit", 9)), aloft.refusal(jump("unit", 9))]).toEqual([
    "BT-M1 landFirst",
    "BT-M1 landFirst",
  ]);
  expect(
    moving([sylph(0)])
      .play(fly(6))
      .ledger("unit"),
  ).toMatchObject({ gait: "fly", mp: 5, hexes: 4 });
  expect(moving([sylph(0)], ground([10, building()])).refusal(fly(9))).toBe("BT-M2 flyIndoors");
  expect(
    moving([sylph(0)], ground([9, { bridge: { height: 2 } }]))
      .play(move("unit", 9))
      .state("unit").elevation,
  ).toBe(0);
});
