import { refuse, type Refusal } from "../../core/refusal";
import { kindOf } from "../kinds";
import { hexNumber, type Hex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { canFly, positionOf, type Position } from "../sight/height";
import { unitsIn } from "../units/whereabouts";
import { terrainRefusal } from "./costs";

const fillsHex = (unit: Unit): boolean => kindOf(unit).fillsHex;

/** BT-M6 and BA-T7. Floors and flight levels count separately. */
export function stackingRefusal(battle: Battle, unit: Unit, { hex, elevation }: Position): Refusal | null {
  const others = unitsIn(battle, hex).filter(
    (other) => other.id !== unit.id && positionOf(battle, other).elevation === elevation,
  );
  const data = { hex: hexNumber(hex) };
  if (fillsHex(unit) && others.some(fillsHex)) return refuse("BT-M6", "refusal.oneMech", data);
  const isFull = others.length >= 4 || others.filter(({ side }) => side === unit.side).length >= 2;
  return isFull ? refuse("BT-M6", "refusal.stacking", data) : null;
}

/** BT-M6: the hexes that a unit may not even pass through. */
export function closedHexes(battle: Battle, unit: Unit): Hex[] {
  if (!fillsHex(unit)) return [];
  const isEnemyMech = (other: Unit): boolean => fillsHex(other) && other.side !== unit.side;
  return battle.units
    .filter((other) => isEnemyMech(other) && unitsIn(battle, other.hex).includes(other))
    .map(({ hex }) => hex);
}

/** Why a unit cannot be put down here, other than by walking in. */
export function placementRefusal(battle: Battle, unit: Unit, position: Position): Refusal | null {
  const terrain = terrainAt(battle, position.hex);
  const aloft = canFly(unit) && position.elevation > 0;
  const barred = aloft ? null : terrainRefusal(unit, terrain, position.elevation, terrain.road !== null);
  return barred ?? stackingRefusal(battle, unit, position);
}
