import { ourAsset } from "../../catalog/tokens";
import type { SideId } from "../../rules/core/sides";

import { wargameOfActor } from "../base/wargame";
import { sideOfDisposition, writable } from "./documents";

/** Light enough to tint the grey art, and told apart with any color vision. */
export const SIDE_TINTS: Record<SideId, string> = { friendly: "#8fc2ff", hostile: "#ff9d87", neutral: "#ffe27a" };

/** Our own art takes the color of its side. A GM's picture is left alone. */
export function registerTokenTints(): void {
  const tintOf = (disposition: unknown): object => ({ tint: SIDE_TINTS[sideOfDisposition(Number(disposition))] });
  Hooks.on("preCreateToken", (token) => {
    if (ourAsset(token._source.texture.src))
      writable(token).updateSource({ texture: tintOf(token._source.disposition) });
  });
  Hooks.on("preUpdateToken", (token, changes) => {
    if (changes.disposition === undefined || !wargameOfActor(token.actor)) return;
    if (!ourAsset(changes.texture?.src ?? token._source.texture.src)) return;
    Object.assign(changes, { texture: { ...changes.texture, ...tintOf(changes.disposition) } });
  });
}
