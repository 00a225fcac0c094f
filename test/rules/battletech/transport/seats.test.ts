import { expect, test } from "vitest";
import { aboard, hex, mech, mount, move, moving, point, Table } from "../../../support/battletech";

const RESUME = { type: "resume" } as const;
const omni = mech("carrier", 10, { omni: true });

test("a unit whose carrier's token was deleted is set free", () => {
  const table = moving([omni, aboard(point("point", 10), "carrier")]);
  table.battle.units.shift();
  expect(table.play(RESUME).refusal(move("point", 9))).toBeNull();
});

test("a copy of a rider does not share its seat", () => {
  const table = moving([omni, aboard(point("point", 10), "carrier")]);
  table.battle.units.push(aboard(point("copy", 20), "carrier"));
  table.play(RESUME);
  expect(table.state("point").carrier).toBe("carrier");
  expect(table.unit("copy")).toMatchObject({ hex: hex(20), state: { carrier: null } });
});

test("links to oneself, to troops and between carriers are dropped", () => {
  const table = moving([
    aboard(point("a", 10), "a"),
    aboard(point("b", 11), "a"),
    aboard(mech("c", 12), "carrier"),
    omni,
  ]);
  expect(["a", "b", "c"].map((id) => table.state(id).carrier)).toEqual([null, null, null]);
});

test("riders end where their carrier ends, on a path with waypoints", () => {
  const table = moving([omni, aboard(point("point", 10), "carrier")]);
  expect(table.play(move("carrier", 8, { waypoints: [hex(8), hex([6, 7])] })).unit("point").hex).toEqual(hex([6, 7]));
});

test("before Start, units load and unload freely", () => {
  const table = new Table([omni, point("point", 10)]).play(mount("point", "carrier"));
  table.play({ type: "dismount", unit: "carrier", rider: "point", hex: hex(20) }).play(move("point", 19));
  expect(table.unit("point")).toMatchObject({ hex: hex(19), state: { carrier: null } });
});
