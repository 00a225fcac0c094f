import { stableId } from "../../catalog/ids";
import { cardsOf } from "../../rules/core/events";
import { escapeHTML, t, unenriched } from "../base/text";
import { cardDataOf, type CardData } from "../data/card-data";
import { create, writable } from "../data/documents";
import type { OrderRecord, RecordBook } from "../data/record-book";
import { requireReferee } from "./election";

/** Derived from the record's id, so that applying a record again never posts a card again. */
function cardIds(record: OrderRecord): string[] {
  return cardsOf(record.events).map(
    (_, index) => (index === 0 && record.continues) || stableId(`${record.id} ${index}`),
  );
}

/** The id of the newest card that still stands. */
export function lastCardOf(book: RecordBook): string | null {
  const record = book.newest((each) => cardIds(each).length > 0);
  return (record && cardIds(record).at(-1)) ?? null;
}

/** `rolls` go on the first card, where modules find them. */
export async function postCards(scene: Scene | null, record: OrderRecord, rolls: Roll[]): Promise<void> {
  const ids = cardIds(record);
  const place = scene?.name ?? game.system.title;
  for (const [index, { title, events }] of cardsOf(record.events).entries()) {
    const part = { record: record.id, user: record.user, rolled: record.dice.length > 0, undone: false, events };
    const message = game.messages.get(ids[index] ?? "");
    const posted = cardDataOf(message);
    const shown = index === 0 ? rolls.map((roll) => JSON.stringify(roll)) : [];
    requireReferee();
    if (message && posted) {
      if (posted.parts.some((each) => each.record === record.id)) continue;
      await writable(message).update({
        system: { parts: [...posted.parts, part] },
        rolls: [...message._source.rolls, ...shown],
      });
    } else {
      await create("ChatMessage", {
        _id: ids[index],
        type: "card",
        // Shown only where the card itself cannot be, so it names no unit: one might be hidden.
        content: `<p>${unenriched(escapeHTML(t("chat.fallback", { scene: place })))}</p>`,
        speaker: { alias: place },
        rolls: shown,
        system: { scene: scene?.id ?? "", title, parts: [part] },
      });
    }
  }
}

/** Undone cards stay in the log, struck out. */
export async function strikeCards(records: OrderRecord[]): Promise<void> {
  const undone = new Set(records.map(({ id }) => id));
  const updates = [...new Set(records.flatMap(cardIds))].flatMap((_id) => {
    const parts: CardData["parts"] | undefined = cardDataOf(game.messages.get(_id))?.parts;
    return parts
      ? { _id, system: { parts: parts.map((part) => ({ ...part, undone: part.undone || undone.has(part.record) })) } }
      : [];
  });
  requireReferee();
  if (updates.length > 0) await ChatMessage.updateDocuments(updates as never);
}
