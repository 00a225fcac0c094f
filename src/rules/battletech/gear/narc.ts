import { modifier } from "../../core/modifiers";
import { refuse } from "../../core/refusal";
import { named } from "../../core/text";
import { isTroops } from "../kinds";
import { buildingAround } from "../sight/height";
import type { Firing, GearFamily } from "./family";

export const homesOnPod = ({ weapon, ammo, target }: Firing): boolean =>
  weapon.clusterBonus === 0 && ammo?.guidance === "narc" && Boolean(target.unit?.state.narced);

/** BT-E1 and C2: a pod that sticks for the battle, and draws missiles. */
export const NARC: GearFamily = {
  refusal(battle, { weapon, target: { unit } }) {
    if (weapon.kind !== "narc" || !unit) return null;
    if (isTroops(unit)) return refuse("BT-E1", "refusal.notAtInfantry");
    return buildingAround(battle, unit) && refuse("BT-E1", "refusal.narcIndoors");
  },

  hit({ log }, { weapon }, target) {
    if (weapon.kind !== "narc") return false;
    if (target) {
      target.state.narced = true;
      log.outcome("BT-E1", "event.marked.narc", { unit: named(target) });
    }
    return true;
  },

  guidance(firing, indirect) {
    if (indirect || !homesOnPod(firing)) return null;
    return { modifier: modifier("BT-C2", "modifier.narc", 2), jammedIn: () => [firing.target.hex] };
  },
};
