import { equal } from "../../rules/core/plain";
import { isGroup, patched, patchOf } from "./patches";

/**
 * One field of one document, as absolute values: writing either twice does no harm. With an empty path it is the whole
 * document, which is null where it does not exist.
 */
export interface Change {
  uuid: string;
  path: string;
  before: unknown;
  after: unknown;
  /** The field is a long list, and `before` and `after` are patches of it. */
  patch?: true;
}

/** Foundry merges objects but replaces arrays whole, so an array is one field. */
export function diff(uuid: string, stored: unknown, wanted: unknown, path = ""): Change[] {
  if (isGroup(wanted) && (isGroup(stored) || stored === undefined)) {
    return Object.entries(wanted).flatMap(([key, value]) =>
      diff(uuid, stored?.[key], value, path ? `${path}.${key}` : key),
    );
  }
  // A list that was never stored reads as empty, and undoing must be able to write that back.
  const before = stored ?? (Array.isArray(wanted) && stored === undefined ? [] : null);
  return equal(before, wanted) ? [] : [{ uuid, path, before, after: wanted }];
}

/** The same change with only the parts of a list that differ. Only for lists that nothing changes off the record. */
export function compacted(change: Change): Change {
  const { before, after } = change;
  if (!Array.isArray(before) || !Array.isArray(after)) return change;
  const short: Change = { ...change, before: patchOf(after, before), after: patchOf(before, after), patch: true };
  return JSON.stringify(short).length < JSON.stringify(change).length ? short : change;
}

/** The changes that take a run of records back, given oldest first: each field ends as it was before the first. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => ({ ...change, before: change.after, after: change.before }));
}

function put(target: Record<string, unknown>, [key = "", ...rest]: string[], value: unknown): void {
  if (rest.length === 0) target[key] = structuredClone(value);
  else put((target[key] = isGroup(target[key]) ? target[key] : {}) as Record<string, unknown>, rest, value);
}

const valueAt = (source: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isGroup(value) ? value[key] : undefined), source);

/** One update for each document. Where changes overlap, the later one wins. A patch goes onto the stored list. */
export function updatesOf(
  changes: readonly Change[],
  sourceOf: (uuid: string) => unknown = () => undefined,
): Map<string, Record<string, unknown>> {
  const updates = new Map<string, Record<string, unknown>>();
  for (const { uuid, path, after, patch } of changes) {
    const [update, keys] = [updates.get(uuid) ?? {}, path.split(".")];
    put(update, keys, patch ? patched(valueAt(update, keys) ?? valueAt(sourceOf(uuid), keys), after) : after);
    updates.set(uuid, update);
  }
  return updates;
}
