import { modifier, type Modifier } from "../../core/modifiers";
import { sum } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { checkWreck, damageUnit } from "../damage/apply";
import { cfAtPhaseStart, damageBuilding } from "../damage/buildings";
import { burnPoint } from "../damage/troops";
import { burnVehicle } from "../damage/vehicle";
import { sideStruck } from "../map/arcs";
import { buildingAround, isSameBuilding } from "../map/height";
import { groundAtPhaseStart, openLedger, sameUnit, type Battle } from "../model/battle";
import { isCarrier, isTroops, type Mech, type Point, type Unit, type Vehicle } from "../model/unit";
import { isDestroyed } from "../units/condition";
import { spend } from "../units/gear";
import type { DeclaredShot } from "./declaration";
import { strikePlatoon } from "./platoon-losses";
import {
  antiMissileOf,
  damageGroups,
  damagePerHit,
  hitsInFull,
  hitsOnRoll,
  isInferno,
  plasmaDice,
  projectiles,
  resistsFire,
  volleySizes,
} from "./volley";
import { has, loadsOf } from "./weapons";

function engageAntiMissile(context: Context, shot: DeclaredShot, target: Unit | null): Modifier[] {
  const system = shot.weapon.kind === "missile" ? antiMissileOf(context.battle, target) : undefined;
  if (!system || !target) return [];
  const ledger = openLedger(context.battle, target);
  const [bin] = loadsOf(target, system);
  ledger.antiMissileUsed = true;
  ledger.heat += system.heat;
  if (bin) spend(target, bin, 1);
  return [modifier("BT-C2", "modifier.antiMissile", -4)];
}

/** BA-A5 to A7 and BT-C1: how many troopers or projectiles hit. */
export function rollHits(context: Context, shot: DeclaredShot, target: Unit | null): number {
  const defence = engageAntiMissile(context, shot, target);
  if (hitsInFull(shot) && defence.length === 0) return projectiles(shot);
  const modifiers = [...shot.clusterModifiers, ...defence];
  const byTroopers = isTroops(shot.attacker) && shot.weapon.kind !== "missile" && shot.weapon.kind !== "cluster";
  const rule = shot.attacker.type !== "point" ? "BT-C1" : byTroopers ? "BA-A5" : "BA-A6";
  for (const { label, value, rule: source } of modifiers) {
    context.log.detail(source, "event.clusterModifier", { what: label, value: value > 0 ? `+${value}` : value });
  }
  const batches = volleySizes(context.battle, shot).map((size) => {
    // A Streak salvo that meets an anti-missile system counts as a roll of 11.
    const { dice, total } = hitsInFull(shot) ? { dice: [], total: 11 } : context.roll(2, "cluster");
    const hits = hitsOnRoll(size, total, modifiers);
    context.log.detail(rule, byTroopers ? "event.troopersHit" : "event.clusterHits", { hits, size }, dice);
    return hits;
  });
  return sum(batches);
}

function heatUp(context: Context, mech: Mech, heat: number, dice: number[] = []): void {
  openLedger(context.battle, mech).outsideHeat += heat;
  context.log.outcome("BT-F3", "event.heated", { unit: named(mech), heat }, dice);
}

/** BT-F2 and BA-D6. */
function burn(context: Context, shot: DeclaredShot, target: Point | Mech | Vehicle, missiles: number): void {
  if (target.type === "mech") heatUp(context, target, 2 * missiles);
  else if (target.type === "point") burnPoint(context, target, missiles);
  else {
    for (let count = 0; count < missiles && !isDestroyed(target); count++) {
      burnVehicle(context, target, sideStruck(target, shot.attacker.hex));
      checkWreck(context, target);
    }
  }
}

/** BT-B3: the part of a group that the building around the target stops. */
export function absorbedByBuilding(battle: Battle, attacker: Unit, target: Unit, group: number): number {
  const ground = groundAtPhaseStart(battle);
  const building = buildingAround(ground, target);
  const indoors = buildingAround(ground, attacker) !== null && isSameBuilding(ground, attacker.hex, target.hex);
  if (!building || (indoors && attacker.state.elevation === target.state.elevation)) return 0;
  if (isCarrier(target)) return Math.min(group, Math.ceil(cfAtPhaseStart(battle, target.hex) / 10));
  return Math.round(group * { light: 0, medium: 0, heavy: 0.25, hardened: 0.5 }[building.type]);
}

function rollPlasma(context: Context, shot: DeclaredShot): { dice: number[]; total: number } {
  if (plasmaDice(shot) === 0) return { dice: [], total: 0 };
  const roll = context.roll(plasmaDice(shot), "damage");
  if (shot.target.unit?.type !== "mech") context.log.detail("BA-D5", "event.plasma", { damage: roll.total }, roll.dice);
  return roll;
}

function strikeUnit(context: Context, shot: DeclaredShot, target: Point | Mech | Vehicle): void {
  const { attacker, weapon } = shot;
  if (resistsFire(target) && (isInferno(shot) || has(weapon, "flamer") || has(weapon, "plasmaCannon"))) {
    return context.log.outcome("BT-F4", "event.fireResistant", { unit: named(target) });
  }
  const hits = rollHits(context, shot, target);
  if (isInferno(shot)) return burn(context, shot, target, hits);
  const plasma = rollPlasma(context, shot);
  const heat = shot.asHeat ? hits * damagePerHit(shot) : plasma.total;
  if (target.type === "mech" && heat > 0) heatUp(context, target, heat, plasma.dice);
  const groups = damageGroups(shot, hits, plasma.total);
  const through = groups.map((group) => group - absorbedByBuilding(context.battle, attacker, target, group));
  const side = isCarrier(target) ? sideStruck(target, attacker.hex) : "front";
  damageUnit(context, target, through.filter(Boolean), { side, cover: shot.cover });
  damageBuilding(context, target.hex, sum(groups) - sum(through), false);
}

/** Everything that follows from a shot that has hit. */
export function landShot(context: Context, shot: DeclaredShot): void {
  const { battle, log } = context;
  const target = shot.target.unit && sameUnit(battle, shot.target.unit);
  if (shot.weapon.kind === "tag" || shot.weapon.kind === "narc") {
    if (!target) return;
    if (shot.weapon.kind === "narc") target.state.narced = true;
    else openLedger(battle, shot.attacker).spotting = target.id;
    return log.outcome("BT-E1", `event.marked.${shot.weapon.kind}`, { unit: named(target) });
  }
  if (target)
    return target.type === "infantry" ? strikePlatoon(context, shot, target) : strikeUnit(context, shot, target);
  const hits = rollHits(context, shot, null);
  const damage = isInferno(shot) ? 2 * hits : sum(damageGroups(shot, hits, rollPlasma(context, shot).total));
  damageBuilding(context, shot.target.hex, damage);
}
