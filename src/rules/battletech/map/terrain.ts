import * as v from "valibot";
import { choice, flag, FORMAT_VERSION, integer, list, maybe } from "../../core/schema";
import { type Hex, hexKey, neighbor, turned } from "./hex";

export const BUILDING_TYPES = ["light", "medium", "heavy", "hardened"] as const;
export type BuildingType = (typeof BUILDING_TYPES)[number];

/** BT-B1. */
export const DEFAULT_CF: Record<BuildingType, number> = { light: 15, medium: 40, heavy: 90, hardened: 120 };

/** Hexsides as bits, clockwise from north. */
const exits = integer(0, 63);

export const terrainSchema = v.object({
  level: integer(-100, 200),
  /** 1 light, 2 heavy. */
  woods: integer(0, 2),
  /** Depth below the level. Water of depth 0 exists. */
  water: maybe(integer(0, 200)),
  rough: flag(),
  rubble: flag(),
  pavement: flag(),
  impassable: flag(),
  /** Without exits of its own, a road joins the roads next to it. */
  road: maybe(v.object({ exits: maybe(exits) })),
  /** The deck's height is counted from the level. With no CF, it bears any weight. */
  bridge: maybe(v.object({ height: integer(0, 200), exits: maybe(exits), cf: v.optional(integer(1, 9999)) })),
  /** Hexes are one building where their exits meet. */
  building: maybe(v.object({ type: choice(BUILDING_TYPES), height: integer(1, 200), cf: integer(0, 9999, 15), exits })),
  /** Names of terrain that is drawn but left to the GM, such as swamp. */
  other: list(v.string()),
});
export type Terrain = v.InferOutput<typeof terrainSchema>;
export type Building = NonNullable<Terrain["building"]>;

export function terrain(data: v.InferInput<typeof terrainSchema> = {}): Terrain {
  return v.parse(terrainSchema, data);
}

export const CLEAR = terrain();

export interface HexMap {
  format: number;
  columns: number;
  rows: number;
  /** Each distinct terrain once, which keeps a 160 by 170 map small enough to store whole. */
  palette: Terrain[];
  /** Indexes into the palette, row by row. Empty for a map that is all clear ground. */
  cells: number[];
}

export function buildMap(columns: number, rows: number, terrainOf: (hex: Hex) => Terrain): HexMap {
  const map: HexMap = { format: FORMAT_VERSION, columns, rows, palette: [], cells: [] };
  const indexes = new Map<string, number>();
  for (const hex of allHexes(map)) {
    const found = terrainOf(hex);
    const key = JSON.stringify(found);
    const index = indexes.get(key) ?? map.palette.push(found) - 1;
    indexes.set(key, index);
    map.cells.push(index);
  }
  return map;
}

export function clearMap(columns: number, rows: number): HexMap {
  return { format: FORMAT_VERSION, columns, rows, palette: [], cells: [] };
}

export function allHexes({ columns, rows }: HexMap): Hex[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: (index % columns) + 1,
    row: Math.floor(index / columns) + 1,
  }));
}

export function isOnMap(map: HexMap, { column, row }: Hex): boolean {
  return column >= 1 && row >= 1 && column <= map.columns && row <= map.rows;
}

export interface BuildingDamage extends Hex {
  lost: number;
}

/** A map, and the short list of what play has done to its buildings. */
export interface Ground {
  map: HexMap;
  buildingDamage: BuildingDamage[];
  /** A bare map has no smoke. */
  turn?: { smoke: Smoke[] };
}

interface Smoke extends Hex {
  density: number;
}

/** The list is replaced, never changed, so its index holds. */
const smokeIndexes = new WeakMap<Smoke[], Map<number, number>>();

/** BT-R6: 1 for light smoke, and 2 for heavy. */
export function smokeAt({ turn }: Ground, hex: Hex): number {
  if (!turn?.smoke.length) return 0;
  const index = smokeIndexes.get(turn.smoke) ?? new Map(turn.smoke.map((cloud) => [hexKey(cloud), cloud.density]));
  smokeIndexes.set(turn.smoke, index);
  return index.get(hexKey(hex)) ?? 0;
}

/** The terrain as it stands now: a building has the CF it has left, and with none left it is rubble (BT-B4). A fallen bridge leaves nothing (BT-B6). */
export function terrainAt({ map, buildingDamage }: Ground, hex: Hex): Terrain {
  const cell = isOnMap(map, hex) ? map.cells[(hex.row - 1) * map.columns + hex.column - 1] : undefined;
  if (cell === undefined) return CLEAR;
  const mapped = map.palette[cell] as Terrain;
  if (buildingDamage.length === 0 || !(mapped.building ?? mapped.bridge)) return mapped;
  const lost = buildingDamage.find(({ column, row }) => column === hex.column && row === hex.row)?.lost;
  if (!lost) return mapped;
  if (!mapped.building) return { ...mapped, bridge: null };
  const cf = mapped.building.cf - lost;
  return cf > 0 ? { ...mapped, building: { ...mapped.building, cf } } : { ...mapped, building: null, rubble: true };
}

/** BT-L1: the level of the treetops, the roof or the ground. */
export function terrainTop({ level, woods, building }: Terrain): number {
  return level + Math.max(woods ? 2 : 0, building?.height ?? 0);
}

/** The level of the roof or the ground, which a jump must clear. */
export function solidTop({ level, building }: Terrain): number {
  return level + (building?.height ?? 0);
}

/** Whether a unit at this elevation stands on pavement, a road or a bridge. */
export function isPaved({ pavement, road, bridge, building }: Terrain, elevation: number): boolean {
  return !building && (bridge ? elevation > 0 : pavement || road !== null);
}

export function hasExit(mask: number, direction: number): boolean {
  return (mask & (1 << direction)) !== 0;
}

export function opensTo({ road, bridge, pavement }: Terrain, direction: number): boolean {
  const ways = [road, bridge].filter((way) => way !== null);
  return ways.length > 0 ? ways.some((way) => way.exits === null || hasExit(way.exits, direction)) : pavement;
}

/** Whether a step in this direction stays on a road, a bridge or pavement. */
export function followsRoad(ground: Ground, hex: Hex, direction: number): boolean {
  const from = terrainAt(ground, hex);
  if (!from.road && !from.bridge && !from.pavement) return false;
  const to = terrainAt(ground, neighbor(hex, direction));
  const leaves = from.pavement || opensTo(from, direction);
  return leaves && (to.pavement || opensTo(to, turned(direction, 3)));
}
