import { equal } from "../../rules/core/plain";

/** One field of one document, as absolute values: writing either twice does no harm. */
export interface Change {
  uuid: string;
  path: string;
  before: unknown;
  after: unknown;
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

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

/** The changes that take a run of records back, given oldest first: each field ends as it was before the first. */
export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map(({ uuid, path, before, after }) => ({ uuid, path, before: after, after: before }));
}

function put(target: Record<string, unknown>, [key = "", ...rest]: string[], value: unknown): void {
  if (rest.length === 0) target[key] = structuredClone(value);
  else put((target[key] = isGroup(target[key]) ? target[key] : {}) as Record<string, unknown>, rest, value);
}

/** One update for each document. Where changes overlap, the later one wins. */
export function updatesOf(changes: readonly Change[]): Map<string, Record<string, unknown>> {
  const updates = new Map<string, Record<string, unknown>>();
  for (const { uuid, path, after } of changes) {
    const update = updates.get(uuid) ?? {};
    put(update, path.split("."), after);
    updates.set(uuid, update);
  }
  return updates;
}
