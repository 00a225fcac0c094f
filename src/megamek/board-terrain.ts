import { at, clamp } from "../rules/core/numbers";
import { BUILDING_TYPES, DEFAULT_CF, terrain, type Terrain } from "../rules/battletech/map/terrain";
import { excerpt } from "./refusal";

interface Feature {
  level: number;
  exits: number | null;
}

type Features = Map<string, Feature>;

const PLAYED =
  /^(woods|jungle|water|rough|rubble|pavement|impassable|road|bridge(_elev|_cf)?|building|bldg_(elev|cf))$/;
/** Pictures, and details of terrain that is reported by its main name. */
const COSMETIC = /fluff|^(none|foliage_elev|incline_.*|cliff_bottom|fuel_tank_.*)$/;
const ALL_EXITS = 63;
const WALL = 5;

function readFeatures(text: string): Features {
  const features: Features = new Map();
  for (const part of text.toLowerCase().split(";")) {
    const [name = "", level = "1", exits = ""] = part.split(":").map((field) => field.trim());
    if (!name) continue;
    // Levels out of range are common, and must not cost the whole board.
    const feature = {
      level: Math.max(0, parseInt(level, 10) || 0),
      exits: /^\d+$/.test(exits) ? Number(exits) & ALL_EXITS : null,
    };
    features.set(excerpt(name), feature);
  }
  return features;
}

function readBuilding(features: Features): Terrain["building"] {
  const building = features.get("building");
  if (!building) return null;
  const type = at(BUILDING_TYPES, clamp(building.level, 1, BUILDING_TYPES.length) - 1);
  const height = Math.max(1, features.get("bldg_elev")?.level ?? 1);
  return { type, height, cf: features.get("bldg_cf")?.level ?? DEFAULT_CF[type], exits: building.exits ?? 0 };
}

/** From a hex line's list of terrains, such as `woods:2;road:1:9`. */
export function readTerrain(level: number, text: string): Terrain {
  const features = readFeatures(text);
  const levelOf = (name: string): number => features.get(name)?.level ?? 0;
  const [road, bridge] = [features.get("road"), features.get("bridge")];
  const other = [...features.keys()].filter((name) => !PLAYED.test(name) && !COSMETIC.test(name));
  return terrain({
    level,
    woods: Math.min(2, Math.max(levelOf("woods"), levelOf("jungle"))),
    water: features.get("water")?.level ?? null,
    rough: features.has("rough"),
    rubble: features.has("rubble"),
    pavement: features.has("pavement"),
    impassable: features.has("impassable"),
    road: road ? { exits: road.exits } : null,
    bridge: bridge ? { height: levelOf("bridge_elev"), exits: bridge.exits } : null,
    building: readBuilding(features),
    other: (levelOf("building") === WALL ? [...other, "wall"] : other).sort(),
  });
}
