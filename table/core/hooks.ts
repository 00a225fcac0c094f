type Callback = (...args: never[]) => unknown;
type Entry = { id: number; callback: Callback; once: boolean };

/** Callbacks are never awaited, and one that throws does not stop the next. */
export class Emitter {
  #entries = new Map<string, Entry[]>();
  #lastId = 0;

  on(name: string, callback: Callback, { once = false } = {}): number {
    this.#entries.set(name, [...(this.#entries.get(name) ?? []), { id: ++this.#lastId, callback, once }]);
    return this.#lastId;
  }

  once(name: string, callback: Callback): number {
    return this.on(name, callback, { once: true });
  }

  off(name: string, which: number | Callback): void {
    const entries = this.#entries.get(name) ?? [];
    this.#entries.set(
      name,
      entries.filter(({ id, callback }) => id !== which && callback !== which),
    );
  }

  /** Stops at the first callback that returns false. */
  call(name: string, ...args: unknown[]): boolean {
    return (this.#entries.get(name) ?? []).every((entry) => this.#run(name, entry, args) !== false);
  }

  callAll(name: string, ...args: unknown[]): true {
    for (const entry of this.#entries.get(name) ?? []) this.#run(name, entry, args);
    return true;
  }

  #run(name: string, entry: Entry, args: unknown[]): unknown {
    if (entry.once) this.off(name, entry.id);
    try {
      return entry.callback(...(args as never[]));
    } catch (error) {
      console.error(`Error in a callback for "${name}":`, error);
      return undefined;
    }
  }
}

export const Hooks = new Emitter();

/** The table's own signals, kept apart so that the system cannot come to rely on them. */
export const signals = new Emitter();
