import { signals } from "../core/hooks";
import type { Document } from "../documents/document";
import { startChat } from "./chat";
import { renderDirectory } from "./directory";
import { byId, h, iconButton } from "./dom";
import { renderCombat, renderPacks, renderSettings } from "./panels";
import { t, type TextKey } from "./texts";

type Tab = { id: TextKey; symbol: string; render: (html: HTMLElement) => void; follows: string[] };

const directory = (id: TextKey, symbol: string, name: string): Tab => ({
  id,
  symbol,
  render: (html) => renderDirectory(name, html),
  follows: [name, "Folder"],
});

const TABS: Tab[] = [
  { id: "chat", symbol: "comments", render: startChat, follows: [] },
  { id: "combat", symbol: "flag", render: renderCombat, follows: ["Combat", "Combatant", "view"] },
  directory("scenes", "map", "Scene"),
  directory("actors", "users", "Actor"),
  directory("items", "suitcase", "Item"),
  directory("journal", "book-open", "JournalEntry"),
  { id: "compendium", symbol: "book-atlas", render: renderPacks, follows: [] },
  { id: "settings", symbol: "gear", render: renderSettings, follows: ["Setting"] },
];

function changeTab(tab: string): void {
  for (const element of byId("sidebar").querySelectorAll<HTMLElement>("#sidebar-tabs > *, .sidebar-tab")) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}

const stale = new Set<Tab>();

/** A batch of documents renders its tab once. */
function refresh(cause: string): void {
  for (const tab of TABS.filter(({ follows }) => follows.includes(cause))) stale.add(tab);
  queueMicrotask(() => {
    for (const tab of stale) if (stale.delete(tab)) tab.render(byId(tab.id));
  });
}

export function startSidebar(): void {
  const buttons = TABS.map(({ id, symbol }) => iconButton(symbol, t(id), () => changeTab(id), { "data-tab": id }));
  byId("sidebar").append(
    h("nav", { id: "sidebar-tabs" }, ...buttons),
    ...TABS.map(({ id }) => h("section.sidebar-tab", { id, "data-tab": id })),
  );
  changeTab("chat");
  for (const { id, render } of TABS) render(byId(id));
  signals.on("document", ({ parent, documentName }: Document) => {
    if (!parent || documentName === "Combatant") refresh(documentName);
  });
  signals.on("viewed", () => refresh("view"));
  signals.on("setting", () => refresh("Setting"));
}
