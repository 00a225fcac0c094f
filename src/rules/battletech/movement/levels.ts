// The levels that a hex offers: the floors and roof of a building, and the two sides of a bridge's deck.
import { oneTo, sum } from "../../core/numbers";
import { isTroops } from "../kinds";
import type { Hex } from "../map/hex";
import { terrainAt, type Terrain } from "../map/terrain";
import type { Battle } from "../model/battle";
import type { MoveMode } from "../model/requests";
import type { Unit } from "../model/unit";
import { canFly, elevationIn, isOnDeck, type Position } from "../sight/height";
import { tonsOf } from "../units/seats";
import { unitsIn } from "../units/whereabouts";

/** BT-B4 and B6: whether the roof, the upper floors or the deck here would take the unit's weight. */
export function bears(battle: Battle, unit: Unit, hex: Hex): boolean {
  const { building, bridge } = terrainAt(battle, hex);
  return tonsOf(battle, unit) <= ((building ?? bridge)?.cf ?? Infinity);
}

/** BT-B6: whether the unit would be on a bridge there, and too heavy for it with those who stand on it now. */
export function breaksBridge(battle: Battle, unit: Unit, { hex, elevation }: Position): boolean {
  const terrain = terrainAt(battle, hex);
  if (!terrain.bridge?.cf || !isOnDeck(unit, terrain, elevation)) return false;
  const others = unitsIn(battle, hex).filter(
    (other) => other.id !== unit.id && isOnDeck(other, terrain, elevationIn(other, terrain)),
  );
  return sum([unit, ...others].map((each) => tonsOf(battle, each))) > terrain.bridge.cf;
}

/** Under a bridge where the unit fits there, and on its deck. */
export function bridgeLevels(unit: Unit, terrain: Terrain): number[] {
  if (!terrain.bridge || canFly(unit)) return [0];
  return elevationIn(unit, terrain, 0) === 0 ? [0, 1] : [1];
}

/** BA-M6, under its switch. */
export const jumpsIntoBuildings = (battle: Battle, unit: Unit): boolean =>
  isTroops(unit) && battle.turn.switches.jumpIntoBuildings;

/** The elevations at which a unit that does not fly there might end in a hex, lowest first. */
export function levelsIn(battle: Battle, unit: Unit, hex: Hex, mode: MoveMode): number[] {
  const terrain = terrainAt(battle, hex);
  if (!terrain.building) return bridgeLevels(unit, terrain);
  const roof = terrain.building.height;
  return mode === "jump" && !jumpsIntoBuildings(battle, unit) ? [roof] : [0, ...oneTo(roof)];
}
