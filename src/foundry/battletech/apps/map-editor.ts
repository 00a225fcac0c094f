import pLimit from "p-limit";
import type { Hex } from "../../../rules/battletech/map/hex";
import { BUILDING_TYPES, type Ground } from "../../../rules/battletech/map/terrain";
import { actionViews } from "../../apps/actions";
import { isChecked, type Control } from "../../apps/controls";
import { numberIn } from "../../apps/edit-form";
import { LiveWindow, onePart, replaceWindow } from "../../apps/window";
import type { Action } from "../../base/action";
import { inBackground } from "../../base/system";
import { t } from "../../base/text";
import { backdropPicture } from "../../base/version";
import { flags, idOf, writable } from "../../data/documents";
import { gridRefusal, groundOf, hasTerrain, storedMapOf } from "../data/scene-map";
import { BRUSHES, type Brush } from "./brushes";
import { MapBoard } from "./map-board";
import { isEmptyEdit, strokeOf, withEdit, withoutEdit, type MapEdit } from "./map-edits";
import { NewMapWindow } from "./new-map";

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
    bridgeCf: 0,
    joined: true,
  };
  private readonly history: MapEdit[] = [];
  private readonly oneAtATime = pLimit(1);
  /** One board outlives the renders, as a large map is slow to draw. */
  private board?: MapBoard;

  constructor(private readonly scene: Scene) {
    super();
  }

  private isOverPicture(): boolean {
    return hasTerrain(this.scene) ? storedMapOf(this.scene).overPicture : backdropPicture(this.scene) !== null;
  }

  private preview(hexes: Hex[]): Ground {
    const ground = groundOf(this.scene);
    return hexes.length > 0 ? withEdit(ground, strokeOf(ground, hexes, this.brush)) : ground;
  }

  private write({ map, buildingDamage }: Ground, overPicture = this.isOverPicture()): Promise<unknown> {
    return writable(this.scene).update(flags({ map: { ...map, overPicture }, buildingDamage }));
  }

  private make(editOf: (ground: Ground) => MapEdit): Promise<unknown> {
    return this.oneAtATime(async () => {
      const ground = groundOf(this.scene);
      const edit = editOf(ground);
      if (isEmptyEdit(edit)) return;
      await this.write(withEdit(ground, edit));
      this.history.push(edit);
    });
  }

  private paint(hexes: Hex[]): void {
    const brush = { ...this.brush };
    inBackground(this.make((ground) => strokeOf(ground, hexes, brush)));
  }

  private undo(): Promise<unknown> {
    return this.oneAtATime(async () => {
      const edit = this.history.at(-1);
      if (edit) await this.write(withoutEdit(groundOf(this.scene), edit));
      this.history.pop();
      await this.render();
    });
  }

  override actions(): Action[] {
    const undo = { id: "undo", label: t("action.undo"), icon: "rotate-left", run: () => this.undo() };
    const rebuild = {
      id: "rebuild",
      label: t("editor.rebuild"),
      icon: "trowel-bricks",
      run: () => this.make(({ buildingDamage }) => ({ hexes: [], repairs: buildingDamage })),
    };
    return [
      ...(this.history.length > 0 ? [undo] : []),
      ...(groundOf(this.scene).buildingDamage.length > 0 ? [rebuild] : []),
      { id: "new", label: t("newMap.open"), icon: "map", run: openNewMap },
    ];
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
      overPicture: this.isOverPicture(),
      actions: actionViews(this.actions()),
    };
  }

  /** Moves the board into the new rendering, with its focus and its scrolling. */
  protected override _replaceHTML(result: never, content: HTMLElement, options: never): void {
    const board = (this.board ??= new MapBoard(content.ownerDocument, this.scene, {
      mayPaint: () => content.querySelector("input:invalid") === null,
      isOverPicture: () => this.isOverPicture(),
      preview: (hexes) => this.preview(hexes),
      paint: (hexes) => this.paint(hexes),
    }));
    const hadFocus = board.element.matches(":focus");
    const { scrollLeft = 0, scrollTop = 0 } = board.element.parentElement ?? {};
    super._replaceHTML(result, content, options);
    const frame = content.querySelector(".ca-board");
    frame?.append(board.element);
    board.refresh();
    frame?.scrollTo(scrollLeft, scrollTop);
    if (hadFocus) board.element.focus({ preventScroll: true });
  }

  /** It edits the scene in view, and goes with it. */
  override mayRedraw(): boolean {
    const isLeft = !game.scenes.has(idOf(this.scene)) || (canvas.ready && canvas.scene !== this.scene);
    if (isLeft) inBackground(this.close());
    return !isLeft;
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    if (field === "overPicture") return this.oneAtATime(() => this.write(groundOf(this.scene), isChecked(control)));
    const isChoice = field === "name" || field === "building";
    const value = field === "joined" ? isChecked(control) : isChoice ? control.value : numberIn(control);
    if (value !== undefined) Object.assign(this.brush, { [field]: value });
    return undefined;
  }
}

const openNewMap = (): Promise<void> => replaceWindow(new NewMapWindow((scene) => replaceWindow(new MapEditor(scene))));

/** With no hex scene in view, it offers to make one. */
export function openMapEditor(): Promise<void> {
  const { scene } = canvas;
  return scene && !gridRefusal(scene) ? replaceWindow(new MapEditor(scene)) : openNewMap();
}
