import { configureToken } from "../apps/token-config";
import { Hooks } from "../core/hooks";
import { options } from "../core/options";
import { configOf, me } from "../core/state";
import type { Combat } from "../documents/simple";
import type { TokenDocument } from "../documents/token";
import { viewedCombat } from "../ui/panels";
import { byId, h, iconButton } from "../ui/dom";
import { t } from "../ui/texts";
import type { Token } from "./placeable";
import { toClient, view } from "./view";

let shown: { token: Token; html: HTMLElement } | null = null;

export function closeHud(): void {
  shown?.html.remove();
  shown = null;
}

async function joinCombat({ id, parent, actorId }: TokenDocument): Promise<unknown> {
  const combat = viewedCombat() ?? ((await configOf("Combat").documentClass.create({ scene: parent.id })) as Combat);
  return combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id, actorId }]);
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
    h(
      "div.col.left",
      {},
      h("input.control-icon", {
        type: "number",
        name: "elevation",
        value: document.elevation,
        "aria-label": t("elevation"),
        change: ({ target }: { target: HTMLInputElement }) =>
          document.move({ elevation: Number(target.value) }, { method: options.generation >= 14 ? "hud" : "api" }),
      }),
      me().isGM && control("config", "gear", t("configure"), false, () => configureToken(document)),
    ),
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
      // The table has no statuses or movement actions, so their palettes are empty.
      ...["effects", "movementActions"].map((name) => h("div.palette", { "data-palette": name })),
      me().isGM && control("combat", "shield", t("combat"), false, () => joinCombat(document)),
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
