import { pointer } from "../canvas/input";
import { fitScene } from "../canvas/view";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { me } from "../core/state";
import { isPaused } from "../world/pause";
import { byId, h, iconButton } from "./dom";
import { t } from "./texts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

export function startControls(): void {
  const tools: Record<string, Tool> = {
    select: { name: "select", order: 1, title: t("select"), icon: "arrow-pointer" },
    target: { name: "target", order: 2, title: t("target"), icon: "crosshairs" },
    fit: { name: "fit", order: 3, title: t("fit"), icon: "expand", button: true, onChange: fitScene },
  };
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const shown = Object.values(tools)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

  function use(tool: Tool): void {
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) pointer.tool = tool.name;
    tool.onChange?.(new Event("change"), !tool.toggle || Boolean(tool.active));
    markActive();
  }
  function markActive(): void {
    shown.forEach((tool, index) =>
      buttons[index]?.classList.toggle("active", tool.toggle ? Boolean(tool.active) : pointer.tool === tool.name),
    );
  }
  const buttons = shown.map((tool) =>
    iconButton(tool.icon, i18n.localize(tool.title), () => use(tool), { "data-tool": tool.name }),
  );
  byId("scene-controls").append(...buttons);
  const banner = h("p", { id: "pause", role: "status", hidden: !isPaused() }, t(me().isGM ? "pausedGM" : "paused"));
  document.body.append(banner);
  Hooks.on("pauseGame", (paused: boolean) => (banner.hidden = !paused));
  markActive();
}
