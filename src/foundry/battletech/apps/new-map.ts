import { MAX_BOARD_SIDE } from "../../../megamek/board";
import { clearMap } from "../../../rules/battletech/map/terrain";
import { actionViews } from "../../apps/actions";
import type { Control } from "../../apps/controls";
import { numberIn, type FieldView } from "../../apps/edit-form";
import { LiveWindow, onePart } from "../../apps/window";
import { refusalView, t } from "../../base/text";
import type { Action } from "../../base/wargame";
import { freshName } from "../../data/scenes";
import { createMapScene, gridRefusal } from "../data/scene-map";

const SIDES = ["columns", "rows"] as const;

/** Makes a scene of clear hexes, of any size. */
export class NewMapWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "combined-arms-new-map",
    classes: ["combined-arms"],
    window: { title: "CombinedArms.newMap.title", icon: "fa-solid fa-map" },
    position: { width: 460 },
  };

  static override PARTS = onePart("battletech/new-map");

  private name = t("newMap.title");
  /** That of a printed map sheet. */
  private readonly size = { columns: 16, rows: 17 };

  constructor(private readonly onCreated: (scene: Scene) => Promise<void>) {
    super();
  }

  private async create(): Promise<void> {
    await this.close();
    const scene = await createMapScene(freshName(this.name, game.scenes), clearMap(this.size.columns, this.size.rows));
    await scene.view();
    await this.onCreated(scene);
  }

  override actions(): Action[] {
    // A click that leaves a refused size must not make a map of the old one.
    const run = async (): Promise<unknown> => this.element.querySelector("input:invalid") ?? this.create();
    return [{ id: "create", label: t("newMap.create"), icon: "plus", primary: true, run }];
  }

  protected view(): object {
    const limits = { kind: "number", min: 1, max: MAX_BOARD_SIDE, step: 1 } as const;
    const fields: FieldView[] = [
      { path: "name", kind: "text", label: t("sheet.name"), value: this.name },
      ...SIDES.map((side) => ({ ...limits, path: side, label: t(`newMap.${side}`), value: this.size[side] })),
    ];
    const refusal = canvas.scene && gridRefusal(canvas.scene);
    return { fields, problem: refusal && refusalView(refusal), actions: actionViews(this.actions()) };
  }

  change(field: string, control: Control): undefined {
    const side = SIDES.find((each) => each === field);
    if (side) this.size[side] = numberIn(control) ?? this.size[side];
    else this.name = control.value.trim() || this.name;
  }
}
