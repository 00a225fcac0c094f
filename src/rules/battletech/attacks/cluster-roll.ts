import { sum } from "../../core/numbers";
import type { Context } from "../context";
import { gearDefence } from "../gear";
import { isTroops } from "../kinds";
import type { Unit } from "../model/unit";
import type { DeclaredShot } from "./declaration";
import { hitsInFull, hitsOnRoll, projectiles, volleySizes } from "./volley";

/** BA-A5 to A7 and BT-C1: how many troopers or projectiles hit. */
export function rollHits(context: Context, shot: DeclaredShot, target: Unit | null): number {
  const defence = target ? gearDefence(context, shot, target) : [];
  if (hitsInFull(shot) && defence.length === 0) return projectiles(shot);
  const modifiers = [...shot.clusterModifiers, ...defence];
  const byTroopers = isTroops(shot.attacker) && shot.weapon.kind !== "missile" && shot.weapon.kind !== "cluster";
  const rule = shot.attacker.type !== "point" ? "BT-C1" : byTroopers ? "BA-A5" : "BA-A6";
  for (const { label, value, rule: source } of modifiers) {
    context.log.detail(source, "event.clusterModifier", { what: label, value: value > 0 ? `+${value}` : value });
  }
  const batches = volleySizes(context.battle, shot).map((size) => {
    // A Streak salvo that meets an anti-missile system counts as a roll of 11.
    const { dice, total } = hitsInFull(shot) ? { dice: [], total: 11 } : context.roll(2, "cluster");
    const hits = hitsOnRoll(size, total, modifiers);
    context.log.detail(rule, byTroopers ? "event.troopersHit" : "event.clusterHits", { hits, size }, dice);
    return hits;
  });
  return sum(batches);
}
