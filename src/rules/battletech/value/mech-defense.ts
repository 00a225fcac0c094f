// BT-BV11 and BT-BV12.
import { stepValue, sum, type Steps } from "../../core/numbers";
import { armorLeft, faceOf, INWARD, isLeg, isLocationDestroyed, isTorso, structureLeft } from "../anatomy/mech";
import { MECH_LOCATIONS, type MechLocation } from "../model/gear";
import type { Mech } from "../model/unit";
import {
  ARMOR_POINT,
  armorFactor,
  bestModifier,
  blueShield,
  evasion,
  MODULAR_ARMOR_POINTS,
  STRUCTURE_POINT,
} from "./factors";
import { hasMarked, is, itemsIn, marked, type Item } from "./items";
import type { MechMotion } from "./mech-motion";
import { plus, termName, totalOf, type Term } from "./sum";
import { addOnsOf, defensiveEquipment } from "./weapons";

/** By the engine's slots in one side torso. */
const ENGINE_FACTORS: Steps = [
  [1, 0.825],
  [2, 0.75],
  [3, 0.5],
  [6, 0.25],
];
const STRUCTURE_FACTORS: Record<Mech["structure"], number> = { standard: 1, composite: 0.5, reinforced: 2 };
/** So many engine slots are lost with a side torso that CASE cannot save the 'Mech. */
const FATAL_ENGINE_SLOTS = 3;

const standing = (mech: Mech): MechLocation[] => MECH_LOCATIONS.filter((place) => !isLocationDestroyed(mech, place));

function armorPoints(mech: Mech, location: MechLocation, items: readonly Item[]): number {
  const rear = isTorso(location) ? armorLeft(mech, faceOf(location, true)) : 0;
  const modular = MODULAR_ARMOR_POINTS * marked(itemsIn(items, location), "modularArmor").length;
  return armorLeft(mech, location) + rear + modular;
}

function locationFactor(mech: Mech, location: MechLocation, items: readonly Item[]): number {
  const kind = mech.patchwork.find((patch) => patch.location === location)?.armorKind ?? mech.armorKind;
  const here = itemsIn(items, location);
  const repair = hasMarked(here, "harjel3") ? 1.2 : hasMarked(here, "harjel2") ? 1.1 : 1;
  const guardsPilot = location === "CT" && mech.cockpit === "torsoMounted";
  return armorFactor(kind, items) * repair * (guardsPilot ? 2 : 1);
}

function armor(mech: Mech, items: readonly Item[]): Term {
  const points = sum(standing(mech).map((place) => armorPoints(mech, place, items)));
  const weighted = standing(mech).map((place) => armorPoints(mech, place, items) * locationFactor(mech, place, items));
  return plus("BT-BV9", termName("armor", { points }), ARMOR_POINT * sum(weighted));
}

function structure(mech: Mech, items: readonly Item[]): Term {
  const points = sum(standing(mech).map((place) => structureLeft(mech, place)));
  const kind = (mech.industrial ? 0.5 : STRUCTURE_FACTORS[mech.structure]) + blueShield(items);
  const engine = stepValue(ENGINE_FACTORS, mech.engineSideSlots, 1);
  return plus("BT-BV11", termName("structure", { points }), points * STRUCTURE_POINT * kind * engine);
}

const gyroValue = (mech: Mech): number => mech.tons * (mech.heavyDutyGyro ? 1 : 0.5);

function armoredSlots(mech: Mech, items: readonly Item[]): number {
  const perSlot = (value: number): number => (value > 0 ? value / 20 : 5);
  const worth = new Map(items.map((item) => [item, item.value]));
  for (const [weapon, addOn] of addOnsOf(items)) {
    if (is(addOn, "capacitor")) for (const part of [weapon, addOn]) worth.set(part, weapon.value + weapon.amount);
  }
  const gear = [...worth].map(([{ gear }, value]) =>
    gear.armored ? (gear.slots + gear.splitSlots) * perSlot(value) : 0,
  );
  const gyro = mech.armoredGyro ? mech.gyroSlots * perSlot(gyroValue(mech)) : 0;
  return sum(gear) + gyro + mech.armoredParts * perSlot(0);
}

function isExposed(mech: Mech, location: MechLocation, items: readonly Item[]): boolean {
  const here = itemsIn(items, location);
  if (hasMarked(here, "case2")) return false;
  if (location === "HD" || location === "CT" || isLeg(mech, location)) return true;
  const hasCase = mech.clan || hasMarked(here, "case");
  if (isTorso(location)) return !hasCase || mech.engineSideSlots >= FATAL_ENGINE_SLOTS;
  return !hasCase && isExposed(mech, INWARD[location] ?? "CT", items);
}

function explosives(mech: Mech, items: readonly Item[]): number {
  const exposed: string[] = MECH_LOCATIONS.filter((location) => isExposed(mech, location, items));
  const addOns = addOnsOf(items);
  const costs = items.map((item) => {
    const { location, slots, splitLocation, splitSlots } = item.gear;
    const count = (exposed.includes(location) ? slots : 0) + (exposed.includes(splitLocation ?? "") ? splitSlots : 0);
    const addOn = addOns.get(item);
    if (is(item, "hvac")) return Math.min(1, count);
    if (is(item, "volatile") || (addOn && is(addOn, "capacitor"))) return count;
    return is(item, "explosive") ? 15 * count : 0;
  });
  const shield = hasMarked(items, "blueShield") ? exposed.filter((location) => location !== "HD").length : 0;
  return sum(costs) + shield;
}

export const hasStealthArmor = (mech: Mech): boolean =>
  [mech, ...mech.patchwork].some(({ armorKind }) => armorKind === "stealth");

function targetModifier(mech: Mech, items: readonly Item[], { run, jump, swim }: MechMotion): number {
  let modifier = bestModifier(run, jump, swim);
  if (hasStealthArmor(mech) || hasMarked(items, "nullSignature")) modifier += 2;
  if (hasMarked(items, "chameleon")) modifier += 2;
  if (hasMarked(items, "voidSignature") && modifier <= 3) return modifier === 3 ? 4 : 3;
  return modifier;
}

export function mechDefense(mech: Mech, items: readonly Item[], motion: MechMotion): Term[] {
  const terms = [
    armor(mech, items),
    structure(mech, items),
    plus("BT-BV11", "gyro", gyroValue(mech)),
    ...defensiveEquipment(items),
    plus("BT-BV11", "armoredSlots", armoredSlots(mech, items)),
  ];
  // The rating never falls below 1.
  const penalty = Math.min(explosives(mech, items), totalOf(terms) - 1);
  return [...terms, plus("BT-BV12", "explosives", -penalty), evasion(targetModifier(mech, items, motion))];
}
