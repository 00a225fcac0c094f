import { describe, expect, test } from "vitest";
import type { Unit } from "../../../../src/rules/battletech/model/unit";
import {
  aboard,
  building,
  jump,
  mech,
  move,
  moving,
  platoon,
  point,
  red,
  Table,
  vehicle,
} from "../../../support/battletech";
import { DEFILE, ground, rows, why } from "../../../support/movement";

const inDefile = (...units: Unit[]) => moving(units, ground(...DEFILE));
const vtol = (id: string, row: number, elevation: number) =>
  vehicle(id, row, { motion: "vtol", cruiseMP: 8, state: { elevation } });
const HELD = "BT-M6 heldByEnemy";

describe("BT-M6: entering an enemy's hex ends the move", () => {
  test.each([
    [vehicle("mover", 10), mech("foe", 9), HELD],
    [vehicle("mover", 10), platoon("foe", 9), HELD],
    [mech("mover", 10), vehicle("foe", 9), HELD],
    [mech("mover", 10), point("foe", 9), 2],
    [mech("mover", 10), platoon("foe", 9), 2],
    [point("mover", 10, { groundMP: 2 }), mech("foe", 9), HELD],
    [point("mover", 10, { groundMP: 2 }), point("foe", 9), HELD],
  ])("case %#: it may stop there, and passing on gives the result", (mover, foe, result) => {
    const table = inDefile(mover, red(foe));
    expect([table.cost(move("mover", 9)), table.cost(move("mover", 8))]).toEqual([1, result]);
  });

  test("a second order may turn but not go on, and the next turn may leave", () => {
    const table = inDefile(vehicle("tank", 10), red(mech("foe", 9))).play(move("tank", 9));
    expect(why(table, move("tank", 8))).toBe("BT-M6 refusal.at hex=0508 reason=(refusal.heldByEnemy hex=0509)");
    expect(table.cost(move("tank", 9, { facing: 1 }))).toBe(2);
    expect(table.skipTo("movement").cost(move("tank", 8))).toBe(1);
  });

  test("friends, wrecks, hidden enemies and the troops that an enemy carries stop nobody", () => {
    const through = (...others: Unit[]) => inDefile(vehicle("tank", 10), ...others).cost(move("tank", 8));
    expect(through(mech("friend", 9))).toBe(2);
    expect(through(red(mech("wreck", 9, { state: { destroyed: true } })))).toBe(2);
    expect(through({ ...red(mech("foe", 9)), hidden: true })).toBe(2);
    expect(through(mech("friend", 9), aboard(red(point("swarm", 9)), "friend", "swarming"))).toBe(2);
  });

  test("a path goes round where there is room, and a jump goes over", () => {
    const table = moving([point("point", 10, { groundMP: 3 }), red(mech("foe", 9))]);
    expect([table.cost(move("point", 8)), table.cost(jump("point", 8))]).toEqual([3, 2]);
  });

  test("a 'Mech is kept out by an enemy 'Mech among others, but not by one on another level", () => {
    const crowd = inDefile(mech("mech", 10), red(vehicle("tank", 9)), red(mech("foe", 9)));
    expect(why(crowd, move("mech", 9))).toBe("BT-M6 refusal.at hex=0509 reason=(refusal.enemyMech hex=0509)");
    const above = red(mech("foe", 9, { state: { elevation: 1 } }));
    expect(moving([mech("mech", 10), above], ground([9, building("heavy", 1)])).cost(move("mech", 9))).toBe(4);
  });

  test("a VTOL climbs over an enemy as tall as its flight level", () => {
    const over = (elevation: number, foe: Unit) =>
      inDefile(vtol("vtol", 10, elevation), red(foe)).cost(move("vtol", 8));
    expect([over(1, vehicle("foe", 9)), over(1, mech("foe", 9)), over(2, mech("foe", 9))]).toEqual([2, 3, 2]);
    expect([over(3, vtol("foe", 9, 3)), over(3, vtol("foe", 9, 4))]).toEqual([3, 2]);
    const met = inDefile(vtol("vtol", 10, 1), red(mech("foe", 9))).play(move("vtol", 9));
    expect(why(met, move("vtol", 9, { elevation: 2 }))).toBe("BT-M6 refusal.heldByEnemy hex=0509");
  });

  test("in a building only an enemy on the same floor stops it, and then it takes no stairs", () => {
    const hall = (elevation: number) =>
      moving(
        [point("point", 10, { groundMP: 3 }), red(mech("foe", 9, { state: { elevation } }))],
        ground(...DEFILE, [9, building("heavy", 3)]),
      );
    expect([hall(1).cost(move("point", 8)), hall(0).cost(move("point", 8))]).toEqual([2, HELD]);
    expect([
      hall(1).cost(move("point", 9, { elevation: 1 })),
      hall(1).cost(move("point", 9, { elevation: 2 })),
    ]).toEqual([2, HELD]);
  });

  test("it cannot leave the map from there either", () => {
    const table = moving([vehicle("tank", 2), red(mech("foe", 1))]).play(move("tank", 1));
    expect(why(table, { type: "leave", unit: "tank" })).toBe("BT-M6 refusal.heldByEnemy hex=0501");
  });
});

describe("BT-M6: stacking", () => {
  test("a hex holds four units in all", () => {
    const neutral = (id: string) => ({ ...point(id, 9), side: "neutral" as const });
    const three = [point("point", 10), red(point("a", 9)), red(point("b", 9)), neutral("c")];
    expect(new Table(three).refusal(move("point", 9))).toBeNull();
    expect(why(new Table([...three, neutral("d")]), move("point", 9))).toBe("BT-M6 refusal.stacking hex=0509");
  });

  test("a 'Mech fills two levels in the open, and a unit does not crowd itself", () => {
    const tall = [mech("mech", 9), vtol("other", 9, 1)];
    expect(moving([vtol("vtol", 10, 1), ...tall]).refusal(move("vtol", 9))).toBe("BT-M6 stacking");
    expect(moving([vtol("vtol", 10, 2), ...tall]).refusal(move("vtol", 9))).toBeNull();
    expect(moving([mech("mech", 9), point("point", 9)]).refusal(move("mech", 9, { facing: 1 }))).toBeNull();
    expect(moving([mech("mech", 10), vehicle("tank", 9)]).refusal(move("mech", 9))).toBeNull();
  });

  test("a hovercraft floats above a 'Mech that is under water", () => {
    const over = (water: number) =>
      moving(
        [vehicle("hover", 10, { motion: "hover" }), red(mech("foe", 9))],
        ground(...DEFILE, ...rows(9, 9, { water })),
      );
    expect([over(1).cost(move("hover", 8)), over(2).cost(move("hover", 8))]).toEqual([HELD, 2]);
  });
});
