import type { RuleId } from "../../../rules/core/refusal";
import type { Valuation } from "../../../rules/battletech/value";
import { changesTotal, plus, totalOf, type Term } from "../../../rules/battletech/value/sum";
import { decimal, say, t } from "../../base/text";

interface RowView {
  label: string;
  rule: RuleId;
  value: string;
}

interface SectionView {
  rows: RowView[];
  total: { label: string; value: string };
}

const figure = (value: number): string => decimal(Number(value.toFixed(2)));

function rowOf({ label, rule, operation, value }: Term): RowView {
  const sign = operation === "multiply" ? "×" : value < 0 ? "−" : "+";
  return { label: say(label), rule, value: `${sign} ${figure(Math.abs(value))}` };
}

function sectionOf(terms: readonly Term[], label: string, total: number): SectionView {
  return { rows: terms.filter(changesTotal).map(rowOf), total: { label, value: figure(total) } };
}

/** Each part of the sum ends in its total, as on paper. Terms that change nothing are left out. */
export function sumView({ sum, base, adjustments, adjusted }: Valuation): SectionView[] {
  const [defensive, offensive] = [totalOf(sum.defensive), totalOf(sum.offensive)];
  const both = plus("BT-BV1", "ratings", defensive + offensive);
  return [
    sectionOf(sum.defensive, t("value.defensive"), defensive),
    sectionOf(sum.offensive, t("value.offensive"), offensive),
    sectionOf([both, ...sum.factors], t("value.base"), base),
    ...(adjustments.some(changesTotal) ? [sectionOf(adjustments, t("value.adjusted"), adjusted)] : []),
  ];
}
