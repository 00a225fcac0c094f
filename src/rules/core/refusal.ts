import { phrase, type Phrase, type PhraseData, type TextKey } from "./text";

export type RuleId = `${"BA" | "BT" | "FW"}-${string}`;

export interface Refusal {
  rule: RuleId | null;
  reason: Phrase;
  /** The order makes no sense at all, so not even the GM can override it. */
  final?: true;
}

export function refuse(rule: RuleId | null, key: TextKey, data?: PhraseData): Refusal {
  return { rule, reason: phrase(key, data) };
}

export function impossible(rule: RuleId | null, key: TextKey, data?: PhraseData): Refusal {
  return { ...refuse(rule, key, data), final: true };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "reason" in value;
}
