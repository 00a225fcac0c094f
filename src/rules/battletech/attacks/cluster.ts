import { at, clamp } from "../../core/numbers";

/** BT-C1: hits for rolls of 2 to 12, by size. */
// prettier-ignore
const CLUSTER_TABLE: Record<number, readonly number[]> = {
  2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
  3: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3],
  4: [1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4],
  5: [1, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5],
  6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6],
  7: [2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7],
  8: [3, 3, 4, 4, 5, 5, 5, 6, 6, 8, 8],
  9: [3, 3, 4, 5, 5, 5, 5, 7, 7, 9, 9],
  10: [3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10],
  11: [4, 4, 5, 7, 7, 7, 7, 9, 9, 11, 11],
  12: [4, 4, 5, 8, 8, 8, 8, 10, 10, 12, 12],
  13: [4, 4, 5, 8, 8, 8, 8, 11, 11, 13, 13],
  14: [5, 5, 6, 9, 9, 9, 9, 11, 11, 14, 14],
  15: [5, 5, 6, 9, 9, 9, 9, 12, 12, 15, 15],
  16: [5, 5, 7, 10, 10, 10, 10, 13, 13, 16, 16],
  17: [5, 5, 7, 10, 10, 10, 10, 14, 14, 17, 17],
  18: [6, 6, 8, 11, 11, 11, 11, 14, 14, 18, 18],
  19: [6, 6, 8, 11, 11, 11, 11, 15, 15, 19, 19],
  20: [6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20],
  21: [7, 7, 9, 13, 13, 13, 13, 17, 17, 21, 21],
  22: [7, 7, 9, 14, 14, 14, 14, 18, 18, 22, 22],
  23: [7, 7, 10, 15, 15, 15, 15, 19, 19, 23, 23],
  24: [8, 8, 10, 16, 16, 16, 16, 20, 20, 24, 24],
  25: [8, 8, 10, 16, 16, 16, 16, 21, 21, 25, 25],
  26: [9, 9, 11, 17, 17, 17, 17, 21, 21, 26, 26],
  27: [9, 9, 11, 17, 17, 17, 17, 22, 22, 27, 27],
  28: [9, 9, 11, 17, 17, 17, 17, 23, 23, 28, 28],
  29: [10, 10, 12, 18, 18, 18, 18, 23, 23, 29, 29],
  30: [10, 10, 12, 18, 18, 18, 18, 24, 24, 30, 30],
  40: [12, 12, 18, 24, 24, 24, 24, 32, 32, 40, 40],
};

export function clusterHits(size: number, roll: number): number {
  const row = CLUSTER_TABLE[size];
  return row ? at(row, clamp(roll, 2, 12) - 2) : Math.min(size, 1);
}

const roundDown = (size: number): number => (size >= 40 ? 40 : Math.min(size, 30));

function evenParts(count: number, parts: number): number[] {
  return Array.from({ length: parts }, (_, index) => Math.floor((count + parts - 1 - index) / parts));
}

/** BA-A7: the table sizes on which a volley rolls. Unless it may be split freely, it loses what does not fit. */
export function clusterSizes(count: number, splitFreely: boolean): number[] {
  if (count <= 30 || count === 40) return [count];
  if (!splitFreely) return (count < 40 ? [count] : evenParts(count, 2)).map(roundDown);
  const even = evenParts(count, Math.ceil(count / 30));
  const withForty = count > 40 ? [40, ...clusterSizes(count - 40, true)] : even;
  return withForty.length < even.length ? withForty : even;
}
