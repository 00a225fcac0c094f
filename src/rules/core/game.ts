import type { Dice } from "./dice";
import type { BattleEvent } from "./events";
import type { Refusal } from "./refusal";

export interface Resolution<Battle> {
  battle: Battle;
  events: BattleEvent[];
}

/** Who may give an order: whoever commands a unit or a side, or only the GM. */
export type Authority = { unit: string } | { side: string } | "gm";

/** What the referee and the bot need from a game. */
export interface Game<Battle, Order> {
  /** The order that untrusted data describes, or null if it is malformed. */
  parse(data: unknown): Order | null;
  authority(battle: Battle, order: Order): Authority;
  /** With `override`, reports only what even the GM cannot wave through. */
  check(battle: Battle, order: Order, override?: boolean): Refusal | null;
  /** Resolves an order that passed `check`. Never changes the battle it is given. */
  resolve(battle: Battle, order: Order, dice: Dice): Resolution<Battle>;
}
