import * as v from "valibot";
import { isRefusal } from "../../core/refusal";
import { nearestGap } from "../model/bases";
import type { Battle } from "../model/battle";
import type { Platoon } from "../model/platoon";
import { overruleSchema } from "../model/requests";
import { basesOf, teamsOnTable } from "../platoons/condition";
import { planShooting } from "./shoot";

export function rangeTo(platoon: Platoon, enemy: Platoon): number {
  return Math.min(...teamsOnTable(platoon).map(({ team }) => nearestGap(team, basesOf(teamsOnTable(enemy)))));
}

/** The nearest first. */
export function targetsOf(battle: Battle, platoon: Platoon): Platoon[] {
  return battle.platoons
    .filter((other) => other.side !== platoon.side && teamsOnTable(other).length > 0)
    .sort((a, b) => rangeTo(platoon, a) - rangeTo(platoon, b));
}

const PLAIN_FIRE = { shots: [], priority: null, asIfMoving: false, modifier: 0, overrule: v.parse(overruleSchema, {}) };

/** The nearest enemy platoon that any of its teams can fire at. */
export function firstTarget(battle: Battle, platoon: Platoon): Platoon | undefined {
  return targetsOf(battle, platoon).find(({ id }) => {
    const plan = planShooting(battle, platoon, { ...PLAIN_FIRE, target: id });
    return !isRefusal(plan) && plan.teams.some(({ volleys }) => volleys.length > 0);
  });
}
