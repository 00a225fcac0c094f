import * as v from "valibot";
import type { Card } from "../../rules/core/events";
import { flag, formatVersion, list, opaque, text } from "../../rules/core/schema";
import type { Phrase } from "../../rules/core/text";

/** A card keeps its own copy of the events, so it still renders when the units and the record are gone. */
export const cardSchema = v.object({
  format: formatVersion(),
  scene: text(),
  title: opaque<Phrase>(),
  /** One part for each order that the card tells of. */
  parts: list(
    v.object({
      record: text(),
      user: text(),
      rolled: flag(),
      undone: flag(),
      events: list(opaque<Card["events"][number]>()),
    }),
  ),
});

export type CardData = v.InferOutput<typeof cardSchema>;

export function cardDataOf(message: ChatMessage | undefined): CardData | undefined {
  return message?.type === "card" ? (message.toObject().system as unknown as CardData) : undefined;
}
