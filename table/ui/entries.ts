// Rows and the filter that the sidebar's directories and the compendium windows share.
import type { Document } from "../documents/document";
import type { Scene } from "../documents/scene";
import { h, icon } from "./dom";
import { t } from "./texts";

export function entryRow(document: Document, ...controls: (HTMLElement | false)[]): HTMLElement {
  const { documentName: type, uuid, _source } = document;
  const click = (): unknown =>
    type === "Scene" ? (document as Scene).view() : document.sheet?.render({ force: true });
  const picture = _source.img
    ? h("img", { src: _source.img, alt: "", loading: "lazy", draggable: "false" })
    : icon(type === "Scene" ? "map" : "book-open");
  return h(
    "li.directory-item",
    {
      "data-entry-id": document.id,
      draggable: "true",
      dragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid })),
    },
    // Firefox cannot start a drag on a real button.
    h(
      "a.entry-name",
      { role: "button", tabindex: 0, click, keydown: (event: KeyboardEvent) => event.key === "Enter" && click() },
      picture,
      h("span", {}, document.name),
    ),
    ...controls,
  );
}

export function filterBox(list: HTMLElement, memory = { query: "" }): HTMLElement {
  const apply = (): void => {
    memory.query = box.value;
    const query = box.value.trim().toLowerCase();
    for (const row of list.querySelectorAll<HTMLElement>(".directory-item"))
      row.hidden = !row.textContent?.toLowerCase().includes(query);
  };
  const box = h<HTMLInputElement>("input", {
    type: "search",
    value: memory.query,
    placeholder: t("filter"),
    "aria-label": t("filter"),
    input: apply,
  });
  apply();
  return box;
}
