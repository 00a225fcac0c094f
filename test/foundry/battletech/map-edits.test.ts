import { expect, test } from "vitest";
import { strokeOf, withEdit, withoutEdit } from "../../../src/foundry/battletech/apps/map-edits";
import { buildMap, terrain, terrainAt } from "../../../src/rules/battletech/map/terrain";
import { building, hex } from "../../support/battletech";

const [FIELD, HOUSE] = [hex(2), hex(4)];
const map = buildMap(6, 6, ({ row }) => terrain(row === 4 ? building("medium", 2, 40) : {}));
const brush = (name) => ({ name, level: 3, depth: 1, building: "heavy", height: 1, cf: 90, joined: true });
const damaged = (ground, lost) => ({ ...ground, buildingDamage: [{ ...HOUSE, lost }] });
const stroke = (ground, where, name) => {
  const edit = strokeOf(ground, [where], brush(name));
  return [withEdit(ground, edit), edit];
};

test("undoing a stroke leaves a building that has collapsed since, and another's stroke", () => {
  const [ground, edit] = stroke({ map, buildingDamage: [] }, FIELD, "heavyWoods");
  const [later] = stroke(damaged(ground, 40), hex(1), "rough");
  const undone = withoutEdit(later, edit);
  expect([FIELD, HOUSE, hex(1)].map((each) => terrainAt(undone, each))).toMatchObject([
    { woods: 0 },
    { rubble: true },
    { rough: true },
  ]);
});

test("undoing a stroke leaves its hex as somebody has painted it since", () => {
  const [ground, edit] = stroke({ map, buildingDamage: [] }, FIELD, "heavyWoods");
  expect(terrainAt(withoutEdit(stroke(ground, FIELD, "rough")[0], edit), FIELD).rough).toBe(true);
});

test("a building keeps its damage when its level changes, and loses it when it is painted anew", () => {
  const after = (name) => terrainAt(stroke(damaged({ map }, 15), HOUSE, name)[0], HOUSE);
  expect([after("level"), after("building")]).toMatchObject([
    { level: 3, building: { cf: 25 } },
    { building: { cf: 90 } },
  ]);
});

test("undoing a stroke over a building brings back its damage, with what play has added", () => {
  const [ground, edit] = stroke(damaged({ map }, 15), HOUSE, "building");
  expect(terrainAt(withoutEdit(damaged(ground, 5), edit), HOUSE).building).toMatchObject({ type: "medium", cf: 20 });
});

const bridged = (bridgeCf) =>
  withEdit(
    { map, buildingDamage: [] },
    strokeOf({ map, buildingDamage: [] }, [FIELD], { ...brush("bridge"), bridgeCf }),
  );

test("a bridge painted with a CF of 0 bears any weight", () => {
  expect([0, 1].map((cf) => terrainAt(bridged(cf), FIELD).bridge.cf)).toEqual([undefined, 1]);
});

test("a fallen bridge can be painted anew, and undoing that brings it down again", () => {
  const fallen = { ...bridged(40), buildingDamage: [{ ...FIELD, lost: 40 }] };
  const edit = strokeOf(fallen, [FIELD], { ...brush("bridge"), bridgeCf: 40 });
  const rebuilt = withEdit(fallen, edit);
  const states = [fallen, rebuilt, withoutEdit(rebuilt, edit)];
  expect(states.map((ground) => terrainAt(ground, FIELD).bridge?.cf)).toEqual([undefined, 40, undefined]);
});
