import { total } from "../../rules/core/modifiers";
import { oneTo } from "../../rules/core/numbers";
import { chanceOf2d6 } from "../../rules/core/probability";
import { reachOfWeapon } from "../../rules/battletech/attacks/aim";
import { aimsAt, readyLoads, type Load } from "../../rules/battletech/attacks/options";
import { loaded } from "../../rules/battletech/attacks/weapons";
import { isCarrier, isTroops } from "../../rules/battletech/kinds";
import type { Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { isHelpless, isProne } from "../../rules/battletech/units/condition";
import { canLegAttack, vibroClaws } from "../../rules/battletech/units/suit";
import { damageOfHit, OPEN_GROUND } from "./worth";

const CHANCES = [0, ...oneTo(13)].map(chanceOf2d6);
const chanceAt = (targetNumber: number): number => CHANCES[Math.max(0, targetNumber)] ?? 0;

/** A guess at what kicks, claws and anti-'Mech attacks add at close quarters, before movement and terrain. */
function closeCombat(attacker: Unit, target: Unit, range: number): number {
  if (attacker.type === "mech") {
    const reaches = range === 1 || (range === 0 && isTroops(target));
    return reaches && !isProne(attacker) ? attacker.tons / (isTroops(target) ? 12 : 6) : 0;
  }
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

/** What one unit can do to another at each range, asked of the rules once and then looked up for every hex. */
export class Firepower {
  readonly reach: number;
  private readonly loads: Load[];
  private readonly byRange: { targetNumber: number; damage: number }[][] = [];

  private readonly ground: Battle;
  private readonly attacker: Unit;
  private readonly target: Unit;

  constructor(battle: Battle, attacker: Unit, target: Unit) {
    this.ground = { ...OPEN_GROUND, turn: { ...OPEN_GROUND.turn, switches: battle.turn.switches } };
    [this.attacker, this.target] = [facingSouth(attacker), facingSouth(target)];
    const loads = isHelpless(attacker) ? [] : readyLoads(battle, attacker);
    this.loads = loads.filter(([weapon], index) => loads[index - 1]?.[0] !== weapon);
    this.reach = Math.max(1, ...this.loads.map((load) => reachOfWeapon(loaded(...load))));
  }

  /** The mean damage, when movement and terrain add so much to each target number. */
  at(range: number, modifier: number): number {
    if (range > this.reach || isHelpless(this.attacker)) return 0;
    let damage = closeCombat(this.attacker, this.target, range) * chanceAt(5 + modifier);
    for (const shot of (this.byRange[range] ??= this.shotsAt(range))) {
      damage += shot.damage * chanceAt(shot.targetNumber + modifier);
    }
    return damage;
  }

  private shotsAt(range: number): { targetNumber: number; damage: number }[] {
    const { ground, attacker, target: unit } = this;
    unit.hex = { column: 1, row: 1 + range };
    return aimsAt(ground, attacker, this.loads, { hex: unit.hex, unit }, 0).map((aim) => ({
      targetNumber: total(aim.modifiers),
      damage: damageOfHit(aim, unit),
    }));
  }
}
