import { refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { hexNumber, neighbor } from "../map/hex";
import { BUILDING_TYPES, followsRoad, isOnMap, terrainAt, terrainTop, type Ground, type Terrain } from "../map/terrain";
import type { Unit } from "../model/unit";
import { altitudeIn, canFly, depthIn, elevationIn, isOnDeck, motionOf, type Position } from "../sight/height";
import { isMechanizedPlatoon } from "../units/condition";

export interface PricedStep extends Position {
  cost: number;
}

/** BT-M2: why a unit cannot be in this terrain. A road opens everything but water. */
export function terrainRefusal(unit: Unit, terrain: Terrain, elevation: number, onRoad: boolean): Refusal | null {
  if (terrain.impassable) return refuse("BT-M2", "refusal.impassable");
  if (isOnDeck(unit, terrain, elevation)) return null;
  if (depthIn(unit, terrain, elevation) > 0 && !kindOf(unit).wades(unit)) {
    return unit.type === "point" ? refuse("BA-M5", "refusal.noUmu") : refuse("BT-M2", "refusal.water");
  }
  const motion = motionOf(unit);
  if (onRoad || motion === "legs" || (isTroops(unit) && !isMechanizedPlatoon(unit))) return null;
  const woodsLimit = motion !== "tracked" ? 0 : 1;
  if (terrain.woods > woodsLimit && !(isTroops(unit) && motion === "tracked")) return refuse("BT-M2", "refusal.woods");
  return motion === "wheeled" && (terrain.rough || terrain.rubble) ? refuse("BT-M2", "refusal.rough") : null;
}

/** A VTOL needs open, level ground. A flying suit lands wherever it could stand. */
export function canLandIn(unit: Unit, terrain: Terrain): boolean {
  if (isTroops(unit)) return terrainRefusal(unit, terrain, 0, false) === null;
  const { woods, water, rough, rubble, building, impassable } = terrain;
  return !woods && !water && !rough && !rubble && !building && !impassable;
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
  const depth = depthIn(unit, terrain, elevation);
  const water = depth > 1 ? 3 : depth;
  return onRoad ? water : water + Math.max(0, woods - (onFoot ? 1 : 0)) + (rough ? 1 : 0) + (rubble ? 1 : 0);
}

/** Infantry keeps its level where the next building has such a floor. Carriers are on the roof or on the ground. */
function arrivalElevation(unit: Unit, to: Terrain, altitude: number, onRoad: boolean): number {
  if (to.building) {
    const floor = Math.max(0, Math.min(altitude - to.level, to.building.height));
    return isTroops(unit) || floor === to.building.height ? floor : 0;
  }
  return canFly(unit) ? 0 : elevationIn(unit, to, onRoad ? 1 : 0);
}

export const offMap = (): Refusal => refuse(null, "refusal.offMap");

export function groundStep(ground: Ground, unit: Unit, from: Position, direction: number): PricedStep | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  const [here, there] = [terrainAt(ground, from.hex), terrainAt(ground, hex)];
  const altitude = altitudeIn(unit, here, from.elevation);
  const onRoad = followsRoad(ground, from.hex, direction) && (!here.bridge || from.elevation > 0);
  const elevation = arrivalElevation(unit, there, altitude, onRoad);
  const barred = terrainRefusal(unit, there, elevation, onRoad);
  if (barred) return barred;
  const levels = Math.abs(altitudeIn(unit, there, elevation) - altitude);
  const { climb, rules } = kindOf(unit);
  if (levels > climb.levels)
    return refuse(rules.climb, "refusal.tooSteep", { hex: hexNumber(hex), levels, limit: climb.levels });
  const cost = 1 + terrainCost(unit, there, elevation, onRoad) + levels * climb.cost;
  return { hex, elevation, cost };
}

/** BT-M2: 1 MP a hex, and 1 for each level that it must climb to take off or to clear what is ahead. */
export function flightStep(ground: Ground, unit: Unit, from: Position, direction: number): PricedStep | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  const [here, there] = [terrainAt(ground, from.hex), terrainAt(ground, hex)];
  const altitude = here.level + from.elevation;
  const needed = Math.max(altitude, terrainTop(here) + 1, terrainTop(there) + 1);
  return there.impassable
    ? (terrainRefusal(unit, there, 0, false) as Refusal)
    : { hex, elevation: needed - there.level, cost: 1 + needed - altitude };
}

/** BA-M5: a UMU moves 1 hex for 1 MP, at any depth, and only under water. */
export function swimStep(ground: Ground, _unit: Unit, from: Position, direction: number): PricedStep | Refusal {
  const hex = neighbor(from.hex, direction);
  if (!isOnMap(ground.map, hex)) return offMap();
  return terrainAt(ground, hex).water ? { hex, elevation: 0, cost: 1 } : refuse("BA-M5", "refusal.umuOnLand");
}
