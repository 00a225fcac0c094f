import { deepStrictEqual } from "node:assert/strict";
import { compacted, diff, reversed, updatesOf } from "../../src/foundry/data/changes";
import { deepClone, merge } from "../../table/core/utils";

/** Records each order's changes as the referee does, and checks that writing them all back gives the start. */
export function undoingRestoresTheStart<Battle>(
  steps: { before: Battle; battle: Battle }[],
  documentsOf: (battle: Battle) => Record<string, object>,
) {
  const changes = steps.flatMap(({ before, battle }) => {
    const stored = documentsOf(before);
    return Object.entries(documentsOf(battle)).flatMap(([uuid, values]) =>
      diff(uuid, stored[uuid], values).map(compacted),
    );
  });
  const last = documentsOf(steps.at(-1)!.battle);
  const updates = updatesOf(reversed(JSON.parse(JSON.stringify(changes))), (uuid) => last[uuid]);
  deepStrictEqual(merge(deepClone(last), Object.fromEntries(updates)), documentsOf(steps[0]!.before));
}
