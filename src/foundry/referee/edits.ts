// Hand edits in a battle become records, with a short card, and can be undone like any order.
import type { Change } from "../data/changes";
import { flagOf } from "../data/documents";
import { battleAround, noteEdit, owedEdits, WATCHED_NAMES, type EditNote } from "../data/edit-notes";
import { RecordBook } from "../data/record-book";
import { editEvents } from "./edit-cards";
import { isReferee } from "./election";
import { enter, newRecord } from "./records";
import { isBeingPlaced, isByReferee, writeChanges } from "./writing";

async function recordEdit(
  scene: Scene,
  { id, user, changes }: Pick<EditNote, "id" | "user" | "changes">,
): Promise<void> {
  const book = new RecordBook(scene);
  const events = editEvents(scene, user, changes);
  await enter(book, { ...newRecord(book, id, user), kind: "edit", order: { type: "edit" }, events, changes });
}

/** Looking through every document of a battle takes a while, so it is done only where there may be a note. */
const searched = new Set<Scene>();

/** Items and regions that came or went. Nothing is left of one that went to hold a note. */
const wholes: { scene: Scene; id: string; user: string; changes: Change[] }[] = [];

/**
 * For use inside the queue, before anything else is done on the scene. Finishing an interrupted record may have written
 * over the edits that were made in the meantime, and they are then written again.
 */
export async function recordOwedEdits(
  scene: Scene,
  { mayBeOverwritten }: { mayBeOverwritten: boolean },
): Promise<void> {
  for (const edit of wholes.filter((each) => each.scene === scene)) {
    if (!new RecordBook(scene).statusOf(edit.id)) await recordEdit(scene, edit);
    wholes.splice(wholes.indexOf(edit), 1);
  }
  if (searched.has(scene)) return;
  searched.add(scene);
  try {
    for (const note of owedEdits(scene)) {
      if (mayBeOverwritten) await writeChanges(note.changes);
      await recordEdit(scene, note);
    }
  } catch (error) {
    searched.delete(scene);
    throw error;
  }
}

/** Foundry's hooks are typed one by one, and these treat six kinds of document alike. */
type Watched = Parameters<typeof noteEdit>[0] & { parent: unknown };
function on(hook: string, listener: (document: Watched, ...rest: never[]) => void): void {
  Hooks.on(hook as never, listener as never);
}

export function registerEdits(wake: (scene: Scene) => void): void {
  for (const name of WATCHED_NAMES) {
    on(`preUpdate${name}`, (document, update: object, options: object) => {
      if (!isByReferee(options)) noteEdit(document, update, options);
    });
    on(`update${name}`, (document, changed: { flags?: object }) => {
      const scene = flagOf({ flags: changed.flags ?? {} }, "edits") !== undefined && battleAround(document);
      if (!scene) return;
      searched.delete(scene);
      wake(scene);
    });
  }

  const noteWhole = (exists: boolean) => (document: Watched, _options: object, user: string) => {
    const scene = isReferee() && !isBeingPlaced(document) && battleAround(document);
    if (!scene) return;
    const source = document.toObject();
    const change = { uuid: document.uuid, path: "", before: exists ? null : source, after: exists ? source : null };
    wholes.push({ scene, id: foundry.utils.randomID(), user, changes: [change] });
    wake(scene);
  };
  for (const name of ["Item", "Region"]) {
    on(`create${name}`, noteWhole(true));
    on(`delete${name}`, noteWhole(false));
  }
}
