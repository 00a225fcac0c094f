import { unitSource } from "../catalog/battletech/design";
import { clamp } from "../rules/core/numbers";
import { clone } from "../rules/core/plain";
import { phrase, type Phrase } from "../rules/core/text";
import { placeUnit, type Unit, type UnitSource } from "../rules/battletech/model/unit";
import { squadSize } from "./list-names";
import type { ListEntry } from "./mul";
import { attribute, type XmlElement } from "./xml";

/** A fresh copy of a design, on its way to becoming one entry of a list. */
export class ListUnit {
  readonly source: UnitSource;
  /** The rules' view of the source, with which it shares its state. */
  readonly unit: Unit;

  constructor(
    readonly entry: ListEntry,
    design: UnitSource,
    id: string,
    name: string,
    private readonly warnings: Phrase[],
  ) {
    const troopers = design.type === "point" && squadSize(entry.name);
    const profile = { ...design.system, ...(troopers && { troopers }), state: undefined };
    this.source = { ...unitSource(design.type, name, profile, clone(design.items)), img: design.img };
    this.unit = placeUnit(this.source, { id, side: "friendly", hex: { column: 1, row: 1 }, facing: 0 });
  }

  warn(what: Phrase): void {
    this.warnings.push(phrase("import.warning.ofUnit", { unit: this.source.name, what }));
  }

  /** Quotes what could not be carried over. */
  leaveOut({ name, attributes }: XmlElement, place = ""): void {
    const quote = [place, name, ...[...attributes].map(([key, value]) => `${key}="${value}"`).slice(0, 6)];
    this.warn(phrase("import.warning.notApplied", { quote: quote.join(" ").trim() }));
  }

  /** A whole number up to `max`, or undefined if none is given. One that does not fit is reported. */
  number(element: XmlElement, name: string, max: number): number | undefined {
    const value = attribute(element, name);
    if (/^(n\/a)?$/i.test(value)) return undefined;
    if (/^destroyed$/i.test(value)) return 0;
    if (/^dead$/i.test(value)) return max;
    if (!/^-?\d+$/.test(value)) return void this.leaveOut(element);
    const used = clamp(Number(value), 0, max);
    if (used !== Number(value)) this.warn(phrase("import.warning.clamped", { field: name, value, used }));
    return used;
  }
}
