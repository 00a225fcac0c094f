import type { DeclaredShot } from "../../../rules/battletech/attacks/declaration";
import { findUnit, type Battle } from "../../../rules/battletech/model/battle";
import { isTroops } from "../../../rules/battletech/model/unit";
import { expectedDamage, lossOddsSteps } from "../../../rules/battletech/odds";
import { named } from "../../../rules/core/text";
import { decimal, t } from "../../text";
import { oddsView } from "../odds-chart";

/** The longest that the odds may hold the page at a stretch. */
const SLICE_MS = 12;

/** Works a calculation through in slices. Resolves to null if it is no longer wanted. */
async function inSlices<T>(steps: Generator<unknown, T>, isWanted: () => boolean): Promise<T | null> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return null;
    began = performance.now();
  }
}

/** A chart of losses for each target that has troopers, and the expected damage for each that has not. */
export async function oddsOf(battle: Battle, shots: DeclaredShot[], isWanted: () => boolean): Promise<object[] | null> {
  const views: object[] = [];
  for (const id of new Set(shots.map(({ target }) => target.unit?.id ?? null))) {
    const target = findUnit(battle, id);
    const aimed = shots.filter((shot) => shot.target.unit?.id === id);
    if (!target) continue;
    const data = { target: named(target) };
    if (!isTroops(target)) {
      views.push({ title: t("odds.damage", { ...data, damage: decimal(expectedDamage(battle, aimed), 1) }) });
      continue;
    }
    const chances = await inSlices(lossOddsSteps(battle, aimed, target), isWanted);
    if (!chances) return null;
    views.push(oddsView(t("odds.troopers", data), chances));
  }
  return views;
}
