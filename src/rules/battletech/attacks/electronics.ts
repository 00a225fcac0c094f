import { modifier, type Modifier } from "../../core/modifiers";
import { distance, hexesBetween, type Hex } from "../map/hex";
import { enemiesOf, type Battle } from "../model/battle";
import type { Ammo, Weapon } from "../model/gear";
import { isCarrier, isTroops, type Unit } from "../model/unit";
import { countWorking, equipmentWith, isWorking } from "../units/gear";
import type { Target } from "./targets";
import { has } from "./weapons";

/** BT-H4. A carried unit's suite is off (BA-T8), and so is that of a 'Mech that has shut down. */
export function isJammed(battle: Battle, attacker: Unit, hexes: () => Hex[]): boolean {
  const jammers = enemiesOf(battle, attacker).filter(
    (unit) => !unit.state.carrier && !(unit.type === "mech" && unit.state.shutDown) && countWorking(unit, "ecm") > 0,
  );
  const covers = (jammer: Unit, hex: Hex): boolean => distance(jammer.hex, hex) <= (isTroops(jammer) ? 0 : 6);
  return jammers.length > 0 && hexes().some((hex) => jammers.some((jammer) => covers(jammer, hex)));
}

/** BT-C2 and H4: what guidance adds to the cluster roll. Jammed guidance stays listed, at 0. */
export function guidance(
  battle: Battle,
  attacker: Unit,
  weapon: Weapon,
  ammo: Ammo | null,
  target: Target,
  indirect: boolean,
): Modifier[] {
  const line = (): Hex[] => [attacker.hex, ...hexesBetween(attacker.hex, target.hex, 1), target.hex];
  const unlessJammed = (key: "effect.artemis" | "modifier.narc", value: number, hexes: () => Hex[]): Modifier[] => [
    isJammed(battle, attacker, hexes) ? modifier("BT-H4", "modifier.jammed", 0) : modifier("BT-C2", key, value),
  ];
  // An ATM's bonus is its built-in Artemis. A suit's Advanced SRM owes nothing to electronics.
  if (weapon.clusterBonus > 0 && isCarrier(attacker)) return unlessJammed("effect.artemis", weapon.clusterBonus, line);
  if (weapon.clusterBonus !== 0) return [modifier("BT-C2", "modifier.weapon", weapon.clusterBonus)];
  if (ammo?.guidance === "narc" && target.unit?.state.narced)
    return unlessJammed("modifier.narc", 2, () => [target.hex]);
  const linked = equipmentWith(attacker, "artemis").some(
    (gear) => isWorking(attacker, gear) && (attacker.type === "vehicle" || gear.location === weapon.location),
  );
  return linked && ammo?.guidance === "artemis" && !indirect ? unlessJammed("effect.artemis", 2, line) : [];
}

/** Direct-fire weapons only: no missiles, cluster rounds, flamers or machine guns. */
export function targetingComputer(attacker: Unit, weapon: Weapon): Modifier {
  const direct =
    (weapon.kind === "direct" || has(weapon, "hag")) && !has(weapon, "flamer") && !has(weapon, "machineGun");
  return modifier(
    "BT-H1",
    "effect.targetingComputer",
    direct && countWorking(attacker, "targetingComputer") > 0 ? -1 : 0,
  );
}
