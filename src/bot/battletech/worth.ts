import { stepValue, sum } from "../../rules/core/numbers";
import { chanceOf2d6 } from "../../rules/core/probability";
import type { Aim } from "../../rules/battletech/attacks/aim";
import type { DeclaredShot } from "../../rules/battletech/attacks/declaration";
import { HEAT_TO_HIT } from "../../rules/battletech/attacks/modifiers";
import { isInferno, projectiles } from "../../rules/battletech/attacks/volley";
import { weaponsOf } from "../../rules/battletech/attacks/weapons";
import { gaugesOf } from "../../rules/battletech/damage/casualties";
import { clearMap } from "../../rules/battletech/map/terrain";
import type { Battle } from "../../rules/battletech/model/battle";
import { noBattle } from "../../rules/battletech/model/turn";
import { isCarrier, type Unit } from "../../rules/battletech/model/unit";
import { meanDamage } from "../../rules/battletech/odds/damage";
import { shotStages } from "../../rules/battletech/odds/stages";
import { finish, Pace } from "../../rules/battletech/odds/steps";
import { AMMO_EXPLOSION, SHUTDOWN } from "../../rules/battletech/turn/heat";
import { liveTroopers } from "../../rules/battletech/units/condition";
import { isWorking } from "../../rules/battletech/units/gear";
import { HEAT_MP_LOSS } from "../../rules/battletech/units/speed";

// The bot's opinions. Everything is weighed in points of damage, scaled by how much a point matters to its victim.

export const OPEN_GROUND: Battle = { map: clearMap(1, 1), buildingDamage: [], units: [], turn: noBattle() };

/** The most of one group that a unit can feel (BA-D3). */
export function largestUsefulGroup(unit: Unit): number {
  return unit.type === "point" ? unit.armor + 1 : unit.type === "infantry" ? unit.troopers : Infinity;
}

/** Keyed by everything that the answer depends on, so it changes how fast the bot plays and never how. */
const knownHits = new Map<string, number>();

/** The exact mean damage of a hit in the open, without guidance or defences. */
export function damageOfHit(aim: Aim, target: Unit, rate = 1): number {
  const { attacker, weapon, ammo, bracket } = aim;
  const shooters = isCarrier(attacker) || weapon.trooper > 0 ? 1 : Math.max(1, liveTroopers(attacker));
  const most = largestUsefulGroup(target);
  const by = attacker.type === "infantry" ? attacker.weapon : attacker.type;
  const { kind, rack, groupSize, burst, traits } = weapon;
  const falling = bracket === "short" ? null : bracket === "medium" ? weapon.damageMedium : weapon.damageLong;
  const gun = `${kind} ${weapon.damage} ${falling} ${rack} ${groupSize} ${burst} ${traits.join()} ${ammo?.munition}`;
  const build = target.type === "point" ? target.armorType : target.type === "infantry" && target.motion;
  const key = `${by} ${shooters} ${rate} ${gun} ${target.type} ${most} ${build}`;
  let damage = knownHits.get(key);
  if (damage === undefined) {
    const victim = { ...target, gear: [], state: { ...target.state, damage: [] } } as Unit;
    const sure = { modifiers: [], clusterModifiers: [], cover: false, automatic: false, asHeat: false };
    const shot: DeclaredShot = { ...aim, ...sure, target: { hex: victim.hex, unit: victim }, rate, shooters };
    // Infernos deal a carrier no damage, but heat and critical hits are worth something.
    damage =
      isInferno(shot) && isCarrier(victim)
        ? projectiles(shot)
        : meanDamage(finish(shotStages(OPEN_GROUND, [shot], victim, new Pace())), most);
    knownHits.set(key, damage);
  }
  return damage;
}

/** The part of its armor, structure or troopers that a unit has left. */
export function health(unit: Unit): number {
  const gauges = gaugesOf(unit);
  return sum(gauges.map(({ left }) => left)) / sum(gauges.map(({ max }) => max));
}

/** What one point of damage to a unit is worth: more if it is dangerous, and more if it is nearly finished. */
export function stakeOf(unit: Unit): number {
  const guns = weaponsOf(unit).filter((weapon) => isWorking(unit, weapon));
  const volley = sum(guns.map(({ damage, rack }) => Math.max(0.5, damage) * Math.max(1, 0.6 * rack)));
  const danger = isCarrier(unit) ? volley + unit.tons / 8 : 0.7 * volley * liveTroopers(unit);
  // A carrier dies with much of its armor untouched.
  const lasts = sum(gaugesOf(unit).map(({ left }) => left)) * (isCarrier(unit) ? 0.5 : 1);
  return Math.sqrt((3 * (danger + 5)) / (lasts + 5));
}

/** BT-D6: what ending the turn at this heat costs. */
export function heatCost(heat: number): number {
  const risk = (targetNumber: number): number => 1 - chanceOf2d6(targetNumber);
  return (
    0.1 * heat +
    1.5 * stepValue(HEAT_MP_LOSS, heat) +
    3 * stepValue(HEAT_TO_HIT, heat) +
    60 * risk(stepValue(SHUTDOWN, heat)) +
    150 * risk(stepValue(AMMO_EXPLOSION, heat))
  );
}

/** Shooting a building does roughly this much of the harm that shooting the troops inside would. */
export const SHELTER_SHARE = 0.5;
