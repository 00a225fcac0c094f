import { squash } from "../catalog/battletech/spelling";
import { excerpt, Refused } from "./refusal";

export function toNumber(field: string, value: string): number {
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value)) throw new Refused("notNumber", { field, value: excerpt(value) });
  return Number(value);
}

/** The named values of a unit file. Keys ignore case and blanks. */
export class Fields {
  readonly #entries = new Map<string, string[][]>();

  /** The list may still be filled afterwards. */
  add(key: string, values: string[]): void {
    const repeats = this.#entries.get(squash(key));
    if (repeats) repeats.push(values);
    else this.#entries.set(squash(key), [values]);
  }

  has(key: string): boolean {
    return this.#entries.has(squash(key));
  }

  /** The values of each time that the key appears. */
  repeats(key: string): string[][] {
    return this.#entries.get(squash(key)) ?? [];
  }

  /** Of a repeated key the first counts, as in MegaMek. */
  lines(key: string): string[] {
    return this.repeats(key).find((values) => values.length > 0) ?? [];
  }

  optional(key: string): string {
    return excerpt(this.lines(key)[0] ?? "");
  }

  text(key: string): string {
    const value = this.optional(key);
    if (!value) throw new Refused("missing", { field: key });
    return value;
  }

  /** Without a fallback, the key must be there. */
  number(key: string, fallback?: number): number {
    return fallback !== undefined && !this.optional(key) ? fallback : toNumber(key, this.text(key));
  }

  /** What the key's value stands for. */
  choice<T>(key: string, options: Readonly<Record<string, T>>): T {
    const value = this.text(key);
    const found = Object.entries(options).find(([option]) => option === value.toLowerCase());
    if (!found) throw new Refused("badValue", { field: key, value });
    return found[1];
  }
}

/** A mixed unit counts as its chassis. */
export function isClan(techBase: string): boolean {
  return /^(mixed ?\( ?)?clan/i.test(techBase);
}
