import { describe, expect, test } from "vitest";
import { reachIn } from "../../../../src/rules/battletech/movement/reach";
import { planRoute } from "../../../../src/rules/battletech/movement/route";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import {
  hex,
  jump,
  mech,
  move,
  moving,
  PASS,
  platoon,
  point,
  vehicle,
  type TerrainInput,
} from "../../../support/battletech";
import { DEFILE, ground, rows, why } from "../../../support/movement";

const ROAD = rows(1, 20, { road: {} });
const vedette = (options = {}) => vehicle("tank", 20, { cruiseMP: 5, ...options });

describe("BT-M2: the road bonus", () => {
  test.each(["tracked", "wheeled", "hover"])("a %s 5/8 vehicle cruises 6 hexes of road and flanks 9", (motion) => {
    const gait = (row: number) =>
      moving([vedette({ motion })], ground(...ROAD))
        .play(move("tank", row))
        .ledger("tank").gait;
    expect([gait(14), gait(13), gait(11)]).toEqual(["walk", "run", "run"]);
    expect(why(moving([vedette({ motion })], ground(...ROAD)), move("tank", 10))).toBe(
      "BT-M2 refusal.tooFar cost=10 mp=9",
    );
  });

  test("pavement serves as well, and the route and the reach both show it", () => {
    const { battle } = moving([vedette()], ground(...rows(1, 20, { pavement: true })));
    const to = (row: number) =>
      planRoute(battle, vedette(), {
        mode: "ground",
        waypoints: [hex(row)],
        facing: null,
        elevation: null,
        backing: false,
      });
    expect([to(15), to(14)]).toMatchObject([{ roadBonus: false, minimum: false }, { roadBonus: true }]);
    expect(reachIn(battle, vedette(), "ground")).toContainEqual({
      hex: hex(11),
      elevation: 0,
      mode: "ground",
      gait: "run",
      mp: 9,
    });
  });

  test.each([20, 16, 11])("it is lost if row %i is off the road", (row) => {
    expect(why(moving([vedette()], ground([row, {}], ...ROAD)), move("tank", 11))).toBe(
      "BT-M2 refusal.tooFar cost=9 mp=8",
    );
  });

  test("it is given once over several orders, and not after a step off the road", () => {
    const table = moving([vedette()], ground(...ROAD))
      .play(move("tank", 15))
      .play(move("tank", 14));
    expect(table.ledger("tank").gait).toBe("walk");
    expect(table.play(move("tank", 13)).ledger("tank").gait).toBe("run");
    expect(table.play(move("tank", 11)).refusal(move("tank", 10))).toBe("BT-M2 tooFar");
    const joined = moving([vedette()], ground([20, {}], ...ROAD)).play(move("tank", 18));
    expect([joined.cost(move("tank", 12)), joined.cost(move("tank", 11))]).toEqual([8, "BT-M2 tooFar"]);
  });

  test("it pays for a turn, and for leaving the map", () => {
    const slow = vehicle("tank", 3, { cruiseMP: 1 });
    expect(moving([slow], ground(...ROAD)).cost(move("tank", 3, { facing: 3 }))).toBe(3);
    expect(moving([slow]).refusal(move("tank", 3, { facing: 3 }))).toBe("BT-M2 tooFar");
    const leaves = (...terrain: typeof ROAD) =>
      moving([slow], ground(...terrain))
        .play(move("tank", 1))
        .refusal({ type: "leave", unit: "tank" });
    expect([leaves(...ROAD), leaves()]).toEqual([null, "BT-M1 moveSpent"]);
  });

  test.each<[Unit, number]>([
    [mech("unit", 20, { walkMP: 2 }), 16],
    [platoon("unit", 20, { motion: "wheeled", groundMP: 3 }), 16],
    [vehicle("unit", 20, { motion: "vtol", cruiseMP: 2, state: { elevation: 1 } }), 16],
    [vehicle("unit", 20, { state: { mpLost: 4 } }), 19],
  ])("case %#: only a ground vehicle that can move has it", (unit, row) => {
    expect(moving([unit], ground(...ROAD)).refusal(move("unit", row))).toBe("BT-M2 tooFar");
  });
});

describe("BT-M2: terrain under a road", () => {
  test("a vehicle that only the road lets in must leave by it", () => {
    const leaving = (woods: number) =>
      moving([vehicle("tank", 10)], ground([10, { road: {}, woods }])).cost(move("tank", 9));
    expect([leaving(1), leaving(2)]).toEqual([1, "BT-M2 leaveByRoad"]);
    expect(moving([vehicle("tank", 10)], ground(...rows(9, 10, { road: {}, woods: 2 }))).cost(move("tank", 9))).toBe(1);
    expect(moving([vehicle("tank", 10)], ground([10, { woods: 2 }])).cost(move("tank", 9))).toBe(1);
  });

  test("rubble on a road costs nothing and takes no roll, but a slope still costs", () => {
    const table = moving([mech("mech", 10)], ground([10, { road: {} }], [9, { road: {}, rubble: true, level: 1 }]));
    expect(table.play(move("mech", 9)).ledger("mech").mp).toBe(2);
  });
});

describe("bridges", () => {
  const river = (height: number, water: number, bank: TerrainInput = { road: {} }) =>
    ground(...DEFILE, [10, bank], [9, { water, bridge: { height } }], [8, bank]);

  test("the deck carries everyone over water for 1 MP, with the road bonus", () => {
    const table = moving([vehicle("tank", 10, { cruiseMP: 1 }), point("point", 10)], river(0, 2));
    expect([table.cost(move("tank", 8)), table.cost(move("point", 9))]).toEqual([2, 1]);
    expect(table.play(move("tank", 8)).ledger("tank").gait).toBe("walk");
  });

  test("the deck's height counts as a level, from the road or from the bank", () => {
    const climb = (height: number, bank?: TerrainInput) =>
      moving([vehicle("tank", 10)], river(height, 1, bank)).cost(move("tank", 9));
    expect([climb(1), climb(1, {}), climb(2)]).toEqual([3, 3, "BT-M2 tooSteep"]);
  });

  test("a 'Mech goes under a bridge that leaves it 2 levels, or over it", () => {
    const at = (height: number, elevation: number) =>
      moving([mech("mech", 10)], river(height, 1)).cost(move("mech", 9, { elevation }));
    expect([at(1, 0), at(1, 1), at(0, 0), at(0, 1)]).toEqual([3, 2, "BA-M7 noSuchFloor", 1]);
    const bank = moving([mech("mech", 10)], river(1, 1, {}));
    expect([0, 1].map((elevation) => bank.cost(move("mech", 9, { elevation })))).toEqual([3, 2]);
  });

  test("passing under a bridge is no road, and nor is coming out from under it", () => {
    const gorge = ground(
      [10, { road: {} }],
      [9, { bridge: { height: 3 }, rough: true }],
      [8, { road: {}, rough: true }],
    );
    const table = moving([vehicle("tank", 10)], gorge).play(move("tank", 9));
    expect([table.state("tank").elevation, table.ledger("tank").mp, table.cost(move("tank", 8))]).toEqual([0, 2, 4]);
  });

  test("a jump lands on the deck if it can, or under it if asked", () => {
    const jumper = mech("mech", 10, { jumpMP: 2 });
    const lands = (height: number, elevation: number | null, ...dice: number[]) =>
      moving([jumper], river(height, 1))
        .play(move("mech", 9, { mode: "jump", elevation }), dice)
        .state("mech").elevation;
    expect([lands(2, null), lands(3, null, ...PASS), lands(2, 0, ...PASS)]).toEqual([1, 0, 0]);
    expect(moving([point("point", 10)], river(4, 1)).refusal(jump("point", 9))).toBe("BA-M6 jumpTooHigh");
  });

  test("a VTOL flies under or over a deck, never through it", () => {
    const at = (elevation: number) =>
      moving([vehicle("vtol", 10, { motion: "vtol", state: { elevation } })], river(2, 1))
        .play(move("vtol", 9))
        .state("vtol").elevation;
    expect([at(1), at(2), at(3)]).toEqual([1, 3, 3]);
  });
});
