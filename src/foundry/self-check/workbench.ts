import { unitImage } from "../../catalog/battletech/art";
import { STARTER_UNITS } from "../../catalog/battletech/starters";
import type { Hex } from "../../rules/battletech/map/hex";
import { clearMap } from "../../rules/battletech/map/terrain";
import { t } from "../base/text";
import { floorOf } from "../base/version";
import { createMapScene, HexGrid, type Pixel } from "../battletech/data/scene-map";
import { create, flagOf, flags, idOf, writable } from "../data/documents";
import { mark } from "./marks";

/** The top left of a whole token that stands in this hex. */
export function cornerOf(scene: Scene, hex: Hex): Pixel {
  const { x, y } = new HexGrid(scene).center(hex);
  return { x: Math.round(x - scene.grid.sizeX / 2), y: Math.round(y - scene.grid.sizeY / 2) };
}

/** Where one run makes its documents, each on first use. Its actors go in the folder, which also lists its scenes. */
export class Workbench {
  private made: { folder?: Promise<Folder>; scene?: Promise<Scene>; model?: Promise<TokenDocument> } = {};
  private home?: { scene: Scene | null; selected: Token[] };

  folder(): Promise<Folder> {
    return (this.made.folder ??= create("Folder", { type: "Actor", name: t("selfCheck.menu"), ...mark() }));
  }

  /** The scene is marked as it is created, so that there is no moment at which an interruption would strand it. */
  async marking(createScene: () => Promise<Scene>): Promise<Scene> {
    const folder = await this.folder();
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const hook = Hooks.once("preCreateScene", (scene) => {
      writable(scene).updateSource({ name: t("selfCheck.menu"), navigation: false, ownership, ...mark() });
    });
    const scene = await createScene().finally(() => Hooks.off("preCreateScene", hook));
    await writable(folder).update(flags({ scenes: [...(flagOf<string[]>(folder, "scenes") ?? []), idOf(scene)] }));
    return scene;
  }

  /** Eight by eight clear hexes. */
  scene(): Promise<Scene> {
    return (this.made.scene ??= this.marking(() => createMapScene(t("selfCheck.menu"), clearMap(8, 8))));
  }

  async actor(data: object): Promise<Actor> {
    return create("Actor", { name: t("selfCheck.menu"), ...data, folder: (await this.folder()).id });
  }

  /** With no actor, a token is nothing to the rules, and Foundry alone decides what becomes of it. */
  async token(hex: Hex, data: object = {}): Promise<TokenDocument> {
    const scene = await this.scene();
    const texture = { src: unitImage(STARTER_UNITS.griffin()) };
    const source = { name: t("selfCheck.menu"), texture, ...cornerOf(scene, hex), ...floorOf(scene), ...data };
    const [token] = (await writable(scene).createEmbeddedDocuments("Token", [source])) as TokenDocument[];
    if (!token) throw new Error("Foundry did not create the Token.");
    return token;
  }

  /** Shows the scene to this user alone, and gives a token that is drawn on it. Null if their canvas is turned off. */
  async view(): Promise<Token | null> {
    const scene = await this.scene();
    const model = await (this.made.model ??= this.token({ column: 5, row: 6 }));
    if (canvas.scene !== scene) {
      this.home = { scene: canvas.scene, selected: canvas.tokens?.controlled ?? [] };
      await scene.view();
    }
    return canvas.ready ? model.object : null;
  }

  /** Back to the scene and the selection of before, unless the GM has gone elsewhere meanwhile. */
  async leave(): Promise<void> {
    if (!this.home || canvas.scene !== (await this.scene())) return;
    await this.home.scene?.view();
    for (const { document } of this.home.selected) document.object?.control({ releaseOthers: false });
  }
}
