// The ways into our windows from Foundry's own interface.
import type { TextKey } from "../../rules/core/text";
import { SYSTEM_ID } from "../system";
import { t } from "../text";
import { allWargames } from "../wargame";
import { openImport } from "./import-window";
import { openTurnPanel } from "./turn-panel";
import { openWelcome, Welcome } from "./welcome";

export function iconOf(name: string): HTMLElement {
  const icon = document.createElement("i");
  icon.className = `fa-solid fa-${name}`;
  icon.ariaHidden = "true";
  return icon;
}

function addButton(parent: Element | null, name: string, icon: string, label: TextKey, onClick: () => void): void {
  if (!parent || parent.querySelector(`[data-ca="${name}"]`)) return;
  const button = document.createElement("button");
  Object.assign(button, { type: "button", onclick: onClick });
  button.dataset.ca = name;
  button.append(iconOf(icon), ` ${t(label)}`);
  parent.append(button);
}

export interface Tool {
  name: string;
  icon: string;
  title: TextKey;
  gmOnly: boolean;
  open(): void;
}

/** A button among the token controls. */
export function addTool({ name, icon, title, gmOnly, open }: Tool): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    const id = `${SYSTEM_ID}-${name}`;
    const visible = game.user.isGM || !gmOnly;
    const order = Object.keys(tools).length;
    tools[id] = {
      name: id,
      order,
      title: `CombinedArms.${title}`,
      icon: `fa-solid fa-${icon}`,
      button: true,
      visible,
      onChange: open,
    };
  });
}

/** The core tracker has no combatants to step through, so its buttons lead to the turn panel. */
function redirectTracker(): void {
  const isOurs = (combat: Combat): boolean => allWargames().some(({ id }) => id === combat.type);
  class BattleCombat extends Combat {}
  for (const method of ["startCombat", "nextTurn", "nextRound", "previousTurn", "previousRound"] as const) {
    BattleCombat.prototype[method] = async function (this: BattleCombat) {
      if (!isOurs(this)) return Combat.prototype[method].call(this);
      openTurnPanel();
      return this;
    } as never;
  }
  CONFIG.Combat.documentClass = BattleCombat as typeof Combat;
}

export function registerCoreInterface(): void {
  addTool({ name: "turn", icon: "flag", title: "panel.title", gmOnly: false, open: openTurnPanel });
  redirectTracker();
  Hooks.on("renderCombatTracker", (_app, html) =>
    addButton(html.querySelector("header"), "turn", "flag", "panel.open", openTurnPanel),
  );
  const addGMButtons = (_app: unknown, html: HTMLElement): void => {
    const row = game.user.isGM ? html.querySelector(".directory-header .header-actions") : null;
    addButton(row, "import", "file-import", "importer.open", openImport);
    addButton(row, "scenarios", "map", "welcome.open", openWelcome);
  };
  Hooks.on("renderActorDirectory", addGMButtons);
  Hooks.on("renderSceneDirectory", addGMButtons);
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "CombinedArms.welcome.menu",
    label: "CombinedArms.welcome.open",
    hint: "CombinedArms.welcome.menuHint",
    icon: "fa-solid fa-map",
    type: Welcome,
    restricted: true,
  });
}
