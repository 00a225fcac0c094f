import { oneTo, sum } from "./numbers";

/** Each total of 2D6 with its chance. */
export const TWO_DICE: readonly (readonly [total: number, chance: number])[] = oneTo(11).map((index) => [
  index + 1,
  (6 - Math.abs(index - 6)) / 36,
]);

export function chanceOf2d6(targetNumber: number): number {
  return sum(TWO_DICE.map(([total]) => (total >= targetNumber ? 6 - Math.abs(total - 7) : 0))) / 36;
}
