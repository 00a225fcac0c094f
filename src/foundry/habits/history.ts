// Ctrl+Z reverses a tab's writes to tokens. What the referee wrote is undone only by its record.
import { confirm } from "../base/notices";
import { inBackground } from "../base/system";
import { t } from "../base/text";
import { flagOf } from "../data/documents";

import { undo } from "../referee/giving";
import { isBeingPlaced } from "../referee/writing";
import { hasBattle } from "./battle";

/** The referee's tidying and a copy's getting its own actor follow from a step of the user's, and are none. */
function isByHand(type: string, { _id, flags = {} }: { _id: string; flags?: object }): boolean {
  const token = canvas.scene?.tokens.get(_id);
  return !(token && isBeingPlaced(token)) && !(type === "update" && flagOf({ flags }, "copy"));
}

let isAsking = false;

async function offerUndo(scene: Scene): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  const agreed = await confirm("habit.undoTitle", [t("habit.undoQuestion")]).finally(() => (isAsking = false));
  if (agreed) await undo(scene, null);
}

function mayReverse({ parent: scene }: TokenDocument, operation: object): boolean {
  if (!("isUndo" in operation && operation.isUndo) || !hasBattle(scene)) return true;
  inBackground(offerUndo(scene));
  return false;
}

export function registerHistory(): void {
  const layer = CONFIG.Canvas.layers.tokens;
  layer.layerClass = class extends layer.layerClass {
    override storeHistory(type: never, data: never, ...rest: []): void {
      const byHand = (data as { _id: string }[]).filter((entry) => isByHand(type, entry));
      if (byHand.length > 0) super.storeHistory(type, byHand as never, ...rest);
    }

    // A player's drags are all vetoed, so their history is empty and would never reach the hooks below.
    override async undoHistory(): Promise<TokenDocument[]> {
      if (!hasBattle(canvas.scene)) return super.undoHistory();
      await offerUndo(canvas.scene);
      return [];
    }
  };
  Hooks.on("preUpdateToken", (token, _changes, operation) => mayReverse(token, operation));
  Hooks.on("preDeleteToken", mayReverse);
}
