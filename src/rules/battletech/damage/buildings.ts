import { sum } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { hexNumber, type Hex } from "../map/hex";
import { terrainAt, type Building, type BuildingType } from "../map/terrain";
import type { Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { isSheltered } from "../sight/height";
import { inGroups } from "../units/groups";
import { unitsIn } from "../units/whereabouts";
import { damageUnit } from "./apply";
import { bringDown, markDamage } from "./collapse";

/** BT-B1. */
const INFANTRY_SHARE: Record<BuildingType, number> = { light: 0.75, medium: 0.5, heavy: 0.25, hardened: 0 };

/** BT-B1: what reaches infantry inside, of so much damage or so many infernos. */
export const infantryShare = ({ type }: Building, amount: number): number => Math.round(amount * INFANTRY_SHARE[type]);

export const shelteredIn = (battle: Battle, hex: Hex): Unit[] =>
  unitsIn(battle, hex).filter((unit) => isSheltered(battle, unit));

/** BT-B3: the building takes every group, and passes a share of each to these occupants. */
export function hitBuilding(context: Context, hex: Hex, groups: number[], occupants: Unit[]): void {
  const { battle, log } = context;
  const { building } = terrainAt(battle, hex);
  const amount = sum(groups);
  if (!building || amount === 0) return;
  log.outcome("BT-B3", "event.buildingHit", { hex: hexNumber(hex), amount, cf: Math.max(0, building.cf - amount) });
  const shares = groups.map((group) => infantryShare(building, group)).filter(Boolean);
  for (const unit of shares.length > 0 ? occupants : []) {
    log.detail("BT-B3", "event.buildingShare", { unit: named(unit), amount: sum(shares) });
    for (const share of shares) damageUnit(context, unit, inGroups(share, 5), { side: "front" });
  }
  if (amount >= building.cf) bringDown(context, hex);
  else markDamage(battle, hex, amount);
}

/** The infantry inside takes its share, unless the building was only in the way of a hit on someone else. */
export function damageBuilding(context: Context, hex: Hex, amount: number, shared = true): void {
  hitBuilding(context, hex, [amount], shared ? shelteredIn(context.battle, hex) : []);
}
