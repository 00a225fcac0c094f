export function sum(values: readonly number[]): number {
  return values.reduce((result, value) => result + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** 1, 2, … count. */
export function oneTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Reads a table row that must exist. */
export function at<T>(row: readonly T[], index: number): T {
  const value = row[index];
  if (value === undefined) throw new RangeError(`No entry ${index} in a row of ${row.length}.`);
  return value;
}

/** Thresholds in rising order, each with the value that applies from there on. */
export type Steps = readonly (readonly [from: number, value: number])[];

export function stepValue(steps: Steps, amount: number, below = 0): number {
  return steps.findLast(([from]) => amount >= from)?.[1] ?? below;
}

/** The item with the lowest score; the first of equals. */
export function minBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const value = score(item);
    if (!best || value < best.score) best = { item, score: value };
  }
  return best?.item;
}
