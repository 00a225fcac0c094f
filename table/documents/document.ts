import { type DocumentSheetV2, sheetFor } from "../apps/sheets";
import { Collection } from "../core/collection";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, EMBEDDED } from "../core/constants";
import { guardInstances, unsupported } from "../core/guard";
import { configOf, manifest, me, world } from "../core/state";
import { type Data, deepClone, expandObject, getProperty } from "../core/utils";
import { assertValid } from "../data/model";
import type { User } from "./simple";
import { cleanSource, embeddedIn, modelOf, problemsIn, revise } from "./source";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./writes";

export type Context = { parent?: Document | null; pack?: string | null; strict?: boolean };

/** The base constructor fills a document in, so subclasses `declare` their fields and never initialise them. */
export class Document {
  static documentName = "";
  declare _source: Data;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare flags: Data;
  #children: Record<string, Collection<Document>> = {};
  #sheet: DocumentSheetV2 | null = null;

  constructor(data: Data = {}, { parent = null, pack = null, strict = true }: Context = {}) {
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: pack ?? parent?.pack ?? null },
      _source: { value: {}, writable: true },
    });
    const source = cleanSource(this.documentName, strict ? expandObject(data) : data);
    if (strict) assertValid(problemsIn(this.documentName, source));
    this._adopt(source);
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }
  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this._source._id as string;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }
  get sheet(): DocumentSheetV2 | null {
    return (this.#sheet ??= sheetFor(this));
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${above ? `${above}.` : ""}${this.documentName}.${this.id}`;
  }

  /** Takes a cleaned source, and throws away whatever was derived from or assigned to the old one. */
  _adopt(source: Data): void {
    this._source = source;
    const values: Data = {};
    for (const [name, field] of embeddedIn(this.documentName))
      values[field] = this.#adoptChildren(name, source[field] as Data[]);
    const model = modelOf(this.documentName, source.type);
    if (model) values.system = new model(source.system as Data, this);
    for (const key of Object.keys(source)) {
      // A getter in the class, such as `folder` or `x`, presents that field itself.
      if (key in Object.getPrototypeOf(this)) continue;
      Object.defineProperty(this, key, {
        value: values[key] ?? deepClone(source[key]),
        writable: true,
        enumerable: true,
        configurable: true,
      });
    }
    this.prepareBaseData();
  }

  #adoptChildren(name: string, sources: Data[]): Collection<Document> {
    const collection = (this.#children[name] ??= new Collection());
    const known = new Map(collection.map((child) => [child.id, child]));
    collection.clear();
    sources.forEach((source, index) => {
      const old = known.get(source._id as string);
      if (old && old._source !== source && JSON.stringify(old._source) !== JSON.stringify(source)) old._adopt(source);
      const child = old ?? new (configOf(name).documentClass)(source, { parent: this, strict: false });
      sources[index] = child._source;
      collection.set(child.id, child);
    });
    return collection;
  }

  prepareBaseData(): void {}

  // Subclasses override these and may call them with Foundry's arguments. False vetoes the write.
  _preCreate(...args: unknown[]): unknown {
    return void args;
  }
  _preUpdate(...args: unknown[]): unknown {
    return void args;
  }
  _preDelete(...args: unknown[]): unknown {
    return void args;
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    return (
      (EMBEDDED[this.documentName]?.[name] && this.#children[name]) ||
      unsupported(`${name} documents in a ${this.documentName}`)
    );
  }

  getUserLevel(user: User): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return LEVELS.OBSERVER;
    const ownership = (this._source.ownership ?? {}) as Record<string, number>;
    return ownership[user.id] ?? ownership.default ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    return level >= wanted;
  }

  updateSource(changes: Data = {}): Data {
    const { source, changed } = revise(this.documentName, this._source, changes);
    assertValid(problemsIn(this.documentName, source));
    this._adopt(source);
    return changed;
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    return (
      await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], {
        ...options,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  createEmbeddedDocuments(name: string, data: Data[], options: Data = {}): Promise<Document[]> {
    return createDocuments(name, data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(name: string, updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(name, updates, { ...options, parent: this });
  }
  deleteEmbeddedDocuments(name: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return deleteDocuments(name, ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }

  /** Keeps the document's place in this world. */
  async importFromJSON(json: string): Promise<unknown> {
    const { folder, sort, ownership } = this._source;
    return this.update({ ...JSON.parse(json), folder, sort, ownership }, { diff: false, recursive: false });
  }

  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }
}
guardInstances(Document);

function flagPath(scope: string, key: string): string {
  if (!["core", "world", manifest.id].includes(scope)) throw new Error(`"${scope}" is not a valid flag scope.`);
  return `${scope}.${key}`;
}

/** A document that can sit in a sidebar folder. */
export class FiledDocument extends Document {
  get folder(): Document | null {
    return world.Folder.get(this._source.folder as string) ?? null;
  }
}
