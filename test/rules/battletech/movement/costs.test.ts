import { describe, expect, test } from "vitest";
import {
  building,
  done,
  hex,
  jump,
  mech,
  move,
  moving,
  platoon,
  point,
  vehicle,
  type Setting,
  type Spot,
  type TerrainInput,
} from "../../../support/battletech";

const stepInto = (terrain: TerrainInput, ...units: Parameters<typeof moving>[0]) => {
  const table = moving(units, { terrain: [[9, terrain]] });
  return units.map(({ id }) => table.cost(move(id, 9)));
};

describe("battle armor on the ground", () => {
  test("BA-M1: it steps in any direction for 1 MP, where a 'Mech pays to turn", () => {
    const table = moving([point("point", 10), mech("mech", 20)]);
    const around: Spot[] = [9, [6, 9], [6, 10], 11, [4, 10], [4, 9]];
    expect(around.map((to) => table.cost(move("point", to)))).toEqual([1, 1, 1, 1, 1, 1]);
    expect(table.cost(move("mech", 21))).toBe(4);
  });

  test.each([
    [{ rough: true }, 2],
    [{ rubble: true }, 2],
    [{ woods: 1 }, 1],
    [{ woods: 2 }, 2],
    [{ level: 1 }, 3],
    [{ level: -1 }, 3],
  ])("BA-M2: it pays for %j %i MP", (terrain, cost) => {
    expect(stepInto(terrain, point("point", 10, { groundMP: 3 }))).toEqual([cost]);
  });

  test("BA-M2: every hex on the way is priced", () => {
    const table = moving([point("point", 10, { groundMP: 3 })], { terrain: [[9, { rough: true }]] });
    expect(table.cost(move("point", 8))).toBe(3);
    expect(table.refusal(move("point", 7))).toBe("BA-M2 tooFar");
  });

  test("BA-M3, BT-M4: minimum movement enters one costly hex, and must be the whole move", () => {
    const terrain: Setting["terrain"] = [[9, { woods: 2, level: 1 }]];
    const table = moving([point("point", 10), point("late", 11, { groundMP: 2 })], { terrain });
    table.play(move("point", 9));
    expect(table.unit("point").hex).toEqual(hex(9));
    expect(table.refusal(move("point", 8))).toBe("BT-M1 moveSpent");
    table.play(done("point")).play(move("late", 10));
    expect(table.refusal(move("late", 9))).toBe("BA-M2 tooFar");
  });

  test("BA-M4: it climbs or drops one level in a hex, whatever its MP", () => {
    const fast = point("point", 10, { groundMP: 6 });
    const steps = [1, -1, 2, -2].flatMap((level) => stepInto({ level }, fast));
    expect(steps).toEqual([3, 3, "BA-M4 tooSteep", "BA-M4 tooSteep"]);
  });

  test("one level up by minimum movement, two only by jumping", () => {
    expect(stepInto({ level: 1 }, point("point", 10))).toEqual([3]);
    const cliff = moving([point("point", 10)], { terrain: [[9, { level: 2 }]] });
    expect(cliff.refusal(move("point", 9))).toBe("BA-M4 tooSteep");
    expect(cliff.refusal(jump("point", 9))).toBeNull();
  });

  test("BA-M5: water deeper than 0 is closed to it without a UMU", () => {
    const terrain: Setting["terrain"] = [
      [9, { water: 1 }],
      [8, { water: 3 }],
      [7, { water: 2 }],
      [11, { water: 0 }],
    ];
    const table = moving([point("dry", 10), point("diver", 10, { umuMP: 3 })], { terrain });
    expect(table.refusal(move("dry", 9))).toBe("BA-M5 noUmu");
    expect(table.refusal(jump("dry", 8))).toBe("BA-M5 noUmu");
    expect(table.cost(move("dry", 11))).toBe(1);
    expect(table.refusal(move("diver", 9, { mode: "swim" }))).toBe("BA-M5 umuOnLand");
    table.play(move("diver", 9)).skipTo("movement");
    expect(table.cost(move("diver", 7, { mode: "swim" }))).toBe(2);
  });

  test.each(["light", "medium", "heavy", "hardened"] as const)(
    "BA-M7: a %s building costs 1 MP, and 1 a floor",
    (type) => {
      const table = moving([point("point", 10, { groundMP: 3 })], { terrain: [[9, building(type, 4)]] });
      const costs = [0, 1, 2, 3].map((elevation) => table.cost(move("point", 9, { elevation })));
      expect(costs).toEqual([1, 2, 3, "BA-M2 tooFar"]);
      expect(table.play(move("point", 9, { elevation: 2 })).state("point").elevation).toBe(2);
    },
  );

  test("jump infantry moves between building hexes and floors on ground MP only", () => {
    const terrain: Setting["terrain"] = [
      [10, building("medium", 3)],
      [9, building("medium", 3)],
    ];
    const table = moving([platoon("jumpers", 10, { motion: "jump", jumpMP: 3 })], { terrain });
    expect(table.refusal(jump("jumpers", 9))).toBe("BA-M7 jumpBetweenBuildings");
    expect(table.refusal(move("jumpers", 10, { mode: "jump", elevation: 2 }))).toBe("BT-M5 jumpInPlace");
    expect(table.refusal(move("jumpers", 10, { elevation: 2 }))).toBe("BT-M2 tooFar");
    expect([table.cost(move("jumpers", 9)), table.cost(move("jumpers", 10, { elevation: 1 }))]).toEqual([1, 1]);
  });
});

describe("other units", () => {
  const [WOODS, ROUGH, WATER, STEEP] = ["BT-M2 woods", "BT-M2 rough", "BT-M2 water", "BT-M2 tooSteep"];

  test.each([
    [{ rough: true }, [2, 2, ROUGH, 2, 2]],
    [{ rubble: true }, [2, 2, ROUGH, 2, 2]],
    [{ woods: 1 }, [2, 2, WOODS, WOODS, 2]],
    [{ woods: 2 }, [3, WOODS, WOODS, WOODS, WOODS]],
    [{ water: 0 }, [1, 1, 1, 1, 1]],
    [{ water: 1 }, [3, WATER, WATER, 1, WATER]],
    [{ water: 2 }, [6, WATER, WATER, 1, WATER]],
    [{ level: 1 }, [2, 3, 3, 3, 3]],
    [{ level: 2 }, [3, STEEP, STEEP, STEEP, STEEP]],
    [{ level: 3 }, [STEEP, STEEP, STEEP, STEEP, STEEP]],
    [building("light"), [2, 2, 2, 2, 2]],
    [building("hardened"), [5, 5, 5, 5, 2]],
  ])("BT-M2: %j for a 'Mech, tracks, wheels, a hovercraft and a tracked platoon", (terrain, costs) => {
    const vehicles = (["tracked", "wheeled", "hover"] as const).map((motion) => vehicle(motion, 10, { motion }));
    const units = [mech("mech", 10, { walkMP: 6 }), ...vehicles, platoon("ci", 10, { motion: "tracked", groundMP: 3 })];
    expect(stepInto(terrain, ...units)).toEqual(costs);
  });

  test("BT-M2: a road opens and cheapens its hexes only to those who follow it", () => {
    const terrain: Setting["terrain"] = [
      [10, { road: {} }],
      [9, { road: {}, woods: 2 }],
    ];
    const wheeled = { motion: "wheeled" } as const;
    expect(moving([vehicle("car", 10, wheeled)], { terrain }).cost(move("car", 9))).toBe(1);
    expect(moving([vehicle("car", 8, { ...wheeled, facing: 3 })], { terrain }).cost(move("car", 9))).toBe(WOODS);
  });

  test("BT-M2: a VTOL pays 1 a hex and 1 a level, stays above the trees, and lands only in the open", () => {
    const vtol = vehicle("vtol", 10, { motion: "vtol", cruiseMP: 8, state: { elevation: 1 } });
    const table = moving([vtol], { terrain: [[9, { woods: 1 }]] });
    expect([table.cost(move("vtol", 9)), table.cost(move("vtol", 10, { elevation: 4 }))]).toEqual([3, 3]);
    expect(table.refusal(move("vtol", 9, { elevation: 0 }))).toBe("BT-M2 cannotLand");
    expect(table.play(move("vtol", 10, { elevation: 0 })).state("vtol").elevation).toBe(0);
  });
});
