import pLimit from "p-limit";
import { clamp } from "../../../rules/core/numbers";
import { equal } from "../../../rules/core/plain";
import { hexAt, hexNumber, neighbor, sameHex, type Hex } from "../../../rules/battletech/map/hex";
import {
  allHexes,
  BUILDING_TYPES,
  buildMap,
  isOnMap,
  terrainAt,
  type Ground,
  type Terrain,
} from "../../../rules/battletech/map/terrain";
import { hexesWithin } from "../../../rules/battletech/movement/reach";
import { actionViews } from "../../apps/actions";
import { isChecked, type Control } from "../../apps/controls";
import { numberIn } from "../../apps/edit-form";
import { LiveWindow, onePart, replaceWindow } from "../../apps/window";
import { notify, notifyRefusal } from "../../base/notices";
import { inBackground } from "../../base/system";
import { t } from "../../base/text";
import { backdropPicture } from "../../base/version";
import type { Action } from "../../base/wargame";
import { flags, writable } from "../../data/documents";
import { inHex, pointOf, traceHex, UNIT } from "../canvas/hex-path";
import { paintTerrain } from "../canvas/terrain-painter";
import { gridRefusal, groundOf, hasTerrain, HexGrid, storedMapOf, type StoredMap } from "../data/scene-map";
import { BRUSHES, painted, type Brush } from "./brushes";

type Saved = Ground & { map: StoredMap };

/** Room around the centers of the outer hexes, in painting units. */
const MARGIN = 62;
const ARROWS: Record<string, (hex: Hex) => Hex> = {
  ArrowUp: (hex) => neighbor(hex, 0),
  ArrowDown: (hex) => neighbor(hex, 3),
  ArrowLeft: ({ column, row }) => ({ column: column - 1, row }),
  ArrowRight: ({ column, row }) => ({ column: column + 1, row }),
};

/** Paints terrain, levels and buildings on any flat-topped hex scene. Each stroke is saved at once. */
class MapEditor extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-map-editor",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.editor.title", icon: "fa-solid fa-paintbrush", resizable: true },
    position: { width: 940 },
  };

  static override PARTS = onePart("battletech/map-editor");

  private readonly brush: Brush = {
    name: "lightWoods",
    level: 1,
    depth: 1,
    building: "medium",
    height: 2,
    cf: 0,
    joined: true,
  };
  private readonly history: Saved[] = [];
  /** One canvas outlives the renders, so that a redraw does not break a stroke. */
  private readonly board = document.createElement("canvas");
  private readonly picture = new Image();
  private readonly stroke = new Map<string, [Hex, Terrain]>();
  private cursor: Hex = { column: 1, row: 1 };
  private shown = "";
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly scene: Scene) {
    super();
    Object.assign(this.board, { tabIndex: 0, role: "application", ariaLabel: t("editor.board") });
    this.board.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.board.setPointerCapture(event.pointerId);
      this.paintAt(event);
    });
    this.board.addEventListener(
      "pointermove",
      (event) => this.board.hasPointerCapture(event.pointerId) && this.paintAt(event),
    );
    this.board.addEventListener("lostpointercapture", () => this.endStroke());
    this.board.addEventListener("keydown", (event) => this.onKey(event));
    this.picture.onload = () => this.draw(allHexes(this.saved.map));
    const src = backdropPicture(scene);
    if (src) this.picture.src = src;
  }

  private get saved(): Saved {
    const map = storedMapOf(this.scene);
    return {
      ...groundOf(this.scene),
      map: hasTerrain(this.scene) ? map : { ...map, overPicture: backdropPicture(this.scene) !== null },
    };
  }

  private get scale(): number {
    const { columns, rows } = storedMapOf(this.scene);
    return clamp(Math.min(7.6 / (columns + 0.6), 5.4 / (rows + 0.8)), columns * rows > 8000 ? 0.24 : 0.36, 0.7);
  }

  /** The saved map with the stroke in hand. */
  private drafted(): Saved {
    const { map, buildingDamage } = this.saved;
    const mapped = { map, buildingDamage: [] };
    const built = buildMap(
      map.columns,
      map.rows,
      (hex) => this.stroke.get(`${hex.column} ${hex.row}`)?.[1] ?? terrainAt(mapped, hex),
    );
    const isRepainted = ({ column, row }: Hex): boolean => this.stroke.has(`${column} ${row}`);
    return { map: { ...map, ...built }, buildingDamage: buildingDamage.filter((hex) => !isRepainted(hex)) };
  }

  private draw(hexes: Hex[], ground = this.saved): void {
    const context = this.board.getContext("2d") as CanvasRenderingContext2D;
    const { map } = ground;
    context.save();
    context.setTransform(this.scale, 0, 0, this.scale, MARGIN * this.scale, MARGIN * this.scale);
    const onMap = hexes.filter((hex) => isOnMap(map, hex));
    if (map.overPicture) this.drawPicture(context, onMap);
    paintTerrain(context, ground, onMap, { faint: map.overPicture });
    inHex(context, this.cursor, () => {
      traceHex(context, 0.88);
      Object.assign(context, { strokeStyle: "#d1004b", lineWidth: 6 });
      context.stroke();
    });
    context.restore();
  }

  private drawPicture(context: CanvasRenderingContext2D, hexes: Hex[]): void {
    const { origin, size } = new HexGrid(this.scene);
    const { sceneX, sceneY, sceneWidth, sceneHeight } = this.scene.dimensions;
    const [x, y, width, height] = [sceneX - origin.x, sceneY - origin.y, sceneWidth, sceneHeight].map(
      (pixels) => (pixels * UNIT) / size,
    ) as [number, number, number, number];
    for (const hex of hexes) {
      context.save();
      inHex(context, hex, () => traceHex(context, 1.01));
      context.clip();
      context.fillStyle = "#9a9a9a";
      context.fill();
      if (this.picture.naturalWidth > 0) context.drawImage(this.picture, x, y, width, height);
      context.restore();
    }
  }

  private moveCursor(hex: Hex, ground?: Saved): void {
    const from = this.cursor;
    this.cursor = hex;
    this.draw([from, ...hexesWithin(hex, 1)], ground);
  }

  private paint(hex: Hex): void {
    const { map } = this.saved;
    const key = `${hex.column} ${hex.row}`;
    if (!isOnMap(map, hex) || this.stroke.has(key)) return;
    this.stroke.set(key, [hex, painted(terrainAt({ map, buildingDamage: [] }, hex), this.brush)]);
    this.moveCursor(hex, this.drafted());
  }

  private paintAt({ offsetX, offsetY }: PointerEvent): void {
    const [x, y] = [offsetX, offsetY].map((pixels) => (pixels / this.scale - MARGIN) / UNIT) as [number, number];
    this.paint(hexAt(x, y));
  }

  private save(next: () => Saved | undefined, remember = true): Promise<unknown> {
    return this.oneAtATime(async () => {
      const [before, after] = [structuredClone(this.saved), next()];
      if (!after || equal(before, after)) return;
      await writable(this.scene).update(flags(after));
      if (remember) this.history.push(before);
    });
  }

  private endStroke(): void {
    const finish = (): Saved => {
      const drafted = this.drafted();
      this.stroke.clear();
      return drafted;
    };
    if (this.stroke.size > 0) inBackground(this.save(finish));
  }

  private onKey(event: KeyboardEvent): void {
    const next = ARROWS[event.key]?.(this.cursor);
    if (!next && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    if (!next) {
      this.paint(this.cursor);
      this.endStroke();
    } else if (isOnMap(this.saved.map, next) && !sameHex(next, this.cursor)) this.moveCursor(next);
    this.board.ariaLabel = `${t("editor.board")} ${hexNumber(this.cursor)}`;
  }

  override actions(): Action[] {
    const undo = {
      id: "undo",
      label: t("action.undo"),
      icon: "rotate-left",
      run: () => this.save(() => this.history.pop(), false),
    };
    const rebuild = {
      id: "rebuild",
      label: t("editor.rebuild"),
      icon: "trowel-bricks",
      run: () => this.save(() => ({ ...this.saved, buildingDamage: [] })),
    };
    return [...(this.history.length > 0 ? [undo] : []), ...(this.saved.buildingDamage.length > 0 ? [rebuild] : [])];
  }

  protected view(): object {
    const { brush } = this;
    return {
      brush,
      brushes: BRUSHES.map((name) => ({ name, label: t(`brush.${name}`), selected: name === brush.name })),
      buildings: BUILDING_TYPES.map((type) => ({
        value: type,
        label: t(`building.${type}`),
        selected: type === brush.building,
      })),
      overPicture: this.saved.map.overPicture,
      actions: actionViews(this.actions()),
    };
  }

  protected override async _onRender(): Promise<void> {
    const { saved, board } = this;
    const frame = this.element.querySelector(".ca-board");
    frame?.append(board);
    frame?.scrollTo(this.scrolled);
    frame?.addEventListener("scroll", () => (this.scrolled = { left: frame.scrollLeft, top: frame.scrollTop }));
    if (this.hadFocus) board.focus({ preventScroll: true });
    if (JSON.stringify(saved) === this.shown) return;
    this.shown = JSON.stringify(saved);
    board.width = (pointOf({ column: saved.map.columns, row: 1 })[0] + 2 * MARGIN) * this.scale;
    board.height = ((saved.map.rows - 0.5) * UNIT + 2 * MARGIN) * this.scale;
    this.draw(allHexes(saved.map));
  }

  private scrolled: ScrollToOptions = {};
  private hadFocus = false;

  /** A redraw moves the board to a new parent, which would end a stroke and lose the focus. */
  override mayRedraw(): boolean {
    this.hadFocus = this.board.matches(":focus");
    return this.stroke.size === 0;
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    this.hadFocus = false;
    if (field === "overPicture")
      return this.save(() => ({ ...this.saved, map: { ...this.saved.map, overPicture: isChecked(control) } }));
    const value =
      field === "joined"
        ? isChecked(control)
        : field === "name" || field === "building"
          ? control.value
          : numberIn(control);
    if (value !== undefined) Object.assign(this.brush, { [field]: value });
    return undefined;
  }
}

export async function openMapEditor(): Promise<void> {
  const { scene } = canvas;
  if (!scene) return notify("warn", "panel.noScene");
  const refusal = gridRefusal(scene);
  if (refusal) notifyRefusal(refusal);
  else await replaceWindow(new MapEditor(scene));
}
