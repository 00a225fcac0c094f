import { type IDBPDatabase, openDB } from "idb";
import { signals } from "../core/hooks";
import { deepClone, isData } from "../core/utils";
import { broadcast, deliver, holdLock, incoming, worldName } from "./network";
import { check, type Operation, reduce, type WorldData } from "./operations";

type Entry = { number: number; operation: Operation };
type State = { number: number; data: WorldData };

/** The world in IndexedDB: a snapshot, and a numbered log of the operations since. */
class Store {
  #database!: IDBPDatabase;
  /** The latest state, as a server would know it. */
  #head: State = { number: 0, data: {} };
  /** The state that has reached this tab, which may be behind. */
  #seen: State = { number: 0, data: {} };

  get data(): WorldData {
    return this.#seen.data;
  }

  async open(): Promise<void> {
    this.#database = await openDB(worldName, 1, {
      upgrade(database) {
        database.createObjectStore("snapshot");
        database.createObjectStore("log", { keyPath: "number" });
      },
    });
    incoming.on("operation", (entry: Entry) => deliver(() => this.#receive(entry)));
    incoming.on("replaced", () => location.reload());
    // A tab can die between storing an operation and announcing it.
    signals.on("tabClosed", () => deliver(() => this.#catchUp(Infinity), 0));
    await this.#locked(async () => {
      this.#head = (await this.#database.get("snapshot", "world")) ?? this.#head;
      await this.#advanceHead();
      this.#seen = deepClone(this.#head);
      // Another open tab may still need the log.
      const { held = [] } = await navigator.locks.query();
      if (!held.some(({ name }) => name === `${worldName}/open`)) await this.#saveSnapshot(this.#head);
      await holdLock(`${worldName}/open`, "shared");
    });
  }

  /** Resolves once the operation is stored and applied in this tab. */
  async write(operation: Operation): Promise<void> {
    const { applied } = await this.#locked(async () => {
      await this.#advanceHead();
      check(this.#head.data, operation);
      const entry = { number: this.#head.number + 1, operation };
      await this.#database.add("log", entry);
      broadcast("operation", entry);
      return { applied: deliver(() => this.#receive(entry)) };
    });
    await applied;
  }

  /** Swaps in another world and reloads every tab. */
  async replace(data: unknown): Promise<void> {
    const isList = (list: unknown): boolean =>
      Array.isArray(list) && list.every((source) => typeof source?._id === "string");
    if (!isData(data) || !Object.values(data).every(isList)) throw new Error("This is not an exported world.");
    await new Promise<void>((resolve, reject) => {
      this.#locked(async () => {
        await this.#saveSnapshot({ number: 0, data: data as WorldData });
        broadcast("replaced");
        resolve();
        setTimeout(() => location.reload(), 50);
        // Keeping the lock until the reload stops late writes from landing in the new world.
        await new Promise(() => undefined);
      }).catch(reject);
    });
  }

  async #locked<T>(work: () => Promise<T>): Promise<T> {
    return await navigator.locks.request(`${worldName}/write`, work);
  }

  #entriesAfter(number: number): Promise<Entry[]> {
    return this.#database.getAll("log", IDBKeyRange.lowerBound(number, true));
  }

  async #advanceHead(): Promise<void> {
    for (const { number, operation } of await this.#entriesAfter(this.#head.number)) {
      reduce(this.#head.data, operation);
      this.#head.number = number;
    }
  }

  async #saveSnapshot(state: State): Promise<void> {
    const transaction = this.#database.transaction(["snapshot", "log"], "readwrite");
    await Promise.all([
      transaction.objectStore("snapshot").put(state, "world"),
      transaction.objectStore("log").clear(),
      transaction.done,
    ]);
  }

  async #receive(entry: Entry): Promise<void> {
    if (entry.number === this.#seen.number + 1) this.#apply(entry);
    else if (entry.number > this.#seen.number) await this.#catchUp(entry.number);
  }

  async #catchUp(last: number): Promise<void> {
    for (const entry of await this.#entriesAfter(this.#seen.number)) if (entry.number <= last) this.#apply(entry);
  }

  #apply({ number, operation }: Entry): void {
    reduce(this.#seen.data, operation);
    this.#seen.number = number;
    signals.callAll("operation", operation);
  }
}

export const store = new Store();
