// A scene's vision and its regions' behaviors are made for role-playing, and get in the way of a wargame.
import { confirm, notify } from "../base/notices";
import { inBackground } from "../base/system";
import { t } from "../base/text";
import { writable } from "../data/documents";
import { isReferee } from "../referee/election";

/** Behaviors that neither stop, split nor redirect a move. The rules ignore core's movement costs. */
const HARMLESS = ["terrain", "adjustDarknessLevel", "suppressWeather", "modifyMovementCost"];

function warnOfRegions(scene: Scene): void {
  const meddling = scene.regions.filter(({ behaviors }) =>
    behaviors.some(({ type, disabled }) => !disabled && !HARMLESS.includes(type)),
  );
  if (meddling.length > 0) notify("warn", "habit.regions", { names: meddling.map(({ name }) => name).join(", ") });
}

async function offerOpenMap(scene: Scene): Promise<void> {
  if (scene.tokenVision && (await confirm("habit.visionTitle", [t("habit.visionQuestion")])))
    await writable(scene).update({ tokenVision: false });
}

export function registerScenes(): void {
  Hooks.on("preCreateScene", (scene, data) => {
    if (data.tokenVision === undefined) writable(scene).updateSource({ tokenVision: false });
  });
  Hooks.on("combined-arms.order", (order, scene) => {
    if ((order as { type: string }).type !== "start" || !isReferee()) return;
    warnOfRegions(scene);
    inBackground(offerOpenMap(scene));
  });
}
