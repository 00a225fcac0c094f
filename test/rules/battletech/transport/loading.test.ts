import { describe, expect, test } from "vitest";
import type { Carrier, Troops, Unit } from "../../../../src/rules/battletech/model/unit";
import { carrierWorthWaitingFor, friendlyCarriers, seatsOn } from "../../../../src/rules/battletech/transport/mounting";
import {
  aboard,
  building,
  CLAMPS,
  dismount,
  done,
  FAIL,
  fallsForward,
  hex,
  mech,
  mount,
  move,
  moving,
  PASS,
  platoon,
  point,
  red,
  rolls,
  Table,
  vehicle,
  type Options,
} from "../../../support/battletech";
import { ground, told, why } from "../../../support/movement";

const omni = (options?: Options<"mech">) => mech("carrier", 10, { omni: true, ...options });
const apc = (options?: Options<"vehicle">) => vehicle("carrier", 10, { compartment: 6, ...options });
const suits = (options?: Options<"point">) => point("point", 10, options);
const parked = (...setup: Parameters<typeof moving>) => moving(...setup).play(done("carrier"));
const [RIDE, BOARD, GET_OFF] = [
  mount("point", "carrier"),
  mount("point", "carrier", "inside"),
  dismount("carrier", "point"),
];
const BOTH = "unit=point carrier=carrier";

describe("what troops are offered", () => {
  test("the carriers of their own side in their hex, and the seats that each has", () => {
    const { battle } = moving([suits(), point("friend", 10), apc(), red(vehicle("foe", 10)), vehicle("far", 11)]);
    expect(friendlyCarriers(battle, suits()).map(({ id }) => id)).toEqual(["carrier"]);
    const pairs: [Carrier, Troops][] = [
      [apc(), suits()],
      [omni(), suits()],
      [apc(), platoon("foot", 10)],
      [omni(), platoon("foot", 10)],
    ];
    expect(pairs.map((pair) => seatsOn(...pair))).toEqual([["outside", "inside"], ["outside"], ["inside"], []]);
  });

  test("BA-T5: a carrier is worth waiting for while both have yet to move, and it has a seat", () => {
    const awaited = (table: Table, id = "point") => carrierWorthWaitingFor(table.battle, table.unit(id))?.id;
    const beside = (carrier: Unit) => awaited(moving([suits(), carrier]));
    const stuck = { faults: ["immobilized" as const] };
    expect([beside(omni()), beside(apc()), beside(apc({ jumpMP: 2, state: stuck }))]).toEqual([
      "carrier",
      "carrier",
      "carrier",
    ]);
    expect([beside(apc({ compartment: 4 })), beside(apc({ state: stuck }))]).toEqual([undefined, undefined]);
    expect(awaited(parked([suits(), omni()]))).toBeUndefined();
    expect(awaited(moving([point("point", 11), omni()]).play(move("point", 10)))).toBeUndefined();
    expect(awaited(moving([suits(), omni()]).endPhase())).toBeUndefined();
    expect(awaited(moving([vehicle("tank", 10), apc({ compartment: 50 })]), "tank")).toBeUndefined();
  });
});

describe("mounting", () => {
  test("BA-T1: not even the GM mounts a carrier, or puts troops on troops, a wreck or nothing", () => {
    const table = moving([
      suits(),
      point("friend", 10),
      omni(),
      vehicle("wreck", 11, { state: { destroyed: true } }),
      vehicle("tank", 12),
    ]);
    const orders = [
      mount("point", "friend"),
      mount("point", "wreck"),
      mount("point", "nobody"),
      mount("tank", "carrier"),
    ];
    expect(orders.map((order) => table.refusal(order, true))).toEqual(Array(4).fill("BA-T1 notACarrier"));
  });

  test("a refusal names both units, and the tons that are wanted", () => {
    expect(why(parked([suits(), apc()]), RIDE)).toBe(`BA-T3 refusal.needsClamps ${BOTH}`);
    expect(why(parked([suits(), omni()]), BOARD)).toBe("BA-T1 refusal.noCompartment carrier=carrier");
    expect(why(parked([suits(), apc({ compartment: 4.5 })]), BOARD)).toBe(
      "BA-T9 refusal.compartmentFull unit=point needs=5 free=4.5",
    );
    expect(why(parked([suits(), red(omni())]), RIDE)).toBe(`BA-T1 refusal.enemyCarrier ${BOTH}`);
    expect(why(parked([platoon("point", 10), omni()]), RIDE)).toBe("BA-T2 refusal.onlySuitsRide");
  });

  test("BA-T5: they must be on its level, and a vehicle that can still jump is waited for", () => {
    const upstairs = parked([suits({ state: { elevation: 1 } }), omni()], ground([10, building("heavy")]));
    expect(why(upstairs, RIDE)).toBe(`BA-T5 refusal.notInCarrierHex ${BOTH}`);
    const stuck = (jumpMP: number) =>
      moving([suits(), apc({ jumpMP, state: { faults: ["immobilized"] } })]).refusal(BOARD);
    expect([stuck(0), stuck(2)]).toEqual([null, "BA-T5 carrierYetToMove"]);
  });

  test("BA-T2: nobody rides outside a VTOL in the air", () => {
    const units = [suits({ gear: CLAMPS, state: { elevation: 1 } }), apc({ motion: "vtol", state: { elevation: 1 } })];
    expect(why(parked(units), RIDE)).toBe(`BA-T2 refusal.ridersGround ${BOTH}`);
  });

  test("the card tells which seat was taken", () => {
    expect(told(parked([suits(), omni()]).play(RIDE))).toEqual([`BA-T2 event.mounted.outside ${BOTH}`]);
    expect(told(parked([suits(), apc()]).play(BOARD))).toEqual([`BA-T1 event.mounted.inside ${BOTH}`]);
  });

  test("BT-X5: mounting outside past swarmers takes a roll, which uses up the move either way", () => {
    const swarmed = () =>
      parked([suits(), apc({ omni: true }), aboard(red(point("swarm", 10)), "carrier", "swarming")]);
    expect(swarmed().play(RIDE, PASS).state("point").carrier).toBe("carrier");
    const failed = swarmed().play(RIDE, FAIL);
    expect([told(failed), failed.state("point").carrier, failed.ledger("point").acted]).toEqual([
      [`BT-X5 test.mountUnderSwarm ${BOTH}`],
      null,
      true,
    ]);
    expect(swarmed().play(BOARD).state("point").seat).toBe("inside");
  });
});

describe("dismounting", () => {
  const rider = aboard(suits(), "carrier");

  test("BA-T20: only troops that are aboard get off, and swarmers cannot be told to", () => {
    const table = moving([
      omni(),
      suits(),
      vehicle("tank", 12),
      aboard(red(point("swarm", 10)), "carrier", "swarming"),
    ]);
    const orders = [GET_OFF, dismount("carrier", "nobody"), dismount("carrier", "tank"), dismount("point", "swarm")];
    expect(orders.map((order) => table.refusal(order, true))).toEqual(Array(4).fill("BA-T20 notAboard"));
    expect(table.refusal(dismount("carrier", "swarm"), true)).toBe("BT-X4 notAboard");
  });

  test("in a battle it is into the carrier's hex, and before one into any hex", () => {
    const there = { ...GET_OFF, hex: hex(3) };
    const fought = moving([omni(), rider]).play(there);
    expect([told(fought), fought.unit("point").hex]).toEqual([[`BA-T24 event.dismounted ${BOTH}`], hex(10)]);
    const vtol = apc({ motion: "vtol", state: { elevation: 3 } });
    const setUp = new Table([vtol, aboard(suits({ jumpMP: 0 }), "carrier", "inside")], ground([10, { water: 1 }])).play(
      there,
    );
    expect([told(setUp), setUp.unit("point").hex]).toEqual([[`BA-T24 event.unloaded ${BOTH}`], hex(3)]);
  });

  test("BA-T22: from the ground anyone gets off, and from the air only those free to jump or fly", () => {
    const from = (elevation: number, options: Options<"point">) =>
      moving([apc({ motion: "vtol", state: { elevation } }), aboard(suits(options), "carrier", "inside")]).refusal(
        GET_OFF,
      );
    expect([from(0, { jumpMP: 0 }), from(2, {}), from(2, { jumpMP: 0, vtolMP: 5 })]).toEqual([null, null, null]);
    expect([from(2, { jumpMP: 0 }), from(2, { clan: false })]).toEqual(["BA-T22 cannotDrop", "BA-T22 cannotDrop"]);
  });

  test("BA-T17: a fall at the end of the move throws them off before they can dismount", () => {
    const table = moving([omni({ state: { slotsHit: ["gyro:CT:0"] } }), rider]).play(move("carrier", 5));
    table.play(GET_OFF, FAIL, fallsForward(), rolls(2), 1);
    expect([table.wounds("point")[0], told(table).some((line) => line.includes("dismounted"))]).toEqual([2, false]);
  });
});
