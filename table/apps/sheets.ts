import { signals } from "../core/hooks";
import { i18n } from "../core/i18n";
import type { Data } from "../core/utils";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import { fromUuid } from "../documents/packs";
import { dragData } from "../ui/dom";
import { ApplicationV2, instances, type Options } from "./application";
import type { FormDataExtended } from "./form";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    form: {
      async handler(this: DocumentSheetV2, _event: Event, _form: HTMLFormElement, data: FormDataExtended) {
        if (this.isEditable) await this.document.update(data.object);
      },
    },
  };

  get document(): Document {
    return this.options.document as Document;
  }
  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override get title(): string {
    const key = `TYPES.${this.document.documentName}.${this.document._source.type}`;
    return i18n.has(key) ? `${i18n.localize(key)}: ${this.document.name}` : this.document.name;
  }

  override _initializeApplicationOptions(given: Data): Options {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  override async _prepareContext(): Promise<Data> {
    return { document: this.document, source: this.document._source, editable: this.isEditable, rootId: this.id };
  }

  override async _onRender(...args: unknown[]): Promise<void> {
    await super._onRender(...args);
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
      control.setAttribute("disabled", "");
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(...args: unknown[]): Promise<void> {
    await super._onRender(...args);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => this._onDrop(event);
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = dragData(event);
    if (!data) return;
    event.preventDefault();
    if (!this.isEditable) return;
    const dropped = await fromUuid(String(data.uuid));
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped);
  }

  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }
}

const registry: { documentName: string; sheet: typeof DocumentSheetV2; types?: string[] }[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: typeof DocumentSheetV2,
    { types }: { types?: string[] } = {},
  ): void {
    registry.unshift({ documentName, sheet, types });
  },
};

export function sheetFor(document: Document): DocumentSheetV2 | null {
  const entry = registry.find(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types?.length || types.includes(document.type)),
  );
  return entry ? new entry.sheet({ document }) : null;
}

// A sheet follows its own document and that document's children, and nothing else.
signals.on("document", (changed: Document, action: string, changes: Data) => {
  for (const sheet of instances.values()) {
    if (!(sheet instanceof DocumentSheetV2)) continue;
    const { document } = sheet;
    const token = sheet instanceof ActorSheetV2 ? sheet.actor.token : null;
    const inherited =
      token && (token === changed ? "delta" in changes : [changed, changed.parent].includes(token.baseActor));
    if (action === "delete" && `${document.uuid}.`.startsWith(`${changed.uuid}.`)) void sheet.close();
    else if (document === changed || document === changed.parent || inherited) void sheet.render();
  }
});
