import type { RosterEntry } from "../base/wargame";
import { openSheet } from "./sheet";

export const isSelected = ({ tokens }: RosterEntry): boolean => tokens.some((token) => token.object?.controlled);

const present = ({ tokens, absent }: RosterEntry): TokenDocument[] =>
  tokens.filter((token) => !absent?.includes(token));

export function select(unit: RosterEntry): undefined {
  canvas.tokens?.releaseAll();
  for (const token of present(unit)) token.object?.control({ releaseOthers: false });
}

/** A click on a unit's name selects it, or opens its sheet if it is selected already. Another's unit is targeted. */
export function pick(unit: RosterEntry): undefined {
  if (!unit.actor.isOwner) present(unit)[0]?.object?.setTarget(true, { releaseOthers: true });
  else if (present(unit).every((token) => token.object?.controlled)) openSheet(unit.actor);
  else select(unit);
}
