import { equal } from "../../rules/core/plain";
import { impossible, type Refusal } from "../../rules/core/refusal";
import { botOf, setBot } from "../data/bot-control";
import { reversed, type Change } from "../data/changes";
import { RecordBook, type OrderRecord } from "../data/record-book";
import { requireReferee } from "./election";
import { strikeCards } from "./posting";
import type { UndoRequest } from "./protocol";
import { documentAt, writeChanges } from "./writing";

/** Safe to repeat. The first record is marked `rewinding` until all of them are undone. */
export async function finishRewind(book: RecordBook, first: string): Promise<void> {
  const records = book.from(first);
  // Otherwise the bot would at once replay what was undone.
  if (records.some(({ byBot }) => byBot)) await setBot(book.scene, { ...botOf(book.scene), paused: true });
  await writeChanges(book.scene, reversed(records.flatMap(({ changes }) => changes)));
  await strikeCards(records);
  requireReferee();
  await book.mark(
    records.map(({ id }) => id),
    "undone",
  );
}

/** A player may undo only their own last order, and only if it rolled no dice. */
function playerRefusal(records: OrderRecord[], user: User): Refusal | null {
  if (records.length > 1 || records.some((record) => record.user !== user.id))
    return impossible(null, "refusal.undoNotYours");
  return records.some(({ dice }) => dice.length > 0) ? impossible(null, "refusal.undoRolled") : null;
}

/** Undo requests already answered by this tab. One that names no record would undo another if it came twice. */
const answered = new Set<string>();

export async function takeUndo(scene: Scene, request: UndoRequest, user: User): Promise<Refusal | null> {
  const book = new RecordBook(scene);
  const id = request.record ?? book.newest()?.id;
  if (answered.has(request.id) || (id && book.statusOf(id) === "undone")) return null;
  const records = id ? book.from(id) : [];
  if (!id || records.length === 0) return impossible(null, "refusal.nothingToUndo");
  const refusal = user.isGM ? null : playerRefusal(records, user);
  if (refusal) return refusal;
  answered.add(request.id);
  await book.mark([id], "rewinding");
  await finishRewind(book, id);
  return null;
}

/** The names of the documents in which somebody has since changed, by hand, a value that these records wrote. */
export function handEdited(records: OrderRecord[]): string[] {
  const latest = new Map<string, Change>();
  for (const change of records.flatMap(({ changes }) => changes)) latest.set(`${change.uuid} ${change.path}`, change);
  const names = [...latest.values()].flatMap(({ uuid, path, after }) => {
    const document = documentAt(uuid);
    const isUnit = document instanceof Actor || document instanceof TokenDocument;
    return isUnit && !equal(foundry.utils.getProperty(document._source, path), after) ? [document.name] : [];
  });
  return [...new Set(names)];
}
