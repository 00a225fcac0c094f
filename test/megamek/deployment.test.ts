import { expect, it } from "vitest";
import { STARTER_UNITS, type StarterId } from "../../src/catalog/battletech/starters";
import { lineUp, type Edge } from "../../src/megamek/deployment";
import { hexNumber } from "../../src/rules/battletech/map/hex";
import type { Battle } from "../../src/rules/battletech/model/battle";
import { noBattle } from "../../src/rules/battletech/model/turn";
import { placeUnit } from "../../src/rules/battletech/model/unit";
import { board, mapOf } from "./fixtures";

const starter = (id: StarterId, column = 1, row = 1) =>
  placeUnit(STARTER_UNITS[id](), { id, side: "friendly", hex: { column, row }, facing: 0 });
const field = (size: string, ...hexes: string[]): Battle => ({
  map: mapOf(board(size, ...(hexes.length > 0 ? hexes : ['0101 0 "" ""']))),
  buildingDamage: [],
  units: [],
  turn: noBattle(),
});

it.each<[Edge, string, number]>([
  ["west", "0103", 2],
  ["east", "0503", 5],
  ["north", "0301", 3],
  ["south", "0305", 0],
])("starts in the middle of the %s edge, facing in", (edge, hex, facing) => {
  const unit = starter("griffin");
  lineUp(field("5 5"), [unit], new Map(), edge);
  expect([hexNumber(unit.hex), unit.facing]).toEqual([hex, facing]);
});

it("BT-M2 passes over hexes that are taken or barred", () => {
  const battle = field("2 3", '0101 0 "water:1" ""', '0102 0 "" ""', '0103 0 "woods:2" ""');
  battle.units.push(starter("locust", 1, 2));
  const arrivals = [starter("medium-tank"), starter("griffin")];
  lineUp(battle, arrivals, new Map(), "west");
  expect(arrivals.map(({ hex }) => hexNumber(hex))).toEqual(["0202", "0103"]);
});

it("BA-T1 BA-T2 seats riders and passengers in their carrier's hex", () => {
  const arrivals = (["elemental-laser", "adder-prime", "is-standard-laser", "tracked-apc"] as const).map((id) =>
    starter(id),
  );
  const wishes = new Map([
    ["elemental-laser", "adder-prime"],
    ["is-standard-laser", "tracked-apc"],
  ]);
  lineUp(field("3 3"), arrivals, wishes, "west");
  expect(arrivals[0]).toMatchObject({ hex: arrivals[1]!.hex, state: { carrier: "adder-prime", seat: "outside" } });
  expect(arrivals[2]).toMatchObject({ hex: arrivals[3]!.hex, state: { carrier: "tracked-apc", seat: "inside" } });
});

it("returns those for whom there is no room, with their riders", () => {
  const arrivals = [starter("griffin"), starter("adder-prime"), starter("elemental-laser")];
  expect(lineUp(field("1 1"), arrivals, new Map([["elemental-laser", "adder-prime"]]), "west")).toEqual(
    arrivals.slice(1),
  );
});
