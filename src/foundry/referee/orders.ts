// Record, then apply: steps 3 and 4 of the road that every order takes.
import { cardsOf } from "../../rules/core/events";
import { isFought } from "../../rules/core/phases";
import { impossible, type Refusal } from "../../rules/core/refusal";
import { FORMAT_VERSION } from "../../rules/core/schema";
import { SYSTEM_ID } from "../base/system";
import { say } from "../base/text";
import { combatOf, wargameOf, type AnyBattle, type Wargame } from "../base/wargame";
import { diff, type Change } from "../data/changes";
import { create, idOf } from "../data/documents";
import { RecordBook, type OrderRecord } from "../data/record-book";
import { orderRefusal, stampOf } from "./authority";
import { requireReferee } from "./election";
import { lastCardOf, postCards } from "./posting";
import { emit, type OrderRequest } from "./protocol";
import { writeReport } from "./report";
import { foundryRoll, isDramatic, resolveRolling } from "./rolling";
import { writeChanges } from "./writing";

async function changesOf(scene: Scene, wargame: Wargame, before: AnyBattle, after: AnyBattle): Promise<Change[]> {
  const wanted = wargame.write(scene, before, after);
  if (isFought(before) || after.turn.number > 0 !== before.turn.number > 0 || isFought(after)) {
    // An empty Combat is no battle, so creating it before the record is stored changes nothing in play.
    const combat =
      combatOf(scene, wargame.id) ?? (await create("Combat", { type: wargame.id, scene: scene.id, active: true }));
    wanted.push({ document: combat, values: { system: after.turn } });
  }
  return wanted.flatMap(({ document, values }) => diff(document.uuid, document._source, values));
}

/** Safe to repeat: the values are absolute, and cards and the report have ids derived from the record's. */
export async function applyRecord(book: RecordBook, record: OrderRecord, rolls: Roll[] = []): Promise<void> {
  const { scene } = book;
  await writeChanges(scene, record.changes);
  await postCards(scene, record, rolls);
  if (record.endsBattle) await writeReport(book, record);
  requireReferee();
  await book.mark([record.id], "applied");
  await book.prune(record);
  emit({ type: "resolved", scene: idOf(scene), order: record.order });
  Hooks.callAll("combined-arms.order", record.order, scene);
}

export async function takeOrder(
  scene: Scene,
  request: OrderRequest,
  user: User,
  byBot: boolean,
): Promise<Refusal | null> {
  const book = new RecordBook(scene);
  if (book.statusOf(request.id)) return null;
  const wargame = wargameOf(scene);
  const before = wargame.read(scene, { all: true });
  const order = wargame.rules.parse(request.order);
  if (request.stamp !== null && request.stamp !== stampOf(before)) return impossible(null, "refusal.stale");
  const refusal = orderRefusal(scene, wargame, before, order, user, request.override);
  if (refusal) return refusal;

  const rolls: Roll[] = [];
  const resolved = await resolveRolling(
    (dice) => wargame.rules.resolve(before, order, dice),
    async (count, purpose) => {
      const { roll, faces } = await foundryRoll(count);
      if (isDramatic(purpose)) rolls.push(roll);
      return faces;
    },
    game.settings.get(SYSTEM_ID, "physicalDice") ? request.faces : [],
  );
  if (!resolved) return impossible(null, "refusal.tooManyDice");

  const { battle: after, events } = resolved.result;
  const overridden = request.override ? wargame.rules.check(before, order) : null;
  if (overridden) {
    const note = { key: "event.overridden", data: { reason: overridden.reason } } as const;
    events.splice(1, 0, { type: "outcome", text: note, rule: overridden.rule, dice: [] });
  }
  const record: OrderRecord = {
    format: FORMAT_VERSION,
    id: request.id,
    sequence: book.nextSequence(),
    user: idOf(user),
    byBot,
    turn: before.turn.number,
    phase: before.turn.phase,
    startsBattle: !isFought(before) && isFought(after),
    endsBattle: isFought(before) && !isFought(after),
    order,
    overridden: overridden !== null,
    dice: resolved.throws,
    events,
    continues: wargame.continuesCard?.(before, order) ? lastCardOf(book) : null,
    changes: await changesOf(scene, wargame, before, after),
  };
  requireReferee();
  const titles = cardsOf(events).map(({ title }) => say(title));
  await book.add(record, [user.name, ...titles].join(" · "));
  emit({ type: "recorded", id: record.id });
  await applyRecord(book, record, rolls);
  return null;
}
