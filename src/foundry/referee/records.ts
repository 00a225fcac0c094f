// Record, then apply: steps 3 and 4 of the road that everything takes.
import { cardsOf } from "../../rules/core/events";
import { FORMAT_VERSION } from "../../rules/core/schema";
import { say } from "../base/text";
import { turnOn, wargameOf, type Trails } from "../base/wargame";
import { idOf } from "../data/documents";
import type { OrderRecord, RecordBook } from "../data/record-book";
import { requireReferee } from "./election";
import { changesCommand, followCommand } from "./ownership";
import { postCards } from "./posting";
import { emit } from "./protocol";
import { writeReport } from "./report";
import { showDice } from "./rolling";
import { writeChanges } from "./writing";

/** What is shown only as an order happens, and is skipped if a later referee finishes it. */
export interface Display {
  rolls?: Roll[];
  trails?: Trails;
}

/** A record with nothing in it yet, stamped with where its scene's battle stands. */
export function newRecord(book: RecordBook, id: string, user: string): OrderRecord {
  const { scene } = book;
  const wargame = scene && wargameOf(scene);
  const turn = wargame && turnOn(scene, wargame.id);
  return {
    format: FORMAT_VERSION,
    id,
    sequence: book.nextSequence(),
    user,
    byBot: false,
    turn: turn?.number ?? 0,
    phase: turn?.phase ?? "setup",
    side: (turn && wargame?.turnOwner?.({ turn })) ?? null,
    startsBattle: false,
    endsBattle: false,
    order: null,
    overridden: false,
    dice: [],
    events: [],
    continues: null,
    changes: [],
  };
}

/** Safe to repeat: the values are absolute, and cards and the report have ids derived from the record's. */
export async function applyRecord(
  book: RecordBook,
  record: OrderRecord,
  { rolls = [], trails }: Display = {},
): Promise<void> {
  const { scene } = book;
  const shown = await showDice(rolls, record.user);
  if (record.kind !== "edit") await writeChanges(record.changes, trails);
  if (scene && changesCommand(record)) await followCommand(scene);
  await postCards(scene, record, shown ? [] : rolls);
  if (scene && record.endsBattle) await writeReport(scene, record);
  requireReferee();
  await book.prune(record);
  await book.mark([record.id], "applied");
  if (!scene || record.kind) return;

  emit({ type: "resolved", scene: idOf(scene), order: record.order });
  Hooks.callAll("combined-arms.order", record.order, scene);
}

/** Once the record is stored, what it holds has happened, whatever becomes of this tab. */
export async function enter(book: RecordBook, record: OrderRecord, display?: Display): Promise<void> {
  requireReferee();
  const titles = cardsOf(record.events).map(({ title }) => say(title));
  await book.add(record, [game.users.get(record.user)?.name, ...titles].filter(Boolean).join(" · "));
  emit({ type: "recorded", id: record.id });
  await applyRecord(book, record, display);
}
