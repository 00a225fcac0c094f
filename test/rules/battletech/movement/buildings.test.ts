import { describe, expect, test } from "vitest";
import { terrainAt } from "../../../../src/rules/battletech/map/terrain";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import { bears, levelsIn } from "../../../../src/rules/battletech/movement/levels";
import {
  building,
  FAIL,
  fallsForward,
  hex,
  jump,
  mech,
  move,
  moving,
  PASS,
  platoon,
  point,
  rolls,
  vehicle,
  type Spot,
  type Table,
  type TerrainInput,
} from "../../../support/battletech";
import { DEFILE, ground, rows, terms, told, why } from "../../../support/movement";

const cfAt = (table: Table, row: number) => terrainAt(table.battle, hex(row)).building?.cf;
const WALL = "BT-B2 test.piloting unit=unit cause=(cause.wall)";

describe("BT-B2: walls", () => {
  test.each([
    ["light", 0],
    ["medium", 1],
    ["heavy", 2],
    ["hardened", 5],
  ] as const)("a %s wall adds %i", (type, value) => {
    const table = moving([mech("unit", 10, { walkMP: 5 })], ground([9, building(type)]));
    expect(table.play(move("unit", 9), PASS).targetNumbers).toEqual([5 + value]);
  });

  test.each([
    [2, 0],
    [3, 1],
    [4, 1],
    [5, 2],
    [7, 3],
    [10, 4],
    [18, 5],
    [25, 6],
  ])("%i hexes moved add %i", (hexes, value) => {
    const table = moving([vehicle("unit", 9 + hexes, { cruiseMP: 30 })], ground([9, building("light")]));
    expect(table.play(move("unit", 9), PASS).targetNumbers).toEqual([5 + value]);
  });

  test("there is a roll for each hex entered and one on leaving, and each costs the wall a tenth of the tons", () => {
    const table = moving([mech("unit", 10, { walkMP: 8, tons: 45 })], ground(...DEFILE, ...rows(8, 9, building())));
    table.play(move("unit", 7), PASS, PASS, PASS);
    expect([told(table).filter((line) => line === WALL).length, cfAt(table, 9), cfAt(table, 8)]).toEqual([3, 35, 30]);
  });

  test("a failure costs a 'Mech a tenth of the CF on its leading side, and no fall", () => {
    const walls = ground([9, building("heavy", 2, 81)], [11, building("heavy", 2, 81)]);
    const ahead = moving([mech("unit", 10)], walls).play(move("unit", 9), FAIL, rolls(7));
    const back = moving([mech("unit", 10)], walls).play(move("unit", 11, { backing: true }), FAIL, rolls(7));
    expect([ahead.armorLost("unit"), back.armorLost("unit"), ahead.state("unit").prone]).toEqual([
      { CT: 9 },
      { CTr: 9 },
      false,
    ]);
  });

  test("a vehicle that fails also rolls for motive damage, which may cut its move short", () => {
    const drive = (motive: number, ...leaving: number[]) =>
      moving([vehicle("unit", 10, { cruiseMP: 4 })], ground(...DEFILE, [9, building("light")])).play(
        move("unit", 7),
        FAIL,
        rolls(7, motive),
        leaving,
      );
    expect(drive(5, ...PASS).unit("unit")).toMatchObject({ hex: hex(7), state: { faults: [] } });
    expect(drive(8, ...PASS).unit("unit")).toMatchObject({ hex: hex(8), state: { faults: ["moderateMotive"] } });
    expect(drive(12).unit("unit")).toMatchObject({ hex: hex(9), state: { faults: ["immobilized"] } });
  });
});

describe("roofs and floors", () => {
  const onto = (unit: Unit, terrain: TerrainInput, elevation: number | null) =>
    moving([unit], ground([9, terrain])).cost(move("unit", 9, { elevation }));

  test("BT-M2: a 'Mech steps onto a roof up to 2 levels above it as onto a hill, and a vehicle 1", () => {
    const roofs = (unit: Unit) => [1, 2, 3].map((height) => onto(unit, building("heavy", height), height));
    expect(roofs(mech("unit", 10))).toEqual([2, 3, "BT-M2 tooSteep"]);
    expect(roofs(vehicle("unit", 10))).toEqual([3, "BT-M2 tooSteep", "BT-M2 tooSteep"]);
    expect(onto(mech("unit", 10, { walkMP: 1 }), building("heavy", 2), 2)).toBe(3);
  });

  test("unasked it goes inside, and it has no stairs to a floor", () => {
    expect([null, 0, 1].map((elevation) => onto(mech("unit", 10), building("heavy", 2), elevation))).toEqual([
      4,
      4,
      "BA-M7 noSuchFloor",
    ]);
    expect(onto(point("unit", 10, { groundMP: 6 }), building("heavy", 2), 3)).toBe("BA-M7 noSuchFloor");
  });

  test("a roof takes no wall roll, and gives way under more tons than its CF", () => {
    const climb = (cf: number, ...dice: number[][]) =>
      moving([mech("unit", 10)], ground([9, building("medium", 1, cf)])).play(
        move("unit", 9, { elevation: 1 }),
        ...dice,
      );
    expect([told(climb(50)), climb(50).state("unit").elevation]).toEqual([[], 1]);
    expect(climb(49, rolls(7), fallsForward(2)).state("unit")).toMatchObject({ elevation: 0, prone: true });
  });

  test("on the way it climbs only a roof that bears it", () => {
    const via = (cf: number) =>
      moving(
        [mech("unit", 10, { walkMP: 9 })],
        ground(...DEFILE, [9, building("heavy", 1, cf)], [8, building("heavy", 1)]),
      );
    expect([50, 49].map((cf) => via(cf).cost(move("unit", 8, { elevation: 1 })))).toEqual([3, 6]);
  });

  test("from higher ground a carrier enters the floor that is level with it", () => {
    const table = moving([mech("unit", 10)], ground([10, { level: 1 }], [9, building("heavy", 3)])).play(
      move("unit", 9),
      PASS,
    );
    expect([table.state("unit").elevation, table.ledger("unit").mp]).toEqual([1, 4]);
    const level = moving([mech("unit", 10)], ground([10, { level: 1 }], [9, { level: 1, ...building("heavy", 3) }]));
    expect(level.play(move("unit", 9), PASS).state("unit").elevation).toBe(0);
  });

  test("BA-M7: infantry goes down a floor for 1 MP, and a platoon with no MP may take one flight", () => {
    const tower = ground([10, building("heavy", 3)]);
    const climbs = (unit: Unit) =>
      [0, 1, 2, 3, 4].map((elevation) => moving([unit], tower).cost(move("unit", 10, { elevation })));
    const state = { elevation: 2 };
    expect(climbs(point("unit", 10, { groundMP: 2, state }))).toEqual([2, 1, "noMove", 1, "BA-M7 noSuchFloor"]);
    expect(climbs(platoon("unit", 10, { groundMP: 0, state }))).toEqual([
      "BT-M2 tooFar",
      1,
      "noMove",
      1,
      "BA-M7 noSuchFloor",
    ]);
  });

  test("the levels on offer are every floor on foot, and the roof alone to a jump", () => {
    const [suits, walker] = [point("point", 10), mech("mech", 10)];
    const offered = (unit: Unit, mode: "ground" | "jump", jumpIntoBuildings = false, row = 9) =>
      levelsIn(
        moving([unit], { ...ground([9, building()]), switches: { jumpIntoBuildings } }).battle,
        unit,
        hex(row),
        mode,
      );
    expect([offered(suits, "ground"), offered(suits, "jump"), offered(suits, "jump", true)]).toEqual([
      [0, 1, 2],
      [2],
      [0, 1, 2],
    ]);
    expect([offered(walker, "jump", true), offered(walker, "ground", false, 8)]).toEqual([[2], [0]]);
    expect(bears(moving([walker]).battle, walker, hex(9))).toBe(true);
  });
});

describe("BA-M6: jumping into a building", () => {
  const TOWER: [Spot, TerrainInput] = [8, building("heavy", 5)];
  const rulebook = (unit: Unit, ...terrain: [Spot, TerrainInput][]) =>
    moving([unit], { terrain: [...terrain, TOWER], switches: { jumpIntoBuildings: true } });
  const into = (elevation: number, row = 8) => move("unit", row, { mode: "jump", elevation });

  test("under Summary a jump lands on the roof, and so does a 'Mech's under Rulebook", () => {
    const table = moving([point("unit", 10)], ground([8, building()]));
    expect([table.refusal(into(1)), table.refusal(into(3)), table.refusal(into(2))]).toEqual([
      "BA-M6 jumpLandsOnRoof",
      "BA-M6 noSuchFloor",
      null,
    ]);
    expect(table.play(jump("unit", 8)).state("unit").elevation).toBe(2);
    expect(rulebook(mech("unit", 10, { jumpMP: 5 })).refusal(into(1))).toBe("BT-M5 jumpLandsOnRoof");
  });

  test("it takes an Anti-'Mech roll with the wall's modifiers, and a failure costs a tenth of the CF", () => {
    const table = rulebook(point("unit", 11, { antiMech: 4 })).play(into(1), rolls(7));
    expect(told(table)).toEqual(["BA-M6 test.jumpIntoBuilding unit=unit"]);
    expect(terms(table)).toEqual([
      "BA-M6 field.antiMech: 4",
      "BT-B1 building.heavy: 2",
      "BT-B2 modifier.hexesMoved hexes=3: 1",
    ]);
    expect([table.state("unit").elevation, table.groups]).toEqual([1, []]);
    const failed = rulebook(point("unit", 11, { antiMech: 4 })).play(into(1), rolls(6), 2);
    expect([failed.state("unit").elevation, failed.wounds("unit"), cfAt(failed, 8)]).toEqual([1, [0, 9, 0, 0, 0], 90]);
  });

  test("the floor must be within its Jump MP of height, and the roof takes no roll", () => {
    const table = rulebook(point("unit", 10));
    expect([table.refusal(into(3)), why(table, into(4))]).toEqual([null, "BA-M6 refusal.jumpTooHigh hex=0508 mp=3"]);
    expect(told(rulebook(point("unit", 10), [8, building()]).play(jump("unit", 8)))).toEqual([]);
  });

  test("it must see the floor, and cannot come down through a roof", () => {
    const behindHill = rulebook(point("unit", 11), [9, { level: 1 }]);
    expect([why(behindHill, into(0)), behindHill.refusal(into(1))]).toEqual([
      "BA-M6 refusal.floorUnseen hex=0509",
      null,
    ]);
    const onRoof = rulebook(point("unit", 9, { state: { elevation: 2 } }), [9, building()]);
    expect([onRoof.refusal(into(1)), onRoof.refusal(into(2))]).toEqual(["BA-M6 jumpTooHigh", null]);
  });

  test("BA-M7: from inside it jumps out through an outer wall, and not within its own building", () => {
    const from = (...terrain: [Spot, TerrainInput][]) =>
      moving([point("unit", 10)], ground([10, building()], ...terrain));
    expect(from([8, building()]).refusal(jump("unit", 8))).toBeNull();
    expect(from(...rows(8, 9, building())).refusal(jump("unit", 8))).toBe("BA-M7 jumpBetweenBuildings");
    expect(from([9, { building: {} }]).refusal(jump("unit", 9))).toBe("BA-M7 jumpBetweenBuildings");
    expect(why(from([9, building()]), jump("unit", 8))).toBe("BA-M6 refusal.jumpTooHigh hex=0509 mp=3");
    expect(from([9, { level: 1 }]).refusal(jump("unit", 9))).toBeNull();
    expect(moving([mech("unit", 10, { jumpMP: 3 })], ground(...rows(9, 10, building()))).refusal(jump("unit", 9))).toBe(
      "BT-M5 jumpTooHigh",
    );
  });
});
