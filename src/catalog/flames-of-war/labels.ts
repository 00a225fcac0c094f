import type { Phrase } from "../../rules/core/text";
import { stableId } from "../ids";
import { TEAM_IDS, teamLabel } from "./arsenal";
import { PLATOON_IDS, platoonLabel } from "./companies";
import { WEAPON_IDS, weaponLabel } from "./weapons";

const LABELS = new Map<string, Phrase>([
  ...WEAPON_IDS.map((id) => [`fow-weapon-${id}`, weaponLabel(id)] as const),
  ...TEAM_IDS.map((id) => [`fow-team-${id}`, teamLabel(id)] as const),
  ...PLATOON_IDS.map((id) => [`fow-platoon-${id}`, platoonLabel(id)] as const),
]);

/** The name of the weapon, team or platoon with this `catalogId`, for each viewer to read in their own language. */
export function catalogLabel(catalogId: string): Phrase | undefined {
  return LABELS.get(catalogId);
}

/** The same for an entry of a compendium, of which a list knows only the id. */
export function entryLabel(entryId: string): Phrase | undefined {
  return [...LABELS].find(([catalogId]) => stableId(catalogId) === entryId)?.[1];
}
