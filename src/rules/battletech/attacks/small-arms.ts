import * as v from "valibot";
import { at } from "../../core/numbers";
import { each } from "../../core/schema";
import { weaponSchema, type Weapon } from "../model/gear";
import { PLATOON_WEAPONS, type PlatoonWeapon } from "../model/profiles";
import type { Infantry, Unit } from "../model/unit";

/** BT-I2: the modifier at range 0, 1, 2… */
const RANGE_MODIFIERS: Record<PlatoonWeapon, readonly number[]> = {
  ballistic: [-2, 0, 2, 4],
  energy: [-2, 0, 0, 2, 2, 4, 4],
  machineGun: [-2, 0, 2, 4],
  srm: [-1, 0, 0, 2, 2, 4, 4],
  lrm: [-1, 0, 0, 0, 2, 2, 2, 4, 4, 4],
  flamer: [-1, 0, 2, 4],
};

/** BT-I2: the damage of 1 to 30 troopers who hit. */
// prettier-ignore
const DAMAGE: Record<PlatoonWeapon, readonly number[]> = {
  ballistic: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 14, 14, 15, 15, 16],
  energy: [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8],
  machineGun: [1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 15, 15, 16, 16, 17],
  srm: [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15],
  lrm: [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 9, 9, 10, 10, 11, 11, 11, 12, 12, 13],
  flamer: [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 12, 13, 13, 14, 14],
};

/** BT-I4: a suit's anti-personnel weapon counts as a ballistic rifle. */
const rowOf = (unit: Unit): PlatoonWeapon => (unit.type === "infantry" ? unit.weapon : "ballistic");

export const smallArmsRanges = (unit: Unit): readonly number[] => RANGE_MODIFIERS[rowOf(unit)];

export const smallArmsDamage = (unit: Unit, troopers: number): number => at(DAMAGE[rowOf(unit)], troopers - 1);

export const PLATOON_WEAPON_ID = "platoon";
const SMALL_ARMS = v.parse(weaponSchema, { kind: "antiPersonnel" });

function weaponOfKind(kind: PlatoonWeapon): Weapon {
  const longRange = RANGE_MODIFIERS[kind].length - 1;
  const ranges = { shortRange: longRange / 3, mediumRange: (longRange * 2) / 3, longRange };
  const traits: Weapon["traits"] = kind === "flamer" ? ["flamer"] : [];
  return { ...SMALL_ARMS, ...ranges, traits, type: "weapon", id: PLATOON_WEAPON_ID, name: "" };
}

const WEAPONS = each(PLATOON_WEAPONS, weaponOfKind);

/** A platoon has no items; its one attack is made to look like a weapon so that it takes the same road. */
export const platoonWeapon = (platoon: Infantry): Weapon => WEAPONS[platoon.weapon];
