// A patch holds only the parts of a value that change, as absolute values. In it an object merges, `[value]` replaces
// whole, and anything else stands for itself. A list's patch has its length under "#", and its entries by index.
import { equal } from "../../rules/core/plain";

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const LENGTH = "#";

function entryPatches(from: object, to: object): Record<string, unknown> {
  const earlier = from as Record<string, unknown>;
  const changed = Object.entries(to).filter(([key, value]) => !equal(earlier[key], value));
  return Object.fromEntries(changed.map(([key, value]) => [key, patchOf(earlier[key], value)]));
}

const haveSameKeys = (a: object, b: object): boolean => equal(Object.keys(a).sort(), Object.keys(b).sort());

export function patchOf(from: unknown, to: unknown): unknown {
  if (Array.isArray(from) && Array.isArray(to)) return { ...entryPatches(from, to), [LENGTH]: to.length };
  if (isGroup(from) && isGroup(to) && haveSameKeys(from, to)) return entryPatches(from, to);
  return typeof to === "object" && to !== null ? [to] : to;
}

/** A rewind that was interrupted is run again, so a patch may meet a value that lacks the parts that it names. */
export function patched(value: unknown, patch: unknown): unknown {
  if (!isGroup(patch)) return Array.isArray(patch) ? patch[0] : patch;
  const { [LENGTH]: length, ...entries } = patch;
  const result: Record<string, unknown> = { ...(typeof value === "object" ? value : {}) };
  for (const [key, entry] of Object.entries(entries)) result[key] = patched(result[key], entry);
  return typeof length === "number" ? Array.from({ length }, (_, index) => result[index] ?? null) : result;
}
