import { MELEE, type MeleeKind, meleeWeaponsOf } from "../../rules/battletech/gear/melee";
import { total } from "../../rules/core/modifiers";
import { oneTo } from "../../rules/core/numbers";
import { chanceOf2d6 } from "../../rules/core/probability";
import { aim, reachOfWeapon } from "../../rules/battletech/attacks/aim";
import { canHit, readyLoads, type Load } from "../../rules/battletech/attacks/options";
import { loaded } from "../../rules/battletech/attacks/weapons";
import { isCarrier, isTroops } from "../../rules/battletech/kinds";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Weapon } from "../../rules/battletech/model/gear";
import type { Unit } from "../../rules/battletech/model/unit";
import { canFly } from "../../rules/battletech/sight/height";
import { CLEAR_SIGHT } from "../../rules/battletech/sight/line-of-sight";
import { harmfulLoads } from "../../rules/battletech/turn/stalemate";
import { isHelpless, isProne } from "../../rules/battletech/units/condition";
import { canLegAttack, vibroClaws } from "../../rules/battletech/units/suit";
import { damageOfHit, OPEN_GROUND } from "./worth";

const CHANCES = [0, ...oneTo(13)].map(chanceOf2d6);
const chanceAt = (targetNumber: number): number => CHANCES[Math.max(0, targetNumber)] ?? 0;

/** A charge hurts both, but is all that a vehicle with nothing left to fire can do. */
export function charges(attacker: Unit, target: Unit): boolean {
  const drives = attacker.type === "vehicle" && !canFly(attacker);
  return drives && isCarrier(target) && harmfulLoads(OPEN_GROUND, attacker).length === 0;
}

/** A guess at what kicks, claws and anti-'Mech attacks add at close quarters, before movement and terrain. */
function closeCombat(attacker: Unit, target: Unit, range: number): number {
  if (attacker.type === "mech") {
    const reaches = range === 1 || (range === 0 && isTroops(target));
    const armed =
      range === 1
        ? meleeWeaponsOf(attacker).map(({ effect, rating }) => MELEE[effect as MeleeKind].damage(attacker.tons, rating))
        : [];
    return reaches && !isProne(attacker) ? Math.max(attacker.tons / (isTroops(target) ? 12 : 6), ...armed) : 0;
  }
  if (attacker.type === "vehicle") return range === 1 && charges(attacker, target) ? attacker.tons / 10 : 0;
  if (attacker.type !== "point" || range > 0) return 0;
  return isCarrier(target) ? (canLegAttack(attacker) ? 6 : 0) : 3 * vibroClaws(attacker);
}

function facingSouth(unit: Unit): Unit {
  return {
    ...unit,
    hex: { column: 1, row: 1 },
    facing: 3,
    state: { ...unit.state, elevation: 0, carrier: null },
  } as Unit;
}

interface Shot {
  targetNumber: number;
  damage: number;
}

/** The farthest range at which a weapon shoots just as it does at this one. */
function likeRange(weapon: Weapon, range: number): number {
  if (range <= weapon.minimumRange || weapon.kind === "antiPersonnel") return range;
  if (range <= weapon.shortRange) return weapon.shortRange;
  return range <= weapon.mediumRange ? weapon.mediumRange : weapon.longRange;
}

interface Gun {
  load: Load;
  figures: Weapon;
}

/** What a unit can fire, set up on open ground. One set serves against every target. */
export interface Guns {
  ground: Battle;
  attacker: Unit;
  guns: Gun[];
  isHelpless: boolean;
}

export function gunsOf(battle: Battle, attacker: Unit): Guns {
  const loads = isHelpless(attacker) ? [] : readyLoads(battle, attacker);
  return {
    ground: { ...OPEN_GROUND, turn: { ...OPEN_GROUND.turn, switches: battle.turn.switches } },
    attacker: facingSouth(attacker),
    guns: loads
      .filter(([weapon], index) => loads[index - 1]?.[0] !== weapon)
      .map((load) => ({ load, figures: loaded(...load) })),
    isHelpless: isHelpless(attacker),
  };
}

/** What one unit can do to another at each range, asked of the rules once and then looked up for every hex. */
export class Firepower {
  readonly reach: number;
  private readonly byRange: Shot[][] = [];
  /** For each gun, its shot at the farthest range that is alike. */
  private readonly byGun: Shot[][][] = [];
  private readonly target: Unit;

  constructor(
    private readonly battery: Guns,
    target: Unit,
  ) {
    this.target = facingSouth(target);
    this.reach = Math.max(1, ...battery.guns.map(({ figures }) => reachOfWeapon(figures)));
  }

  /** The mean damage, when movement and terrain add so much to each target number. */
  at(range: number, modifier: number): number {
    if (range > this.reach || this.battery.isHelpless) return 0;
    let damage = range > 1 ? 0 : closeCombat(this.battery.attacker, this.target, range) * chanceAt(5 + modifier);
    for (const shot of (this.byRange[range] ??= this.shotsAt(range))) {
      damage += shot.damage * chanceAt(shot.targetNumber + modifier);
    }
    return damage;
  }

  private shotsAt(range: number): Shot[] {
    const shots: Shot[] = [];
    for (const [index, { load, figures }] of this.battery.guns.entries()) {
      const byRange = (this.byGun[index] ??= []);
      const shot =
        range <= reachOfWeapon(figures) && (byRange[likeRange(figures, range)] ??= this.shotsOf(load, range))[0];
      if (shot) shots.push(shot);
    }
    return shots;
  }

  /** One shot, or none if the rules refuse it. */
  private shotsOf([weapon, ammo]: Load, range: number): Shot[] {
    const [{ ground, attacker }, unit] = [this.battery, this.target];
    unit.hex = { column: 1, row: 1 + range };
    const shot = aim(ground, attacker, weapon, { hex: unit.hex, unit }, { ammo, twist: 0, sight: CLEAR_SIGHT });
    return canHit(shot) ? [{ targetNumber: total(shot.modifiers), damage: damageOfHit(shot, unit) }] : [];
  }
}
