import { isTroops, type Unit } from "../model/unit";
import { isProne } from "../units/condition";
import { distance, directionTo, turned, type Hex } from "./hex";
import { hasExit, terrainAt, type Building, type Ground, type Terrain } from "./terrain";

/** Where a unit is, or might be. */
export interface Position {
  hex: Hex;
  elevation: number;
}

export function motionOf(unit: Unit): string {
  return unit.type === "vehicle" || unit.type === "infantry" ? unit.motion : "legs";
}

export function canFly(unit: Unit): boolean {
  return unit.type === "point" ? unit.vtolMP > 0 : motionOf(unit) === "vtol";
}

/** A token may have been put down by hand, so a stored elevation is cut to what its hex offers. */
export function elevationIn(unit: Unit, terrain: Terrain, elevation = unit.state.elevation): number {
  if (canFly(unit)) return elevation;
  if (terrain.building) return Math.min(elevation, terrain.building.height);
  if (!terrain.bridge) return 0;
  const wades = unit.type === "mech" || motionOf(unit) === "hover" || (unit.type === "point" && unit.umuMP > 0);
  return elevation > 0 || (Boolean(terrain.water) && !wades) ? 1 : 0;
}

export function positionOf(ground: Ground, unit: Unit): Position {
  return { hex: unit.hex, elevation: elevationIn(unit, terrainAt(ground, unit.hex)) };
}

export function isOnDeck(unit: Unit, terrain: Terrain, elevation: number): boolean {
  return terrain.bridge !== null && elevation > 0 && !canFly(unit);
}

/** How deep it stands in water. Hovercraft stay on the surface. */
export function depthIn(unit: Unit, terrain: Terrain, elevation: number): number {
  return elevation > 0 || motionOf(unit) === "hover" ? 0 : (terrain.water ?? 0);
}

/** The level that its feet are on. */
export function altitudeIn(unit: Unit, terrain: Terrain, elevation: number): number {
  if (isOnDeck(unit, terrain, elevation)) return terrain.level + (terrain.bridge?.height ?? 0);
  return terrain.level + elevation - depthIn(unit, terrain, elevation);
}

export function altitudeOf(ground: Ground, unit: Unit): number {
  const terrain = terrainAt(ground, unit.hex);
  return altitudeIn(unit, terrain, elevationIn(unit, terrain));
}

export function depthOf(ground: Ground, unit: Unit): number {
  const terrain = terrainAt(ground, unit.hex);
  return depthIn(unit, terrain, elevationIn(unit, terrain));
}

/** BT-L1. */
export function heightOf(unit: Unit): number {
  return unit.type === "mech" && !isProne(unit) ? 2 : 1;
}

export function isSubmerged(ground: Ground, unit: Unit): boolean {
  return depthOf(ground, unit) >= heightOf(unit);
}

export function isAirborne(ground: Ground, unit: Unit): boolean {
  return canFly(unit) && unit.state.elevation > (terrainAt(ground, unit.hex).building?.height ?? 0);
}

/** The building that it is inside. The roof is outside. */
export function buildingAround(ground: Ground, unit: Unit): Building | null {
  const { building } = terrainAt(ground, unit.hex);
  return building && unit.state.elevation < building.height ? building : null;
}

export function isSheltered(ground: Ground, unit: Unit): boolean {
  return isTroops(unit) && buildingAround(ground, unit) !== null;
}

/** For hexes farther apart it does not matter: the building between them blocks sight. */
export function isSameBuilding(ground: Ground, a: Hex, b: Hex): boolean {
  const [first, second] = [terrainAt(ground, a).building, terrainAt(ground, b).building];
  if (!first || !second || distance(a, b) > 1) return false;
  const direction = directionTo(a, b);
  return distance(a, b) === 0 || (hasExit(first.exits, direction) && hasExit(second.exits, turned(direction, 3)));
}
