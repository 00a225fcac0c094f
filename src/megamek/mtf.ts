import { squash } from "../catalog/battletech/spelling";
import type { MechLocation } from "../rules/battletech/model/gear";
import { Fields } from "./fields";
import { excerpt, Refused } from "./refusal";

/** The headings of the slot tables. A quad's front legs are its arms. */
export const TABLE_HEADINGS: Record<MechLocation, readonly string[]> = {
  HD: ["Head"],
  CT: ["Center Torso"],
  LT: ["Left Torso"],
  RT: ["Right Torso"],
  LA: ["Left Arm", "Front Left Leg"],
  RA: ["Right Arm", "Front Right Leg"],
  LL: ["Left Leg", "Rear Left Leg"],
  RL: ["Right Leg", "Rear Right Leg"],
};

export interface Mtf {
  /** A slot table and the summary of weapons are fields of many lines. */
  fields: Fields;
  /** The heading of the list that runs to the end of the file, if one does. */
  lastList: string | undefined;
}

const LISTS = new Set([...Object.values(TABLE_HEADINGS).flat(), "Weapons"].map(squash));
const HEADER_KEY = /^(config|techbase|chassis|model|clanname|mul id|generator|era|source|rules level|mass) ?:/i;
/** Colons that belong to a line of a list. */
const LIST_COLON = /, ?ammo ?:|: ?(size|omni|shots)|commsgear:/i;

/** Old files give the chassis and the model, if there is one, as bare lines under the version. */
function withNamedHeader(lines: readonly string[]): readonly string[] {
  const [version = "", chassis, model, ...rest] = lines;
  if (!/^version ?:/i.test(version) || !chassis || !model || HEADER_KEY.test(chassis)) return lines;
  return [`chassis:${chassis}`, HEADER_KEY.test(model) ? model : `model:${model}`, ...rest];
}

export function readMtf(lines: readonly string[]): Mtf {
  const fields = new Fields();
  let list: { heading: string; lines: string[] } | undefined;
  for (const line of withNamedHeader(lines)) {
    const colon = line.indexOf(":");
    if (colon < 0 || (list && LIST_COLON.test(line))) {
      list?.lines.push(line);
      continue;
    }
    const [key, value] = [excerpt(line.slice(0, colon)), line.slice(colon + 1).trim()];
    list = LISTS.has(squash(key)) ? { heading: key, lines: [] } : undefined;
    fields.add(key, list?.lines ?? [value]);
  }
  if (fields.isRepeated("Config") && fields.isRepeated("Mass")) throw new Refused("severalInOne");
  return { fields, lastList: list?.heading };
}
