// BT-B3 and B5: what a building does for those inside it.
import { cfAtPhaseStart } from "../damage/collapse";
import { isCarrier } from "../kinds";
import type { Hex } from "../map/hex";
import { groundAtPhaseStart, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { altitudeOf, buildingAround } from "../sight/height";
import { lineOfSight, viewpointOf } from "../sight/line-of-sight";
import { unitsIn } from "../units/whereabouts";
import { areIndoors } from "./targets";

const STOPPED_BY_A_FLOOR = { light: 0, medium: 0, heavy: 0.25, hardened: 0.5 };

/** The part of a group that the building around the target stops. */
export function absorbedByBuilding(battle: Battle, attacker: Unit, target: Unit, group: number): number {
  const ground = groundAtPhaseStart(battle);
  const building = buildingAround(ground, target);
  if (!building) return 0;
  if (areIndoors(ground, attacker, target) && altitudeOf(ground, attacker) === altitudeOf(ground, target)) return 0;
  if (isCarrier(target)) return Math.min(group, Math.ceil(cfAtPhaseStart(battle, target.hex) / 10));
  return Math.round(group * STOPPED_BY_A_FLOOR[building.type]);
}

/** The other units inside a building hex, on the floors that the attacker can see. */
export function occupantsSeen(battle: Battle, attacker: Unit, hex: Hex): Unit[] {
  const ground = groundAtPhaseStart(battle);
  const eye = viewpointOf(ground, attacker);
  const isSeen = (unit: Unit): boolean => !lineOfSight(ground, eye, viewpointOf(ground, unit)).blockedBy;
  return unitsIn(battle, hex).filter((unit) => unit.id !== attacker.id && buildingAround(ground, unit) && isSeen(unit));
}

/** The infantry, friends included, that takes a share of fire at the building. */
export function occupantsReached(battle: Battle, attacker: Unit, hex: Hex): Unit[] {
  return occupantsSeen(battle, attacker, hex).filter((unit) => !isCarrier(unit));
}
