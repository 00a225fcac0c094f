import { named, type Named } from "../../core/text";
import type { Gear, Location } from "../model/gear";
import type { Unit } from "../model/unit";
import { isWorking, shotsLeft, shotsSpent } from "../units/gear";
import type { Mark, Price, PriceList } from "./prices";

/** A piece of gear that still works, with its figures. */
export interface Item extends Price {
  gear: Gear;
  label: Named;
}

const WORTHLESS: Price = { value: 0, heat: 0, group: "", marks: [], amount: 0 };

/** The share of its worth that firing has left it. */
function unspent(unit: Unit, gear: Gear): number {
  if (gear.type === "ammo") return gear.shots > 0 ? shotsLeft(unit, gear) / gear.shots : 0;
  return gear.type === "weapon" && gear.oneShot && shotsSpent(unit, gear) > 0 ? 0 : 1;
}

export function itemsOf(unit: Unit, prices: PriceList): Item[] {
  return unit.gear
    .filter((gear) => isWorking(unit, gear) && unspent(unit, gear) > 0)
    .map((gear) => {
      const price = prices.ofGear(unit, gear) ?? WORTHLESS;
      return { ...price, value: price.value * unspent(unit, gear), gear, label: named(gear) };
    });
}

export const is = ({ marks }: Price, ...wanted: Mark[]): boolean => wanted.some((mark) => marks.includes(mark));

export const marked = (items: readonly Item[], ...marks: Mark[]): Item[] => items.filter((item) => is(item, ...marks));

export const hasMarked = (items: readonly Item[], ...marks: Mark[]): boolean =>
  items.some((item) => is(item, ...marks));

export const itemsIn = (items: readonly Item[], location: Location): Item[] =>
  items.filter(({ gear }) => gear.location === location);

/** Vibroblades and machine gun arrays are rated as weapons, though they are equipment in play. */
export const isWeapon = (item: Item): boolean => item.gear.type === "weapon" || item.heat > 0 || is(item, "array");
