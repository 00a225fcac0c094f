import { unconstrainedMovement } from "../base/version";
import { updatesOf, type Change } from "../data/changes";
import { idOf, writable } from "../data/documents";
import { requireReferee } from "./election";

const beingPlaced = new Set<string>();

/** The movement hooks let through the referee's own moves, and nobody else's. */
export const isBeingPlaced = (token: TokenDocument): boolean => beingPlaced.has(token.uuid);

export function documentAt(uuid: string): foundry.abstract.Document.Any | null {
  return fromUuidSync(uuid) as foundry.abstract.Document.Any | null;
}

/** What has been deleted since is passed over, even if it goes while the writing is under way. */
export async function writeChanges(scene: Scene, changes: readonly Change[]): Promise<void> {
  const present = changes.filter(({ uuid }) => documentAt(uuid));
  try {
    await write(scene, present);
  } catch (error) {
    if (present.every(({ uuid }) => documentAt(uuid))) throw error;
    await writeChanges(scene, present);
  }
}

/** One update for each document, and one batch for all the tokens. */
async function write(scene: Scene, changes: readonly Change[]): Promise<void> {
  const moves: { token: TokenDocument; update: object }[] = [];
  for (const [uuid, update] of updatesOf(changes)) {
    const document = documentAt(uuid);
    requireReferee();
    if (document instanceof TokenDocument) moves.push({ token: document, update });
    else if (document) await writable(document).update(update);
  }
  if (moves.length === 0) return;
  requireReferee();
  for (const { token } of moves) beingPlaced.add(token.uuid);
  try {
    const updates = moves.map(({ token, update }) => ({ ...update, _id: idOf(token) }));
    await writable(scene).updateEmbeddedDocuments(
      "Token",
      updates,
      unconstrainedMovement(updates.map(({ _id }) => _id)),
    );
  } finally {
    beingPlaced.clear();
  }
}
