// What 'Mechs and vehicles share: weapons with their add-ons, ammunition and defensive equipment.
import { sum } from "../../core/numbers";
import type { Location } from "../model/gear";
import { hasMarked, is, isWeapon, itemsIn, marked, type Item } from "./items";
import type { AddOnMark } from "./prices";
import { plus, termName, type Term } from "./sum";

export interface RatedWeapon {
  item: Item;
  label: Term["label"];
  value: number;
  heat: number;
}

interface AddOn {
  suits(weapon: Item): boolean;
  factor?: number;
  heat?: number;
}

/** BT-BV6 and BT-BV15. */
const ADD_ONS: Record<AddOnMark, AddOn> = {
  artemis4: { suits: (weapon) => is(weapon, "takesArtemis"), factor: 1.2 },
  artemis5: { suits: (weapon) => is(weapon, "takesArtemis"), factor: 1.3 },
  apollo: { suits: (weapon) => is(weapon, "mrm"), factor: 1.15 },
  capacitor: { suits: (weapon) => is(weapon, "ppc"), heat: 5 },
  insulator: { suits: (weapon) => is(weapon, "laser"), heat: -1 },
  pulseModule: { suits: (weapon) => is(weapon, "laser") && !is(weapon, "pulse"), factor: 1.15, heat: 2 },
};

const addOnOf = ({ marks }: Item): AddOn | undefined =>
  Object.entries(ADD_ONS).find(([mark]) => marks.includes(mark as AddOnMark))?.[1];

const reaches = (from: Location, to: Location): boolean => from === "body" || (from === "HD" && to === "CT");

/** BT-BV6: each weapon's add-on, which serves the first that suits it and has none. */
export function addOnsOf(items: readonly Item[]): Map<Item, Item> {
  const served = new Map<Item, Item>();
  for (const item of items) {
    const addOn = addOnOf(item);
    const free = addOn ? items.filter((weapon) => addOn.suits(weapon) && !served.has(weapon)) : [];
    const { location } = item.gear;
    const weapon = itemsIn(free, location)[0] ?? free.find(({ gear }) => reaches(location, gear.location));
    if (weapon) served.set(weapon, item);
  }
  return served;
}

const GUNS_IN_ARRAY = 4;

function arrayValue(array: Item, items: readonly Item[]): number {
  const alike = itemsIn(items, array.gear.location).filter(({ amount }) => amount === array.amount);
  const first = marked(alike, "array").indexOf(array) * GUNS_IN_ARRAY;
  const guns = marked(alike, "mg").slice(first, first + GUNS_IN_ARRAY);
  return 0.67 * sum(guns.map(({ value }) => value));
}

export const isAimed = (weapon: Item, items: readonly Item[]): boolean =>
  is(weapon, "direct") && hasMarked(items, "computer");

/** BT-BV6. `enhanced` are the arms that have an actuator enhancement system. */
export function ratedWeapons(items: readonly Item[], enhanced: readonly Location[] = []): RatedWeapon[] {
  const addOns = addOnsOf(items);
  const weapons = items.filter((item) => isWeapon(item) && !is(item, "defensive"));
  return weapons.map((item) => {
    const fitted = addOns.get(item);
    const addOn = fitted && addOnOf(fitted);
    let value = is(item, "array") ? arrayValue(item, items) : item.value;
    if (enhanced.includes(item.gear.location)) value *= 1.25;
    if (hasMarked(items, "drone")) value *= 0.8;
    if (fitted && is(fitted, "capacitor")) value += item.amount;
    value *= addOn?.factor ?? 1;
    if (isAimed(item, items)) value *= 1.25;
    const heat = addOn?.heat ? Math.max(1, item.heat + addOn.heat) : item.heat;
    const label = fitted ? termName("fitted", { name: item.label, addOn: fitted.label }) : item.label;
    return { item, label, value, heat };
  });
}

export function halved(weapon: RatedWeapon, why: "weakerArc" | "overheating"): RatedWeapon {
  return { ...weapon, value: weapon.value / 2, label: termName(why, { name: weapon.label }) };
}

/** BT-BV14 and BT-BV21. Weapons in neither arc count in full. */
export function halveWeakerArc(weapons: RatedWeapon[], arcOf: (item: Item) => "front" | "rear" | null): RatedWeapon[] {
  const totalIn = (arc: string): number => sum(weapons.map(({ item, value }) => (arcOf(item) === arc ? value : 0)));
  const weaker = totalIn("rear") > totalIn("front") ? "front" : "rear";
  return weapons.map((weapon) => (arcOf(weapon.item) === weaker ? halved(weapon, "weakerArc") : weapon));
}

/** BT-BV7: bins are worth no more than the weapons that they feed. */
export function ammunitionValue(items: readonly Item[]): number {
  const totalOf = (type: string, group: string): number =>
    sum(items.map((item) => (item.gear.type === type && item.group === group ? item.value : 0)));
  const groups = new Set(items.map(({ group }) => group).filter(Boolean));
  return sum([...groups].map((group) => Math.min(totalOf("ammo", group), totalOf("weapon", group))));
}

export const offensiveItems = (items: readonly Item[]): Item[] => items.filter((item) => !is(item, "defensive"));

export const offensiveEquipment = (items: readonly Item[]): Item[] =>
  offensiveItems(items).filter((item) => item.gear.type === "equipment" && !isWeapon(item));

export function defensiveEquipment(items: readonly Item[]): Term[] {
  const defensive = marked(items, "defensive");
  return [
    ...defensive.filter(({ gear }) => gear.type !== "ammo").map(({ label, value }) => plus("BT-BV8", label, value)),
    plus("BT-BV8", "ammunition", ammunitionValue(defensive)),
  ];
}
