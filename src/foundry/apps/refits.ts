import { REFITS } from "../../rules/core/refits";
import { notify } from "../base/notices";
import { t } from "../base/text";
import { wargameOfActor, type Action } from "../base/wargame";
import { writable } from "../data/documents";

const ICONS = { repair: "wrench", rearm: "box", replace: "user-plus" };

/** Repair, Rearm and Replace losses, for one unit or a whole force. Only those with something to do are offered. */
export function refitActions(actors: Actor[], idPrefix = "refit"): Action[] {
  return REFITS.flatMap((refit) => {
    const needy = actors.filter((actor) => actor.isOwner && wargameOfActor(actor)?.refit(actor, refit));
    const run = async (): Promise<void> => {
      for (const actor of needy)
        await writable(actor).update({ system: { state: wargameOfActor(actor)?.refit(actor, refit) } });
      notify("info", "notice.refitted", {
        refit: t(`refit.${refit}`),
        names: needy.map(({ name }) => name).join(", "),
      });
    };
    return needy.length > 0 ? { id: `${idPrefix}:${refit}`, label: t(`refit.${refit}`), icon: ICONS[refit], run } : [];
  });
}
