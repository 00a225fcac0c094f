import type { Dice } from "./dice";
import type { BattleEvent } from "./events";
import type { Authority } from "./orders";
import type { Phase } from "./phases";
import type { Refusal } from "./refusal";
import type { SwitchList } from "./switches";

export interface Resolution<Battle> {
  battle: Battle;
  events: BattleEvent[];
}

/** What the referee and the bot need from a game. */
export interface Game<Battle, Order> {
  switches: SwitchList;
  phases: readonly Phase[];
  /** The order that untrusted data describes, or null if it is malformed. */
  parse(data: unknown): Order | null;
  authority(order: Order): Authority;
  /** With `override`, reports only what even the GM cannot wave through. */
  check(battle: Battle, order: Order, override?: boolean): Refusal | null;
  /** Resolves an order that passed `check`. Never changes the battle it is given. */
  resolve(battle: Battle, order: Order, dice: Dice): Resolution<Battle>;
}
