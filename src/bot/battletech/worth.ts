import { armorAt } from "../../rules/battletech/gear/armor";
import { ACTIVE_HEAT } from "../../rules/battletech/gear/triple-strength";
import type { Mech, Unit } from "../../rules/battletech/model/unit";
import type { OrderInput } from "../../rules/battletech/orders/index";
import { equipmentWith, isWorking } from "../../rules/battletech/units/gear";
import { at, stepValue, sum } from "../../rules/core/numbers";
import { chanceOf2d6 } from "../../rules/core/probability";
import { isRefusal } from "../../rules/core/refusal";
import type { Aim } from "../../rules/battletech/attacks/aim";
import { declareShots } from "../../rules/battletech/attacks/declaration";
import { HEAT_TO_HIT } from "../../rules/battletech/attacks/modifiers";
import { isInferno, projectiles } from "../../rules/battletech/attacks/volley";
import { weaponsOf } from "../../rules/battletech/attacks/weapons";
import { isCarrier, isTroops, kindOf } from "../../rules/battletech/kinds";
import { clearMap } from "../../rules/battletech/map/terrain";
import { HEAT_MP_LOSS } from "../../rules/battletech/mobility/speed";
import type { Battle } from "../../rules/battletech/model/battle";
import { noBattle } from "../../rules/battletech/model/turn";
import { meanDamage } from "../../rules/battletech/odds/damage";
import { shotStages } from "../../rules/battletech/odds/stages";
import { finish, Pace } from "../../rules/battletech/odds/steps";
import { AMMO_EXPLOSION, SHUTDOWN } from "../../rules/battletech/turn/heat";
import { gaugesOf } from "../../rules/battletech/units/casualties";
import { liveTroopers } from "../../rules/battletech/units/condition";

// The bot's opinions. Everything is weighed in points of damage, scaled by how much a point matters to its victim.

export const OPEN_GROUND: Battle = { map: clearMap(1, 1), buildingDamage: [], units: [], turn: noBattle() };

/** The most of one group that a unit can feel (BA-D3). */
export function largestUsefulGroup(unit: Unit): number {
  return isTroops(unit) ? kindOf(unit).largestGroup(unit) : Infinity;
}

/** Keyed by everything that the answer depends on, so it changes how fast the bot plays and never how. */
const knownHits = new Map<string, number>();

function rehearseHit({ attacker, weapon, ammo }: Aim, target: Unit, rate: number): number {
  const victim = { ...target, gear: [], state: { ...target.state, damage: [], counters: [], carrier: null } } as Unit;
  const range = { ...OPEN_GROUND, units: [attacker, victim] };
  const shots = [
    {
      weapon: weapon.id,
      target: victim.id,
      ammo: ammo?.id ?? null,
      rate,
      asHeat: false,
      power: null,
      ignite: false,
      modifier: 0,
    },
  ];
  const declared = declareShots(range, attacker, { shots, twist: 0, spot: null });
  if (isRefusal(declared)) return 0;
  const hit = { ...at(declared, 0), modifiers: [], clusterModifiers: [] };
  // Infernos deal a carrier no damage, but heat and critical hits are worth something.
  if (isInferno(hit) && isCarrier(victim)) return projectiles(hit);
  return meanDamage(finish(shotStages(range, [hit], victim, new Pace())), largestUsefulGroup(target));
}

/** The exact mean damage of a hit in the open, without guidance or defences. */
export function damageOfHit(aim: Aim, target: Unit, rate = 1): number {
  const { attacker, weapon, ammo, bracket } = aim;
  const { kind, damage, rack, groupSize, burst, trooper, traits } = weapon;
  const falling = bracket === "short" ? null : bracket === "medium" ? weapon.damageMedium : weapon.damageLong;
  const by = isCarrier(attacker)
    ? ""
    : `${attacker.type === "point" || attacker.weapon + attacker.trooperDamage} ${liveTroopers(attacker)}`;
  const gun = `${kind} ${damage} ${falling} ${rack} ${groupSize} ${burst} ${trooper} ${traits.join()} ${ammo?.munition}`;
  const suit = target.type === "point" && `${target.troopers} ${target.armor} ${target.armorType}`;
  const key = `${by} ${gun} ${rate} ${target.type === "infantry" ? `${target.troopers} ${target.motion} ${target.armorDivisor}` : suit || target.type + armorAt(target, "CT")}`;
  let known = knownHits.get(key);
  if (known === undefined) knownHits.set(key, (known = rehearseHit(aim, target, rate)));
  return known;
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

/** BT-D6 and G6: what ending the turn at this heat costs. */
export function heatCost(mech: Mech, heat: number): number {
  const myomerGain = heat >= ACTIVE_HEAT && equipmentWith(mech, "tsm").length > 0 ? 8 : 0;
  const risk = (targetNumber: number): number => 1 - chanceOf2d6(targetNumber);
  return (
    0.1 * heat -
    myomerGain +
    1.5 * stepValue(HEAT_MP_LOSS, heat) +
    3 * stepValue(HEAT_TO_HIT, heat) +
    60 * risk(stepValue(SHUTDOWN, heat)) +
    150 * risk(stepValue(AMMO_EXPLOSION, heat))
  );
}

/** Shooting a building does roughly this much of the harm that shooting the troops inside would. */
export const SHELTER_SHARE = 0.5;

/** By this turn the bot has lost all caution, which is what ends a standoff. */
export const PATIENCE = 24;

/** An order, and what the bot expects of it. */
export interface Wish {
  order: OrderInput;
  worth: number;
}
