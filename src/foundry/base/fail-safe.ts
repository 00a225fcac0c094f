import type { PhraseData, TextKey } from "../../rules/core/text";
import { notify } from "./notices";

const told = new Set<TextKey>();

/** An assumption about Foundry has failed in play. The GM is told once, and play goes on. */
export function reportOnce(key: TextKey, data?: PhraseData): void {
  if (!game.user.isGM || told.has(key)) return;
  told.add(key);
  notify("warn", key, data);
}

/** Some errors, such as a full store's, have a name and no message. */
export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);
