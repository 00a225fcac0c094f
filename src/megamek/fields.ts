import { squash } from "../catalog/battletech/spelling";
import { phrase, type Phrase } from "../rules/core/text";
import { excerpt, listOf, LONGEST_QUOTE, Refused } from "./refusal";

export function toNumber(field: string, value: string): number {
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value)) throw new Refused("notNumber", { field, value: excerpt(value) });
  return Number(value);
}

interface Entry {
  /** As the file spells it. */
  key: string;
  /** The values of each time that the key appears. */
  repeats: string[][];
  /** How much of it the importer has taken. */
  taken?: "value" | "lines" | "repeats";
}

/** Keys that hold gear, armor or slots: an importer that passes one over has lost something. */
const SUBSTANCE = /(equipment|arm|leg|torso|.armor)$/;

const firstOf = (repeats: string[][]): string[] => repeats.find((values) => values.length > 0) ?? [];

function leftOver({ key, repeats, taken }: Entry): string[] {
  const first = firstOf(repeats);
  if (taken === "repeats") return [];
  if (!taken) return SUBSTANCE.test(squash(key)) ? repeats.flat() : [];
  const isSame = (values: string[]): boolean => values.join().toLowerCase() === first.join().toLowerCase();
  const others = repeats.filter((values) => !isSame(values)).flat();
  return taken === "value" ? [...first.slice(1), ...others] : others;
}

/** The named values of a unit file. Keys ignore case and blanks. */
export class Fields {
  readonly #entries = new Map<string, Entry>();
  /** Lines that belong to no key. */
  readonly strays: string[] = [];

  /** The list may still be filled afterwards. */
  add(key: string, values: string[]): void {
    const entry = this.#entries.get(squash(key));
    if (entry) entry.repeats.push(values);
    else this.#entries.set(squash(key), { key, repeats: [values] });
  }

  has(key: string): boolean {
    return this.#entries.has(squash(key));
  }

  isRepeated(key: string): boolean {
    return (this.#entries.get(squash(key))?.repeats.length ?? 0) > 1;
  }

  #take(key: string, taken: Entry["taken"]): string[][] {
    const entry = this.#entries.get(squash(key));
    if (entry) entry.taken ??= taken;
    return entry?.repeats ?? [];
  }

  /** The values of each time that the key appears. */
  repeats(key: string): string[][] {
    return this.#take(key, "repeats");
  }

  /** Of a repeated key the first counts, as in MegaMek. */
  lines(key: string): string[] {
    return firstOf(this.#take(key, "lines"));
  }

  optional(key: string): string {
    const [value = ""] = firstOf(this.#take(key, "value"));
    if (value.length > LONGEST_QUOTE) throw new Refused("tooLong", { field: key, limit: LONGEST_QUOTE });
    return value;
  }

  /** Whatever the file gives and the importer has not taken. */
  omissions(): Phrase[] {
    const quoted = (lines: string[]): Phrase | string => listOf(lines.map(excerpt));
    const omissions = [...this.#entries.values()].flatMap((entry) => {
      const lines = leftOver(entry);
      if (lines.length === 0) return [];
      const data = { field: excerpt(entry.key), lines: quoted(lines) };
      return phrase(entry.taken ? "import.warning.repeated" : "import.warning.noSuchPlace", data);
    });
    if (this.strays.length > 0) omissions.push(phrase("import.warning.strayLines", { lines: quoted(this.strays) }));
    return omissions;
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

  /** A whole number that is not negative. */
  count(key: string, fallback?: number): number {
    const count = this.number(key, fallback);
    if (!Number.isInteger(count) || count < 0) throw new Refused("badValue", { field: key, value: this.text(key) });
    return count;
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
export function isClan(field: string, techBase: string): boolean {
  if (!/^($|is|inner|clan|mixed)/i.test(techBase)) throw new Refused("badValue", { field, value: techBase });
  return /^(mixed ?\( ?)?clan/i.test(techBase);
}
