// Stored data is described once, with these. Types, defaults, Foundry's fields and edit forms all derive from it.
import * as v from "valibot";

/** Raise it, with a migration, whenever stored data changes shape. */
export const FORMAT_VERSION = 1;

/** A field that may be left out, and then takes its initial value. */
export type Field<T, Input = T> = v.GenericSchema<Input | undefined, T>;

export function integer(min: number, max: number, initial = Math.max(0, min)): Field<number> {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), initial);
}

export function decimal(min: number, max: number, initial = Math.max(0, min)): Field<number> {
  return v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
}

export function flag(initial = false): Field<boolean> {
  return v.optional(v.boolean(), initial);
}

export function text(): Field<string> {
  return v.optional(v.string(), "");
}

export function choice<const T extends string>(options: readonly [T, ...T[]], initial: T = options[0]): Field<T> {
  return v.optional(v.picklist(options), initial) as Field<T>;
}

export function list<S extends v.GenericSchema>(item: S): Field<v.InferOutput<S>[], v.InferInput<S>[]> {
  return v.optional(v.array(item), () => []);
}

export function maybe<S extends v.GenericSchema>(item: S): Field<v.InferOutput<S> | null, v.InferInput<S> | null> {
  return v.optional(v.nullable(item), null) as Field<v.InferOutput<S> | null, v.InferInput<S> | null>;
}

type Group<E extends v.ObjectEntries> = v.ObjectSchema<E, undefined>;

/** Fields that all have initial values, so that the group has one too. */
export function group<E extends v.ObjectEntries>(entries: E): Field<v.InferOutput<Group<E>>, v.InferInput<Group<E>>> {
  return v.optional(v.object(entries), () => ({}) as never) as never;
}

export function each<K extends string, T>(keys: readonly K[], make: (key: K) => T): Record<K, T> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, T>;
}

/** Plain data whose shape depends on the unit or the question it belongs to. */
export function opaque<T extends object>(): v.GenericSchema<T> {
  return v.custom<T>((value) => typeof value === "object" && value !== null);
}

export const formatVersion = (): Field<number> => integer(1, 9999, FORMAT_VERSION);

/** A token's or an item's id, inside an order. */
export const id = v.pipe(v.string(), v.minLength(1), v.maxLength(64));
