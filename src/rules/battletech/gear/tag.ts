import { named } from "../../core/text";
import { openLedger } from "../model/battle";
import type { GearFamily } from "./family";

/** BT-E1: a hit spots the target for indirect fire. */
export const TAG: GearFamily = {
  hit({ battle, log }, { attacker, weapon }, target) {
    if (weapon.kind !== "tag") return false;
    if (target) {
      openLedger(battle, attacker).spotting = target.id;
      log.outcome("BT-E1", "event.marked.tag", { unit: named(target) });
    }
    return true;
  },

  leavesLimbFree: ({ kind }) => kind === "tag",
};
