import { at, stepValue, type Steps } from "../../core/numbers";
import type { CarrierArmor } from "../model/construction";
import { hasMarked, type Item } from "./items";
import { termName, times, type Term } from "./sum";

const MOVEMENT_MODIFIERS: Steps = [
  [3, 1],
  [5, 2],
  [7, 3],
  [10, 4],
  [18, 5],
  [25, 6],
];

export const modifierAt = (mp: number): number => stepValue(MOVEMENT_MODIFIERS, mp);

/** BT-BV4: the best target movement modifier that a unit can earn. */
export function bestModifier(run: number, jump: number, swim = 0): number {
  return Math.max(modifierAt(run), jump > 0 ? modifierAt(jump) + 1 : 0, modifierAt(swim));
}

/** `more` is what concealment adds to the factor. */
export function evasion(modifier: number, more = 0): Term {
  return times("BT-BV4", termName(more > 0 ? "evasionAndMore" : "evasion", { modifier }), 1 + modifier / 10 + more);
}

export function speedFactor(mp: number): Term {
  return times("BT-BV5", termName("speed", { mp }), Math.round(100 * (0.5 + mp / 10) ** 1.2) / 100);
}

export const ARMOR_POINT = 2.5;
export const STRUCTURE_POINT = 1.5;

const ARMOR_FACTORS: Partial<Record<CarrierArmor, number>> = {
  hardened: 2,
  reactive: 1.5,
  reflective: 1.5,
  ballisticReinforced: 1.5,
  ferroLamellor: 1.2,
  antiPenetrative: 1.2,
  heatDissipating: 1.1,
  commercial: 0.5,
};

/** BT-BV9: it adds to the factors of both armor and structure. */
export const blueShield = (items: readonly Item[]): number => (hasMarked(items, "blueShield") ? 0.2 : 0);

export const armorFactor = (kind: CarrierArmor, items: readonly Item[]): number =>
  (ARMOR_FACTORS[kind] ?? 1) + blueShield(items);

export const MODULAR_ARMOR_POINTS = 10;

/** BT-BV31: a row for each Gunnery, a column for each Piloting, Driving or anti-'Mech skill. */
const SKILL_FACTORS = [
  [2.42, 2.31, 2.21, 2.1, 1.93, 1.75, 1.68, 1.59, 1.5],
  [2.21, 2.11, 2.02, 1.92, 1.76, 1.6, 1.54, 1.46, 1.38],
  [1.93, 1.85, 1.76, 1.68, 1.54, 1.4, 1.35, 1.28, 1.21],
  [1.66, 1.58, 1.51, 1.44, 1.32, 1.2, 1.16, 1.1, 1.04],
  [1.38, 1.32, 1.26, 1.2, 1.1, 1, 0.95, 0.9, 0.85],
  [1.31, 1.19, 1.13, 1.08, 0.99, 0.9, 0.86, 0.81, 0.77],
  [1.24, 1.12, 1.07, 1.02, 0.94, 0.85, 0.81, 0.77, 0.72],
  [1.17, 1.06, 1.01, 0.96, 0.88, 0.8, 0.76, 0.72, 0.68],
  [1.1, 0.99, 0.95, 0.9, 0.83, 0.75, 0.71, 0.68, 0.64],
];

export function skillFactor(gunnery: number, piloting: number): Term {
  return times("BT-BV31", termName("skills", { gunnery, piloting }), at(at(SKILL_FACTORS, gunnery), piloting));
}
