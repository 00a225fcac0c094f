// An edit holds only what it changes, so that taking it back leaves all that has happened since.
import { equal } from "../../../rules/core/plain";
import { hexKey, sameHex, type Hex } from "../../../rules/battletech/map/hex";
import {
  buildMap,
  terrainAt,
  type BuildingDamage,
  type Ground,
  type HexMap,
  type Terrain,
} from "../../../rules/battletech/map/terrain";
import { painted, type Brush } from "./brushes";

export interface MapEdit {
  hexes: { hex: Hex; from: Terrain; to: Terrain }[];
  /** The damage to buildings and bridges that it wipes out. */
  repairs: BuildingDamage[];
}

const mappedAt = (map: HexMap, hex: Hex): Terrain => terrainAt({ map, buildingDamage: [] }, hex);

/** A building that is painted over is gone or new. One whose level changes keeps its damage. */
export function strokeOf({ map, buildingDamage }: Ground, hexes: Hex[], brush: Brush): MapEdit {
  const isReplaced = (damaged: Hex): boolean => brush.name !== "level" && hexes.some((hex) => sameHex(hex, damaged));
  const changes = hexes.map((hex) => ({ hex, from: mappedAt(map, hex), to: painted(mappedAt(map, hex), brush) }));
  return { hexes: changes.filter(({ from, to }) => !equal(from, to)), repairs: buildingDamage.filter(isReplaced) };
}

export const isEmptyEdit = ({ hexes, repairs }: MapEdit): boolean => hexes.length + repairs.length === 0;

/** A hex that somebody else has painted in the meantime is left as they made it. */
function repainted(map: HexMap, hexes: MapEdit["hexes"]): HexMap {
  const changes = new Map(hexes.map((change) => [hexKey(change.hex), change]));
  const terrainOf = (hex: Hex): Terrain => {
    const [change, now] = [changes.get(hexKey(hex)), mappedAt(map, hex)];
    return change && equal(change.from, now) ? change.to : now;
  };
  return { ...map, ...buildMap(map.columns, map.rows, terrainOf) };
}

export function withEdit({ map, buildingDamage }: Ground, { hexes, repairs }: MapEdit): Ground {
  const isRepaired = (damaged: Hex): boolean => repairs.some((hex) => sameHex(hex, damaged));
  return { map: repainted(map, hexes), buildingDamage: buildingDamage.filter((damaged) => !isRepaired(damaged)) };
}

/** The damage that the edit wiped out comes back, on top of any that play has done since. */
export function withoutEdit(ground: Ground, { hexes, repairs }: MapEdit): Ground {
  const map = repainted(
    ground.map,
    hexes.map(({ hex, from, to }) => ({ hex, from: to, to: from })),
  );
  const damage = new Map<number, BuildingDamage>();
  for (const entry of [...ground.buildingDamage, ...repairs]) {
    const earlier = damage.get(hexKey(entry))?.lost ?? 0;
    const { building, bridge } = mappedAt(map, entry);
    if (building ?? bridge) damage.set(hexKey(entry), { ...entry, lost: earlier + entry.lost });
  }
  return { map, buildingDamage: [...damage.values()] };
}
