import { ask } from "../apps/dialog";
import { signals } from "../core/hooks";
import { me, world } from "../core/state";
import { escapeHTML } from "../core/utils";
import { ChatMessage } from "../documents/chat";
import type { Document } from "../documents/document";
import { h, iconButton } from "./dom";
import { t } from "./texts";

export function startChat(html: HTMLElement): void {
  const log = h("ol.chat-log.themed.theme-light", { "data-empty": t("empty") });
  // A reversed column keeps the newest message in sight while cards grow.
  const scroller = h("div.chat-scroll", { tabindex: 0, role: "log", "aria-label": t("chat") }, log);
  let queue = Promise.resolve();

  async function show(message: ChatMessage, isNew: boolean): Promise<void> {
    const old = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!world.ChatMessage.has(message.id) || !message.visible) return old?.remove();
    // Foundry renders a new message for its notification too.
    if (isNew) await message.renderHTML();
    const card = await message.renderHTML();
    if (old) old.replaceWith(card);
    else log.append(card);
    if (isNew) scroller.scrollTop = 0;
  }
  const enqueue = (message: ChatMessage, isNew: boolean): void => {
    queue = queue.then(() => show(message, isNew)).catch(console.error);
  };

  const input = h<HTMLInputElement>("input", {
    id: "chat-message",
    type: "text",
    autocomplete: "off",
    placeholder: t("say"),
    "aria-label": t("say"),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (input.value.trim()) void ChatMessage.create({ content: escapeHTML(input.value) });
    input.value = "";
  };
  const clear = async (): Promise<unknown> =>
    (await ask(t("clearChat"), t("clearQuestion"))) && ChatMessage.deleteDocuments([...world.ChatMessage.keys()]);
  html.append(
    scroller,
    h(
      "form.chat-form",
      { submit },
      input,
      me().isGM && iconButton("trash", t("clearChat"), clear, { "data-action": "flush" }),
    ),
  );

  for (const message of world.ChatMessage) enqueue(message, false);
  signals.on("document", (document: Document, action: string) => {
    if (document instanceof ChatMessage) enqueue(document, action === "create");
  });
}
