import { writable } from "../data/documents";
import { notify } from "../notices";
import { t } from "../text";
import { REFITS, wargameOfActor, type Action } from "../wargame";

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
