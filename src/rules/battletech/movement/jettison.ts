import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named } from "../../core/text";
import type { Plan } from "../context";
import { ledgerOf, type Battle } from "../model/battle";
import type { Unit } from "../model/unit";
import { burdens } from "../units/suit";

/** BA-M6. It costs nothing, but comes before the move, since a pack changes the MP. */
export function planJettison(battle: Battle, unit: Unit, order: { item: string }): Plan | Refusal {
  const burden = burdens(unit).find(({ id }) => id === order.item);
  if (!burden) return impossible("BA-M6", "refusal.nothingToJettison");
  return {
    refusals: [ledgerOf(battle, unit).gait !== "still" && refuse("BA-M6", "refusal.jettisonFirst")],
    run({ log }) {
      unit.state.lost.push(burden.id);
      log.outcome("BA-M6", "event.jettisoned", { unit: named(unit), what: named(burden) });
    },
  };
}
