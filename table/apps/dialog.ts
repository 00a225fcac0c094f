import { i18n } from "../core/i18n";
import { type Data, escapeHTML } from "../core/utils";
import { h, icon, sanitize } from "../ui/dom";
import { t } from "../ui/texts";
import { ApplicationV2 } from "./application";
import { FormDataExtended } from "./form";

interface Button {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}
type Listener = ((...args: unknown[]) => unknown) | undefined;

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    window: { minimizable: false },
  };

  /** Resolves to the callback's result, else the button's action, or to null when dismissed. */
  static wait(config: Data): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const close = (): void => resolve(null);
      new this({ ...config, submit: resolve, close }).render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...config }: Data = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: t("yes"), icon: "fa-solid fa-check", callback: () => true, ...(yes as Data) },
      {
        action: "no",
        label: t("no"),
        icon: "fa-solid fa-xmark",
        default: !(yes as Data | undefined)?.default,
        callback: () => false,
        ...(no as Data),
      },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons });
  }

  get #buttons(): Button[] {
    return this.options.buttons as Button[];
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "" } = this.options;
    const body = h("div.dialog-content.standard-form");
    body.innerHTML = content instanceof HTMLElement ? content.innerHTML : sanitize(String(content));
    const preferred = this.#buttons.find((entry) => entry.default) ?? this.#buttons[0];
    const buttons = this.#buttons.map((entry) =>
      h(
        "button",
        { type: "submit", "data-action": entry.action, autofocus: entry === preferred, disabled: entry.disabled },
        entry.icon && icon(entry.icon),
        h("span", {}, i18n.localize(entry.label)),
      ),
    );
    const keydown = (event: KeyboardEvent): void => {
      if (event.key === "Escape") void this.close();
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      buttons.find((button) => button.autofocus)?.click();
    };
    return h("form.dialog-form.standard-form", { keydown }, body, h("footer.form-footer", {}, ...buttons));
  }

  override async _onRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const pressed = (event as SubmitEvent).submitter as HTMLButtonElement | null;
    const entry = this.#buttons.find(({ action }) => action === pressed?.dataset.action);
    if (!entry || !pressed) return;
    (this.options.submit as Listener)?.((await entry.callback?.(event, pressed, this)) ?? entry.action);
    await this.close();
  }

  override _onClose(): void {
    (this.options.close as Listener)?.();
  }
}

export async function ask(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: `<p>${escapeHTML(question)}</p>` })) === true;
}

/** Resolves to the form's values, or to null when dismissed. */
export function askForm(title: string, label: string, rows: (HTMLElement | false)[]): Promise<Data | null> {
  const callback = (_event: Event, { form }: { form: HTMLFormElement }): Data => new FormDataExtended(form).object;
  const buttons = [{ action: "ok", label, icon: "fa-solid fa-check", callback }];
  const content = h("div", {}, ...rows);
  return DialogV2.wait({ window: { title }, position: { width: 360 }, content, buttons }) as Promise<Data | null>;
}
