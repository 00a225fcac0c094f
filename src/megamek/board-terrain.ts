import { BUILDING_TYPES, type BuildingType, DEFAULT_CF, terrain, type Terrain } from "../rules/battletech/map/terrain";
import { at, clamp } from "../rules/core/numbers";
import { phrase, type Phrase, type TextKey } from "../rules/core/text";
import { excerpt } from "./refusal";

interface Feature {
  level: number;
  exits: number | null;
}

type Features = Map<string, Feature>;

/** A hex's terrain, and whatever of its line could not be taken as it stands. */
export interface HexReading {
  terrain: Terrain;
  faults: Phrase[];
}

const WALL = 5;
const ULTRA_ROUGH = 2;
const ULTRA_RUBBLE = 6;
/** The terrain that is played, with the levels that it can have. The schema bounds those with no highest. */
const LEVELS = new Map<string, [lowest: number, highest?: number]>([
  ["woods", [0, 3]],
  ["jungle", [0, 3]],
  ["building", [1, WALL]],
  ["bldg_elev", [1]],
  ["bldg_cf", [-Infinity]],
  ["bridge_cf", [-Infinity]],
  ...["water", "rough", "rubble", "pavement", "impassable", "road", "bridge", "bridge_elev"].map(
    (name): [string, [number]] => [name, [0]],
  ),
]);
/** Pictures, and details of terrain that is reported by its main name. */
const COSMETIC = /fluff|^(none|foliage_elev|incline_.*|cliff_bottom|fuel_tank_.*)$/;
const JOINED = ["road", "bridge", "building"];
const ALL_EXITS = 63;

/** Undefined if the level cannot be read. A fault in one hex must not cost the whole board. */
function readFeature(part: string, faults: Phrase[]): Feature | undefined {
  const [name = "", given = "1", exits = "", ...rest] = part.split(":").map((field) => field.trim());
  const range = LEVELS.get(name);
  if (!range) return { level: 1, exits: null };
  const value = excerpt(part);
  if (!/^[+-]?\d+$/.test(given)) return void faults.push(phrase("import.hex.unreadable", { value }));
  const level = clamp(Number(given), range[0], range[1] ?? Infinity);
  if (level !== Number(given)) faults.push(phrase("import.hex.outOfRange", { value, level }));
  const hasExits = /^\d+$/.test(exits);
  const exitsFit = exits === "" || (hasExits && Number(exits) <= ALL_EXITS);
  if (rest.length > 0 || (JOINED.includes(name) && !exitsFit)) faults.push(phrase("import.hex.exits", { value }));
  return { level, exits: hasExits ? Number(exits) & ALL_EXITS : null };
}

function readFeatures(text: string, faults: Phrase[]): Features {
  const features: Features = new Map();
  for (const part of text.toLowerCase().split(";")) {
    const name = excerpt(part.split(":")[0]?.trim() ?? "");
    const feature = name && readFeature(part.trim(), faults);
    if (!feature) continue;
    if (features.has(name) && features.get(name)?.level !== feature.level)
      faults.push(phrase("import.hex.twice", { value: excerpt(part.trim()) }));
    features.set(name, feature);
  }
  return features;
}

const typeOf = ({ level }: Feature): BuildingType => at(BUILDING_TYPES, clamp(level, 1, BUILDING_TYPES.length) - 1);

function readCf(structure: Feature, stated: Feature | undefined, fault: TextKey, faults: Phrase[]): number {
  const usual = DEFAULT_CF[typeOf(structure)];
  const given = stated?.level ?? usual;
  if (given > 0) return given;
  faults.push(phrase(fault, { given, cf: usual }));
  return usual;
}

function readBuilding(features: Features, faults: Phrase[]): Terrain["building"] {
  const building = features.get("building");
  if (!building) {
    if (features.has("bldg_elev") || features.has("bldg_cf")) faults.push(phrase("import.hex.noBuilding"));
    return null;
  }
  const cf = readCf(building, features.get("bldg_cf"), "import.hex.noStrength", faults);
  return { type: typeOf(building), height: features.get("bldg_elev")?.level ?? 1, cf, exits: building.exits ?? 0 };
}

function readBridge(features: Features, faults: Phrase[]): Terrain["bridge"] {
  const bridge = features.get("bridge");
  if (!bridge) return null;
  const cf = readCf(bridge, features.get("bridge_cf"), "import.hex.noBridgeStrength", faults);
  return { height: features.get("bridge_elev")?.level ?? 0, exits: bridge.exits, cf };
}

/** From a hex line's list of terrains, such as `woods:2;road:1:9`. */
export function readTerrain(level: number, text: string): HexReading {
  const faults: Phrase[] = [];
  const features = readFeatures(text, faults);
  const levelOf = (name: string): number => features.get(name)?.level ?? 0;
  const road = features.get("road");
  const other = [...features.keys()].filter((name) => !LEVELS.has(name) && !COSMETIC.test(name));
  if (levelOf("jungle") > 0 || levelOf("woods") > 2) faults.push(phrase("import.hex.nearestWoods"));
  if (levelOf("rough") === ULTRA_ROUGH || levelOf("rubble") === ULTRA_RUBBLE) faults.push(phrase("import.hex.ultra"));
  const found = terrain({
    level,
    woods: Math.min(2, Math.max(levelOf("woods"), levelOf("jungle"))),
    water: features.get("water")?.level ?? null,
    rough: features.has("rough"),
    rubble: features.has("rubble"),
    pavement: features.has("pavement"),
    impassable: features.has("impassable"),
    road: road ? { exits: road.exits } : null,
    bridge: readBridge(features, faults),
    building: readBuilding(features, faults),
    other: (levelOf("building") === WALL ? [...other, "wall"] : other).sort(),
  });
  return { terrain: found, faults };
}
