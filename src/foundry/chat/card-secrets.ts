// A card as one viewer may read it. What hidden units do is left out, except to those whom they attack.
import type { Card } from "../../rules/core/events";
import type { Phrase } from "../../rules/core/text";
import { isSecret } from "../base/text";
import type { CardData } from "../data/card-data";

type Events = Card["events"];

function isSecretEvent(event: Events[number]): boolean {
  return isSecret("text" in event ? event.text.data?.unit : event.unit);
}

/** The terms of a hidden attacker's rolls would tell its range and its movement. */
function withoutTerms(event: Events[number]): Events[number] {
  return event.type === "test" ? { ...event, modifiers: [] } : event;
}

function seenEvents(title: Phrase, events: Events): Events {
  const seen = events.filter((event) => !isSecretEvent(event));
  if (!isSecret(title.data?.unit)) return seen;
  const touchesOthers = seen.some((event) => event.type === "casualties" || (event.type === "test" && event.attack));
  return touchesOthers ? seen.map(withoutTerms) : [];
}

/** Null if there is nothing on it for this viewer. */
export function seenCard(card: CardData): CardData | null {
  const parts = card.parts.map((part) => ({ ...part, events: seenEvents(card.title, part.events) }));
  return parts.some(({ events }) => events.length > 0) ? { ...card, parts } : null;
}
