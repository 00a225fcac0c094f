import { oneTo, sum } from "../../core/numbers";
import type { GearData } from "../model/gear";

/** The ways to roll 2 or more, 3 or more, and so on to 12, on two dice. */
const WAYS = [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1];
const GUNNERY = 4;
/** The share of a salvo that hits, on average. */
const SALVO_SHARE = 0.65;
/** One hit of so much takes a head off. */
const HEAD_CAPPING = 12;

const chanceOf = (needed: number): number => (WAYS[Math.max(0, needed - 2)] ?? 0) / 36;

function expectedAt(weapon: GearData<"weapon">, range: number): number {
  const band = Number(range > weapon.shortRange) + Number(range > weapon.mediumRange);
  const damage = [weapon.damage, weapon.damageMedium, weapon.damageLong][band] ?? weapon.damage;
  const tooClose = Math.max(0, weapon.minimumRange - range + 1);
  return damage * chanceOf(GUNNERY + weapon.toHit + 2 * band + tooClose);
}

/** BT-BV33: a weapon with no published figure is worth the damage that it expects, summed over every range. */
export function estimatedValue(weapon: GearData<"weapon">): number {
  const hits = weapon.rack === 1 || weapon.traits.includes("streak") ? weapon.rack : weapon.rack * SALVO_SHARE;
  const expected = hits * sum(oneTo(weapon.longRange).map((range) => expectedAt(weapon, range)));
  const supply = weapon.oneShot ? 0.24 : weapon.ammoFamily ? 1.2 : 1.5;
  return expected * supply * (weapon.damage >= HEAD_CAPPING ? 1.2 : 1);
}
