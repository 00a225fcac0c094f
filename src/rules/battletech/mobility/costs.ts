import { clamp } from "../../core/numbers";
import { refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { hexNumber, neighbor, turned } from "../map/hex";
import {
  BUILDING_TYPES,
  followsRoad,
  type Ground,
  isOnMap,
  opensTo,
  type Terrain,
  terrainAt,
  terrainTop,
} from "../map/terrain";
import type { Unit } from "../model/unit";
import { altitudeIn, canFly, depthIn, elevationIn, isOnDeck, motionOf, type Position } from "../sight/height";
import { isMechanizedPlatoon } from "../units/condition";
import { isBuoyant, workingWith } from "../units/gear";

export interface PricedStep extends Position {
  cost: number;
}

export interface Passage extends PricedStep {
  /** It follows a road, a bridge or pavement. */
  onRoad: boolean;
}

/** BT-G9: an amphibious chassis' rating is its MP for a hex of water. */
const swimmingCost = (unit: Unit): number => workingWith(unit, "amphibious")[0]?.rating ?? 0;

/** BT-M2: why a unit cannot be in this terrain. A road opens everything but water. */
export function terrainRefusal(unit: Unit, terrain: Terrain, elevation: number, onRoad: boolean): Refusal | null {
  if (terrain.impassable) return refuse("BT-M2", "refusal.impassable");
  if (isOnDeck(unit, terrain, elevation)) return null;
  if (depthIn(unit, terrain, elevation) > 0 && !kindOf(unit).wades(unit)) {
    return unit.type === "point" ? refuse("BA-M5", "refusal.noUmu") : refuse("BT-M2", "refusal.water");
  }
  const motion = motionOf(unit);
  // BT-G9: a flotation hull only keeps it from sinking.
  if (terrain.water && elevation === 0 && motion !== "hover" && isBuoyant(unit) && swimmingCost(unit) === 0)
    return refuse("BT-M2", "refusal.water");
  if (onRoad || motion === "legs" || (isTroops(unit) && !isMechanizedPlatoon(unit))) return null;
  if (terrain.woods > (motion === "tracked" ? 1 : 0)) return refuse("BT-M2", "refusal.woods");
  return motion === "wheeled" && (terrain.rough || terrain.rubble) ? refuse("BT-M2", "refusal.rough") : null;
}

/** A VTOL needs open ground or a roof. A flying suit lands wherever it could stand. */
export function canLandIn(unit: Unit, terrain: Terrain): boolean {
  if (isTroops(unit)) return terrainRefusal(unit, terrain, 0, false) === null;
  const { woods, water, rough, rubble, impassable } = terrain;
  return !woods && (!water || isBuoyant(unit)) && !rough && !rubble && !impassable;
}

/** BT-M2 and BA-M7: what the terrain adds to the 1 MP of entering any hex. */
function terrainCost(unit: Unit, terrain: Terrain, elevation: number, onRoad: boolean): number {
  const onFoot = isTroops(unit) && !isMechanizedPlatoon(unit);
  const { building, woods, rough, rubble } = terrain;
  if (building) {
    if (onFoot || elevation >= building.height) return 0;
    return isTroops(unit) ? 1 : BUILDING_TYPES.indexOf(building.type) + 1;
  }
  if (isOnDeck(unit, terrain, elevation)) return 0;
  if (terrain.water && motionOf(unit) !== "hover" && isBuoyant(unit)) return Math.max(0, swimmingCost(unit) - 1);
  const depth = depthIn(unit, terrain, elevation);
  const water = depth > 1 ? 3 : depth;
  return onRoad ? water : water + Math.max(0, woods - (onFoot ? 1 : 0)) + (rough ? 1 : 0) + (rubble ? 1 : 0);
}

/** A unit keeps its level where the next building has such a floor, and follows a road onto a bridge. */
function arrivalElevation(unit: Unit, to: Terrain, altitude: number, onRoad: boolean): number {
  if (to.building) return clamp(altitude - to.level, 0, to.building.height);
  return canFly(unit) ? 0 : elevationIn(unit, to, onRoad ? 1 : 0);
}

/** Whether only a bridge's deck lets it be at this height. A low one is no higher than a hovercraft floats. */
const isAboveGround = (unit: Unit, terrain: Terrain, elevation: number): boolean =>
  isOnDeck(unit, terrain, elevation) && altitudeIn(unit, terrain, elevation) > altitudeIn(unit, terrain, 0);

/** BT-M2: a unit that only the road or the bridge let in must leave by it. */
function isHeldToRoad(unit: Unit, here: Terrain, elevation: number, direction: number): boolean {
  if (isOnDeck(unit, here, elevation))
    return !opensTo(here, direction) && terrainRefusal(unit, here, 0, false) !== null;
  return here.road !== null && terrainRefusal(unit, here, elevation, false) !== null;
}

export const offMap = (): Refusal => refuse(null, "refusal.offMap");

/** A step on foot, wheels or tracks. `level` picks a roof, or a side of a bridge's deck, in place of the plain way. */
export function groundStep(
  ground: Ground,
  unit: Unit,
  from: Position,
  direction: number,
  level?: number,
): Passage | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  const here = terrainAt(ground, from.hex);
  const there = terrainAt(ground, hex);
  const altitude = altitudeIn(unit, here, from.elevation);
  const hasRoad = followsRoad(ground, from.hex, direction) && (!here.bridge || from.elevation > 0);
  const elevation = level ?? arrivalElevation(unit, there, altitude, hasRoad);
  const onRoad = hasRoad && (!there.bridge || elevation > 0);
  const barred = terrainRefusal(unit, there, elevation, onRoad);
  if (barred) return barred;
  if (!onRoad && isHeldToRoad(unit, here, from.elevation, direction)) return refuse("BT-M2", "refusal.leaveByRoad");
  if (!onRoad && isAboveGround(unit, there, elevation) && !opensTo(there, turned(direction, 3)))
    return refuse("BT-M2", "refusal.bridgeSide");
  const levels = Math.abs(altitudeIn(unit, there, elevation) - altitude);
  const [climb, { rules }] = [kindOf(unit).climb(unit), kindOf(unit)];
  if (levels > climb.levels)
    return refuse(rules.climb, "refusal.tooSteep", { hex: hexNumber(hex), levels, limit: climb.levels });
  const cost = 1 + terrainCost(unit, there, elevation, onRoad) + levels * climb.cost;
  return { hex, elevation, cost, onRoad };
}

/** The lowest elevation, from this one up, at which a flyer is clear of the ground, trees, a roof and a bridge's deck. */
export function flyingElevation(terrain: Terrain, elevation: number): number {
  const clear = Math.max(elevation, terrainTop(terrain) - terrain.level + 1);
  return clear === terrain.bridge?.height ? clear + 1 : clear;
}

/** BT-M2: 1 MP a hex, and 1 for each level that it must climb to take off, to clear what is ahead or to be at `level`. */
export function flightStep(
  ground: Ground,
  _unit: Unit,
  from: Position,
  direction: number,
  level = 0,
): Passage | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  const here = terrainAt(ground, from.hex);
  const there = terrainAt(ground, hex);
  if (there.impassable) return refuse("BT-M2", "refusal.impassable");
  const rise = there.level - here.level;
  const elevation = flyingElevation(there, Math.max(level, flyingElevation(here, from.elevation) - rise));
  return { hex, elevation, cost: 1 + elevation + rise - from.elevation, onRoad: false };
}

/** BA-M5: a UMU moves 1 hex for 1 MP, at any depth, and only under water. */
export function swimStep(ground: Ground, _unit: Unit, from: Position, direction: number): Passage | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  const { water, impassable } = terrainAt(ground, hex);
  if (impassable) return refuse("BT-M2", "refusal.impassable");
  return water ? { hex, elevation: 0, cost: 1, onRoad: false } : refuse("BA-M5", "refusal.umuOnLand");
}
