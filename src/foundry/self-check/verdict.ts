import { equal } from "../../rules/core/plain";
import type { PhraseData, TextKey } from "../../rules/core/text";
import { causeOf } from "../base/fail-safe";
import { t } from "../base/text";

export interface Verdict {
  status: "passed" | "failed" | "notTried";
  detail: string;
}

export const PASSED: Verdict = { status: "passed", detail: "" };

export const failed = (key: TextKey, data?: PhraseData): Verdict => ({ status: "failed", detail: t(key, data) });

export const notTried = (key: TextKey): Verdict => ({ status: "notTried", detail: t(key) });

export function compare(got: unknown, expected: unknown): Verdict {
  if (equal(got, expected)) return PASSED;
  return failed("selfCheck.differs", { expected: JSON.stringify(expected), got: JSON.stringify(got) });
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For an animation, a picture or another user's answer. */
const PATIENCE_MS = 5000;

/** Looks again until it passes, or until there is no more hope. */
export async function eventually(look: () => Verdict): Promise<Verdict> {
  const deadline = Date.now() + PATIENCE_MS;
  let verdict = look();
  while (verdict.status === "failed" && Date.now() < deadline) {
    await sleep(100);
    verdict = look();
  }
  return verdict;
}

const LIMIT_SECONDS = 90;

/** A check that throws or hangs has failed, and the next one still runs. */
export async function verdictOf(check: () => Verdict | Promise<Verdict>): Promise<Verdict> {
  const late = sleep(1000 * LIMIT_SECONDS).then(() => failed("selfCheck.late", { seconds: LIMIT_SECONDS }));
  try {
    return await Promise.race([check(), late]);
  } catch (error) {
    return { status: "failed", detail: causeOf(error) };
  }
}
