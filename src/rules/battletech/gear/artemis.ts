import { modifier } from "../../core/modifiers";
import { isCarrier } from "../kinds";
import { hexesBetween } from "../map/hex";
import { equipmentWith, isWorking } from "../units/gear";
import type { Firing, GearFamily } from "./family";

function isLinked({ attacker, weapon }: Firing): boolean {
  return equipmentWith(attacker, "artemis").some(
    (gear) => isWorking(attacker, gear) && (attacker.type === "vehicle" || gear.location === weapon.location),
  );
}

function bonusOf(firing: Firing, indirect: boolean): number {
  const { attacker, weapon, ammo } = firing;
  // An ATM's bonus is its built-in Artemis. A suit's Advanced SRM owes nothing to electronics.
  if (weapon.clusterBonus !== 0) return isCarrier(attacker) ? weapon.clusterBonus : 0;
  return ammo?.guidance === "artemis" && !indirect && isLinked(firing) ? 2 : 0;
}

/** BT-C2. */
export const ARTEMIS: GearFamily = {
  guidance(firing, indirect) {
    const bonus = bonusOf(firing, indirect);
    if (bonus <= 0) return null;
    const [from, to] = [firing.attacker.hex, firing.target.hex];
    return {
      modifier: modifier("BT-C2", "effect.artemis", bonus),
      jammedIn: () => [from, ...hexesBetween(from, to, 1), to],
    };
  },
};
