import { i18n } from "../core/i18n";
import { byId, h } from "./dom";

/** The message is HTML, as in Foundry, so callers must escape names. */
function notify(kind: string, message: string, { localize = false, permanent = false } = {}): void {
  const entry = h(`li.notification.${kind}`);
  entry.innerHTML = localize ? i18n.localize(message) : message;
  const list = byId("notifications");
  list.append(entry);
  if (list.children.length > 4) list.firstElementChild?.remove();
  if (!permanent) setTimeout(() => entry.remove(), 6000);
}

export const notifications = {
  info: notify.bind(null, "info"),
  warn: notify.bind(null, "warning"),
  error: notify.bind(null, "error"),
};
