import { sum } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { isTroops, kindOf } from "../kinds";
import { hexNumber, sameHex, type Hex } from "../map/hex";
import { terrainAt, type Building, type BuildingType } from "../map/terrain";
import { inBattle, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { isAirborne, isSheltered } from "../sight/height";
import { isOnField } from "../units/condition";
import { tonsOf } from "../units/seats";
import { unitsIn } from "../units/whereabouts";
import { damageUnit } from "./apply";
import { fallDamage } from "./fall-damage";
import { fall } from "./falls";
import { inGroups } from "./groups";
import { damageTroops } from "./troops";

/** BT-B1. */
const INFANTRY_SHARE: Record<BuildingType, number> = { light: 0.75, medium: 0.5, heavy: 0.25, hardened: 0 };

export function cfAtPhaseStart(battle: Battle, hex: Hex): number {
  const buildingDamage = inBattle(battle) ? battle.turn.buildingDamageAtStart : battle.buildingDamage;
  return terrainAt({ map: battle.map, buildingDamage }, hex).building?.cf ?? 0;
}

/** BT-B3. The infantry inside takes its share, unless the building was only in the way of a hit on someone else. */
export function damageBuilding(context: Context, hex: Hex, amount: number, shared = true): void {
  const { battle, log } = context;
  const { building } = terrainAt(battle, hex);
  if (!building || amount === 0) return;
  const cf = cfAtPhaseStart(battle, hex) || building.cf;
  log.outcome("BT-B3", "event.buildingHit", { hex: hexNumber(hex), amount, cf: Math.max(0, building.cf - amount) });
  const share = shared ? Math.round(amount * INFANTRY_SHARE[building.type]) : 0;
  for (const unit of unitsIn(battle, hex).filter((other) => share > 0 && isSheltered(battle, other))) {
    log.detail("BT-B3", "event.buildingShare", { unit: named(unit), amount: share });
    damageUnit(context, unit, inGroups(share, 5), { side: "front" });
  }
  if (amount >= building.cf) collapse(context, hex, building, cf);
  else markDamage(battle, hex, amount);
}

function markDamage(battle: Battle, hex: Hex, amount: number): void {
  const entry = battle.buildingDamage.find((damaged) => sameHex(damaged, hex));
  if (entry) entry.lost += amount;
  else battle.buildingDamage.push({ column: hex.column, row: hex.row, lost: amount });
}

/** BT-B4: a floor or a roof gives way under more tons than the CF. */
export function checkLoad(context: Context, unit: Unit): void {
  const { battle } = context;
  const { building } = terrainAt(battle, unit.hex);
  if (!building || unit.state.elevation === 0 || isAirborne(battle, unit)) return;
  const onFloor = unitsIn(battle, unit.hex).filter((other) => other.state.elevation === unit.state.elevation);
  if (sum(onFloor.map((other) => tonsOf(battle, other))) <= building.cf) return;
  context.log.outcome("BT-B4", "event.overloaded", { unit: named(unit), cf: building.cf });
  collapse(context, unit.hex, building, cfAtPhaseStart(battle, unit.hex) || building.cf);
}

/** BT-B4. */
function collapse(context: Context, hex: Hex, building: Building, cf: number): void {
  const { battle } = context;
  const caught = unitsIn(battle, hex).filter((unit) => !isAirborne(battle, unit));
  markDamage(battle, hex, building.cf);
  context.log.outcome("BT-B4", "event.collapse", { hex: hexNumber(hex) });
  for (const unit of caught) {
    const floor = Math.min(unit.state.elevation, building.height);
    const factor = isTroops(unit) ? kindOf(unit).crushFactor(unit) : 1;
    const crush = (amount: number, table?: "punch"): void => {
      if (isTroops(unit)) damageTroops(context, unit, inGroups(amount, 5));
      else damageUnit(context, unit, inGroups(amount, 5), { side: "front", table, direct: true, physical: true });
    };
    unit.state.elevation = 0;
    crush(
      Math.ceil((cf * Math.max(1, building.height - floor)) / 10) * factor,
      floor < building.height ? "punch" : undefined,
    );
    if (floor === 0 || !isOnField(unit)) continue;
    if (unit.type === "mech") fall(context, unit, "cause.collapse", { levels: floor });
    else crush(fallDamage(tonsOf(battle, unit), floor));
  }
}
