import { t } from "../base/text";
import type { CheckId } from "./checks";
import type { Verdict } from "./verdict";

export type Verdicts = Map<CheckId, Verdict>;

/** What was being run. It names no user, world or address, as the report is meant to be posted. */
export function versions(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Foundry VTT ${game.version}, ${game.system.title} ${game.system.version}`,
    modules.length > 0 ? t("selfCheck.modules", { list: modules.join(", ") }) : t("selfCheck.noModules"),
    navigator.userAgent,
  ];
}

export function summaryOf(verdicts: Verdicts): string {
  const count = (wanted: Verdict["status"]): number =>
    [...verdicts.values()].filter(({ status }) => status === wanted).length;
  return t("selfCheck.summary", { passed: count("passed"), failed: count("failed"), notTried: count("notTried") });
}

/** Each line bears its id, so that a report reads the same in any language. */
export function reportText(verdicts: Verdicts): string {
  const lines = [...verdicts].map(([id, { status, detail }]) =>
    [`- ${t(`selfCheck.status.${status}`)} (${id}):`, t(`selfCheck.line.${id}`), detail].join(" ").trim(),
  );
  return [...versions(), summaryOf(verdicts), "", ...lines].join("\n");
}
