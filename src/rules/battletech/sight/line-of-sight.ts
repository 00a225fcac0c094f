import { distance, hexesBetween, runsAlongHexsides, walkLine, type Hex, type LineSide } from "../map/hex";
import { type Ground, isOnMap, smokeAt, solidTop, terrainAt, terrainTop } from "../map/terrain";
import type { Unit } from "../model/unit";
import { altitudeIn, elevationIn, heightOf, isSameBuilding } from "./height";

export interface Viewpoint {
  hex: Hex;
  top: number;
  /** Only a standing 'Mech can have partial cover. */
  standingMech: boolean;
  /** What in its own hex hides a standing 'Mech's legs, and no more (BT-L2). */
  legsIn: "water" | "building" | null;
  /** The level of its floor, if it is inside a building. */
  floor: number | null;
  /** A wading 'Mech and a hovercraft afloat are at the surface. */
  water: "dry" | "surface" | "under";
}

export interface LineOfSight {
  blockedBy: { hex: Hex; cause: "hill" | "building" | "woods" | "smoke" | "water" } | null;
  /** Points of intervening woods and smoke, and of those the smoke's. */
  woods: number;
  smoke: number;
  /** BT-L2, for the target. */
  cover: boolean;
  /** The building that gives the cover, and takes the hits on the legs. */
  coverBuilding: Hex | null;
  /** BT-L2: the attacker's own legs are behind cover. */
  legsBlocked: boolean;
  /** The line stays within one building. */
  indoors: boolean;

  /** Indoors, how many floors the target is above the attacker. */
  floors: number;
  /** One of the two is submerged. */
  underwater: boolean;
}

const clearSight = (): LineOfSight => ({
  blockedBy: null,
  woods: 0,
  smoke: 0,
  cover: false,
  coverBuilding: null,
  legsBlocked: false,
  indoors: false,

  floors: 0,
  underwater: false,
});

export const CLEAR_SIGHT: Readonly<LineOfSight> = clearSight();

/** BT-L1: the most points of woods, and the most hexes and floors of a building, that can be seen through. */
const SEEN_THROUGH = 2;

export function viewpointOf(ground: Ground, unit: Unit): Viewpoint {
  const { hex } = unit;
  const terrain = terrainAt(ground, hex);
  const elevation = elevationIn(unit, terrain);
  const feet = altitudeIn(unit, terrain, elevation);
  const top = feet + heightOf(unit);
  const standingMech = top - feet === 2;
  const floorsAbove = (terrain.building?.height ?? 0) - elevation;
  const isWet = Boolean(terrain.water) && elevation === 0;
  const water = !isWet ? "dry" : top > terrain.level ? "surface" : "under";
  const around = water === "surface" ? "water" : floorsAbove === 1 ? "building" : null;
  return { hex, top, standingMech, legsIn: standingMech ? around : null, floor: floorsAbove > 0 ? feet : null, water };
}

/** A hex as seen from outside: the whole of it, or one floor of its building. */
export function buildingViewpoint(ground: Ground, hex: Hex, floor?: number): Viewpoint {
  const terrain = terrainAt(ground, hex);
  const top = floor === undefined ? Math.max(terrainTop(terrain), terrain.level + 1) : terrain.level + floor + 1;
  return { hex, top, standingMech: false, legsIn: null, floor: null, water: "dry" };
}

/** Whether there is water of depth 1 or more in two hexes and all the way between them. */
export function isWaterway(ground: Ground, a: Hex, b: Hex): boolean {
  const hexes = [a, b, ...hexesBetween(a, b, 1), ...hexesBetween(a, b, -1)];
  return hexes.every((hex) => !isOnMap(ground.map, hex) || terrainAt(ground, hex).water);
}

function sightIndoors(from: Viewpoint, to: Viewpoint, floors: number): LineOfSight {
  const between = Math.max(0, distance(from.hex, to.hex) - 1) + Math.abs(floors);
  const blockedBy = between > SEEN_THROUGH ? { hex: to.hex, cause: "building" as const } : null;
  return { ...CLEAR_SIGHT, blockedBy, indoors: true, floors };
}

/** What the two ends make of the sight, whatever lies between them. */
function sightOfEnds(from: Viewpoint, to: Viewpoint): LineOfSight {
  const sight = clearSight();
  if (from.water === "under" || to.water === "under") {
    sight.underwater = true;
    if (from.water === "dry") sight.blockedBy = { hex: to.hex, cause: "water" };
    if (to.water === "dry") sight.blockedBy = { hex: from.hex, cause: "water" };
    return sight;
  }
  sight.cover = to.legsIn !== null;
  sight.coverBuilding = to.legsIn === "building" ? to.hex : null;
  sight.legsBlocked = from.legsIn === "water";
  return sight;
}

const covers = (level: number, end: Viewpoint, other: Viewpoint): boolean =>
  end.standingMech && level === end.top - 1 && other.top <= end.top;

/** Adds what one hex between the two ends does to the sight. */
function passThrough(sight: LineOfSight, ground: Ground, hex: Hex, from: Viewpoint, to: Viewpoint): void {
  const terrain = terrainAt(ground, hex);
  const { level, water, woods, building } = terrain;
  const besideFrom = distance(hex, from.hex) === 1;
  const besideTo = distance(hex, to.hex) === 1;
  const higher = Math.max(from.top, to.top);
  const inTheWay = Math.min(besideFrom ? from.top : higher, besideTo ? to.top : higher);
  // From above, a lake is as high as its surface. Under water, it is as high as its bed, and land is in the way.
  const solid = sight.underwater ? level - (water ?? 0) : solidTop(terrain);
  if (solid >= inTheWay || (sight.underwater && !water)) {
    sight.blockedBy = { hex, cause: building ? "building" : "hill" };
    return;
  }
  if (level + 2 >= inTheWay && !sight.underwater) {
    const smoke = smokeAt(ground, hex);
    sight.woods += woods + smoke;
    sight.smoke += smoke;
  }
  if (sight.woods > SEEN_THROUGH) sight.blockedBy = { hex, cause: sight.smoke > 0 ? "smoke" : "woods" };
  if (besideFrom && covers(solid, from, to)) sight.legsBlocked = true;
  if (besideTo && covers(solid, to, from)) {
    sight.cover = true;
    if (building) sight.coverBuilding = hex;
  }
}

function trace(ground: Ground, from: Viewpoint, to: Viewpoint, side: LineSide): LineOfSight {
  const sight = sightOfEnds(from, to);
  if (sight.blockedBy) return sight;
  // Most hexes are too low even to give cover.
  const lowest = Math.min(from.top, to.top) - 1;
  walkLine(from.hex, to.hex, side, (hex) => {
    const matters = sight.underwater || terrainTop(terrainAt(ground, hex)) >= lowest || smokeAt(ground, hex) > 0;
    if (matters && isOnMap(ground.map, hex)) passThrough(sight, ground, hex, from, to);
    return !sight.blockedBy;
  });
  return sight;
}

/** Cover is worth more than the woods that add as much, since it also stops hits. Silenced leg weapons break a tie. */
const protection = ({ blockedBy, woods, cover, legsBlocked }: LineOfSight): number =>
  blockedBy ? Infinity : woods + (cover ? 1.5 : 0) + (legsBlocked ? 0.25 : 0);

/** BT-L1. Along a hexside the line takes the side that is better for the target. */
export function lineOfSight(ground: Ground, from: Viewpoint, to: Viewpoint): LineOfSight {
  if (from.floor !== null && to.floor !== null && isSameBuilding(ground, from.hex, to.hex)) {
    return sightIndoors(from, to, to.floor - from.floor);
  }

  const first = trace(ground, from, to, 1);
  if (first.blockedBy || !runsAlongHexsides(from.hex, to.hex)) return first;
  const second = trace(ground, from, to, -1);
  return protection(second) > protection(first) ? second : first;
}
