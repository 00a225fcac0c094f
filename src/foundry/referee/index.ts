import { registerBot } from "./bot-driver";
import { registerDeletionGuards } from "./deletions";
import { registerEdits } from "./edits";
import { registerHousekeeping, tidyLater } from "./housekeeping";
import { registerNames } from "./names";

/** The hooks by which the referee learns that it has work. */
export function registerReferee(): void {
  registerHousekeeping();
  registerEdits(tidyLater);
  registerDeletionGuards();
  registerNames();
  registerBot();
}
