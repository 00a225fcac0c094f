// What the orders of both games have in common.
import * as v from "valibot";
import { isRefusal, type Refusal } from "./refusal";
import { SIDE_IDS, sideSchema, type Side } from "./sides";

export type OrderSchema<T extends string, E> = v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined>;

export function order<const T extends string, E extends v.ObjectEntries>(type: T, entries: E): OrderSchema<T, E> {
  return v.object({ type: v.literal(type), ...entries });
}

export const side = v.picklist(SIDE_IDS);
export const sides = v.pipe(v.array(sideSchema), v.maxLength(SIDE_IDS.length));

/** The orders that steer a battle once it has started. `pass` ends a side's go; `resume` only looks again. */
export const CONTROL_ORDERS = [
  order("command", { sides }),
  order("pass", { side }),
  order("concede", { side }),
  order("nextPhase", {}),
  order("resume", {}),
  order("stop", {}),
] as const;

/** Every side gets an entry, so that reinforcements of a new colour have one. */
export function allSides(given: Side[], present: Side[] = []): Side[] {
  return SIDE_IDS.map((id) => ({
    ...(given.find((entry) => entry.id === id) ?? { id, name: "", commanders: [] }),
    conceded: present.some((entry) => entry.id === id && entry.conceded),
  }));
}

/** Each reason why an order may not happen, with a gap for every rule that it keeps. */
export type Objections = (Refusal | null | false)[];

/** An order examined against one battle: why it may not happen, and how it happens in a game's context. */
export interface PlanIn<Context> {
  refusals: Objections;
  run(context: Context): void;
}

/** The refusal to show for a plan. With `override`, only one that even the GM cannot wave through. */
export function verdictOn(plan: { refusals: Objections } | Refusal, override = false): Refusal | null {
  const refusals = isRefusal(plan) ? [plan] : plan.refusals.filter((refusal) => !!refusal);
  const final = refusals.find((refusal) => refusal.final) ?? null;
  const [first] = refusals;
  return override || !first ? final : { ...first, ...(final ? { final: true } : {}) };
}
