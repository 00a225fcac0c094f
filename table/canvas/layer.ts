import { guardInstances } from "../core/guard";
import { type Data } from "../core/utils";
import { closeHud, openHud } from "./hud";
import { controlled, placeables, releaseAll, type Token } from "./placeable";
import { view } from "./view";

/** `canvas.tokens`. */
export class TokenLayer {
  /** Every write of this tab to the viewed scene's tokens, whoever asked for it, with what it replaced. */
  history: { type: string; data: Data[] }[] = [];
  readonly hud = { bind: async (token: Token) => openHud(token), close: async () => closeHud() };

  get controlled(): Token[] {
    return controlled();
  }
  get placeables(): Token[] {
    return [...placeables.values()];
  }
  get(id: string): Token | undefined {
    return placeables.get(id);
  }
  releaseAll(): void {
    releaseAll();
  }

  storeHistory(type: string, data: Data[]): void {
    this.history.push({ type, data });
  }

  async undoHistory(): Promise<unknown> {
    const [scene, last] = [view.scene, this.history.pop()];
    if (!scene || !last) return [];
    const ids = last.data.map(({ _id }) => _id as string);
    if (last.type === "create") return scene.deleteEmbeddedDocuments("Token", ids, { isUndo: true });
    if (last.type === "delete")
      return scene.createEmbeddedDocuments("Token", last.data, { isUndo: true, keepId: true });
    const movement = Object.fromEntries(
      ids.map((id) => [id, { method: "undo", constrainOptions: { ignoreWalls: true } }]),
    );
    return scene.updateEmbeddedDocuments("Token", last.data, { movement, isUndo: true });
  }
}
guardInstances(TokenLayer);

export const layers = { tokens: { layerClass: TokenLayer } };
