// Where our buttons and styles meet Foundry's own interface.
import { unenriched } from "../base/text";
import { compare, eventually, failed, notTried, PASSED, type Verdict } from "./verdict";
import type { Workbench } from "./workbench";

function allFound(...selectors: string[]): Verdict {
  const missing = selectors.filter((selector) => !document.querySelector(selector));
  return missing.length === 0 ? PASSED : failed("selfCheck.missing", { list: missing.join(", ") });
}

export const sidebar = (): Verdict =>
  allFound("#combat header [data-ca]", "#actors .header-actions [data-ca]", "#scenes .header-actions [data-ca]");

/** The types package has only a stub of it. */
interface Hud {
  bind(token: Token): Promise<void>;
}

export async function hud(bench: Workbench): Promise<Verdict> {
  const token = await bench.view();
  if (!token) return notTried("selfCheck.needsCanvas");
  token.control();
  await (canvas.tokens?.hud as unknown as Hud).bind(token);
  return eventually(() => allFound("#token-hud .col.right")).finally(() => token.release());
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
