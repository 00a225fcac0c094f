// What the orders of both games have in common.
import * as v from "valibot";
import { impossible, isRefusal, type Refusal } from "./refusal";
import { SIDE_IDS, sideSchema, type SideId } from "./sides";
import { phrase, type Phrase } from "./text";

export type OrderSchema<T extends string, E> = v.ObjectSchema<{ type: v.LiteralSchema<T, undefined> } & E, undefined>;

export function order<const T extends string, E extends v.ObjectEntries>(type: T, entries: E): OrderSchema<T, E> {
  return v.object({ type: v.literal(type), ...entries });
}

export const side = v.picklist(SIDE_IDS);
export const sides = v.pipe(v.array(v.object({ ...sideSchema.entries, id: side })), v.maxLength(SIDE_IDS.length));

/** Each reason why an order may not happen, with a gap for every rule that it keeps. */
export type Objections = (Refusal | null | false)[];

/** An order examined against one battle: why it may not happen, and how it happens in a game's context. */
export interface PlanIn<Context> {
  refusals: Objections;
  run(context: Context): void;
}

export function objectionsTo(plan: { refusals: Objections } | Refusal): Refusal[] {
  return isRefusal(plan) ? [plan] : plan.refusals.filter((refusal) => !!refusal);
}

/** The refusal to show for a plan. With `override`, only one that even the GM cannot wave through. */
export function verdictOn(plan: { refusals: Objections } | Refusal, override = false): Refusal | null {
  const refusals = objectionsTo(plan);
  const final = refusals.find((refusal) => refusal.final) ?? null;
  const [first] = refusals;
  return override || !first ? final : { ...first, ...(final ? { final: true } : {}) };
}

/** Who may give an order: whoever commands a unit or a side, or only the GM. */
export type Authority = { unit: string } | { side: SideId } | "gm";

export type AnyOrderSchema = v.GenericSchema<{ type: string }>;
export type UnitOrderSchema = v.GenericSchema<{ type: string; unit: string }>;

/** All that a game says about one type of order. */
export interface OrderEntry<Battle, Context, PhaseId, S extends AnyOrderSchema> {
  schema: S;
  /** The phase in which it is given, or null for any. */
  phase(order: v.InferOutput<S>, battle: Battle): PhaseId | null;
  authority(order: v.InferOutput<S>): Authority;
  plan(battle: Battle, order: v.InferOutput<S>): PlanIn<Context> | Refusal;
  /** The title of its first card. */
  card(battle: Battle, order: v.InferOutput<S>): Phrase;
}

/** An order that only the GM gives, in any phase. */
export function gmOrder<Battle, Context, S extends AnyOrderSchema>(
  schema: S,
  plan: (battle: Battle, order: v.InferOutput<S>) => PlanIn<Context> | Refusal,
): OrderEntry<Battle, Context, never, S> {
  return { schema, phase: () => null, authority: () => "gm", plan, card: () => phrase("card.battle") };
}

export const malformed = (field: string): Refusal => impossible(null, "refusal.malformedField", { field });

export interface OrderBook<Battle, Context, PhaseId, S extends AnyOrderSchema> {
  schema: v.GenericSchema<v.InferInput<S>, v.InferOutput<S>>;
  types: v.InferOutput<S>["type"][];
  /** The order that untrusted data describes, or null if it is malformed. */
  parse(data: unknown): v.InferOutput<S> | null;
  malformation(data: unknown): Refusal;
  entryOf(order: v.InferOutput<S>): OrderEntry<Battle, Context, PhaseId, S>;
}

/** A game's orders. Its `Order` type derives from their schemas. */
export function orderBook<Battle, Context, PhaseId>() {
  type Entry = OrderEntry<Battle, Context, PhaseId, AnyOrderSchema>;
  return <E extends Entry>(entries: E[]): OrderBook<Battle, Context, PhaseId, E["schema"]> => {
    const schemas = entries.map(({ schema }) => schema as unknown as OrderSchema<string, object>);
    const schema = v.variant("type", schemas) as v.GenericSchema<{ type: string }>;
    const byType = new Map(schemas.map((each, index) => [each.entries.type.literal, entries[index]]));
    return {
      schema,
      types: [...byType.keys()],
      parse(data) {
        const { success, output } = v.safeParse(schema, data, { abortEarly: true });
        return success ? output : null;
      },
      malformation(data) {
        const [issue] = v.safeParse(schema, data, { abortEarly: true }).issues ?? [];
        return malformed((issue && v.getDotPath(issue)) ?? "type");
      },
      entryOf: ({ type }) => byType.get(type) as E,
    };
  };
}
