import type { UnitSource } from "../../rules/battletech/model/unit";
import { each } from "../../rules/core/schema";
import { phrase, type Phrase } from "../../rules/core/text";
import { english } from "../english";
import { STARTER_CARRIERS } from "./starter-carriers";
import { STARTER_TROOPS } from "./starter-troops";

const DESIGNS = { ...STARTER_TROOPS, ...STARTER_CARRIERS };

export type StarterId = keyof typeof DESIGNS;

export function starterLabel(id: StarterId): Phrase {
  return phrase(`starter.${id}`);
}

/** Each call gives a fresh unit, named in English. */
export const STARTER_UNITS = each(
  Object.keys(DESIGNS) as StarterId[],
  (id) => (): UnitSource => DESIGNS[id](english(starterLabel(id))),
);
