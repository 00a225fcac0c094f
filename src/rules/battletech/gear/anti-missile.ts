import { modifier } from "../../core/modifiers";
import { isCarrier } from "../kinds";
import { ledgerOf, openLedger, type Battle } from "../model/battle";
import type { Weapon } from "../model/gear";
import type { Unit } from "../model/unit";
import { isHelpless } from "../units/condition";
import { has, isWorking, loadsOf, mountedWeapons, needsAmmo, spend } from "../units/gear";
import type { GearFamily } from "./family";

/** The system that would meet a missile attack now. It works once a turn. */
function antiMissileOf(battle: Battle, target: Unit): Weapon | undefined {
  if (!isCarrier(target)) return undefined;
  const { antiMissileUsed, stateAtStart } = ledgerOf(battle, target);
  const before = { ...target, state: stateAtStart ?? target.state } as Unit;
  if (antiMissileUsed || isHelpless(before)) return undefined;
  return mountedWeapons(before).find(
    (weapon) =>
      weapon.kind === "antiMissile" &&
      weapon.support === "automated" &&
      isWorking(before, weapon) &&
      (!needsAmmo(weapon) || loadsOf(before, weapon).length > 0),
  );
}

const meets = (weapon: Weapon): boolean =>
  weapon.kind === "narc" || (weapon.kind === "missile" && !has(weapon, "torpedo"));

/** BT-C2. */
export const ANTI_MISSILE: GearFamily = {
  defend({ battle }, { weapon }, target) {
    const system = meets(weapon) && antiMissileOf(battle, target);
    if (!system) return [];
    const ledger = openLedger(battle, target);
    const [bin] = loadsOf(target, system);
    ledger.antiMissileUsed = true;
    ledger.heat += system.heat;
    if (bin) spend(target, bin, 1);
    return [modifier("BT-C2", "modifier.antiMissile", -4)];
  },

  remembers: (battle, target) => String(ledgerOf(battle, target).antiMissileUsed),
};
