import { DEFAULT_CF, terrain, type BuildingType, type Terrain } from "../../../rules/battletech/map/terrain";

export const BRUSHES = [
  "clear",
  "lightWoods",
  "heavyWoods",
  "rough",
  "rubble",
  "water",
  "pavement",
  "road",
  "bridge",
  "building",
  "impassable",
  "level",
] as const;
export type BrushName = (typeof BRUSHES)[number];

export interface Brush {
  name: BrushName;
  level: number;
  depth: number;
  building: BuildingType;
  height: number;
  /** 0 for the usual CF of the type. */
  cf: number;
  /** 0 for a bridge that bears any weight. */
  bridgeCf: number;
  /** Painted next to each other, building hexes become one building. */
  joined: boolean;
}

/** A hex after a stroke. Every brush keeps the level, and what can lie under or across it. */
export function painted(old: Terrain, brush: Brush): Terrain {
  const { level, road } = old;
  switch (brush.name) {
    case "clear":
      return terrain({ level });
    case "level":
      return { ...old, level: brush.level };
    case "lightWoods":
    case "heavyWoods":
      return { ...terrain({ level, woods: brush.name === "lightWoods" ? 1 : 2 }), road };
    case "rough":
    case "rubble":
      return { ...terrain({ level, [brush.name]: true }), road };
    case "pavement":
    case "impassable":
      return terrain({ level, [brush.name]: true });
    case "water":
      return terrain({ level, water: brush.depth });
    case "road":
      return old.water
        ? painted(old, { ...brush, name: "bridge" })
        : { ...old, building: null, impassable: false, road: { exits: null } };
    case "bridge":
      return {
        ...terrain({ level, water: old.water }),
        bridge: { height: 0, exits: null, ...(brush.bridgeCf > 0 && { cf: brush.bridgeCf }) },
      };
    case "building": {
      const { building: type, height, cf, joined } = brush;
      return terrain({ level, building: { type, height, cf: cf || DEFAULT_CF[type], exits: joined ? 63 : 0 } });
    }
  }
}
