import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import en from "../lang/en.json";
import ru from "../lang/ru.json";
import { FORM_TEXTS } from "../src/foundry/battletech/apps/form-texts";
import { entriesOf, shapeOf, type Shape } from "../src/foundry/data/shapes";
import { GEAR_SCHEMAS } from "../src/rules/battletech/model/gear";
import { UNIT_SCHEMAS } from "../src/rules/battletech/model/profiles";
import manifest from "../system.json";

const flat = (texts: object, prefix = ""): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`),
  );

const english = new Map(flat(en.CombinedArms));
const sourcesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
const [code, templates] = [sourcesIn("src"), sourcesIn("templates")];

/** The keys that an edit form asks for. */
function formKeys(shape: Shape | undefined): string[] {
  return Object.entries(entriesOf(shape)).flatMap(([name, field]) => {
    const choice = field.kind === "list" ? field.item : field;
    if (["format", "catalogId", "carrier"].includes(name) || (field.kind === "list" && choice.kind !== "choice"))
      return [];
    if (field.kind === "group") return name === "state" ? formKeys(field) : [];
    const options = choice.kind === "choice" ? choice.options.map((option) => FORM_TEXTS.option(name, option)) : [];
    return name === "seat" ? options : [FORM_TEXTS.field(name), ...options];
  });
}
const askedByForms = [...Object.values(UNIT_SCHEMAS), ...Object.values(GEAR_SCHEMAS)].flatMap((schema) =>
  formKeys(shapeOf(schema)),
);

describe("the language files", () => {
  test("have the same keys, with the same placeholders", () => {
    const outline = (texts: object) =>
      flat(texts).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]);
    expect(Object.fromEntries(outline(ru))).toEqual(Object.fromEntries(outline(en)));
  });

  test("have no key that Foundry drops when it merges them", () => {
    expect([...english.keys()].filter((key) => /\b(prototype|constructor|__proto__)\b/.test(key))).toEqual([]);
  });

  // The compiler checks the keys in the source.
  test("have every key that a template, a window title or an edit form asks for", () => {
    const inTemplates = [...templates.matchAll(/ca-t ["']([\w.-]+)["']/g)].map(([, key]) => key!);
    const inTitles = [...code.matchAll(/"CombinedArms\.([\w.-]+)"/g)].map(([, key]) => key!);
    expect(inTemplates.length).toBeGreaterThan(50);
    expect([...inTemplates, ...inTitles, ...askedByForms].filter((key) => !english.has(key))).toEqual([]);
  });

  test("name every subtype in the manifest", () => {
    const subtypes = Object.entries(manifest.documentTypes).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `${name}.${type}`),
    );
    expect(
      flat(en.TYPES)
        .map(([key]) => key)
        .sort(),
    ).toEqual(subtypes.sort());
  });

  test("have no key that nothing uses", () => {
    const text = code + templates;
    const words = new Set(text.match(/[\w-]+/g));
    const literals = new Set([...text.matchAll(/["'](?:CombinedArms\.)?([\w.-]+)["']/g)].map(([, key]) => key));
    // A key may be put together from a literal prefix and names that occur in the source.
    const prefixes = [...code.matchAll(/`(?:CombinedArms\.)?([\w.-]+\.)\$\{/g)].map(([, prefix]) => prefix!);
    const isComposed = (key: string) =>
      prefixes.some(
        (prefix) =>
          key.startsWith(prefix) &&
          key
            .slice(prefix.length)
            .split(".")
            .every((part) => words.has(part)),
      );
    expect(
      [...english.keys()].filter((key) => !literals.has(key) && !askedByForms.includes(key) && !isComposed(key)),
    ).toEqual([]);
  });
});
