import { deepStrictEqual } from "node:assert/strict";
import { diff, reversed, updatesOf } from "../../src/foundry/referee/changes";

const isGroup = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As Foundry updates a document: objects merge, and anything else is replaced. */
function merged(stored: unknown, update: unknown): unknown {
  if (!isGroup(stored) || !isGroup(update)) return update;
  const entries = Object.entries(update).map(([key, value]) => [key, merged(stored[key], value)]);
  return { ...stored, ...Object.fromEntries(entries) };
}

/** Records each order's changes as the referee does, and checks that writing them all back gives the start. */
export function undoingRestoresTheStart<Battle>(
  steps: { before: Battle; battle: Battle }[],
  documentsOf: (battle: Battle) => Record<string, object>,
) {
  const changes = steps.flatMap(({ before, battle }) => {
    const stored = documentsOf(before);
    return Object.entries(documentsOf(battle)).flatMap(([uuid, values]) => diff(uuid, stored[uuid], values));
  });
  const updates = updatesOf(reversed(JSON.parse(JSON.stringify(changes))));
  deepStrictEqual(
    merged(documentsOf(steps.at(-1)!.battle), Object.fromEntries(updates)),
    documentsOf(steps[0]!.before),
  );
}
