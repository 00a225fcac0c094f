import { modifier } from "../../core/modifiers";
import type { Weapon } from "../model/gear";
import { isAirborne } from "../sight/height";
import { countWorking, has } from "../units/gear";
import type { GearFamily } from "./family";

/** Direct-fire weapons only: no missiles, cluster rounds, flamers or machine guns. */
function isAided(weapon: Weapon): boolean {
  return (
    (weapon.kind === "direct" || has(weapon, "hag")) &&
    !has(weapon, "flamer") &&
    !has(weapon, "machineGun") &&
    !has(weapon, "taser") &&
    !has(weapon, "water")
  );
}

export const TARGETING_COMPUTER: GearFamily = {
  of: ["targetingComputer"],

  toHit(battle, { attacker, weapon, target }, terms) {
    const isFlak = weapon.kind === "cluster" && target.unit !== null && isAirborne(battle, target.unit);
    if (!isFlak && isAided(weapon) && countWorking(attacker, "targetingComputer") > 0)
      terms.push(modifier("BT-H1", "effect.targetingComputer", -1));
  },
};
