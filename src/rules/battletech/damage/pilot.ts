import { modifier } from "../../core/modifiers";
import { at } from "../../core/numbers";
import type { RuleId } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Context } from "../context";
import { openLedger } from "../model/battle";
import type { Mech } from "../model/unit";
import { isDestroyed } from "../units/condition";

/** BT-D5, by hits taken. */
const CONSCIOUSNESS = [2, 3, 5, 7, 10, 11];

export function rollConsciousness(context: Context, mech: Mech, key: "test.stayConscious" | "test.wake"): boolean {
  const hits = mech.state.pilotHits;
  const modifiers = [modifier("BT-D5", "modifier.pilotHits", at(CONSCIOUSNESS, hits), { hits })];
  return context.test({ rule: "BT-D5", text: phrase(key, { unit: named(mech) }), modifiers, purpose: "consciousness" })
    .passed;
}

export function hitPilot(context: Context, mech: Mech, hits: number, rule: RuleId): void {
  for (let count = 0; count < hits && !isDestroyed(mech); count++) {
    mech.state.pilotHits++;
    context.log.outcome(rule, "event.pilotHit", { unit: named(mech), hits: mech.state.pilotHits });
    if (isDestroyed(mech) || mech.state.unconscious || rollConsciousness(context, mech, "test.stayConscious")) continue;
    mech.state.unconscious = true;
    openLedger(context.battle, mech).knockedOut = true;
    context.log.outcome("BT-D5", "event.unconscious", { unit: named(mech) });
  }
}
