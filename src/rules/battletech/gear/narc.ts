import { modifier } from "../../core/modifiers";
import { named } from "../../core/text";
import type { GearFamily } from "./family";

/** BT-E1 and C2: a pod that sticks for the battle, and draws missiles. */
export const NARC: GearFamily = {
  hit({ log }, { weapon }, target) {
    if (weapon.kind !== "narc") return false;
    if (target) {
      target.state.narced = true;
      log.outcome("BT-E1", "event.marked.narc", { unit: named(target) });
    }
    return true;
  },

  guidance({ weapon, ammo, target }) {
    const homes = weapon.clusterBonus === 0 && ammo?.guidance === "narc" && target.unit?.state.narced;
    return homes ? { modifier: modifier("BT-C2", "modifier.narc", 2), jammedIn: () => [target.hex] } : null;
  },
};
