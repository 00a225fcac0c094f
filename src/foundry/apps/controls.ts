import { onRefresh } from "../base/refresh";
import { inBackground } from "../base/system";
import type { Handler } from "../base/wargame";
import { runAction } from "./actions";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isChecked = (control: Control): boolean => control instanceof HTMLInputElement && control.checked;

export interface Interactive {
  element: HTMLElement;
  render(): Promise<unknown>;
  actions(): Handler[];
  mayRedraw(): boolean;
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
  return onRefresh(() => app.mayRedraw() && redraw());
}
