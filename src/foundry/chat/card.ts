import { actionViews, runAction } from "../apps/actions";
import { templatesLoaded } from "../apps/templates";
import { onRefresh } from "../base/refresh";
import { inBackground, templatePath } from "../base/system";
import { t } from "../base/text";
import { wargameOf, type Action } from "../base/wargame";
import { cardDataOf, cardSchema, type CardData } from "../data/card-data";
import { registerModels } from "../data/models";
import { undo } from "../referee/giving";
import { cardView } from "./card-view";

const { renderTemplate } = foundry.applications.handlebars;

function isNewest(message: ChatMessage, { scene }: CardData): boolean {
  const stands = (other: ChatMessage): boolean => {
    const card = other.type === "card" ? (other._source.system as unknown as CardData) : null;
    return card?.scene === scene && card.parts.some(({ undone }) => !undone);
  };
  return game.messages.contents.findLast(stands) === message;
}

function actionsOf(message: ChatMessage, card: CardData): Action[] {
  const scene = game.scenes.get(card.scene);
  const part = card.parts.findLast(({ undone }) => !undone);
  if (!scene || !part) return [];
  const wargame = wargameOf(scene);
  const answers =
    game.ready && wargame.cardActions && isNewest(message, card) ? wargame.cardActions(scene, wargame.read(scene)) : [];
  const mayUndo = game.user.isGM || (part.user === game.user.id && !part.rolled);
  return [
    ...answers,
    ...(mayUndo
      ? [{ id: "undo", label: t("action.undo"), icon: "rotate-left", run: () => undo(scene, part.record) }]
      : []),
  ];
}

/** The footers on screen that offer more than Undo, or may come to. A message can be on screen several times. */
const footers = new Map<HTMLElement, ChatMessage>();

async function fillFooter(footer: HTMLElement, message: ChatMessage): Promise<void> {
  const card = cardDataOf(message);
  const actions = actionViews(card ? actionsOf(message, card) : []);
  const html = await renderTemplate(templatePath("parts/actions"), { actions });
  if (footer.dataset.shows !== html) [footer.innerHTML, footer.dataset.shows] = [html, html];
}

async function fillCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const card = cardDataOf(message);
  const content = element.querySelector(".message-content");
  if (!card || !content || !message.isContentVisible) return;
  await templatesLoaded();
  content.innerHTML = await renderTemplate(templatePath("card"), { ...cardView(card) });
  const footer = content.querySelector("footer") as HTMLElement;
  await fillFooter(footer, message);
  footer.addEventListener("click", (event) => runAction(event, () => actionsOf(message, cardDataOf(message) ?? card)));
  if (isNewest(message, card)) footers.set(footer, message);
}

function refreshFooters(): void {
  for (const [footer, message] of footers) {
    const card = cardDataOf(message);
    if (!card || !isNewest(message, card)) footers.delete(footer);
    inBackground(fillFooter(footer, message));
  }
}

export function registerCards(): void {
  registerModels("ChatMessage", { card: cardSchema });
  CONFIG.ChatMessage.documentClass = class CardMessage extends ChatMessage {
    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const element = await super.renderHTML(options);
      await fillCard(this, element);
      return element;
    }
  } as typeof ChatMessage;
  onRefresh(refreshFooters);
}
