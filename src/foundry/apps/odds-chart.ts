import { decimal, percent, t } from "../base/text";

export interface OddsView {
  title: string;
  bars: { label: number; text: string; height: number }[];
  note: string;
}

/** The chance of each number of losses, for the `odds` partial. A long tail of next to nothing is cut off. */
export function oddsView(title: string, chances: readonly number[], note = ""): OddsView {
  const last = Math.max(
    1,
    chances.findLastIndex((chance) => chance >= 0.001),
  );
  const shown = chances.slice(0, chances.length <= 7 ? 7 : last + 1);
  const highest = Math.max(...shown);
  const mean = chances.reduce((total, chance, losses) => total + chance * losses, 0);
  return {
    title,
    bars: shown.map((chance, label) => ({
      label,
      text: percent(chance),
      height: Math.round((100 * chance) / highest),
    })),
    note: [t("odds.mean", { mean: decimal(mean, 2) }), note].filter(Boolean).join(" · "),
  };
}

/** A target number of 2D6. No roll is below 2, however far the modifiers go. */
export const needs = (targetNumber: number): string => `${Math.max(2, targetNumber)}+`;
