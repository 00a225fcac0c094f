// The ways into our windows from Foundry's own interface.
import type { TextKey } from "../../rules/core/text";
import { SYSTEM_ID } from "../base/system";
import { t } from "../base/text";
import { iconOf } from "./icons";

export function addButton(
  parent: Element | null,
  name: string,
  icon: string,
  label: TextKey,
  onClick: () => void,
): void {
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

/** A button for the GM above the lists of actors and of scenes. */
export function addDirectoryButton({ name, icon, title, open }: Omit<Tool, "gmOnly">): void {
  const add = (_app: unknown, html: HTMLElement): void => {
    if (game.user.isGM) addButton(html.querySelector(".directory-header .header-actions"), name, icon, title, open);
  };
  Hooks.on("renderActorDirectory", add);
  Hooks.on("renderSceneDirectory", add);
}

/** A settings menu must name an application at start, so this one stands for a window that comes in a chunk. */
export function menuFor(open: () => Promise<unknown>): new () => foundry.applications.api.ApplicationV2 {
  return class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  };
}
