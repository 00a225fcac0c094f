import { MAPS } from "../src/catalog/battletech/maps";
import { STARTER_UNITS, type StarterId } from "../src/catalog/battletech/starters";
import { buildMap, terrainAt, type HexMap } from "../src/rules/battletech/map/terrain";
import type { Battle } from "../src/rules/battletech/model/battle";
import { noBattle } from "../src/rules/battletech/model/turn";
import { placeUnit } from "../src/rules/battletech/model/unit";

/** The River Crossing map, repeated to any size. */
export function tiledMap(columns: number, rows: number): HexMap {
  const map = MAPS["river-crossing"]();
  return buildMap(columns, rows, ({ column, row }) =>
    terrainAt(
      { map, buildingDamage: [] },
      { column: ((column - 1) % map.columns) + 1, row: ((row - 1) % map.rows) + 1 },
    ),
  );
}

/** Two equal lines that face each other down two columns, with the units taken in turn from a list. */
export function battleLines(map: HexMap, count: number, force: StarterId[], [west, east]: [number, number]): Battle {
  const units = Array.from({ length: count }, (_, index) => {
    const [place, isWest] = [Math.floor(index / 2), index % 2 === 0];
    return placeUnit(STARTER_UNITS[force[place % force.length] as StarterId](), {
      id: `unit${index}`,
      side: isWest ? "friendly" : "hostile",
      hex: { column: isWest ? west : east, row: 1 + place },
      facing: isWest ? 2 : 5,
    });
  });
  return { map, buildingDamage: [], units, turn: noBattle() };
}
