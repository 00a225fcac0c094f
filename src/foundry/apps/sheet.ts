// The two base sheets. They open for play, with editing behind a toggle.
import { writable } from "../data/documents";
import type { Shape } from "../data/shapes";
import { confirm, notify } from "../notices";
import { inBackground, SYSTEM_ID } from "../system";
import { t } from "../text";
import type { Action, Handler } from "../wargame";
import { systemUpdate } from "./edit-form";
import { connect, keepFocus, type Control, type Interactive } from "./window";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

async function writeField(document: Actor | Item, shape: Shape, field: string, control: Control): Promise<void> {
  if (field === "name" && control.value.trim() === "") return notify("warn", "notice.blankName");
  const update =
    field === "name" ? { name: control.value } : systemUpdate(shape, document.toObject().system, field, control);
  if (update) await writable(document).update(update);
}

// @ts-expect-error TS2321: the types package exceeds the compiler's depth on the first sheet with the mixin.
export abstract class UnitSheet extends HandlebarsApplicationMixin(ActorSheetV2) implements Interactive {
  static override DEFAULT_OPTIONS = { classes: ["combined-arms"], window: { resizable: true } };

  protected editing = false;
  private disconnect?: () => void;

  protected abstract shape(): Shape;
  protected abstract view(): object;
  /** The item subtypes that may be dropped on it. */
  protected abstract readonly itemTypes: readonly string[];

  protected toggleAction(): Action {
    const label = t(this.editing ? "sheet.play" : "sheet.edit");
    const run = (): Promise<unknown> => {
      this.editing = !this.editing;
      return this.render();
    };
    return { id: "toggle", label, icon: this.editing ? "check" : "pen", run };
  }

  /** Buttons `open:<item id>` and `delete:<item id>`. */
  protected itemActions(): Handler[] {
    return this.actor.items.contents.flatMap((item): Handler[] => [
      {
        id: `open:${item.id}`,
        run: async () => (item.sheet as ItemSheet | null)?.render({ force: true }),
      },
      {
        id: `delete:${item.id}`,
        run: async () =>
          (await confirm("sheet.remove", [t("sheet.removeQuestion", { name: item.name })])) && item.delete(),
      },
    ]);
  }

  actions(): Handler[] {
    return [this.toggleAction(), ...this.itemActions()];
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    return writeField(this.actor, this.shape(), field, control);
  }

  protected update(data: object): Promise<unknown> {
    return writable(this.actor).update(data);
  }

  /** What a dropped item becomes on this unit. */
  protected fitted(source: { system: object }): object {
    return source;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item): Promise<null> {
    if (!this.isEditable || item.parent === this.actor) return null;
    if (this.itemTypes.includes(item.type)) {
      await writable(this.actor).createEmbeddedDocuments("Item", [this.fitted(item.toObject())]);
    } else notify("warn", "notice.wrongItem", { item: item.name, unit: this.actor.name });
    return null;
  }

  protected override async _prepareContext(): Promise<never> {
    const { name, img } = this.actor;
    const editing = this.editing && this.isEditable;
    return {
      uid: this.id,
      name,
      img,
      editable: this.isEditable,
      editing,
      toggle: this.toggleAction(),
      ...this.view(),
    } as never;
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: never): void {
    super._preSyncPartState(id, fresh, prior, state);
    keepFocus(prior, state);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.disconnect = connect(this);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.disconnect?.();
  }
}

export abstract class ItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) implements Interactive {
  static override DEFAULT_OPTIONS = {
    classes: ["combined-arms"],
    window: { resizable: true },
    position: { width: 520 },
  };

  private disconnect?: () => void;

  protected abstract shape(): Shape;
  protected abstract view(): object;

  actions(): Handler[] {
    return [];
  }

  change(field: string, control: Control): Promise<unknown> | undefined {
    return writeField(this.item, this.shape(), field, control);
  }

  protected override async _prepareContext(): Promise<never> {
    return {
      uid: this.id,
      name: this.item.name,
      img: this.item.img,
      editing: this.isEditable,
      ...this.view(),
    } as never;
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: never): void {
    super._preSyncPartState(id, fresh, prior, state);
    keepFocus(prior, state);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.disconnect = connect(this);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.disconnect?.();
  }
}

export function registerSheet(
  document: typeof Actor | typeof Item,
  sheet: new (...args: never[]) => UnitSheet | ItemSheet,
  types: readonly string[],
): void {
  const options = { types: [...types], makeDefault: true, label: "CombinedArms.sheet.label" };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, options);
}

export function openSheet(actor: Actor): undefined {
  inBackground((actor.sheet as UnitSheet | null)?.render({ force: true }));
}
