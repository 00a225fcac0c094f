// What the mouse and keys do to tokens.
import { importDocument } from "../apps/compendium";
import { Hooks } from "../core/hooks";
import { me, world } from "../core/state";
import { type Data, getProperty, type Point } from "../core/utils";
import type { Actor } from "../documents/actor";
import { moveTokens, positionOf, type Waypoint } from "../documents/movement";
import { fromUuid } from "../documents/packs";
import type { TokenDocument } from "../documents/token";
import { notifications } from "../ui/notifications";
import { t } from "../ui/texts";
import { canvas } from "./board";
import { controlled } from "./placeable";
import { view } from "./view";

type Paths = Map<TokenDocument, Partial<Waypoint>[]>;
const selected = (): TokenDocument[] => controlled().map(({ document }) => document);
const history: Map<TokenDocument, TokenDocument["_source"]>[] = [];
let clipboard: TokenDocument["_source"][] = [];

export async function move(paths: Paths, method: string): Promise<void> {
  const before = new Map([...paths.keys()].map((token) => [token, token._source]));
  if (await moveTokens(paths, { method })) history.push(before);
}

export async function undo(): Promise<void> {
  const last = [...(history.pop() ?? [])].filter(([token]) => token.object);
  const updates = last.map(([token, source]) => ({ _id: token.id, ...positionOf(source), rotation: source.rotation }));
  const movement = Object.fromEntries(last.map(([token]) => [token.id, { method: "undo" }]));
  await view.scene?.updateEmbeddedDocuments("Token", updates, { movement, isUndo: true });
}

export function step(dx: number, dy: number): Promise<void> {
  const paths: Paths = new Map();
  for (const token of selected()) {
    const { grid } = token.parent;
    const { x, y } = token._source;
    // Sideways on hex columns there are two neighbours. Alternating between them keeps to the row.
    const zigzag = grid.columns && dx ? (grid.getOffset(token.getCenterPoint({ x, y })).j % 2 ? -0.5 : 0.5) : 0;
    const to = token.getSnappedPosition({
      x: x + dx * grid.sizeX * (grid.columns ? 0.75 : 1),
      y: y + (dy + zigzag) * grid.size,
    });
    if (isOnScene(token, to)) paths.set(token, [{ ...to, snapped: !grid.isGridless, checkpoint: true }]);
  }
  return move(paths, "keyboard");
}

export function isOnScene(token: TokenDocument, at: Point): boolean {
  const { x, y } = token.getCenterPoint(at);
  const { width, height } = token.parent.dimensions;
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

export async function turn(direction: number, coarse: boolean): Promise<void> {
  const [large, small] = view.scene?.grid.isHexagonal ? [60, 30] : [45, 15];
  const angle = coarse ? large : small;
  const updates = selected().map(({ id, _source }) => ({
    _id: id,
    rotation: (Math.round(_source.rotation / angle) + direction) * angle,
  }));
  await view.scene?.updateEmbeddedDocuments("Token", updates);
}

export async function remove(): Promise<void> {
  if (me().isGM)
    await view.scene?.deleteEmbeddedDocuments(
      "Token",
      selected().map(({ id }) => id),
    );
}

export function copy(): void {
  if (me().isGM && selected().length) clipboard = selected().map(({ _source }) => _source);
}

export async function paste(at: Point): Promise<void> {
  const [first] = clipboard;
  if (!first || !view.scene) return;
  const { grid } = view.scene;
  const [from, to] = [
    grid.getCenterPoint({ x: first.x + (first.width * grid.sizeX) / 2, y: first.y + (first.height * grid.sizeY) / 2 }),
    grid.getCenterPoint(at),
  ];
  await view.scene.createEmbeddedDocuments(
    "Token",
    clipboard.map((source) => ({ ...source, x: source.x + to.x - from.x, y: source.y + to.y - from.y })),
  );
}

export async function drop(data: Data & Point, event: DragEvent): Promise<void> {
  const { scene } = view;
  if (!scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!me().isGM) return notifications.warn(t("gmOnly"));
  let actor = await fromUuid(String(data.uuid));
  if (actor?.pack) {
    actor =
      world.Actor.find(({ _source }) => getProperty(_source, "_stats.compendiumSource") === data.uuid) ??
      (await importDocument(actor)) ??
      null;
  }
  if (actor?.documentName !== "Actor") return;
  const token = await (actor as Actor).getTokenDocument({ level: scene._level()?.id }, { parent: scene });
  const { width, height } = token.getSize();
  const at = token.getSnappedPosition({ x: data.x - width / 2, y: data.y - height / 2 });
  if (isOnScene(token, at)) await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...at }]);
}
