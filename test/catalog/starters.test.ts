import { expect, it } from "vitest";
import { MAPS } from "../../src/catalog/battletech/maps";
import { STARTER_UNITS } from "../../src/catalog/battletech/starters";
import { allHexes, BUILDING_TYPES, terrainAt } from "../../src/rules/battletech/map/terrain";

it("has the Point of the worked examples", () => {
  const { system, items } = STARTER_UNITS["elemental-laser"]();
  expect(system).toMatchObject({ troopers: 5, clan: true, armor: 10, groundMP: 1, jumpMP: 3, gunnery: 4, antiMech: 5 });
  expect(items.map(({ system }) => `${system.location} ${system.catalogId}`)).toEqual(
    expect.arrayContaining(["RA ba-small-laser", "body ba-srm-2"]),
  );
});

it.each(Object.entries(STARTER_UNITS))("gives %s distinct items and ammunition for its weapons", (_, source) => {
  const { items } = source();
  expect(new Set(items.map(({ _id }) => _id)).size).toBe(items.length);
  const families = (type: string) =>
    new Set(
      items.flatMap((item) => (item.type === type && "ammoFamily" in item.system && item.system.ammoFamily) || []),
    );
  expect(families("ammo")).toEqual(families("weapon"));
});

it.each([
  ["crossroads", 12, 10],
  ["river-crossing", 16, 13],
  ["old-town", 15, 12],
] as const)("makes %s the same from west and east", (id, columns, rows) => {
  const ground = { map: MAPS[id](), buildingDamage: [] };
  expect(ground.map).toMatchObject({ columns, rows });
  for (const hex of allHexes(ground.map)) {
    // A hex grid of odd width has a mirror image; one of even width has only a half turn.
    const opposite = { column: columns + 1 - hex.column, row: columns % 2 ? hex.row : rows + 1 - hex.row };
    expect(terrainAt(ground, hex), JSON.stringify(hex)).toEqual(terrainAt(ground, opposite));
  }
});

it("builds every type of building in the old town, and a bridge over the river", () => {
  expect(MAPS["old-town"]().palette.map(({ building }) => building?.type)).toEqual(
    expect.arrayContaining([...BUILDING_TYPES]),
  );
  expect(MAPS["river-crossing"]().palette.some(({ bridge }) => bridge)).toBe(true);
});
