// How the weapon tables are written, and how their rows become catalog entries.
import type { GearData } from "../../rules/battletech/model/gear";
import { phrase, type Phrase } from "../../rules/core/text";
import { ammunition, type Load } from "./ammunition";
import { clanLabel, entry, type CatalogEntry, type GearName, type Wearer } from "./entry";

export type Figures = Partial<GearData<"weapon">>;

/** A caliber, a rack or a laser's size; null for a weapon that comes in one size. */
export type Size = number | "micro" | "small" | "medium" | "large" | null;
export type Ranges = readonly [minimum: number, short: number, medium: number, long: number];

/** With 0 shots to the ton, the weapon needs no ammunition. */
export type Row = readonly [
  size: Size,
  slots: number,
  heat: number,
  damage: number,
  ranges: Ranges,
  shots?: number,
  figures?: Figures,
];

export interface Family {
  name: GearName;
  rows: readonly Row[];
  /** The rows that the Clans build differently. */
  clan?: readonly Row[];
  /** What every size has in common. */
  figures?: Figures;
  /** Its kinds of ammunition, if there is more than the standard load. */
  loads?: readonly Load[];
  /** It also comes as a one-shot launcher. */
  oneShotToo?: boolean;
}

function slugOf(name: GearName, size: Size): string {
  if (typeof size === "string") return name.replace(/(x-)?(pulse-)?laser$/, `${size}-$&`);
  return size === null ? name : `${name}-${size}`;
}

function labelOf(name: GearName, size: Size): Phrase {
  if (size === null) return phrase(`gear.name.${name}`);
  return phrase(`gear.name.${name}`, { size: typeof size === "number" ? size : phrase(`gear.size.${size}`) });
}

function figuresOf(family: Family, [size, slots, heat, damage, ranges, , figures]: Row): Figures {
  const [minimumRange, shortRange, mediumRange, longRange] = ranges;
  const salvo = family.figures?.kind === "missile" || family.figures?.kind === "cluster";
  const rack = salvo && typeof size === "number" ? size : 1;
  return { slots, heat, damage, rack, minimumRange, shortRange, mediumRange, longRange, ...family.figures, ...figures };
}

function rowEntries(wearer: Wearer, family: Family, row: Row, clan: boolean): CatalogEntry[] {
  const [size, , , , , shots = 0] = row;
  const [prefix, slug] = [wearer === "suit" ? "ba-" : "", slugOf(family.name, size)];
  const id = `${prefix}${clan ? "clan-" : ""}${slug}`;
  const label = clan ? clanLabel(labelOf(family.name, size)) : labelOf(family.name, size);
  const figures = figuresOf(family, row);
  const weapon = entry("weapon", wearer, id, label, { ...figures, ammoFamily: shots ? prefix + slug : "" });
  const entries: CatalogEntry[] = [weapon];
  if (family.oneShotToo) {
    const oneShot = phrase("gear.oneShot", { name: label });
    entries.push(entry("weapon", wearer, `${id}-os`, oneShot, { ...figures, oneShot: true }));
  }
  // A Clan weapon shares its twin's ammunition unless a ton of it holds more.
  const shared = clan && family.rows.some((twin) => twin[0] === size && twin[5] === shots);
  return shots && !shared ? [...entries, ...ammunition(weapon, shots, family.loads)] : entries;
}

export function weaponEntries(wearer: Wearer, families: readonly Family[]): CatalogEntry[] {
  return families.flatMap((family) => [
    ...family.rows.flatMap((row) => rowEntries(wearer, family, row, false)),
    ...(family.clan ?? []).flatMap((row) => rowEntries(wearer, family, row, true)),
  ]);
}
