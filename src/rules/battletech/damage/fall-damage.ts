import { rollDie } from "../../core/dice";
import { at } from "../../core/numbers";
import type { Context } from "../context";
import type { AttackSide } from "../model/requests";

/** BT-S2, by the facing die. */
const FALL_SIDES: readonly AttackSide[] = ["front", "right", "right", "rear", "left", "left"];

export function fallDamage(tons: number, levels: number): number {
  return Math.ceil(tons / 10) * (levels + 1);
}

export function rollFallSide(context: Context): { die: number; side: AttackSide } {
  const die = rollDie(context.dice, "location");
  return { die, side: at(FALL_SIDES, die - 1) };
}
