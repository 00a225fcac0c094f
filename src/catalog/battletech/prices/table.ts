// How the price tables are written, and how a name is found in them.
import type { Mark, Price } from "../../../rules/battletech/value/prices";
import type { Owner } from "../recognise";
import { keyOf, readings, squash } from "../spelling";

/** Bars separate an item's names. "Clan " before them marks what the Inner Sphere builds differently. */
type PriceRow = readonly [names: string, value: number, slots?: number, heat?: number, ammo?: number, amount?: number];

export interface PriceFamily {
  marks: readonly Mark[];
  rows: readonly PriceRow[];
}

export interface Listing extends Price {
  /** On a 'Mech, or 0 if that varies. */
  slots: number;
  /** The value of a ton of its ammunition, or of a suit's salvo. */
  ammo: number;
}

export class PriceTable {
  readonly #listings = new Map<string, Listing>();

  constructor(families: readonly PriceFamily[], key: (name: string) => string = (name) => keyOf(squash(name))) {
    for (const { marks, rows } of families) {
      for (const [names, value, slots = 0, heat = 0, ammo = 0, amount = 0] of rows) {
        const keys = names
          .replace(/^Clan /, "")
          .split("|")
          .map(key);
        // A prototype fires the ammunition of the weapon that it led to.
        const group = keys[0]?.replace(/prototype$/, "") ?? "";
        const listing = { value, slots, heat, ammo, amount, marks, group };
        for (const each of keys) this.#listings.set(`${names.startsWith("Clan ")} ${each}`, listing);
      }
    }
  }

  get(key: string, clan = false): Listing | undefined {
    return this.#listings.get(`${clan} ${key}`) ?? this.#listings.get(`${!clan} ${key}`);
  }

  /** BT-BV3: a one-shot launcher has a fifth of the value and a quarter of the heat, and no bin feeds it. */
  #oneShot(key: string, clan: boolean): Listing | undefined {
    const launcher = /(?<=\d|narc)(i?os|oneshot)$/.test(key) && this.get(key.replace(/(i?os|oneshot)$/, ""), clan);
    return launcher
      ? { ...launcher, value: Math.round(launcher.value / 5), heat: launcher.heat / 4, group: "" }
      : undefined;
  }

  find(squashed: string, owner: Pick<Owner, "clan">): Listing | undefined {
    for (const { key, clan = owner.clan } of readings(squashed)) {
      const listing = this.get(key, clan) ?? this.#oneShot(key, clan);
      if (listing) return listing;
    }
    return undefined;
  }
}
