/** What a roll decides. Tables that use physical dice are asked only for the first three. */
export type Purpose =
  | "toHit"
  | "save"
  | "morale"
  | "initiative"
  | "skill"
  | "piloting"
  | "consciousness"
  | "cluster"
  | "location"
  | "critical"
  | "damage";

export interface Dice {
  d6(count: number, purpose: Purpose): number[];
}

/** One roll on a tape: the dice of an order, in the order the rules asked for them. */
export interface Throw {
  purpose: Purpose;
  faces: number[];
}

/** The tape ran out. The caller rolls what is wanted, appends it and resolves the order again. */
export class OutOfDice extends Error {
  constructor(
    readonly count: number,
    readonly purpose: Purpose,
  ) {
    super(`Out of dice: ${count}D6 wanted for ${purpose}.`);
  }
}

/** Plays the given faces in order. */
export function tape(faces: readonly number[]): Dice & { left(): number } {
  let position = 0;
  return {
    d6(count, purpose) {
      if (position + count > faces.length) throw new OutOfDice(count, purpose);
      position += count;
      return faces.slice(position - count, position);
    },
    left: () => faces.length - position,
  };
}

/** A repeatable stream of numbers in [0, 1): a Weyl sequence through MurmurHash3's 32-bit finaliser. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x2545f491);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function seededDice(seed: number): Dice {
  const random = seededRandom(seed);
  return { d6: (count) => Array.from({ length: count }, () => 1 + Math.floor(random() * 6)) };
}

export function rollDie(dice: Dice, purpose: Purpose): number {
  return dice.d6(1, purpose)[0] as number;
}

/** A fair choice: the dice are the digits of a base-6 number, rerolled when it names nothing. */
export function pickAtRandom<T>(dice: Dice, options: readonly T[]): T | undefined {
  if (options.length <= 1) return options[0];
  let digits = 1;
  while (6 ** digits < options.length) digits++;
  const share = Math.floor(6 ** digits / options.length);
  for (;;) {
    const number = dice.d6(digits, "location").reduce((result, face) => result * 6 + face - 1, 0);
    const option = options[Math.floor(number / share)];
    if (option !== undefined) return option;
  }
}
