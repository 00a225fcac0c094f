// The part of the self-check that loads at start. The checks and their window are a chunk.
import { menuFor } from "../apps/core-interface";
import { loadChunk } from "../base/chunks";
import { inBackground, SYSTEM_ID } from "../base/system";
import { abandoned } from "./marks";
import { listenForProbes, registerProbeSetting } from "./witness";

const load = (): Promise<typeof import("./check-window")> => loadChunk(import("./check-window"));

export function registerSelfCheck(): void {
  registerProbeSetting();
  game.settings.registerMenu(SYSTEM_ID, "check", {
    name: "CombinedArms.selfCheck.menu",
    label: "CombinedArms.selfCheck.title",
    hint: "CombinedArms.selfCheck.menuHint",
    icon: "fa-solid fa-stethoscope",
    type: menuFor(async () => (await load()).openSelfCheck()),
    restricted: true,
  });
  Hooks.once("ready", () => {
    listenForProbes();
    if (game.user.isGM && abandoned(game.folders).length > 0)
      inBackground(load().then((chunk) => chunk.removeLeftovers()));
  });
}
