import { OutOfDice, tape, type Dice, type Purpose, type Throw } from "../../rules/core/dice";
import { MAX_DICE } from "./protocol";

/** Gives the faces of some dice, or null to give up the order. */
export type Roller = (count: number, purpose: Purpose) => Promise<number[] | null>;

export async function foundryRoll(count: number): Promise<{ roll: Roll; faces: number[] }> {
  // The referee never waits on a prompt.
  const roll = await new Roll(`${count}d6`).evaluate({ allowInteractive: false });
  return { roll, faces: roll.dice.flatMap((term) => term.results.map(({ result }) => result)) };
}

/** Resolves on a tape. Whenever the tape runs out, rolls what the rules want, appends it and resolves again. */
export async function resolveRolling<T>(
  resolve: (dice: Dice) => T,
  roller: Roller,
  given: readonly number[] = [],
): Promise<{ result: T; throws: Throw[] } | null> {
  const faces = [...given];
  while (faces.length <= MAX_DICE) {
    const source = tape(faces);
    const throws: Throw[] = [];
    const d6 = (count: number, purpose: Purpose): number[] => {
      const thrown = source.d6(count, purpose);
      throws.push({ purpose, faces: thrown });
      return thrown;
    };
    try {
      return { result: resolve({ d6 }), throws };
    } catch (error) {
      if (!(error instanceof OutOfDice)) throw error;
      const wanted = error.count - source.left();
      const rolled = wanted > MAX_DICE ? null : await roller(wanted, error.purpose);
      if (!rolled) return null;
      faces.push(...rolled);
    }
  }
  return null;
}

/** The rolls that players care to see, or to make themselves. */
export const isDramatic = (purpose: Purpose): boolean =>
  purpose === "toHit" || purpose === "save" || purpose === "morale";

interface DiceSoNice {
  showForRoll(roll: Roll, user: User | undefined, forEverybody: boolean): Promise<unknown>;
}

/** The module's promise can hang, and the referee may not. */
const LONGEST_THROW_MS = 6000;

/** With Dice So Nice, throws the dice in the sender's colours and waits for them to land. False without it. */
export async function showDice(rolls: Roll[], userId: string): Promise<boolean> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d || rolls.length === 0) return false;
  const landed = Promise.allSettled(rolls.map(async (roll) => dice3d.showForRoll(roll, game.users.get(userId), true)));
  await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_THROW_MS))]);
  return true;
}
