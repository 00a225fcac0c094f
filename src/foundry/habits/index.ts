// What a Foundry user does by habit either works with a battle, or is refused with the reason.
import { registerActors } from "./actors";
import { registerBars } from "./bars";
import { registerEncounters } from "./encounters";
import { registerHistory } from "./history";

import { registerKeys } from "./keys";
import { registerRuler } from "./ruler";
import { registerScenes } from "./scenes";
import { registerTokens } from "./tokens";

export function registerHabits(): void {
  registerActors();
  registerBars();
  registerEncounters();
  registerHistory();

  registerKeys();
  registerRuler();
  registerScenes();
  registerTokens();
}
