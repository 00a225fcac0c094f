import { api } from "./foundry/api";
import { registerHud } from "./foundry/apps/hud";
import { registerRuleLinks } from "./foundry/apps/rule-links";
import { templatesLoaded } from "./foundry/apps/templates";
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
import { registerPeople } from "./foundry/data/people";
import { flamesOfWarWargame } from "./foundry/flames-of-war";
import { registerForces } from "./foundry/forces";
import { registerHabits } from "./foundry/habits";
import { registerAdvice } from "./foundry/panel/advice";
import { registerEntrances } from "./foundry/panel/entrances";
import { registerGuide } from "./foundry/panel/guiding";
import { registerTurnCall } from "./foundry/panel/turn-call";
import { greetOnce } from "./foundry/panel/welcome";
import { registerReferee } from "./foundry/referee";
import { isReferee, standForReferee } from "./foundry/referee/election";
import { tidyLater } from "./foundry/referee/housekeeping";
import { listenForRequests, takeOffice } from "./foundry/referee/referee";
import { listenForReplies } from "./foundry/referee/sender";
import { registerSelfCheck } from "./foundry/self-check";
import { registerStory } from "./foundry/story";

async function onRefereeChange(): Promise<void> {
  if (!isReferee()) return;
  await takeOffice();
  game.scenes.forEach(tidyLater);
  await greetOnce();
}

Hooks.once("init", () => {
  registerSettings(() => inBackground(onRefereeChange()));
  inBackground(templatesLoaded());
  registerEntrances();
  addWargame(battletechWargame);
  addWargame(flamesOfWarWargame);
  registerForces();
  registerHabits();
  registerSwitches();
  registerCards();
  registerHud();
  registerTokenTints();
  registerRuleLinks();
  registerRefresh();
  registerStory();
  registerTurnCall();
  registerAdvice();
  registerGuide();
  registerPeople();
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
