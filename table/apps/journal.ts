import type { Data } from "../core/utils";
import type { JournalEntry } from "../documents/simple";
import { h, sanitize } from "../ui/dom";
import { DocumentSheetV2 } from "./sheets";

const slug = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s-]/gu, "")
    .replace(/[\s-]+/g, "-");

export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 820, height: 620 },
  };
  #pageId: unknown;

  override async _renderHTML(_context: Data, options: Data): Promise<HTMLElement[]> {
    this.#pageId = options.pageId ?? this.#pageId;
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map((page) =>
      h(
        page === shown ? "button.active" : "button",
        { type: "button", "data-page-id": page.id, click: () => this.render({ pageId: page.id }) },
        page.name,
      ),
    );
    const text = h("section.journal-page-content");
    text.innerHTML = sanitize(shown?.text.content ?? "");
    const page = h(
      "article.journal-entry-page",
      { "data-page-id": shown?.id, tabindex: 0 },
      shown?.title.show !== false && h("h1", {}, shown?.name),
      text,
    );
    return [h("nav.journal-pages", {}, ...links), page];
  }

  /** Leaves the page list enabled for readers, unlike other sheets. */
  override async _onRender(_context: Data, { anchor }: Data): Promise<void> {
    const headings = [
      ...this.element.querySelectorAll<HTMLElement>(".journal-page-content :is(h1, h2, h3, h4, h5, h6)"),
    ];
    if (anchor) headings.find((heading) => (heading.id || slug(heading.innerText)) === anchor)?.scrollIntoView();
  }
}
