import type { Collection } from "../core/collection";
import { configOf } from "../core/state";
import { type Data, deepClone, expandObject, getProperty, merge } from "../core/utils";
import { FiledDocument } from "./document";
import type { User } from "./simple";
import type { TokenDocument } from "./token";

export class Item extends FiledDocument {
  static override documentName = "Item";

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
}

export class Actor extends FiledDocument {
  static override documentName = "Actor";
  declare img: string;
  declare items: Collection<Item>;

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }

  override getUserLevel(user: User): number {
    if (!this.isToken) return super.getUserLevel(user);
    const ownership = this._source.ownership as Record<string, number>;
    return ownership[user.id] ?? ownership.default ?? 0;
  }

  override _preCreate(data: Data): void {
    if (!getProperty(data, "prototypeToken.name")) this.updateSource({ "prototypeToken.name": this.name });
    if (!getProperty(data, "prototypeToken.texture.src")) this.updateSource({ "prototypeToken.texture.src": this.img });
  }

  async getTokenDocument(data: Data = {}, context = {}): Promise<TokenDocument> {
    const source: Data = { ...deepClone(this._source.prototypeToken as Data), actorId: this.id };
    source.name ||= this.name;
    return new (configOf("Token").documentClass)(merge(source, expandObject(data)), context) as TokenDocument;
  }
}
