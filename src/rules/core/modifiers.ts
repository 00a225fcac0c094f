import type { RuleId } from "./refusal";
import { phrase, type Phrase, type PhraseData, type TextKey } from "./text";

/** One term of a target number, the base skill included, so that the total can always be explained. */
export interface Modifier {
  label: Phrase;
  value: number;
  rule: RuleId | null;
}

export function modifier(rule: RuleId | null, key: TextKey, value: number, data?: PhraseData): Modifier {
  return { label: phrase(key, data), value, rule };
}

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((result, { value }) => result + value, 0);
}
