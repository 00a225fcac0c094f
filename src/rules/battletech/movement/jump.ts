import { refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { DIRECTIONS, distance, hexNumber, neighbor, straightPath, type Hex } from "../map/hex";
import { isOnMap, terrainAt } from "../map/terrain";
import { offMap, terrainRefusal } from "../mobility/costs";
import { speedOf } from "../mobility/speed";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeOf, buildingAround, elevationIn, type Position } from "../sight/height";

/** A jump comes down on the roof or the deck, if there is one. */
function landingIn(battle: Battle, unit: Unit, hex: Hex): Position {
  const terrain = terrainAt(battle, hex);
  return { hex, elevation: terrain.building?.height ?? (terrain.bridge ? elevationIn(unit, terrain, 1) : 0) };
}

/** BT-M5 and BA-M6: where a jump lands, or why it cannot be made. Any of the shortest paths will do. */
export function jumpTo(battle: Battle, unit: Unit, hex: Hex): Position | Refusal {
  const rule = kindOf(unit).rules.jump;
  const [hexes, mp] = [distance(unit.hex, hex), speedOf(battle, unit).jump];
  if (!isOnMap(battle.map, hex)) return offMap();
  if (hexes === 0) return refuse(rule, "refusal.jumpInPlace");
  if (hexes > mp) return refuse(rule, "refusal.jumpTooFar", { hexes, mp });
  if (isTroops(unit) && buildingAround(battle, unit) && terrainAt(battle, hex).building) {
    return refuse("BA-M7", "refusal.jumpBetweenBuildings");
  }
  const ceiling = altitudeOf(battle, unit) + mp;
  const clears = (over: Hex): boolean => {
    const { level, building } = terrainAt(battle, over);
    return level + (building?.height ?? 0) <= ceiling;
  };
  let front = [unit.hex];
  for (let left = hexes - 1; left >= 0; left--) {
    const next = front.flatMap((from) => DIRECTIONS.map((direction) => neighbor(from, direction)));
    const open = next.filter((over) => distance(over, hex) === left && isOnMap(battle.map, over) && clears(over));
    front = [...new Map(open.map((over) => [hexNumber(over), over])).values()];
  }
  if (front.length === 0) {
    const obstacle = straightPath(unit.hex, hex).find((over) => !clears(over)) ?? hex;
    return refuse(rule, "refusal.jumpTooHigh", { hex: hexNumber(obstacle), mp });
  }
  const landing = landingIn(battle, unit, hex);
  return terrainRefusal(unit, terrainAt(battle, hex), landing.elevation, false) ?? landing;
}
