import { TOKEN_DISPLAY_MODES as MODES } from "../core/constants";
import { configOf } from "../core/state";
import type { TokenDocument } from "../documents/token";
import { formGroup, h, select } from "../ui/dom";
import { t } from "../ui/texts";
import { askForm } from "./dialog";

const NUMBERS = ["x", "y", "elevation", "rotation", "width", "height"] as const;

/** Like Foundry's, the form submits every field, changed or not. */
export async function configureToken(token: TokenDocument): Promise<void> {
  const bars = configOf("Actor").trackableAttributes?.[token.actor?.type ?? ""]?.bar ?? [];
  const data = await askForm(t("configure"), t("apply"), [
    formGroup(t("name"), h("input", { type: "text", name: "name", value: token.name })),
    ...NUMBERS.map((name) =>
      formGroup(t(name), h("input", { type: "number", step: "any", name, value: token._source[name] })),
    ),
    formGroup(
      t("bar"),
      select(Object.fromEntries(bars.map((bar) => [bar, bar])), token.bar1.attribute, { name: "bar1.attribute" }),
    ),
    formGroup(
      t("showBars"),
      select({ [MODES.NONE]: t("no"), [MODES.ALWAYS]: t("yes") }, token.displayBars, { name: "displayBars" }),
    ),
  ]);
  if (data)
    await token.update(data, {
      movement: { [token.id]: { method: "config", constrainOptions: { ignoreWalls: true } } },
    });
}
