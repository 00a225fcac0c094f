import { Hooks } from "../core/hooks";
import { options } from "../core/options";
import { Roll } from "../core/roll";
import { world } from "../core/state";
import { h } from "../ui/dom";
import { Document } from "./document";
import type { User } from "./simple";

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare content: string;
  declare timestamp: number;
  declare speaker: { alias?: string };

  get author(): User | null {
    return world.User.get(this._source.author as string) ?? null;
  }
  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }
  get rolls(): Roll[] {
    return (this._source.rolls as string[]).map(Roll.fromJSON);
  }
  get isContentVisible(): boolean {
    return true;
  }

  override getUserLevel(user: User): number {
    return this._source.author === user.id ? 3 : 2;
  }

  async renderHTML(): Promise<HTMLElement> {
    const content = h("div.message-content");
    if (this.content) content.innerHTML = this.content;
    else content.append(...this.rolls.map((roll) => h("div.dice-roll", {}, `${roll.formula} = ${roll.total}`)));
    const time = new Date(this.timestamp).toLocaleTimeString(options.lang, { timeStyle: "short" });
    const header = h("header.message-header", {}, h("h4.message-sender", {}, this.alias), h("time", {}, time));
    const html = h("li.chat-message.message", { "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, html, {});
    return html;
  }
}
