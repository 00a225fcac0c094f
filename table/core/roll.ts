import { guardInstances, unsupported } from "./guard";
import { options } from "./options";
import type { Data } from "./utils";

type Die = { number: number; faces: number; results: { result: number; active: boolean }[] };

/** Faces that rolls use up before any random one. */
export const loaded = { dice: [] as number[] };

/** With a seed in the address, the Lehmer generator's numbers, so that a test can replay the dice and the bot. */
function uniformFrom(seed: number): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  return seed ? () => (state = (state * 48_271) % MODULUS) / MODULUS : Math.random;
}

/** `CONFIG.Dice`. */
export const DICE = { randomUniform: uniformFrom(options.seed) };

function throwDie(faces: number): number {
  const face = loaded.dice.shift() ?? 1 + Math.floor(DICE.randomUniform() * faces);
  if (!Number.isInteger(face) || face < 1 || face > faces) throw new Error(`A d${faces} cannot show ${face}.`);
  return face;
}

export class Roll {
  readonly formula: string;
  dice: [Die];
  total: number | undefined = undefined;

  constructor(formula: string) {
    const [, number, faces] = /^(\d*)d(\d+)$/.exec(formula.trim()) ?? unsupported(`the formula "${formula}"`);
    this.formula = formula;
    this.dice = [{ number: Number(number || 1), faces: Number(faces), results: [] }];
  }

  static fromJSON(json: string): Roll {
    const { formula, terms, total } = JSON.parse(json);
    return Object.assign(new Roll(formula), { dice: terms, total });
  }

  async evaluate(): Promise<this> {
    if (this.total !== undefined) throw new Error("This roll has already been evaluated.");
    const [die] = this.dice;
    if (die.number > 999) throw new Error("A roll cannot have more than 999 dice.");
    die.results = Array.from({ length: die.number }, () => ({ result: throwDie(die.faces), active: true }));
    this.total = die.results.reduce((sum, { result }) => sum + result, 0);
    return this;
  }

  toJSON(): Data {
    return {
      class: "Roll",
      formula: this.formula,
      terms: this.dice,
      total: this.total,
      evaluated: this.total !== undefined,
    };
  }
}
guardInstances(Roll);
