import { guardInstances } from "./guard";

/** A map by id that iterates over its values. */
export class Collection<T> {
  #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(id: string | null | undefined): T | undefined {
    return this.#entries.get(id ?? "");
  }
  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }
  delete(id: string): void {
    this.#entries.delete(id);
  }
  clear(): void {
    this.#entries.clear();
  }
  keys(): Iterable<string> {
    return this.#entries.keys();
  }
  values(): Iterable<T> {
    return this.#entries.values();
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }
  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
}
guardInstances(Collection);
