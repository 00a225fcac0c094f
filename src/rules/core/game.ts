import type { Dice } from "./dice";
import type { BattleEvent } from "./events";
import type { Authority } from "./orders";
import type { Phase } from "./phases";
import type { Refusal } from "./refusal";
import type { SideId } from "./sides";
import type { SwitchList } from "./switches";

export interface Resolution<Battle> {
  battle: Battle;
  events: BattleEvent[];
}

/** Says which units are a viewer's own, and so are known to it even when they are hidden. */
export type Knows = (unit: { id: string; side: SideId }) => boolean;

/** What the referee and the bot need from a game. */
export interface Game<Battle, Order> {
  switches: SwitchList;
  phases: readonly Phase[];
  /** The order that untrusted data describes, or null if it is malformed. */
  parse(data: unknown): Order | null;
  /** Why `parse` rejects this data, with the field that is wrong. */
  malformation(data: unknown): Refusal;
  authority(order: Order): Authority;
  /** The battle without what is hidden from a viewer. All that is shown, and the bot, read only this. */
  seenBy(battle: Battle, knows: Knows): Battle;
  /** Every reason against an order, where `check` gives the first. */
  objections(battle: Battle, order: Order): Refusal[];
  /** With `override`, reports only what even the GM cannot wave through. */
  check(battle: Battle, order: Order, override?: boolean): Refusal | null;
  /** Resolves an order that passed `check`. Never changes the battle it is given. */
  resolve(battle: Battle, order: Order, dice: Dice): Resolution<Battle>;
}

/** What a side that gives an order goes by: its own units, and any that the order names, as only a GM's can. */
export function knownTo(side: SideId, order: object): Knows {
  return (unit) => unit.side === side || JSON.stringify(order).includes(JSON.stringify(unit.id));
}
