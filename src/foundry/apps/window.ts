import { onRefresh } from "../refresh";
import { inBackground, templatePath } from "../system";
import type { Handler } from "../wargame";
import { runAction } from "./actions";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isChecked = (control: Control): boolean => control instanceof HTMLInputElement && control.checked;

/** Every window and sheet is one template that scrolls as a whole. */
export const onePart = (name: string): Record<string, { template: string; scrollable: string[] }> => ({
  body: { template: templatePath(name), scrollable: ["", ".ca-scroll"] },
});

/** Foundry finds the focused control again by its bare id, and ours hold dots and colons, which no selector may. */
export function keepFocus(part: HTMLElement, state: { focus?: string }): void {
  const id = part.querySelector(":focus")?.id;
  if (id) state.focus = `#${CSS.escape(id)}`;
}

const LEFT_EDGE = 56;

/** Where the windows of play open, so that they leave the map free. */
export const atLeftEdge = (width: number): { left: number; top: number; width: number } => ({
  left: LEFT_EDGE,
  top: 56,
  width,
});

export interface Interactive {
  element: HTMLElement;
  render(): Promise<unknown>;
  actions(): Handler[];
  mayRedraw?(): boolean;
  change(field: string, control: Control): Promise<unknown> | undefined;
}

/**
 * Wires a window to its controls and to the documents, and returns the way to stop. Controls carry `data-field` and
 * no name, so that Foundry never submits a whole form: each change writes its one value.
 */
export function connect(app: Interactive): () => void {
  const { element } = app;
  // A redraw would throw away what is being typed, shut an open list, or swallow the click that is under way.
  const user = { typing: false, pressing: false };
  let owed = false;
  const isChoosing = (): boolean => CSS.supports("selector(:open)") && element.querySelector("select:open") !== null;
  const redraw = (): void => {
    owed = user.typing || user.pressing || isChoosing();
    if (!owed) inBackground(app.render());
  };
  const letGo = (what: keyof typeof user) => () => {
    user[what] = false;
    setTimeout(() => owed && redraw());
  };
  element.addEventListener("input", () => (user.typing = true));
  element.addEventListener("focusout", letGo("typing"));
  element.addEventListener("pointerdown", ({ target }) => (user.pressing = !(target instanceof HTMLSelectElement)));
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) element.addEventListener(type, letGo("pressing"));
  element.addEventListener("click", (event) => runAction(event, () => app.actions()));
  element.addEventListener("change", (event) => {
    const control = event.target as Control;
    const { field } = control.dataset;
    user.typing = false;
    if (field !== undefined) inBackground(Promise.resolve(app.change(field, control)).finally(redraw));
  });
  return onRefresh(() => (app.mayRedraw?.() ?? true) && redraw());
}

/** A window that redraws itself from `view` whenever the battle changes. */
export abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) implements Interactive {
  static override DEFAULT_OPTIONS = { classes: ["combined-arms"] };

  private disconnect?: () => void;

  protected abstract view(): object;

  actions(): Handler[] {
    return [];
  }

  abstract change(field: string, control: Control): Promise<unknown> | undefined;

  open(): undefined {
    // A window that belongs at the left edge opens beside the scene controls, however wide they are.
    const controls =
      this.rendered || this.options.position.left !== LEFT_EDGE ? null : document.getElementById("scene-controls");
    const position = controls ? { left: controls.getBoundingClientRect().right + 12 } : {};
    inBackground(this.render({ force: true, position }));
  }

  protected override async _prepareContext(): Promise<never> {
    return { uid: this.id, ...this.view() } as never;
  }

  protected override _preSyncPartState(id: string, fresh: HTMLElement, prior: HTMLElement, state: never): void {
    super._preSyncPartState(id, fresh, prior, state);
    keepFocus(prior, state);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.disconnect = connect(this);
  }

  protected override _onClose(): void {
    this.disconnect?.();
  }
}

/** Shows a window in place of the one of its kind that is already open. */
export async function replaceWindow(app: LiveWindow): Promise<void> {
  await foundry.applications.instances.get(app.id)?.close({ animate: false });
  app.open();
}
