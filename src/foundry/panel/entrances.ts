// The ways into the turn panel and the list of missions.
import { addButton, addDirectoryButton, addTool, menuFor } from "../apps/core-interface";
import { inBackground, SYSTEM_ID } from "../base/system";
import { openForceSheets } from "./campaigns";
import { openTurnPanel } from "./turn-panel";
import { openWelcome } from "./welcome";

export function registerEntrances(): void {
  addTool({ name: "turn", icon: "flag", title: "panel.title", gmOnly: false, open: openTurnPanel });

  Hooks.on("renderCombatTracker", (_app, html) =>
    addButton(html.querySelector("header"), "turn", "flag", "panel.open", openTurnPanel),
  );
  addDirectoryButton({
    name: "scenarios",
    icon: "map",
    title: "welcome.open",
    open: () => inBackground(openWelcome()),
  });
  const forces = {
    name: "forces",
    icon: "users",
    title: "force.title",
    open: () => inBackground(openForceSheets()),
  } as const;
  addTool({ ...forces, gmOnly: false });
  addDirectoryButton(forces);
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "CombinedArms.welcome.menu",
    label: "CombinedArms.welcome.open",
    hint: "CombinedArms.welcome.menuHint",
    icon: "fa-solid fa-map",
    type: menuFor(openWelcome),
    restricted: true,
  });
}
