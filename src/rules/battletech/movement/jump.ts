import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { DIRECTIONS, distance, hexKey, hexNumber, neighbor, straightPath, type Hex } from "../map/hex";
import { isOnMap, solidTop, terrainAt } from "../map/terrain";
import { offMap, terrainRefusal } from "../mobility/costs";
import { speedOf } from "../mobility/speed";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeIn, altitudeOf, buildingAround, isSameBuilding, type Position } from "../sight/height";
import { buildingViewpoint, lineOfSight, viewpointOf } from "../sight/line-of-sight";
import { levelsIn } from "./levels";

/** What a unit's jumps have in common, wherever they land. */
interface Leap {
  battle: Battle;
  unit: Unit;
  mp: number;
  altitude: number;
  indoors: boolean;
}

/** Left to itself a jump comes down on the roof, or on a bridge that it can reach. */
function landingLevel({ battle, unit, mp, altitude }: Leap, hex: Hex, asked: number | null): number | Refusal {
  const terrain = terrainAt(battle, hex);
  const levels = levelsIn(battle, unit, hex, "jump");
  if (asked === null) {
    const isInReach = (level: number): boolean => altitudeIn(unit, terrain, level) <= altitude + mp;
    return terrain.building?.height ?? levels.findLast(isInReach) ?? Math.min(...levels);
  }
  if (levels.includes(asked)) return asked;
  const isInside = asked < (terrain.building?.height ?? 0);
  return refuse(kindOf(unit).rules.jump, isInside ? "refusal.jumpLandsOnRoof" : "refusal.noSuchFloor");
}

/** Whether any of the shortest paths between two hexes passes only over hexes that it clears. */
function hasClearPath(from: Hex, to: Hex, clears: (over: Hex) => boolean): boolean {
  const tried = new Set<number>();
  const leadsOn = (hex: Hex, left: number): boolean =>
    left === 1 ||
    DIRECTIONS.some((direction) => {
      const over = neighbor(hex, direction);
      if (distance(over, to) !== left - 1 || tried.has(hexKey(over))) return false;
      tried.add(hexKey(over));
      return clears(over) && leadsOn(over, left - 1);
    });
  return leadsOn(from, distance(from, to));
}

/** The hex that is too high for the jump, if there is one. Indoors, it leaves or arrives through an outer wall. */
function obstacleTo({ battle, unit, mp, altitude, indoors }: Leap, landing: Position): Hex | null {
  const terrain = terrainAt(battle, landing.hex);
  const arrival = altitudeIn(unit, terrain, landing.elevation);
  const landsInside = terrain.building !== null && arrival < solidTop(terrain);
  const hidesWindow = (over: Hex): boolean =>
    landsInside && distance(over, landing.hex) === 1 && solidTop(terrainAt(battle, over)) > arrival;
  const isWalledOff = (over: Hex): boolean => {
    const beside = terrainAt(battle, over);
    return indoors && distance(over, unit.hex) === 1 && beside.building !== null && solidTop(beside) > altitude;
  };
  const clears = (over: Hex): boolean =>
    isOnMap(battle.map, over) &&
    solidTop(terrainAt(battle, over)) <= altitude + mp &&
    !hidesWindow(over) &&
    !isWalledOff(over);
  if (arrival > altitude + mp || isWalledOff(landing.hex) || hidesWindow(unit.hex)) return landing.hex;
  if (hasClearPath(unit.hex, landing.hex, clears)) return null;
  return straightPath(unit.hex, landing.hex).find((over) => !clears(over)) ?? landing.hex;
}

/** BA-M6: troops jump only to a floor that they can see. */
function windowRefusal({ battle, unit }: Leap, { hex, elevation }: Position): Refusal | null {
  if (elevation >= (terrainAt(battle, hex).building?.height ?? 0)) return null;
  const sight = lineOfSight(battle, viewpointOf(battle, unit), buildingViewpoint(battle, hex, elevation));
  return sight.blockedBy && refuse("BA-M6", "refusal.floorUnseen", { hex: hexNumber(sight.blockedBy.hex) });
}

function landingOf(leap: Leap, hex: Hex, asked: number | null): Position | Refusal {
  const { battle, unit, mp, indoors } = leap;
  const rule = kindOf(unit).rules.jump;
  const hexes = distance(unit.hex, hex);
  if (!isOnMap(battle.map, hex)) return offMap();
  if (hexes === 0) return refuse(rule, "refusal.jumpInPlace");
  if (hexes > mp) return refuse(rule, "refusal.jumpTooFar", { hexes, mp });
  const terrain = terrainAt(battle, hex);
  if (indoors && isTroops(unit) && terrain.building && (hexes === 1 || isSameBuilding(battle, unit.hex, hex))) {
    return refuse("BA-M7", "refusal.jumpBetweenBuildings");
  }
  const elevation = landingLevel(leap, hex, asked);
  if (isRefusal(elevation)) return elevation;
  const landing = { hex, elevation };
  const unseen = windowRefusal(leap, landing);
  if (unseen) return unseen;
  const obstacle = obstacleTo(leap, landing);
  if (obstacle) return refuse(rule, "refusal.jumpTooHigh", { hex: hexNumber(obstacle), mp });
  return terrainRefusal(unit, terrain, elevation, false) ?? landing;
}

/** `jumpTo`, for trying many hexes from one place. */
export function jumpsOf(battle: Battle, unit: Unit): (hex: Hex, elevation?: number | null) => Position | Refusal {
  const mp = speedOf(battle, unit).jump;
  const leap = { battle, unit, mp, altitude: altitudeOf(battle, unit), indoors: buildingAround(battle, unit) !== null };
  return (hex, elevation = null) => landingOf(leap, hex, elevation);
}

/** BT-M5 and BA-M6: where a jump lands, or why it cannot be made. */
export function jumpTo(battle: Battle, unit: Unit, hex: Hex, elevation: number | null = null): Position | Refusal {
  return jumpsOf(battle, unit)(hex, elevation);
}
