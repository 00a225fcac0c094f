// What the GM is told of a board's hexes.
import { phrase, type Phrase } from "../rules/core/text";
import { hexNumber, type Hex } from "../rules/battletech/map/hex";
import type { HexMap } from "../rules/battletech/map/terrain";
import { listOf } from "./refusal";

const TERRAIN_NAMES = [
  ...["black_ice", "bldg_armor", "bldg_base_collapsed", "bldg_basement_type", "bldg_class", "cliff_top"],
  ...["elevator", "fire", "fortified", "fuel_tank", "geyser", "heavy_industrial", "ice", "magma", "metal_deposit"],
  ...["mud", "planted_fields", "rapids", "sand", "smoke", "snow", "swamp", "tundra", "wall"],
] as const;

function terrainName(name: string): Phrase | string {
  const known = TERRAIN_NAMES.find((option) => option === name);
  return known ? phrase(`import.terrain.${known}`) : name;
}

export function otherTerrainWarnings({ palette }: HexMap): Phrase[] {
  const other = [...new Set(palette.flatMap((found) => found.other))].sort();
  return other.length > 0 ? [phrase("import.warning.otherTerrain", { names: listOf(other.map(terrainName)) })] : [];
}

/** Each fault once, with the first hex that has it. */
export function hexWarnings(hexes: Iterable<[hex: Hex, faults: Phrase[]]>): Phrase[] {
  const found = new Map<string, { what: Phrase; hex: string; more: number }>();
  for (const [hex, faults] of hexes) {
    for (const what of faults) {
      const earlier = found.get(JSON.stringify(what));
      if (earlier) earlier.more++;
      else found.set(JSON.stringify(what), { what, hex: hexNumber(hex), more: 0 });
    }
  }
  return [...found.values()].map((data) => phrase(data.more > 0 ? "import.hex.inMany" : "import.hex.inOne", data));
}
