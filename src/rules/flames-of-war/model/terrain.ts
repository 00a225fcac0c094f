import * as v from "valibot";
import { choice, formatVersion, maybe } from "../../core/schema";
import { SIDE_IDS } from "../../core/sides";
import type { Area } from "../geometry";

/** From the best to the worst (FW-X13). */
export const GOINGS = ["road", "open", "slow", "difficult", "veryDifficult", "impassable"] as const;
export type Going = (typeof GOINGS)[number];

/** What a feature does to sight (FW-X22). `crops` hide only infantry and guns; `low` and `tall` are linear obstacles. */
export const SCREENS = ["none", "crops", "low", "tall", "wood", "building", "hill"] as const;
export type Screen = (typeof SCREENS)[number];

export interface TerrainProperties {
  going: Going;
  screen: Screen;
  bulletproof: boolean;
}

const ground = (going: Going, screen: Screen, bulletproof = false): TerrainProperties => ({
  going,
  screen,
  bulletproof,
});

/** FW-X13, X22 and X33. Unchecked against the rulebook, except for what is Slow Going. */
export const TERRAIN = {
  wood: ground("difficult", "wood"),
  house: ground("veryDifficult", "building", true),
  hedge: ground("difficult", "low"),
  bocage: ground("veryDifficult", "tall"),
  wall: ground("difficult", "low", true),
  hill: ground("slow", "hill"),
  field: ground("slow", "crops"),
  ploughed: ground("slow", "none"),
  road: ground("road", "none"),
  stream: ground("veryDifficult", "none"),
  lake: ground("impassable", "none"),
  objective: ground("open", "none"),
};
export type TerrainKind = keyof typeof TERRAIN;
export const TERRAIN_KINDS = Object.keys(TERRAIN) as [TerrainKind, ...TerrainKind[]];

export const terrainSchema = v.object({
  format: formatVersion(),
  kind: choice(TERRAIN_KINDS),
  /** These three are as for its kind, unless given. */
  going: maybe(v.picklist(GOINGS)),
  screen: maybe(v.picklist(SCREENS)),
  bulletproof: maybe(v.boolean()),
  /** The side that wins by taking an objective. Without one, any side does. */
  side: maybe(v.picklist(SIDE_IDS)),
});
export type TerrainData = v.InferOutput<typeof terrainSchema>;

export type Feature = TerrainData & Area & { id: string };

export function propertiesOf({ kind, going, screen, bulletproof }: TerrainData): TerrainProperties {
  const usual = TERRAIN[kind];
  return ground(going ?? usual.going, screen ?? usual.screen, bulletproof ?? usual.bulletproof);
}
