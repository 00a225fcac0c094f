// The exact odds of a bombardment, through the same scores and saves that resolve it.
import { total } from "../../core/modifiers";
import { oneTo } from "../../core/numbers";
import type { Battle } from "../model/battle";
import type { Platoon } from "../model/platoon";
import type { Template } from "../model/values";
import { canBePinned } from "../platoons/condition";
import { RANGING_ATTEMPTS, shellScore, type BombardmentPlan } from "../shooting/bombard";
import { chanceOf, harmChances } from "../shooting/saves";
import { afterHit, nerveOf, oddsOver, prospectOf, type Case, type FireOdds } from "./losses";

/** FW-X72. */
function withReroll(chance: number, { reroll }: Template): number {
  return reroll === "hits" ? chance ** 2 : reroll === "misses" ? 1 - (1 - chance) ** 2 : chance;
}

/** The odds for one platoon's teams under the template. */
export function bombardmentOdds(battle: Battle, battery: Platoon, plan: BombardmentPlan, target: Platoon): FireOdds {
  const members = plan.covered.filter(({ platoon }) => platoon === target);
  const nerve = nerveOf(battle, target);
  const exposed = members.map((member) => ({ prospect: prospectOf(member), ...harmChances(plan.saveOf(member)) }));
  const caseOf = (chance: number, hit: number): Case => ({
    chance,
    pin: canBePinned(target) ? (target.state.pinned ? 1 : 1 - (1 - hit) ** members.length) : 0,
    prospects: exposed.map(({ prospect, none, bailedOut, destroyed }) => {
      const harm = { none: 1 - hit + hit * none, bailedOut: hit * bailedOut, destroyed: hit * destroyed };
      return afterHit(prospect, harm, nerve);
    }),
  });
  const spotted = plan.spotting ? chanceOf(total(plan.spotting.modifiers)) : 1;
  const rangesIn = plan.guns.length > 0 ? spotted : 0;
  const attempts = oneTo(RANGING_ATTEMPTS).map((attempt) => {
    const hit = withReroll(chanceOf(total(shellScore(battle, battery, attempt - 1))), plan.template);
    return caseOf((1 - rangesIn) ** (attempt - 1) * rangesIn, hit);
  });
  return oddsOver(members, [...attempts, caseOf((1 - rangesIn) ** RANGING_ATTEMPTS, 0)]);
}
