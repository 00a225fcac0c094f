import { ask, askForm } from "../apps/dialog";
import { Hooks } from "../core/hooks";
import { fill, i18n } from "../core/i18n";
import { configOf, me, world, worldCollection } from "../core/state";

import type { Document, FiledDocument } from "../documents/document";
import { Scene } from "../documents/scene";
import { subtypesOf } from "../documents/source";
import { button, formGroup, h, icon, iconButton, select } from "./dom";
import { entryRow, filterBox } from "./entries";
import { t } from "./texts";

const filters: Record<string, { query: string }> = {};
const folded = new Set<string>();
const inOrder = (a: Document, b: Document): number =>
  a.sort - b.sort || a.name.localeCompare(b.name, undefined, { numeric: true });

async function create(name: string): Promise<void> {
  const types = Object.fromEntries(subtypesOf(name).map((type) => [type, i18n.localize(`TYPES.${name}.${type}`)]));
  const data = await askForm(t("create"), t("create"), [
    formGroup(
      t("name"),
      h("input", { type: "text", name: "name", required: true, pattern: ".*\\S.*", autofocus: true }),
    ),
    subtypesOf(name).length > 0 && formGroup(t("type"), select(types, "", { name: "type" })),
  ]);
  if (data) await configOf(name).documentClass.create(data, { renderSheet: true });
}

function deleteButton(document: Document): HTMLElement | false {
  const remove = async (): Promise<unknown> =>
    (await ask(t("delete"), fill(t("deleteQuestion"), { name: document.name }))) && document.delete();
  return me().isGM && iconButton("trash", t("delete"), remove, { "data-action": "delete" });
}

function duplicateButton(document: Document): HTMLElement | false {
  const { documentName, name, uuid } = document;
  const copy = { name: fill(t("copyOf"), { name }), active: false, _stats: { duplicateSource: uuid } };
  const duplicate = (): unknown => configOf(documentName).documentClass.create({ ...document.toObject(), ...copy });
  return me().isGM && iconButton("copy", t("duplicate"), duplicate, { "data-action": "duplicate" });
}

function branch(name: string, parent: Document | null): HTMLElement[] {
  const folders = world.Folder.filter((folder) => folder.type === name && folder.folder === parent).sort(inOrder);
  const groups = folders.flatMap((folder) => {
    const rows = branch(name, folder);
    if (!rows.length && !me().isGM) return [];
    const toggle = (): unknown => (details.open ? folded.delete(folder.id) : folded.add(folder.id));
    const details = h<HTMLDetailsElement>(
      "details",
      { open: !folded.has(folder.id), toggle },
      h("summary", {}, icon("folder"), folder.name),
      h("ol", {}, ...rows),
    );
    return [h("li.folder", { "data-folder-id": folder.id }, details, deleteButton(folder))];
  });
  const documents =
    worldCollection(name)?.filter((document) => (document as FiledDocument).folder === parent && document.visible) ??
    [];
  const rows = documents.sort(inOrder).map((document) => {
    const activate =
      me().isGM &&
      document instanceof Scene &&
      !document.active &&
      iconButton("bullseye", t("activate"), () => document.activate(), { "data-action": "activate" });
    return entryRow(document, activate, duplicateButton(document), deleteButton(document));
  });
  return [...groups, ...rows];
}

export function renderDirectory(name: string, html: HTMLElement): void {
  const scrolled = html.querySelector(".directory-list")?.scrollTop ?? 0;
  const list = h("ol.directory-list", { "data-empty": t("empty") }, ...branch(name, null));
  const actions = h(
    "div.header-actions",
    {},
    me().isGM &&
      name !== "JournalEntry" &&
      button("plus", t("create"), () => create(name), { "data-action": "createEntry" }),
  );
  html.replaceChildren(
    h("header.directory-header", {}, actions, filterBox(list, (filters[name] ??= { query: "" }))),
    list,
  );
  list.scrollTop = scrolled;
  Hooks.callAll(`render${name === "JournalEntry" ? "Journal" : name}Directory`, { element: html }, html, {}, {});
}
