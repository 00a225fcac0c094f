import { rollDie } from "../../core/dice";
import { oneTo, sum } from "../../core/numbers";
import { named } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import type { Context } from "../context";
import { damageUnit } from "../damage/apply";
import { damageBuilding, hitBuilding } from "../damage/buildings";
import type { Impact } from "../damage/groups";
import { isBehindCover, rollLocation } from "../damage/mech-locations";
import { gearDefence, gearTakesHit } from "../gear";
import { isCarrier } from "../kinds";
import { distance } from "../map/hex";
import { sameUnit, type Battle } from "../model/battle";
import type { Infantry, Unit } from "../model/unit";
import { sideStruck } from "../sight/arcs";
import { buildingAround, isSubmerged } from "../sight/height";
import { isProne, tracksHeat } from "../units/condition";
import { has } from "../units/gear";
import { rollHits } from "./cluster-roll";
import type { DeclaredShot } from "./declaration";
import { burn, burnBuilding, heatUp } from "./flames";
import { strikePlatoon } from "./platoon-losses";
import { absorbedByBuilding, occupantsReached } from "./shelter";
import { damageGroups, flamerHeat, isInferno, plasmaDice, resistsFire } from "./volley";

function impactOf(battle: Battle, { attacker, sight, underWater }: DeclaredShot, target: Unit): Impact {
  if (!isCarrier(target)) return { side: "front" };
  const side = sideStruck(target, attacker.hex);
  if (underWater) return { side, cover: isSubmerged(battle, target) ? undefined : "body" };
  if (sight.floors === 0) return { side, cover: sight.cover ? "legs" : undefined };
  // BT-B5: a prone 'Mech shows no top or bottom, and is hit as from the front or the rear.
  if (isProne(target)) return { side: side === "rear" ? side : "front" };
  return { side, table: sight.floors < 0 ? "above" : "below" };
}

/** BT-L2: of so many hits that deal no damage, those that a 'Mech's cover does not stop. */
function pastCover(context: Context, target: Unit, hits: number, impact: Impact): number {
  if (target.type !== "mech" || !impact.cover) return hits;
  const getsThrough = (): boolean => {
    const { location, dice } = rollLocation(context, target, impact);
    const isStopped = isBehindCover(target, location, impact);
    const data = { place: placeName(target, location) };
    context.log.detail("BT-L2", isStopped ? "event.struckCover" : "event.struckAt", data, dice);
    return !isStopped;
  };
  return oneTo(hits).filter(getsThrough).length;
}

/** BT-C2 and L2: a Narc pod can be shot down, or strike the cover. */
function podArrives(context: Context, shot: DeclaredShot, target: Unit): boolean {
  if (gearDefence(context, shot, target).length > 0) {
    const die = rollDie(context.dice, "location");
    context.log.outcome("BT-C2", die <= 3 ? "event.podShotDown" : "event.podGetsThrough", {}, [die]);
    if (die <= 3) return false;
  }
  return pastCover(context, target, 1, impactOf(context.battle, shot, target)) > 0;
}

function rollPlasma(context: Context, shot: DeclaredShot): { dice: number[]; total: number } {
  if (plasmaDice(shot) === 0) return { dice: [], total: 0 };
  const roll = context.roll(plasmaDice(shot), "damage");
  if (!tracksHeat(shot.target.unit)) context.log.detail("BA-D5", "event.plasma", { damage: roll.total }, roll.dice);
  return roll;
}

/** Deals the groups, and returns whether any of them reached the target. */
function dealGroups(context: Context, shot: DeclaredShot, target: Unit, groups: number[], impact: Impact): boolean {
  const through = groups.map((group) => group - absorbedByBuilding(context.battle, shot.attacker, target, group));
  let covered = 0;
  damageUnit(context, target, through.filter(Boolean), { ...impact, onCover: (amount) => (covered += amount) });
  damageBuilding(context, target.hex, sum(groups) - sum(through), false);
  if (shot.sight.coverBuilding) damageBuilding(context, shot.sight.coverBuilding, covered, false);
  return covered === 0 || covered < sum(through);
}

function strikeUnit(context: Context, shot: DeclaredShot, target: Exclude<Unit, Infantry>): void {
  const { weapon } = shot;
  if (resistsFire(target) && (isInferno(shot) || has(weapon, "flamer") || has(weapon, "plasmaCannon"))) {
    return context.log.outcome("BT-F4", "event.fireResistant", { unit: named(target) });
  }
  const impact = impactOf(context.battle, shot, target);
  const hits = rollHits(context, shot, target);
  if (isInferno(shot) || shot.asHeat) {
    const burning = pastCover(context, target, hits, impact);
    if (burning === 0) return;
    if (tracksHeat(target) && shot.asHeat) heatUp(context, target, flamerHeat(shot, burning));
    else burn(target, context, shot, burning);
    return;
  }
  const plasma = rollPlasma(context, shot);
  const groups = damageGroups(shot, hits, plasma.total);
  const hasReached =
    groups.length > 0 ? dealGroups(context, shot, target, groups, impact) : pastCover(context, target, 1, impact) > 0;
  if (hasReached && tracksHeat(target) && plasma.total > 0) heatUp(context, target, plasma.total, plasma.dice);
}

/** The groups that a shot deals to the building in its target's hex. */
function groupsOnBuilding(context: Context, shot: DeclaredShot): number[] {
  const atBuilding = { ...shot, target: { hex: shot.target.hex, unit: null }, asHeat: false };
  const hits = rollHits(context, atBuilding, null);
  return isInferno(shot) ? [2 * hits] : damageGroups(atBuilding, hits, rollPlasma(context, atBuilding).total);
}

/** Everything that follows from a shot that has hit. */
export function landShot(context: Context, shot: DeclaredShot): void {
  const { battle } = context;
  const { hex, unit } = shot.target;
  const target = unit && sameUnit(battle, unit);
  if (target && shot.weapon.kind === "narc" && !podArrives(context, shot, target)) return;
  if (gearTakesHit(context, shot, target)) return;
  if (target?.type === "infantry") return strikePlatoon(context, shot, target);
  if (target) return strikeUnit(context, shot, target);
  if (isInferno(shot)) return burnBuilding(context, shot, rollHits(context, shot, null));
  hitBuilding(context, hex, groupsOnBuilding(context, shot), occupantsReached(battle, shot.attacker, hex));
}

/** BT-B3: from a hex away or less, a shot that misses a carrier inside a building hits the building. */
export function strays(battle: Battle, { attacker, weapon, target: { hex, unit } }: DeclaredShot): boolean {
  const isFired = !has(weapon, "streak") && weapon.kind !== "tag" && weapon.kind !== "narc";
  const isIndoors = unit !== null && isCarrier(unit) && buildingAround(battle, unit) !== null;
  return isFired && isIndoors && distance(attacker.hex, hex) <= 1;
}

export function missShot(context: Context, shot: DeclaredShot): void {
  if (strays(context.battle, shot)) hitBuilding(context, shot.target.hex, groupsOnBuilding(context, shot), []);
}
