import { rulePageId, rulesJournalId } from "../../catalog/ids";
import { notify } from "../base/notices";
import { inBackground, SYSTEM_ID } from "../base/system";
import { onDetachedWindow } from "../base/version";

async function openRule(rule: string): Promise<void> {
  const language = game.i18n.lang === "ru" ? "ru" : "en";
  const wargame = rule.startsWith("FW") ? "flames-of-war" : "battletech";
  const journal = (await game.packs.get(`${SYSTEM_ID}.rules`)?.getDocument(rulesJournalId(wargame, language))) as
    JournalEntry | undefined;
  const pageId = rulePageId(rule, language);
  if (!journal?.pages.has(pageId)) return notify("warn", "notice.noSuchRule", { rule });
  await (journal.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true, pageId } as never);
}

/** Any element with `data-rule` opens that rule: on a card, in a window or in a notification. */
export function registerRuleLinks(): void {
  const onClick = (event: Event): void => {
    const rule = (event.target as Element).closest?.<HTMLElement>(".ca-rule")?.dataset.rule;
    if (!rule) return;
    // Foundry would open a journal's link in a new browser tab.
    event.preventDefault();
    event.stopPropagation();
    inBackground(openRule(rule));
  };
  const listen = (window: Window): void => window.document.addEventListener("click", onClick, { capture: true });
  listen(window);
  onDetachedWindow(listen);
}
