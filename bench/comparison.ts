import * as current from "./engine";
import { median, type Figure } from "./measure";

export type Engine = typeof current;

/** The engine of the commit that `--against` names. */
export const baseline: Engine | null = process.env.BASELINE ? await import(process.env.BASELINE) : null;

/** Measures this checkout and the baseline by turns, so that both meet the same load. */
export function compare(
  figure: Omit<Figure, "value">,
  rounds: number,
  measure: (engine: Engine, round: number) => number,
): Figure {
  const engines = baseline ? [current, baseline] : [current];
  const results = Array.from({ length: rounds }, (_, round) => engines.map((engine) => measure(engine, round)));
  const [now = NaN, before] = engines.map((_, index) => median(results.map((round) => round[index] ?? NaN)));
  return { ...figure, value: now, before };
}
