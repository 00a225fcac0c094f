import { Hooks } from "../core/hooks";
import { me } from "../core/state";
import { byId, h, iconButton } from "../ui/dom";
import { t } from "../ui/texts";
import type { Token } from "./placeable";
import { toClient, view } from "./view";

let shown: { token: Token; html: HTMLElement } | null = null;

export function closeHud(): void {
  shown?.html.remove();
  shown = null;
}

export function openHud(token: Token): void {
  closeHud();
  const { document } = token;
  const control = (
    action: string,
    symbol: string,
    label: string,
    active: boolean,
    toggle: () => unknown,
  ): HTMLElement => {
    const click = async (): Promise<void> => {
      await toggle();
      if (shown?.token === token) openHud(token);
    };
    return iconButton(symbol, label, click, { class: `control-icon${active ? " active" : ""}`, "data-action": action });
  };
  const html = h(
    "div.placeable-hud",
    { id: "token-hud" },
    h("div.col.left"),
    h(
      "div.col.right",
      {},
      me().isGM &&
        control("visibility", "eye-slash", t("hide"), document.hidden, () =>
          document.update({ hidden: !document.hidden }),
        ),
      control("target", "crosshairs", t("target"), token.isTargeted, () =>
        token.setTarget(!token.isTargeted, { releaseOthers: false }),
      ),
    ),
  );
  shown = { token, html };
  byId("board").after(html);
  placeHud();
  Hooks.callAll(
    "renderTokenHUD",
    {
      document,
      object: token,
      actor: token.actor,
      element: html,
      close: async () => closeHud(),
      render: async () => openHud(token),
    },
    html,
    {},
    {},
  );
}

export function placeHud(): void {
  if (!shown?.token.controlled) return closeHud();
  const { token, html } = shown;
  const { x, y } = toClient(token);
  html.style.setProperty("--scale", String((view.scale * token.document.parent.grid.size) / 100));
  Object.assign(html.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${token.w * view.scale}px`,
    height: `${token.h * view.scale}px`,
  });
}
