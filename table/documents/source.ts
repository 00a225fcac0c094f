// Turning what a caller passes into a document's source: migrate, clean, validate.
import { CORE_BEHAVIORS, EMBEDDED } from "../core/constants";
import { unsupported } from "../core/guard";
import { configOf, manifest } from "../core/state";
import { type Data, deepClone, difference, expandObject, isData, merge, randomID } from "../core/utils";
import { SchemaField } from "../data/fields";
import type { TypeDataModel } from "../data/model";
import { SCHEMAS } from "./schemas";

const CORE_TYPES: Record<string, string[]> = {
  ChatMessage: ["base"],
  Combat: ["base"],
  JournalEntryPage: ["text"],
  RegionBehavior: CORE_BEHAVIORS,
};
const schemas: Record<string, SchemaField> = {};
const schemaFor = (name: string): SchemaField => (schemas[name] ??= new SchemaField(SCHEMAS[name]?.() ?? {}));

export const embeddedIn = (name: string): [string, string][] => Object.entries(EMBEDDED[name] ?? {});
export const subtypesOf = (name: string): string[] => Object.keys(manifest.documentTypes?.[name] ?? {});
export const modelOf = (name: string, type: unknown): typeof TypeDataModel | undefined =>
  configOf(name).dataModels[String(type)];

export function cleanSource(name: string, data: Data): Data {
  const source = schemaFor(name).clean(data) as Data;
  const model = modelOf(name, source.type);
  if (model) source.system = model.schema.clean(source.system);
  if (name === "Token") source.rotation = (((source.rotation as number) % 360) + 360) % 360;
  for (const [child, field] of embeddedIn(name)) {
    source[field] = Array.from((data[field] ?? []) as Data[], (entry) =>
      cleanSource(child, { ...entry, _id: entry._id ?? randomID() }),
    );
  }
  return source;
}

export function problemsIn(name: string, source: Data): string[] {
  const problems = schemaFor(name).problems(source, name);
  if ("system" in source && ![...(CORE_TYPES[name] ?? []), ...subtypesOf(name)].includes(String(source.type))) {
    problems.push(`"${source.type}" is not a ${name} type declared in the manifest`);
  }
  problems.push(...(modelOf(name, source.type)?.schema.problems(source.system, `${name}.system`) ?? []));
  for (const [child, field] of embeddedIn(name)) {
    problems.push(...(source[field] as Data[]).flatMap((entry) => problemsIn(child, entry)));
  }
  return problems;
}

export function refuseOperators(changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    if (/^[-=]=/.test(key)) unsupported(`the update key "${key}"`);
    if (isData(value)) refuseOperators(value);
  }
}

/** The source after an update, and what differs from before.  */
export function revise(name: string, before: Data, update: Data): { source: Data; changed: Data } {
  const changes = expandObject(update);

  for (const [, field] of embeddedIn(name))
    if (field in changes) unsupported(`updating ${field} through their ${name}`);
  const source = cleanSource(name, merge(deepClone(before), changes));
  return { source, changed: difference(before, source) };
}
