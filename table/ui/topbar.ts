import { view } from "../canvas/view";
import { signals } from "../core/hooks";
import { addressWith, options } from "../core/options";
import { me, world } from "../core/state";
import type { Document } from "../documents/document";
import { button, byId, h, icon, iconButton, select } from "./dom";
import { t } from "./texts";
import { worldButtons } from "./world-buttons";

export function applyTheme(): void {
  document.body.classList.toggle("theme-dark", options.theme === "dark");
  document.body.classList.toggle("theme-light", options.theme === "light");
}

function switchTheme(): void {
  options.theme = options.theme === "dark" ? "light" : "dark";
  history.replaceState(null, "", addressWith("theme", options.theme));
  applyTheme();
}

function chooser(parameter: string, label: string, choices: Record<string, string>, current: unknown): HTMLElement {
  const change = ({ target }: { target: HTMLSelectElement }): void =>
    location.assign(addressWith(parameter, target.value));
  return select(choices, current, { name: parameter, "aria-label": label, "data-tooltip": label, change });
}

function help(): HTMLElement {
  const rows = t("helpRows")
    .split("\n")
    .flatMap((row) => row.split("|").map((cell, index) => h(index ? "dd" : "dt", {}, cell)));
  return h(
    "details",
    { id: "help" },
    h("summary", {}, icon("circle-question"), h("span", {}, t("help"))),
    h("dl", {}, ...rows),
  );
}

export function startTopBar(): void {
  const scenes = h("nav", { id: "scene-navigation", "aria-label": t("scenes") });
  const users = h("div", { id: "players" });
  const renderScenes = (): void => {
    const listed = world.Scene.filter((scene) => scene.active || scene.isView || (scene.navigation && scene.visible));
    scenes.replaceChildren(
      ...listed.map((scene) =>
        button(scene.active ? "bullseye" : "", scene.name, () => scene.view(), {
          class: scene.isView && "active",
          "data-scene-id": scene.id,
        }),
      ),
    );
    scenes.querySelector(".active")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    byId("no-scene").textContent = view.scene ? "" : t("noScene");
  };
  const renderUsers = (): void => {
    const present = world.User.filter(({ active }) => active);
    users.replaceChildren(
      ...present.map(({ name, color, isSelf }) =>
        h(isSelf ? "span.self" : "span", { style: `--user: ${color}` }, name),
      ),
      h("small", {}, t("oneComputer")),
    );
  };
  byId("top-bar").append(
    h("strong", { "data-tooltip": t("about") }, t("table")),
    scenes,
    help(),
    chooser("lang", t("language"), { en: "English", ru: "Русский" }, options.lang),
    chooser("foundry", t("version"), { 13: "v13", 14: "v14" }, options.generation),
    iconButton("circle-half-stroke", t("theme"), switchTheme, { "data-action": "theme" }),
  );
  if (me().isGM) {
    byId("top-bar").append(
      button("user-plus", t("join"), () => open(addressWith("user", "player"), "_blank", "noopener"), {
        "data-action": "join",
        "data-tooltip": t("joinHint"),
      }),
      ...worldButtons(),
    );
  }
  document.body.append(users);
  renderScenes();
  renderUsers();
  signals.on("viewed", renderScenes);
  signals.on("document", ({ documentName }: Document) => documentName === "Scene" && renderScenes());
  signals.on("userConnected", renderUsers);
}
