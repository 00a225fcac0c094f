// A MegaMek unit list holds references to designs, and what has happened to each unit.
import { phrase, type Phrase } from "../rules/core/text";
import { Refused } from "./refusal";
import { attribute, childrenOf, readXml, type XmlElement } from "./xml";

export const MAX_LIST_UNITS = 500;

export interface ListEntry {
  /** Chassis and model. */
  name: string;
  entity: XmlElement;
}

export interface UnitList {
  type: "list";
  name: string;
  entries: ListEntry[];
  warnings: Phrase[];
}

export const isUnitList = (lines: readonly string[]): boolean =>
  /^<([?!]|(unit|record)\b)/i.test(lines[0] ?? "") && lines.some((line) => /<(unit|record)([ />]|$)/i.test(line));

export function readUnitList(name: string, lines: readonly string[]): UnitList {
  const root = readXml(lines.join("\n"));
  const warnings: Phrase[] = [];
  // An after-battle record also lists other players' units and the wrecks on the field.
  for (const section of childrenOf(root, "allies", "salvage", "devastated")) {
    const count = childrenOf(section, "entity").length;
    if (count > 0) warnings.push(phrase("import.warning.sectionLeftOut", { section: section.name, count }));
  }
  const entities = [root, ...childrenOf(root, "unit", "survivors", "retreated")].flatMap((section) =>
    childrenOf(section, "entity"),
  );
  if (entities.length > MAX_LIST_UNITS) throw new Refused("tooManyUnits", { limit: MAX_LIST_UNITS });
  const entries = entities.flatMap((entity) => {
    const [chassis, model] = [attribute(entity, "chassis"), attribute(entity, "model")];
    if (!chassis) throw new Refused("missing", { field: "chassis" });
    if (!/^(me(ch|k)warrior|vehicle crew)$/i.test(chassis)) return { name: `${chassis} ${model}`.trim(), entity };
    warnings.push(phrase("import.warning.ejected", { name: model }));
    return [];
  });
  if (entries.length === 0) throw new Refused("noUnits");
  return { type: "list", name, entries, warnings };
}
