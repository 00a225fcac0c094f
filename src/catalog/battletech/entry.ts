import * as v from "valibot";
import { GEAR_SCHEMAS, type GearData, type GearType } from "../../rules/battletech/model/gear";
import { phrase, type Phrase, type TextKey } from "../../rules/core/text";
import { english } from "../english";

export type Wearer = "suit" | "carrier";

export type CatalogEntry<Types extends GearType = GearType> = {
  [T in Types]: { id: string; label: Phrase; name: string; type: T; for: Wearer; system: GearData<T> };
}[Types];

type After<Key, Prefix extends string> = Key extends `${Prefix}${infer Rest}` ? Rest : never;

/** Names a piece of gear, or a family that comes in sizes, in the language files. */
export type GearName = After<TextKey, "gear.name.">;

export function entry<T extends GearType>(
  type: T,
  wearer: Wearer,
  id: string,
  label: Phrase,
  data: Partial<GearData<T>>,
): CatalogEntry<T> {
  const system = v.parse(GEAR_SCHEMAS[type], { ...data, catalogId: id });
  return { id, label, name: english(label), type, for: wearer, system } as CatalogEntry<T>;
}

/** Only gear that the Inner Sphere builds differently is marked as Clan. */
export function clanLabel(name: Phrase): Phrase {
  return phrase("gear.clan", { name });
}
