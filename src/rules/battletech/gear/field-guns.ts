import { sum } from "../../core/numbers";
import { refuse } from "../../core/refusal";
import { named } from "../../core/text";
import { DIRECTIONS, sameHex } from "../map/hex";
import { ledgerOf } from "../model/battle";
import type { Weapon } from "../model/gear";
import type { Unit } from "../model/unit";
import { arcOf } from "../sight/arcs";
import { isSheltered } from "../sight/height";
import { liveTroopers } from "../units/condition";
import { isWorking, mountedWeapons } from "../units/gear";
import type { GearFamily } from "./family";

export const isFieldGun = (unit: Unit, { gunners }: Weapon): boolean => gunners > 0 && unit.type === "infantry";

/** BT-G20. */
export const FIELD_GUNS: GearFamily = {
  of: ["infantry"],

  refusal(battle, { attacker, weapon, target }) {
    const { gait, used } = ledgerOf(battle, attacker);
    const isUnderfoot = target.unit !== null && sameHex(attacker.hex, target.hex) && !isSheltered(battle, attacker);
    if (isFieldGun(attacker, weapon) && isUnderfoot) return refuse("BT-G20", "gearRule.gunsOwnHex");
    if (isFieldGun(attacker, weapon)) return gait === "still" ? null : refuse("BT-G20", "gearRule.gunsMoved");
    const hasBombarded = used.length > 0 && mountedWeapons(attacker).some(({ id }) => used.includes(id));
    return hasBombarded ? refuse("BT-G20", "gearRule.gunsOrSmallArms") : null;
  },

  clash(firing, earlier) {
    const { attacker } = firing;
    const shots = [...earlier, firing];
    const guns = shots.filter(({ weapon }) => isFieldGun(attacker, weapon));
    if (guns.length === 0 || attacker.type !== "infantry") return null;
    if (guns.length < shots.length) return refuse("BT-G20", "gearRule.gunsOrSmallArms");
    const [needed, troopers] = [sum(guns.map(({ weapon }) => weapon.gunners)), liveTroopers(attacker)];
    if (needed > troopers) return refuse("BT-G20", "gearRule.tooFewGunners", { needed, troopers });
    const isOneArc = DIRECTIONS.some((facing) =>
      guns.every(({ target }) => arcOf(attacker.hex, facing, target.hex) === "front"),
    );
    return isOneArc ? null : refuse("BT-G20", "gearRule.oneArc");
  },

  fired({ log }, _harm, unit, { weapon }) {
    if (isFieldGun(unit, weapon))
      log.detail("BT-G20", "gearRule.served", { what: named(weapon), troopers: weapon.gunners });
  },

  speed(_battle, unit, speed) {
    const tows = mountedWeapons(unit).some((weapon) => weapon.kind === "artillery" && isWorking(unit, weapon));
    return tows && speed.walk > 1 ? { ...speed, walk: 1, run: 1 } : speed;
  },
};
