// What a Foundry user does by habit either works with a battle, or is refused with the reason.
import { registerActors } from "./actors";
import { registerBars } from "./bars";
import { registerEncounters } from "./encounters";
import { registerForms } from "./forms";
import { registerHistory } from "./history";

import { registerKeys } from "./keys";
import { registerPasting } from "./pasting";
import { registerRuler } from "./ruler";
import { registerScenes } from "./scenes";
import { registerTokens } from "./tokens";

export function registerHabits(): void {
  registerActors();
  registerBars();
  registerEncounters();
  registerForms();
  registerHistory();

  registerKeys();
  registerPasting();
  registerRuler();
  registerScenes();
  registerTokens();
}
