// The points at which gear changes the rules. A family declares the ones that it needs.
import type { Modifier } from "../../core/modifiers";
import type { Refusal } from "../../core/refusal";
import type { Context } from "../context";
import type { Hex } from "../map/hex";
import type { Battle } from "../model/battle";
import type { Ammo, Gear, Weapon } from "../model/gear";
import type { StrikeKind } from "../model/requests";
import type { Mech, Target, Unit } from "../model/unit";

/** One weapon laid on one target. */
export interface Firing {
  attacker: Unit;
  /** With the figures of its load, and of the water that it is in. */
  weapon: Weapon;
  ammo: Ammo | null;
  target: Target;
}

export interface Guidance {
  modifier: Modifier;
  /** The hexes in which an enemy's jamming cancels it. */
  jammedIn(): Hex[];
}

/** An attack that deals damage: with a weapon, or without one. */
export interface Blow {
  attacker: Unit;
  by: Weapon | StrikeKind;
}

export interface Speed {
  walk: number;
  run: number;
  jump: number;
  fly: number;
  swim: number;
}

export interface GearFamily {
  /** Why this gear cannot be used on this target. */
  refusal?(battle: Battle, firing: Firing): Refusal | null;
  /** Terms of a shot's target number. */
  toHit?(battle: Battle, firing: Firing): Modifier[];
  /** What steers missiles. Only one kind of guidance counts. */
  guidance?(firing: Firing, indirect: boolean): Guidance | null;
  /** Whether it jams this unit's electronics in any of these hexes. */
  jams?(battle: Battle, victim: Unit, hexes: () => Hex[]): boolean;
  /** Meets a shot that has hit, and gives terms of its cluster roll. */
  defend?(context: Context, firing: Firing, target: Unit): Modifier[];
  /** Does what a hit does instead of damage, and then says so with true. */
  hit?(context: Context, firing: Firing, target: Unit | null): boolean;
  /** Whether the limb that fires this weapon may still strike (BT-P1). */
  leavesLimbFree?(weapon: Weapon): boolean;
  /** One group of the attacker's damage, as this gear changes it. */
  damage?(blow: Blow, amount: number): number;
  /** What it adds to the unit's own MP. */
  mp?(unit: Unit): Partial<Omit<Speed, "run">>;
  /** What it adds in the Heat Phase. Heat that it sheds is negative. */
  heat?(battle: Battle, mech: Mech): number;
  /** What follows when a critical hit strikes this gear, besides its loss. */
  criticalHit?(unit: Unit, gear: Gear): { explosion: number } | null;
  /** What one attack leaves on the target that changes the next. The odds keep such cases apart. */
  remembers?(battle: Battle, target: Unit): string;
}
