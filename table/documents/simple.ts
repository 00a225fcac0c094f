import type { Token } from "../canvas/placeable";
import type { Collection } from "../core/collection";
import { userId, world } from "../core/state";
import { Document, FiledDocument } from "./document";
import type { TokenDocument } from "./token";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  active = this.id === userId;
  readonly targets = new Set<Token>();

  get isGM(): boolean {
    return this.role >= 3;
  }
  get isSelf(): boolean {
    return this.id === userId;
  }
}

export class Folder extends FiledDocument {
  static override documentName = "Folder";
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare title: { show?: boolean };
}

export class JournalEntry extends FiledDocument {
  static override documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  get token(): TokenDocument | null {
    return world.Scene.get(this._source.sceneId as string)?.tokens.get(this._source.tokenId as string) ?? null;
  }
  get actor(): Document | null {
    return this.token?.actor ?? null;
  }
}

/** Combatants are only listed, so a turn is a round. */
export class Combat extends Document {
  static override documentName = "Combat";
  declare round: number;
  declare combatants: Collection<Combatant>;

  get scene(): Document | null {
    return world.Scene.get(this._source.scene as string) ?? null;
  }
  get started(): boolean {
    return this.round > 0;
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1 });
  }
  endCombat(): Promise<unknown> {
    return this.delete();
  }
  nextRound(): Promise<unknown> {
    return this.update({ round: this.round + 1 });
  }
  previousRound(): Promise<unknown> {
    return this.update({ round: this.round - 1 });
  }
  nextTurn(): Promise<unknown> {
    return this.nextRound();
  }
  previousTurn(): Promise<unknown> {
    return this.previousRound();
  }
}
