import { type Gait, GAITS } from "../../rules/battletech/model/move-ledger";
import type { Ledger } from "../../rules/battletech/model/turn";
import { isSheltered, isSubmerged, type Position } from "../../rules/battletech/sight/height";
import { total } from "../../rules/core/modifiers";
import { clamp, stepValue } from "../../rules/core/numbers";
import { attackerMovement, targetMovement, targetWoods } from "../../rules/battletech/attacks/modifiers";
import { isCarrier } from "../../rules/battletech/kinds";
import { directionTo, distance, turned } from "../../rules/battletech/map/hex";
import { ledgerOf, type Battle } from "../../rules/battletech/model/battle";
import type { Unit } from "../../rules/battletech/model/unit";
import { positionKey } from "../../rules/battletech/movement/roaming";
import { HEXES_MOVED } from "../../rules/battletech/movement/walls";
import { areArmsFlipped, twistsOf } from "../../rules/battletech/sight/arcs";
import { lineOfSight, viewpointOf, type Viewpoint } from "../../rules/battletech/sight/line-of-sight";
import { heatForecast } from "../../rules/battletech/turn/heat";
import { tracksHeat } from "../../rules/battletech/units/condition";
import { TEMPER, type Stance } from "../bot";
import { approachOf, downhill, type Approach } from "./approach";
import { canWait, missionStakeOf } from "./errands";
import { Firepower, type Guns, gunsOf } from "./firepower";
import { nearestEnemies, strideOf } from "./neighbors";
import { heatCost, PATIENCE, SHELTER_SHARE, stakeOf } from "./worth";

/** One way to end a move. */
export interface Ending extends Position {
  facing: number;
  gait: Gait;
  hexes: number;
  mp: number;
  /** The piloting rolls on the way. */
  rolls: number;
}

interface Foe {
  unit: Unit;
  viewpoint: Viewpoint;
  isUnder: boolean;
  hasShelter: boolean;
  stake: number;
  ours: Firepower;
  theirs: Firepower;
  /** What its movement and its woods add to our shots, and its movement to its own. */
  evasion: number;
  unsteadiness: number;
  /** How much closer it can still come this turn. */
  stride: number;
}

/** A foe as seen from one position. The shares are of the damage that gets past sight, water and walls. */
interface Contact {
  foe: Foe;
  range: number;
  direction: number;
  ourShare: number;
  ourModifier: number;
  theirShare: number;
  theirModifier: number;
  woods: number;
}

const FOES = 5;
const ROLL_COST = 3;

export const hexsidesBetween = (a: number, b: number): number => Math.min(turned(a, -b), turned(b, -a));

/** How one unit sees the battle, for weighing where to end its move. */
export class Outlook {
  private readonly foes: Foe[];
  private readonly approach: Approach;
  private readonly contacts = new Map<number, Contact[]>();
  private readonly gaits = new Map<number, { unsteadiness: number; evasion: number; heat: number }>();
  private readonly facings = new Map<number, number>();
  private readonly caution: number;
  private readonly eagerness: number;
  private readonly twist: number;
  private readonly ghost: Unit;
  /** The battle with the ghost's own ledger alone, which is rewritten for each way of moving. */
  private readonly moved: Battle;
  private readonly ledger: Ledger;
  private readonly guns: Guns;

  constructor(
    private readonly battle: Battle,
    private readonly unit: Unit,
    stance: Stance,
    approach?: Approach,
  ) {
    const enemies = nearestEnemies(battle, unit, FOES + 1).filter(({ state }) => !state.carrier);
    const waits = canWait(battle, unit);
    const impatience = Math.min(1, battle.turn.number / PATIENCE) * (waits && battle.turn.turnLimit > 0 ? 0.3 : 1);
    this.guns = gunsOf(battle, unit);
    this.foes = enemies.slice(0, FOES).map((enemy) => this.foeOf(enemy));
    this.approach = approach ?? (enemies.length > 0 ? approachOf(battle, unit, enemies) : () => 0);
    this.caution = 0.5 * (1 - impatience) * stakeOf(unit) * TEMPER[stance].caution;
    this.ghost = { ...unit, state: { ...unit.state } } as Unit;
    this.ledger = { ...ledgerOf(battle, unit), unit: unit.id };
    this.moved = { ...battle, turn: { ...battle.turn, ledgers: [this.ledger] } };
    this.eagerness = ((waits ? 0.15 : 0.4) + impatience) * TEMPER[stance].eagerness;
    this.twist = Math.max(
      ...twistsOf(unit).map((twist) => (areArmsFlipped(unit, twist) ? 0 : hexsidesBetween(twist, 0))),
    );
  }

  private foeOf(enemy: Unit): Foe {
    const { battle, unit } = this;
    const stride = ledgerOf(battle, enemy).acted ? 0 : strideOf(battle, enemy);
    return {
      unit: enemy,
      viewpoint: viewpointOf(battle, enemy),
      isUnder: isSubmerged(battle, enemy),
      hasShelter: isSheltered(battle, enemy),
      stake: missionStakeOf(battle, enemy),
      ours: new Firepower(this.guns, enemy),
      theirs: new Firepower(gunsOf(battle, enemy), unit),
      evasion: total([...targetMovement(battle, enemy), targetWoods(battle, enemy)]) + stepValue(HEXES_MOVED, stride),
      unsteadiness: stride > 0 && isCarrier(enemy) ? 1 : total(attackerMovement(battle, enemy)),
      stride,
    };
  }

  /** The unit as it would be somewhere else. One copy serves for every hex, since copying is what takes the time. */
  private ghostAt({ hex, elevation }: Position): Unit {
    this.ghost.hex = hex;
    this.ghost.state.elevation = elevation;
    return this.ghost;
  }

  private contactsAt({ hex, elevation }: Position): Contact[] {
    const { battle } = this;
    const key = positionKey({ hex, elevation });
    const known = this.contacts.get(key);
    if (known) return known;
    const there = this.ghostAt({ hex, elevation });
    const [viewpoint, woods] = [viewpointOf(battle, there), targetWoods(battle, there).value];
    const contacts: Contact[] = [];
    const [isUnder, hasShelter] = [isSubmerged(battle, there), isSheltered(battle, there)];
    for (const foe of this.foes) {
      const range = distance(hex, foe.unit.hex);
      if (range - foe.stride > Math.max(foe.ours.reach, foe.theirs.reach)) continue;
      const sight = lineOfSight(battle, viewpoint, foe.viewpoint);
      const open = sight.blockedBy || isUnder !== foe.isUnder ? 0 : 1;
      const throughWalls = sight.indoors ? open : SHELTER_SHARE * open;
      contacts.push({
        foe,
        range,
        direction: range === 0 ? foe.unit.facing : directionTo(hex, foe.unit.hex),
        ourShare: foe.hasShelter ? throughWalls : open,
        ourModifier: sight.woods + Number(sight.cover) + foe.evasion,
        theirShare: hasShelter ? throughWalls : open,
        theirModifier: sight.woods + Number(sight.legsBlocked) + woods + foe.unsteadiness,
        woods,
      });
    }
    this.contacts.set(key, contacts);
    return contacts;
  }

  /** What a way of moving does to both sides' target numbers and to the heat. */
  private effectsOf({ gait, hexes, hex, elevation }: Ending): { unsteadiness: number; evasion: number; heat: number } {
    const key = (hexes * GAITS.length + GAITS.indexOf(gait)) * 2 + Number(elevation > 0);
    let effects = this.gaits.get(key);
    if (!effects) {
      const unit = this.ghostAt({ hex, elevation });
      const { moved, ledger } = this;
      [ledger.gait, ledger.hexes, ledger.mp] = [gait, hexes, hexes];
      effects = {
        unsteadiness: total(attackerMovement(moved, unit)),
        evasion: total(targetMovement(moved, unit)),
        // It will want to fire about as much as its heat sinks can take.
        heat: tracksHeat(unit) ? heatCost(unit, heatForecast(moved, unit, 0.8 * unit.heatSinks)) : 0,
      };
      this.gaits.set(key, effects);
    }
    return effects;
  }

  /** Towards the nearest foe that it can shoot, or else along its way. */
  bestFacing(position: Position): number {
    const key = positionKey(position);
    const facing = this.facings.get(key) ?? this.findFacing(position);
    this.facings.set(key, facing);
    return facing;
  }

  private findFacing(position: Position): number {
    let nearest: Contact | undefined;
    for (const contact of this.contactsAt(position)) {
      const { range, ourShare, foe } = contact;
      if (ourShare > 0 && range <= foe.ours.reach && range < (nearest?.range ?? Infinity)) nearest = contact;
    }
    return nearest?.direction ?? downhill(this.approach, position.hex);
  }

  /** The damage that it can expect to deal from there, less the damage that it fears and the way still to go. */
  score(ending: Ending): number {
    const { unsteadiness, evasion, heat } = this.effectsOf(ending);
    const faces = isCarrier(this.unit);
    let [dealt, taken] = [0, 0];
    for (const contact of this.contactsAt(ending)) {
      const { foe, range } = contact;
      const away = faces ? hexsidesBetween(ending.facing, contact.direction) : 0;
      let ours = contact.ourShare && contact.ourShare * foe.ours.at(range, contact.ourModifier + unsteadiness);
      let theirs = contact.theirShare && contact.theirShare * foe.theirs.at(range, contact.theirModifier + evasion);
      if (foe.stride > 0) {
        // A foe that has yet to move is as likely to close in as to stay.
        const closer = Math.max(1, range - foe.stride);
        ours = 0.4 * (ours + 0.5 * foe.ours.at(closer, foe.evasion + unsteadiness));
        theirs = 0.5 * (theirs + foe.theirs.at(closer, contact.woods + foe.unsteadiness + evasion));
      }
      const bears = clamp(1.6 - 0.6 * (away - this.twist), 0, 1) - 0.05 * away;
      dealt = Math.max(dealt, ours * foe.stake * bears);
      taken += theirs * (away === 3 ? 1.4 : 1);
    }
    // BT-L3: a carrier cannot fire into its own hex, so there it has gone too far.
    const hexesToGo = this.approach(ending.hex, ending.elevation) || (faces ? 2 : 0);
    const way = hexesToGo + (faces ? 0.7 * hexsidesBetween(ending.facing, this.bestFacing(ending)) : 0);
    return dealt - this.caution * taken - this.eagerness * way - heat - ROLL_COST * ending.rolls;
  }
}
