// The one lifecycle of our windows and sheets: they draw from `view`, and redraw whenever the battle changes.
import type { Handler } from "../base/wargame";
import { connect, type Control, type Interactive } from "./controls";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type ApplicationClass = typeof foundry.applications.api.ApplicationV2;

/** Foundry finds the focused control again by its bare id, and ours hold dots and colons, which no selector may. */
function keepFocus(part: HTMLElement, state: { focus?: string }): void {
  const id = part.querySelector(":focus")?.id;
  if (id) state.focus = `#${CSS.escape(id)}`;
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the class has no name outside.
function extended(Base: ApplicationClass) {
  abstract class CombinedArmsApplication extends HandlebarsApplicationMixin(Base) implements Interactive {
    static override DEFAULT_OPTIONS = { classes: ["combined-arms"] };

    private disconnect?: () => void;

    protected abstract view(): object;

    abstract change(field: string, control: Control): Promise<unknown> | undefined;

    actions(): Handler[] {
      return [];
    }

    /** Asked when the battle has changed. */
    mayRedraw(): boolean {
      return true;
    }

    /** What the templates of a family of windows share. */
    protected frame(): object {
      return {};
    }

    protected override async _prepareContext(): Promise<never> {
      return { uid: this.id, ...this.frame(), ...this.view() } as never;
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
  return CombinedArmsApplication;
}

type Live = ReturnType<typeof extended>;

/**
 * One of Foundry's application classes with our lifecycle. `Own` is what we use of that class beyond ApplicationV2:
 * TypeScript can carry a base class's type through a mixin only by way of `any`.
 */
export function live<Own = unknown>(
  Base: unknown,
): Omit<Live, "prototype"> & (abstract new () => InstanceType<Live> & Own) {
  return extended(Base as ApplicationClass) as never;
}
