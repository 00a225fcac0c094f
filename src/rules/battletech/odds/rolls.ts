import type { Dice, Purpose } from "../../core/dice";
import { at, clamp, oneTo } from "../../core/numbers";
import { TWO_DICE } from "../../core/probability";

// Runs a procedure of the rules once for each way in which its dice can decide how much damage it deals.

/** The faces that a damage die can show, in equal steps, and the chance of each. */
export interface Faces {
  lowest: number;
  step: number;
  chances: number[];
}

export const WHOLE_DIE: Faces = { lowest: 1, step: 1, chances: Array<number>(6).fill(1 / 6) };
/** A die that is halved and rounded up reads the same on 1 as on 2, on 3 as on 4, and on 5 as on 6. */
export const HALF_DIE: Faces = { lowest: 2, step: 2, chances: Array<number>(3).fill(1 / 3) };
/** A die that only succeeds or fails, on 5 or more. */
export const INFERNO_DIE: Faces = { lowest: 4, step: 1, chances: [2 / 3, 1 / 3] };

/** The chances that so many dice rise 0, 1, 2… steps in all above their lowest faces. */
function poolChances(dice: number, { chances: faces }: Faces): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = Array<number>(chances.length + faces.length - 1).fill(0);
    chances.forEach((chance, steps) => {
      for (const [face, share] of faces.entries()) next[steps + face] = at(next, steps + face) + chance * share;
    });
    chances = next;
  }
  return chances;
}

/**
 * What the odds do with each roll. `branch`: a 2D6 whose every total is tried. `pool`: dice that count only by their
 * total. `ignore`: it cannot change how much damage an attack deals, only where that lands and what it breaks.
 */
const TREATMENTS: Record<Purpose, "branch" | "pool" | "ignore" | "unknown"> = {
  toHit: "branch",
  cluster: "branch",
  damage: "pool",
  location: "ignore",
  critical: "ignore",
  piloting: "ignore",
  consciousness: "ignore",
  skill: "unknown",
  save: "unknown",
  morale: "unknown",
  initiative: "unknown",
};

/** An attack made a roll that the odds do not model, so it has none. */
export class UnknownRoll extends Error {
  constructor(count: number, purpose: Purpose) {
    super(`The odds do not know a roll of ${count}D6 for "${purpose}".`);
  }
}

/** Branches follow `path`, which holds indexes into TWO_DICE and grows as rolls are asked for. */
class ChosenDice implements Dice {
  pooled = 0;
  private depth = 0;
  private singles = 0;

  constructor(
    private readonly path: number[],
    private readonly faces: Faces,
    private steps: number,
  ) {}

  d6: Dice["d6"] = (count, purpose) => {
    const treatment = TREATMENTS[purpose];
    if (treatment === "branch" && count === 2) return this.fromPath();
    if (treatment === "pool") return oneTo(count).map(() => this.fromPool());
    if (treatment !== "ignore") throw new UnknownRoll(count, purpose);
    // A 7 strikes the middle and breaks nothing. Single dice take the faces in turn, so that a reroll ends.
    return count === 2 ? [3, 4] : oneTo(count).map(() => (this.singles++ % 6) + 1);
  };

  private fromPath(): number[] {
    const [total] = at(TWO_DICE, (this.path[this.depth++] ??= 0));
    return [Math.floor(total / 2), Math.ceil(total / 2)];
  }

  private fromPool(): number {
    const steps = clamp(this.steps, 0, this.faces.chances.length - 1);
    this.steps -= steps;
    this.pooled++;
    return this.faces.lowest + steps * this.faces.step;
  }
}

export function* everyRoll<T>(procedure: (dice: Dice) => T, faces = WHOLE_DIE): Generator<[result: T, chance: number]> {
  const path: number[] = [];
  do {
    const lowest = new ChosenDice(path, faces, 0);
    const first = procedure(lowest);
    const pathChance = path.reduce((chance, index) => chance * at(TWO_DICE, index)[1], 1);
    for (const [steps, chance] of poolChances(lowest.pooled, faces).entries()) {
      yield [steps === 0 ? first : procedure(new ChosenDice(path, faces, steps)), pathChance * chance];
    }
    while (path.at(-1) === TWO_DICE.length - 1) path.pop();
    if (path.length > 0) path.push((path.pop() ?? 0) + 1);
  } while (path.length > 0);
}
