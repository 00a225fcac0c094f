// A Battle Value keeps its terms, so that the sum can be shown.
import { phrase, type Named, type Phrase, type PhraseData, type TextKey } from "../../core/text";
import type { RuleId } from "../../core/refusal";

type NameOf<Key> = Key extends `value.term.${infer Name}` ? Name : never;
export type TermName = NameOf<TextKey>;

/** Terms apply in order, each to the total so far. */
export interface Term {
  label: Phrase | Named;
  operation: "add" | "multiply";
  value: number;
  rule: RuleId;
}

/** The ratings are added, and then the factors apply. */
export interface Sum {
  defensive: Term[];
  offensive: Term[];
  factors: Term[];
}

export const termName = (name: TermName, data?: PhraseData): Phrase => phrase(`value.term.${name}`, data);

const labelOf = (label: Term["label"] | TermName): Term["label"] =>
  typeof label === "string" ? termName(label) : label;

export function plus(rule: RuleId, label: Term["label"] | TermName, value: number): Term {
  return { label: labelOf(label), operation: "add", value, rule };
}

export function times(rule: RuleId, label: Term["label"] | TermName, value: number): Term {
  return { label: labelOf(label), operation: "multiply", value, rule };
}

export const changesTotal = ({ operation, value }: Term): boolean => value !== (operation === "add" ? 0 : 1);

export function totalOf(terms: readonly Term[], start = 0): number {
  return terms.reduce((total, { operation, value }) => (operation === "add" ? total + value : total * value), start);
}

/** BT-BV2: halves go up, even where binary fractions fall just short of one. */
export const rounded = (value: number): number => Math.round(Number(value.toFixed(6)));

export function valueOfSum({ defensive, offensive, factors }: Sum): number {
  return rounded(totalOf(factors, totalOf(defensive) + totalOf(offensive)));
}
