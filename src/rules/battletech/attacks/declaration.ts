import { modifier, total } from "../../core/modifiers";
import { sum } from "../../core/numbers";
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { named } from "../../core/text";
import { isCarrier, kindOf } from "../kinds";
import { sameHex } from "../map/hex";
import { terrainAt } from "../map/terrain";
import { atPhaseStart, findUnit, sameUnit, type Battle } from "../model/battle";
import type { Ammo, Weapon } from "../model/gear";
import type { Shot } from "../model/requests";
import type { Target, Unit } from "../model/unit";
import { arcOf, twistsOf, upperFacing } from "../sight/arcs";
import { liveTroopers, tracksHeat } from "../units/condition";
import { binsFor, has, isSameLoad, loadsOf, shotsLeft } from "../units/gear";
import { aim, type Aim } from "./aim";
import { playerModifier } from "./modifiers";
import { targetRefusal } from "./targets";
import { maxRate, weaponRefusal, weaponsOf } from "./weapons";

export interface FireRequest {
  shots: Shot[];
  twist: number;
  spot: string | null;
}

export interface DeclaredShot extends Aim {
  rate: number;
  asHeat: boolean;
  /** BA-A2 and BT-T1: everyone who carried the weapon when the phase began. 1 for a 'Mech or a vehicle. */
  shooters: number;
}

function findTarget(view: Battle, target: Shot["target"]): Target | null {
  if (typeof target !== "string") return terrainAt(view, target).building ? { hex: target, unit: null } : null;
  const unit = findUnit(view, target);
  return unit ? { hex: unit.hex, unit } : null;
}

const isSameTarget = (a: Target, b: Target): boolean => a.unit?.id === b.unit?.id && sameHex(a.hex, b.hex);

function loadFor(attacker: Unit, weapon: Weapon, { ammo }: Shot): Ammo | null {
  return binsFor(attacker, weapon).find(({ id }) => id === ammo) ?? loadsOf(attacker, weapon)[0] ?? null;
}

/** Why a target is closed to this attacker, whatever the weapon. */
export function closedTarget(battle: Battle, view: Battle, attacker: Unit, { hex, unit }: Target): Refusal | null {
  if (unit) return targetRefusal(view, attacker, unit, sameUnit(battle, unit));
  if (!terrainAt(battle, hex).building) return impossible(null, "refusal.noSuchTarget");
  return attacker.state.carrier ? refuse("BA-T8", "refusal.carried", { unit: named(attacker) }) : null;
}

function declare(battle: Battle, view: Battle, attacker: Unit, shot: Shot, twist: number): DeclaredShot | Refusal {
  const weapon = weaponsOf(attacker).find(({ id }) => id === shot.weapon);
  const target = findTarget(view, shot.target);
  if (!weapon) return impossible(null, "refusal.noSuchWeapon");
  if (!target) return impossible(null, "refusal.noSuchTarget");
  const ammo = loadFor(attacker, weapon, shot);
  const aimed = aim(view, attacker, weapon, target, { ammo, twist });
  const refusals = [
    weaponRefusal(view, attacker, weapon),
    closedTarget(battle, view, attacker, target),
    shot.rate > maxRate(weapon) && impossible("BT-E2", "refusal.rate", { max: maxRate(weapon) }),
    ammo !== null && ammo.support !== "automated" && impossible(null, "refusal.manualWeapon"),
    ...aimed.refusals,
  ];
  return {
    ...aimed,
    modifiers: [...aimed.modifiers, playerModifier(shot.modifier)],
    refusals: refusals.filter((refusal) => !!refusal),
    rate: shot.rate,
    asHeat: shot.asHeat && has(weapon, "flamer") && weapon.kind === "direct" && tracksHeat(target.unit),
    shooters: isCarrier(attacker) || weapon.trooper > 0 ? 1 : Math.max(1, liveTroopers(attacker)),
  };
}

/** Why a shot cannot be added to those before it. */
function clashRefusal(attacker: Unit, shot: DeclaredShot, earlier: DeclaredShot[]): Refusal | null {
  const { weapon, ammo } = shot;
  if (earlier.some((other) => other.weapon.id === weapon.id)) return impossible("BA-A3", "refusal.weaponTwice");
  if (weapon.kind === "antiPersonnel" && earlier.some((other) => other.weapon.kind === "antiPersonnel")) {
    return refuse("BT-I4", "refusal.oneAntiPersonnel");
  }
  const arms = new Set(
    [shot, ...earlier].map((each) => each.weapon.location).filter((place) => place === "LA" || place === "RA"),
  );
  const usesArm = weapon.location === "LA" || weapon.location === "RA";
  if (attacker.type === "mech" && attacker.state.prone && !attacker.quad && usesArm && arms.size === 2) {
    return refuse("BT-M7", "refusal.proneOneArm");
  }
  if (!ammo) return null;
  const left = sum(binsFor(attacker, weapon).map((bin) => (isSameLoad(bin, ammo) ? shotsLeft(attacker, bin) : 0)));
  const sharing = earlier.filter((other) => other.ammo?.ammoFamily === ammo.ammoFamily && isSameLoad(other.ammo, ammo));
  return sum([shot, ...sharing].map(({ rate }) => rate)) > left ? refuse("BT-E1", "refusal.noAmmo") : null;
}

/** The shots of one unit's attack, each with its target number and its refusals. All are fixed before any is rolled. */
export function declareShots(
  battle: Battle,
  unit: Unit,
  { shots, twist, spot }: FireRequest,
): DeclaredShot[] | Refusal {
  const view = atPhaseStart(battle);
  const attacker = sameUnit(view, unit);
  const results = shots.map((shot) => declare(battle, view, attacker, shot, twist));
  const broken = results.find(isRefusal);
  if (broken) return broken;
  const declared = results as DeclaredShot[];
  // BT-H1: the primary target is the first one in the forward arc. A suit has no arcs (BA-A3).
  const isAhead = ({ hex }: Target): boolean =>
    !isCarrier(attacker) || arcOf(attacker.hex, upperFacing(attacker, twist), hex) === "front";
  const primary = (declared.find(({ target }) => isAhead(target)) ?? declared[0])?.target;
  return declared.map((shot, index) => {
    const secondary = primary && isSameTarget(primary, shot.target) ? 0 : isAhead(shot.target) ? 1 : 2;
    const modifiers = [
      ...shot.modifiers,
      modifier(kindOf(attacker).rules.secondaryTarget, "modifier.secondary", secondary),
      modifier("BT-H3", "modifier.spotting", spot ? 1 : 0),
    ];
    const refusals = [
      ...shot.refusals,
      !twistsOf(attacker).includes(twist) && refuse("BT-L3", "refusal.twist"),
      clashRefusal(attacker, shot, declared.slice(0, index)),
      !shot.automatic && total(modifiers) > 12 && refuse("BT-H1", "refusal.overTwelve", { number: total(modifiers) }),
    ];
    return { ...shot, modifiers, refusals: refusals.filter((refusal) => !!refusal) };
  });
}
