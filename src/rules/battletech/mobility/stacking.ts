import { refuse, type Refusal } from "../../core/refusal";
import { isTroops, kindOf } from "../kinds";
import { hexKey, hexNumber, sameHex } from "../map/hex";
import { terrainAt, type Terrain } from "../map/terrain";
import { ledgerOf, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeIn, canFly, elevationIn, heightOf, type Position } from "../sight/height";
import { enemiesOf, unitsIn } from "../units/whereabouts";
import { terrainRefusal } from "./costs";

const fillsHex = (unit: Unit): boolean => kindOf(unit).fillsHex;

/** The lowest and highest levels that a unit takes up. In a building it takes one floor. */
function levelsFilled(unit: Unit, terrain: Terrain, elevation: number): { low: number; high: number } {
  const low = altitudeIn(unit, terrain, elevation);
  const isInside = elevation < (terrain.building?.height ?? 0);
  return { low, high: isInside ? low : low + heightOf(unit) - 1 };
}

/** Whether a unit put here would share a level with another that is in the hex. */
function wouldMeet(battle: Battle, unit: Unit, { hex, elevation }: Position, other: Unit): boolean {
  const terrain = terrainAt(battle, hex);
  const own = levelsFilled(unit, terrain, elevation);
  const theirs = levelsFilled(other, terrain, elevationIn(other, terrain));
  return own.low <= theirs.high && theirs.low <= own.high;
}

/** BT-M6 and BA-T7. Only units that share a level count. */
export function stackingRefusal(battle: Battle, unit: Unit, position: Position): Refusal | null {
  const others = unitsIn(battle, position.hex).filter(
    (other) => other.id !== unit.id && wouldMeet(battle, unit, position, other),
  );
  if (others.length === 0) return null;
  const data = { hex: hexNumber(position.hex) };
  if (fillsHex(unit) && others.some(fillsHex)) return refuse("BT-M6", "refusal.oneMech", data);
  const isFull = others.length >= 4 || others.filter(({ side }) => side === unit.side).length >= 2;
  return isFull ? refuse("BT-M6", "refusal.stacking", data) : null;
}

/** BT-M6: what the enemy does to one unit's way. */
export interface Opposition {
  /** A 'Mech may not enter an enemy 'Mech's hex at all. */
  bars(position: Position): boolean;
  /** A unit that has come to an enemy goes no farther. It may leave the hex in which it began. */
  holds(position: Position): boolean;
}

/** A 'Mech passes through infantry. A hidden enemy stops nobody, as that would give it away. */
export function oppositionTo(battle: Battle, unit: Unit): Opposition {
  const enemies = new Map<number, Unit[]>();
  for (const enemy of enemiesOf(battle, unit)) {
    if (enemy.hidden || enemy.state.carrier || (fillsHex(unit) && isTroops(enemy))) continue;
    enemies.set(hexKey(enemy.hex), [...(enemies.get(hexKey(enemy.hex)) ?? []), enemy]);
  }
  const metAt = (position: Position): Unit[] | undefined =>
    enemies.get(hexKey(position.hex))?.filter((enemy) => wouldMeet(battle, unit, position, enemy));
  const hasSetOut = ledgerOf(battle, unit).hexes > 0;
  return {
    bars: (position) => Boolean(metAt(position)?.some(fillsHex)) && fillsHex(unit),
    holds: (position) => Boolean(metAt(position)?.length) && (hasSetOut || !sameHex(position.hex, unit.hex)),
  };
}

/** Why a unit cannot be put down here, other than by walking in. */
export function placementRefusal(battle: Battle, unit: Unit, position: Position): Refusal | null {
  const terrain = terrainAt(battle, position.hex);
  const aloft = canFly(unit) && position.elevation > 0;
  const barred = aloft ? null : terrainRefusal(unit, terrain, position.elevation, terrain.road !== null);
  return barred ?? stackingRefusal(battle, unit, position);
}
