import { describe, expect, test } from "vitest";
import {
  aboard,
  building,
  done,
  FAIL,
  fire,
  firing,
  hex,
  hurt,
  LASER,
  mech,
  mount,
  move,
  moving,
  PASS,
  platoon,
  point,
  red,
  rolls,
  RULEBOOK,
  Table,
  vehicle,
  type Options,
  type Setting,
} from "../../../support/battletech";

const omni = (options?: Options<"mech">) => mech("carrier", 10, { omni: true, ...options });
const rider = aboard(point("point", 10), "carrier");
const passenger = aboard(point("point", 10), "carrier", "inside");
const FACES = [1, 2, 3, 4, 5, 6];
/** Through 40 armor and 16 structure of the center torso, or the front of a vehicle. */
const wreck = (table: Table, ...dice: number[]) => table.play(hurt("carrier", 56), rolls(7), dice);
const WALL: Setting = { terrain: [[9, building()]] };

describe("a destroyed carrier", () => {
  test.each([omni(), vehicle("carrier", 10, { omni: true })])(
    "BA-T14: the riders of a $type survive on 1 or 2",
    (carrier) => {
      const survive = FACES.map((die) => !wreck(firing([carrier, rider]), die).isDestroyed("point"));
      expect(survive).toEqual([true, true, false, false, false, false]);
    },
  );

  test("survivors stand in the wreck's hex and cannot act this turn (BA-T15)", () => {
    const table = wreck(firing([omni(), rider, red(point("foe", 9))]), 2);
    expect(table.wounds("point")).toEqual([0, 0, 0, 0, 11]);
    expect(table.unit("point")).toMatchObject({ hex: hex(10), state: { carrier: null } });
    expect(table.refusal(fire("point", LASER, "foe"))).toMatch(/inactive/);
    expect(table.skipTo("weapon").refusal(fire("point", LASER, "foe"))).toBeNull();
    expect(wreck(firing([omni(), rider]), 3).wounds("point")).toEqual([11, 11, 11, 11, 11]);
  });

  test("BA-T15: they die if the hex is prohibited or full", () => {
    expect(wreck(firing([omni(), rider], { terrain: [[10, { water: 1 }]] }), 1).isDestroyed("point")).toBe(true);
    expect(wreck(firing([omni(), rider, point("a", 10), point("b", 10)]), 1).isDestroyed("point")).toBe(true);
  });

  test("BA-T19: each passenger of a ground vehicle survives on 1 to 4", () => {
    const units = [
      vehicle("carrier", 10, { compartment: 8 }),
      passenger,
      aboard(platoon("foot", 10), "carrier", "inside"),
    ];
    const tables = FACES.map((die) => wreck(firing(units), die, 7 - die));
    expect(tables.map((table) => table.isDestroyed("point"))).toEqual([false, false, false, false, true, true]);
    expect(tables.map((table) => table.isDestroyed("foot"))).toEqual([true, true, false, false, false, false]);
  });

  test("heavy suits and a 4-ton compartment; a loaded carrier is destroyed", () => {
    const units = [
      vehicle("carrier", 10, { compartment: 4 }),
      point("point", 10, { troopers: 4, weightClass: "heavy" }),
    ];
    const board = mount("point", "carrier", "inside");
    expect(new Table(units).refusal(board)).toBe("BA-T9 compartmentFull");
    const loaded = () => new Table(units, { switches: RULEBOOK }).play(board);
    expect([4, 5].map((die) => wreck(loaded(), die).isDestroyed("point"))).toEqual([false, true]);
  });

  test("the survival roll is shown, and nobody survives a VTOL destroyed in the air", () => {
    const vtol = (elevation: number) =>
      vehicle("carrier", 10, { motion: "vtol", compartment: 6, state: { elevation } });
    const landed = wreck(firing([vtol(0), passenger]), 4);
    expect(landed.events).toContainEqual(expect.objectContaining({ type: "outcome", rule: "BA-T19", dice: [4] }));
    expect(wreck(firing([vtol(1), passenger])).isDestroyed("point")).toBe(true);
  });

  test("BA-T19: passengers of a VTOL that loses its rotor escape on 1 to 3, if the hull survives the crash (BT-V1)", () => {
    // 20 tons falling from elevation 2 take 6, as 5 and 1, here on the front.
    const crash = (front: number, ...dice: number[]) => {
      const options = {
        motion: "vtol",
        tons: 20,
        compartment: 6,
        armor: { front, rotor: 0 },
        state: { elevation: 2 },
      } as const;
      return firing([vehicle("carrier", 10, options), passenger]).play(
        hurt("carrier", 20),
        rolls(3),
        1,
        rolls(7),
        dice,
      );
    };
    expect(crash(40, ...rolls(7), 3).isDestroyed("point")).toBe(false);
    expect(crash(40, ...rolls(7), 4).isDestroyed("point")).toBe(true);
    expect(crash(3).isDestroyed("point")).toBe(true);
  });
});

describe("walls and falls", () => {
  test("on 1 to 3 riders stay on through a wall, for 1D6 in twos (BA-T16)", () => {
    const table = moving([omni(), rider], WALL).play(move("carrier", 9), PASS, 3, 5, 1, 4, 4);
    expect([table.wounds("point"), table.state("point").carrier]).toEqual([[2, 0, 0, 3, 0], "carrier"]);
  });

  test("BA-T16: on 4 to 6 they are left in the building, take 2D6 and cannot act", () => {
    const table = moving([omni({ walkMP: 6 }), rider], WALL).play(move("carrier", 9), PASS, 4, rolls(5), 1, 2, 3);
    table.play(move("carrier", 8), PASS, 5).play(done("carrier"));
    expect(table.wounds("point").slice(0, 3)).toEqual([2, 2, 1]);
    expect(table.unit("point")).toMatchObject({ hex: hex(9), state: { carrier: null } });
    expect(table.refusal(move("point", 10))).toMatch(/inactive/);
  });

  test("BA-T16: a skid into a building knocks them off without a roll", () => {
    const terrain: Setting["terrain"] = [
      [10, { pavement: true }],
      [9, building()],
    ];
    const table = moving([vehicle("carrier", 13, { omni: true }), rider], { terrain });
    const corner = move("carrier", 10, { waypoints: [hex(10), hex([6, 9])] });
    const [wallHit, tumble, motive] = [rolls(7), [...rolls(4), 1, 1], rolls(2)];
    table.play(corner, FAIL, wallHit, tumble, motive);
    expect(table.unit("point")).toMatchObject({ hex: hex(9), state: { carrier: null, damage: [4, 0, 0, 0, 0] } });
  });

  test("riders drop from a falling 'Mech, take 2D6 in twos and cannot act (BA-T17)", () => {
    const table = moving([omni({ tons: 75 }), rider], { terrain: [[9, { rubble: true }]] });
    table.play(move("carrier", 9), FAIL, 3, rolls(7, 4), PASS, rolls(7), 1, 2, 3, 4);
    expect([table.unit("carrier").facing, table.armorLost("carrier")]).toEqual([2, { RT: 5, RA: 3 }]);
    expect(table.unit("point")).toMatchObject({ hex: hex(9), state: { carrier: null, damage: [2, 2, 2, 1, 0] } });
    expect(table.play(done("carrier")).refusal(move("point", 10))).toMatch(/inactive/);
  });

  test("BA-T17: dropped into deep water, they drown", () => {
    const table = moving([omni(), rider], { terrain: [[9, { water: 1 }]] });
    const hullHolds = rolls(9);
    expect(table.play(move("carrier", 9), FAIL, 1, rolls(7), hullHolds, PASS).isDestroyed("point")).toBe(true);
  });

  test("BA-T18: riders stay on, unharmed, when the 'Mech goes prone by choice", () => {
    const table = moving([omni(), rider]).play({ type: "goProne", unit: "carrier" });
    expect([table.state("carrier").prone, table.ledger("carrier").mp]).toEqual([true, 1]);
    expect([table.state("point").carrier, table.wounds("point")]).toEqual(["carrier", [0, 0, 0, 0, 0]]);
  });
});
