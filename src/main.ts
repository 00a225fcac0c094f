import { api } from "./foundry/api";
import { registerCoreInterface } from "./foundry/apps/core-interface";
import { registerHud } from "./foundry/apps/hud";
import { registerRuleLinks } from "./foundry/apps/rule-links";
import { templatesLoaded } from "./foundry/apps/templates";
import { registerTurnCall } from "./foundry/apps/turn-call";
import { greet } from "./foundry/apps/welcome";
import { registerRefresh } from "./foundry/base/refresh";
import { registerSettings } from "./foundry/base/settings";
import { registerSwitches } from "./foundry/base/switches";
import { inBackground } from "./foundry/base/system";
import { addWargame } from "./foundry/base/wargame";
import { battletechWargame } from "./foundry/battletech";
import { registerCards } from "./foundry/chat/card";
import { isFromNewerRelease } from "./foundry/data/migrations";
import { registerTokenTints } from "./foundry/data/new-actors";
import { guardNewerWorld } from "./foundry/data/newer-world";
import { flamesOfWarWargame } from "./foundry/flames-of-war";
import { registerHabits } from "./foundry/habits";
import { registerReferee } from "./foundry/referee";
import { isReferee, standForReferee } from "./foundry/referee/election";
import { tidyLater } from "./foundry/referee/housekeeping";
import { listenForRequests, takeOffice } from "./foundry/referee/referee";
import { listenForReplies } from "./foundry/referee/sender";
import { registerSelfCheck } from "./foundry/self-check";

async function onRefereeChange(): Promise<void> {
  if (!isReferee()) return;
  await takeOffice();
  game.scenes.forEach(tidyLater);
  await greet();
}

Hooks.once("init", () => {
  registerSettings(() => inBackground(onRefereeChange()));
  inBackground(templatesLoaded());
  registerCoreInterface();
  addWargame(battletechWargame);
  addWargame(flamesOfWarWargame);
  registerHabits();
  registerSwitches();
  registerCards();
  registerHud();
  registerTokenTints();
  registerRuleLinks();
  registerRefresh();
  registerTurnCall();
  registerReferee();
  registerSelfCheck();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  guardNewerWorld();
  if (isFromNewerRelease()) return;
  listenForRequests();
  listenForReplies();
  inBackground(standForReferee());
});
