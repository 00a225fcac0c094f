import { modifier, total, type Modifier } from "../../core/modifiers";
import { minBy } from "../../core/numbers";
import { refuse, type Refusal } from "../../core/refusal";
import { named } from "../../core/text";
import { isLeg } from "../anatomy/mech";
import { gearGuidance, gearToHit } from "../gear";
import { isCarrier, isTroops, kindOf } from "../kinds";
import { distance, hexNumber } from "../map/hex";
import { ledgerOf, type Battle } from "../model/battle";
import type { Ammo, Weapon } from "../model/gear";
import type { Target, Unit } from "../model/unit";
import { bearsOn } from "../sight/arcs";
import { buildingAround, isSameBuilding } from "../sight/height";
import { buildingViewpoint, lineOfSight, viewpointOf, type Sight } from "../sight/line-of-sight";
import { has } from "../units/gear";
import {
  attackerCondition,
  attackerMovement,
  concealment,
  suitBonus,
  targetMovement,
  targetPosture,
  targetWoods,
  type Bracket,
} from "./modifiers";
import { smallArmsRanges } from "./small-arms";
import { areGrappling, waterRefusal } from "./targets";
import { loaded } from "./weapons";

/** One weapon laid on one target: all that is known before the dice. */
export interface Aim {
  attacker: Unit;
  /** With the figures of its load. */
  weapon: Weapon;
  ammo: Ammo | null;
  target: Target;
  range: number;
  bracket: Bracket;
  modifiers: Modifier[];
  /** What changes the cluster roll, anti-missile systems aside. */
  clusterModifiers: Modifier[];
  cover: boolean;
  /** BT-B3: a building next door cannot be missed. */
  automatic: boolean;
  refusals: Refusal[];
}

const CLEAR_SIGHT: Sight = { blockedBy: null, woods: 0, cover: false, legsBlocked: false };

export function sightOf(battle: Battle, viewer: Unit, target: Target): Sight {
  if (target.unit && areGrappling(battle, viewer, target.unit)) return CLEAR_SIGHT;
  const end = target.unit ? viewpointOf(battle, target.unit) : buildingViewpoint(battle, target.hex);
  return lineOfSight(battle, viewpointOf(battle, viewer), end);
}

export function sightRefusal({ blockedBy }: Sight): Refusal | null {
  return blockedBy && refuse("BT-L1", `refusal.blocked.${blockedBy.cause}`, { hex: hexNumber(blockedBy.hex) });
}

/** BT-L3: a suit's own hex counts as range 1, unless the weapon has figures for range 0. */
function rangeFor(attacker: Unit, weapon: Weapon, target: Target): number {
  const hexes = distance(attacker.hex, target.hex);
  return weapon.kind === "antiPersonnel" || weapon.shortRange === 0 ? hexes : Math.max(1, hexes);
}

export const reachOfWeapon = (weapon: Weapon): number =>
  Math.max(weapon.shortRange, weapon.mediumRange, weapon.longRange);

function rangeModifiers(attacker: Unit, weapon: Weapon, range: number, bracket: Bracket): Modifier[] {
  if (weapon.kind === "antiPersonnel") {
    return [
      modifier(kindOf(attacker).rules.smallArms, "modifier.range", smallArmsRanges(attacker)[range] ?? 4, { range }),
    ];
  }
  const tooClose = weapon.minimumRange > 0 ? Math.max(0, weapon.minimumRange - range + 1) : 0;
  return [
    modifier("BT-H1", "modifier.range", { short: 0, medium: 2, long: 4 }[bracket], { range }),
    modifier("BT-H1", "modifier.minimumRange", tooClose),
  ];
}

function terrainModifiers(battle: Battle, target: Target, sight: Sight): Modifier[] {
  return [
    modifier("BT-L1", "modifier.woodsBetween", sight.woods),
    ...(target.unit ? [targetWoods(battle, target.unit)] : []),
    modifier("BT-L2", "modifier.partialCover", sight.cover ? 1 : 0),
  ];
}

function targetModifiers(battle: Battle, attacker: Unit, target: Target, bracket: Bracket): Modifier[] {
  const { unit } = target;
  if (!unit) return [modifier("BT-B3", "modifier.targetImmobile", -4)];
  return [
    ...(areGrappling(battle, attacker, unit) ? [] : targetMovement(battle, unit)),
    ...targetPosture(attacker, unit),
    suitBonus(battle, attacker, unit),
    ...concealment(battle, attacker, unit, bracket),
  ];
}

/** BT-H3: the terms of indirect fire through the best friend who has declared that it spots the target. */
function spottedModifiers(battle: Battle, attacker: Unit, target: Target): Modifier[] | undefined {
  const spotters = battle.units.filter(
    (unit) => unit.side === attacker.side && !unit.state.carrier && ledgerOf(battle, unit).spotting === target.unit?.id,
  );
  const options = spotters.flatMap((spotter) => {
    const sight = sightOf(battle, spotter, target);
    const data = { unit: named(spotter) };
    const terms = [
      modifier("BT-H3", "modifier.indirect", 1, data),
      modifier("BT-H3", "modifier.spotterFired", ledgerOf(battle, spotter).firedFrom.length > 0 ? 1 : 0),
      modifier("BT-H3", "modifier.spotterMoved", total(attackerMovement(battle, spotter))),
      ...terrainModifiers(battle, target, sight),
    ];
    return sight.blockedBy ? [] : [terms];
  });
  return minBy(options, total);
}

export interface Laying {
  ammo: Ammo | null;
  twist: number;
  /** Pass it when several weapons share a target. */
  sight?: Sight;
}

/** `battle` is the battle as the phase began, and the units belong to it. */
export function aim(battle: Battle, attacker: Unit, mounted: Weapon, target: Target, laying: Laying): Aim {
  const { ammo, twist, sight = sightOf(battle, attacker, target) } = laying;
  const weapon = loaded(mounted, ammo);
  const range = rangeFor(attacker, weapon, target);
  const hexes = distance(attacker.hex, target.hex);
  const bracket = range <= weapon.shortRange ? "short" : range <= weapon.mediumRange ? "medium" : "long";
  const spotted = sight.blockedBy && has(weapon, "indirect") ? spottedModifiers(battle, attacker, target) : undefined;
  const grappling = target.unit !== null && areGrappling(battle, attacker, target.unit);
  const inside = buildingAround(battle, attacker) !== null && isSameBuilding(battle, attacker.hex, target.hex);
  const atTroops = target.unit !== null && isTroops(target.unit);
  const refusals = [
    attacker.type === "point" &&
      weapon.kind === "antiPersonnel" &&
      !atTroops &&
      refuse("BA-A10", "refusal.infantryOnly"),
    hexes === 0 && isCarrier(attacker) && target.unit !== null && refuse("BT-L3", "refusal.ownHex"),
    range > reachOfWeapon(weapon) && refuse("BT-H1", "refusal.outOfRange", { range, max: reachOfWeapon(weapon) }),
    !grappling && waterRefusal(battle, attacker, target.unit),
    !spotted && sightRefusal(sight),
    hexes > 0 &&
      isCarrier(attacker) &&
      !bearsOn(attacker, weapon, twist, target.hex) &&
      refuse("BT-L3", "refusal.outOfArc"),
    attacker.type === "mech" &&
      sight.legsBlocked &&
      isLeg(attacker, weapon.location) &&
      refuse("BT-L2", "refusal.legsCovered"),
  ];
  const firing = { attacker, weapon, ammo, target };
  const hagFalloff = has(weapon, "hag") ? { short: 2, medium: 0, long: -2 }[bracket] : 0;
  return {
    attacker,
    weapon,
    ammo,
    target,
    range,
    bracket,
    modifiers: [
      modifier("BT-H1", "field.gunnery", attacker.gunnery),
      ...rangeModifiers(attacker, weapon, range, bracket),
      ...attackerMovement(battle, attacker),
      ...attackerCondition(attacker, weapon, battle),
      ...targetModifiers(battle, attacker, target, bracket),
      ...(grappling ? [] : (spotted ?? terrainModifiers(battle, target, sight))),
      modifier("BT-H1", "modifier.weapon", weapon.toHit),
      ...gearToHit(battle, firing),
    ],
    clusterModifiers: [
      ...(weapon.kind === "missile" ? gearGuidance(battle, firing, spotted !== undefined) : []),
      ...(hagFalloff ? [modifier("BT-E2", "modifier.range", hagFalloff, { range })] : []),
    ],
    cover: sight.cover && !spotted,
    automatic: target.unit === null && (hexes <= 1 || inside),
    refusals: refusals.filter((refusal) => !!refusal),
  };
}
