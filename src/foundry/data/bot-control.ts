import type { SideId } from "../../rules/core/sides";
import { flagOf, flags, writable } from "./documents";

/** What the GM has handed to the bot. It is kept apart from the battle, so that a rewind leaves it as it is. */
export interface BotControl {
  sides: SideId[];
  units: string[];
  paused: boolean;
}

export function botOf(scene: Scene): BotControl {
  return { sides: [], units: [], paused: false, ...flagOf<BotControl>(scene, "bot") };
}

export async function setBot(scene: Scene, bot: BotControl): Promise<void> {
  await writable(scene).update(flags({ bot }));
}

export const isBots = ({ sides, units }: BotControl, unit: { id: string; side: SideId }): boolean =>
  sides.includes(unit.side) || units.includes(unit.id);
