import type { SideId } from "../rules/core/sides";

/** Which units a player of either kind may give orders to. */
export type Command = (unit: { id: string; side: SideId }) => boolean;

/**
 * Chooses the next order for the units under its command, or null if the battle is waiting for somebody else.
 * It keeps no memory between calls, so it survives a reload and a rewind. `random` gives numbers in [0, 1).
 */
export type Bot<Battle, Order> = (battle: Battle, commands: Command, random: () => number) => Order | null;
