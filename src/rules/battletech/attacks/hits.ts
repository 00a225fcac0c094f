import { sum } from "../../core/numbers";
import { named } from "../../core/text";
import type { Context } from "../context";
import { checkWreck, damageUnit } from "../damage/apply";
import { damageBuilding } from "../damage/buildings";
import { burnPoint } from "../damage/troops";
import { burnVehicle } from "../damage/vehicle";
import { gearTakesHit } from "../gear";
import { byKind, isCarrier } from "../kinds";
import { openLedger, sameUnit } from "../model/battle";
import type { Infantry, Mech, Unit } from "../model/unit";
import { sideStruck } from "../sight/arcs";
import { isDestroyed, tracksHeat } from "../units/condition";
import { has } from "../units/gear";
import { rollHits } from "./cluster-roll";
import type { DeclaredShot } from "./declaration";
import { strikePlatoon } from "./platoon-losses";
import { absorbedByBuilding } from "./shelter";
import { damageGroups, damagePerHit, isInferno, plasmaDice, resistsFire } from "./volley";

function heatUp(context: Context, mech: Mech, heat: number, dice: number[] = []): void {
  openLedger(context.battle, mech).outsideHeat += heat;
  context.log.outcome("BT-F3", "event.heated", { unit: named(mech), heat }, dice);
}

/** BT-F2 and BA-D6. A platoon's losses to infernos are a row of its own table. */
const burn = byKind<Exclude<Unit, Infantry>, [context: Context, shot: DeclaredShot, missiles: number], unknown>({
  mech: (mech, context, _shot, missiles) => heatUp(context, mech, 2 * missiles),
  point: (point, context, _shot, missiles) => burnPoint(context, point, missiles),
  vehicle(vehicle, context, shot, missiles) {
    for (let count = 0; count < missiles && !isDestroyed(vehicle); count++) {
      burnVehicle(context, vehicle, sideStruck(vehicle, shot.attacker.hex));
      checkWreck(context, vehicle);
    }
  },
});

function rollPlasma(context: Context, shot: DeclaredShot): { dice: number[]; total: number } {
  if (plasmaDice(shot) === 0) return { dice: [], total: 0 };
  const roll = context.roll(plasmaDice(shot), "damage");
  if (!tracksHeat(shot.target.unit)) context.log.detail("BA-D5", "event.plasma", { damage: roll.total }, roll.dice);
  return roll;
}

function strikeUnit(context: Context, shot: DeclaredShot, target: Exclude<Unit, Infantry>): void {
  const { attacker, weapon } = shot;
  if (resistsFire(target) && (isInferno(shot) || has(weapon, "flamer") || has(weapon, "plasmaCannon"))) {
    return context.log.outcome("BT-F4", "event.fireResistant", { unit: named(target) });
  }
  const hits = rollHits(context, shot, target);
  if (isInferno(shot)) return void burn(target, context, shot, hits);
  const plasma = rollPlasma(context, shot);
  const heat = shot.asHeat ? hits * damagePerHit(shot) : plasma.total;
  if (tracksHeat(target) && heat > 0) heatUp(context, target, heat, plasma.dice);
  const groups = damageGroups(shot, hits, plasma.total);
  const through = groups.map((group) => group - absorbedByBuilding(context.battle, attacker, target, group));
  const side = isCarrier(target) ? sideStruck(target, attacker.hex) : "front";
  damageUnit(context, target, through.filter(Boolean), { side, cover: shot.cover });
  damageBuilding(context, target.hex, sum(groups) - sum(through), false);
}

/** Everything that follows from a shot that has hit. */
export function landShot(context: Context, shot: DeclaredShot): void {
  const target = shot.target.unit && sameUnit(context.battle, shot.target.unit);
  if (gearTakesHit(context, shot, target)) return;
  if (target?.type === "infantry") return strikePlatoon(context, shot, target);
  if (target) return strikeUnit(context, shot, target);
  const hits = rollHits(context, shot, null);
  const damage = isInferno(shot) ? 2 * hits : sum(damageGroups(shot, hits, rollPlasma(context, shot).total));
  damageBuilding(context, shot.target.hex, damage);
}
