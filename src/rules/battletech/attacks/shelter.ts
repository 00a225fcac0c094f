import { cfAtPhaseStart } from "../damage/buildings";
import { isCarrier } from "../kinds";
import { groundAtPhaseStart, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { buildingAround, isSameBuilding } from "../sight/height";

/** BT-B3: the part of a group that the building around the target stops. */
export function absorbedByBuilding(battle: Battle, attacker: Unit, target: Unit, group: number): number {
  const ground = groundAtPhaseStart(battle);
  const building = buildingAround(ground, target);
  const indoors = buildingAround(ground, attacker) !== null && isSameBuilding(ground, attacker.hex, target.hex);
  if (!building || (indoors && attacker.state.elevation === target.state.elevation)) return 0;
  if (isCarrier(target)) return Math.min(group, Math.ceil(cfAtPhaseStart(battle, target.hex) / 10));
  return Math.round(group * { light: 0, medium: 0, heavy: 0.25, hardened: 0.5 }[building.type]);
}
