import axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe finds wrong in our windows and cards, as they are on the page now. */
export async function accessibilityFaults(
  page: Page,
  selector = ".ca-body, .ca-card, .ca-hud, .combined-arms .dialog-content",
) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (include) => globalThis.axe.run({ include }, { resultTypes: ["violations"] }),
    selector,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`),
  );
}
