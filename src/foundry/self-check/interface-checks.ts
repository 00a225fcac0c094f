// Where our buttons and styles meet Foundry's own interface.

import { unenriched } from "../base/text";
import { writable } from "../data/documents";
import { compare, eventually, failed, notTried, PASSED, type Verdict } from "./verdict";
import type { Workbench } from "./workbench";

function allFound(...selectors: string[]): Verdict {
  const missing = selectors.filter((selector) => !document.querySelector(selector));
  return missing.length === 0 ? PASSED : failed("selfCheck.missing", { list: missing.join(", ") });
}

export const sidebar = (): Verdict =>
  allFound("#combat header [data-ca]", "#actors .header-actions [data-ca]", "#scenes .header-actions [data-ca]");

/** The scene that is being viewed is always listed. */
export async function navigation(bench: Workbench): Promise<Verdict> {
  if (!(await bench.view())) return notTried("selfCheck.needsCanvas");
  return eventually(() => allFound("#scene-navigation [data-scene-id]"));
}

/** The types package has only a stub of it. */
interface Hud {
  bind(token: Token): Promise<void>;
}

export async function hud(bench: Workbench): Promise<Verdict> {
  const token = await bench.view();
  if (!token) return notTried("selfCheck.needsCanvas");
  token.control();
  await (canvas.tokens?.hud as unknown as Hud).bind(token);
  const parts = [".col.right", "[data-action=combat]", "[data-palette=effects]", "[data-palette=movementActions]"];
  return eventually(() => allFound(...parts.map((part) => `#token-hud ${part}`))).finally(() => token.release());
}

/** The referee's writes are kept out of what Ctrl+Z reverses by knowing them while they are under way. */
export async function history(bench: Workbench): Promise<Verdict> {
  const token = await bench.view();
  if (!token) return notTried("selfCheck.needsCanvas");
  const layer = canvas.tokens as object;
  const stored: string[] = [];
  Object.assign(layer, { storeHistory: (type: string) => stored.push(type) });
  await writable(token.document)
    .update({ sort: 1 })
    .finally(() => Reflect.deleteProperty(layer, "storeHistory"));
  return compare(stored, ["update"]);
}

/** Our rule for this button has no specificity at all, so only its layer can make it win over Foundry's. */
export function styles(): Verdict {
  const button = Object.assign(document.createElement("button"), { className: "ca-layer-probe" });
  document.body.append(button);
  const { paddingLeft } = getComputedStyle(button);
  button.remove();
  return compare(paddingLeft, "37px");
}

export async function plainNames(): Promise<Verdict> {
  const name = "[[1d6]] @UUID[Actor.name] https://example.org";
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(unenriched(name));
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return compare({ text: body.textContent, links: body.querySelectorAll("a").length }, { text: name, links: 0 });
}
