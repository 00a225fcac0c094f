// What the enemy's presence forbids a moving team.
import { sum } from "../../core/numbers";
import type { Objections } from "../../core/orders";
import { refuse, type Refusal, type RuleId } from "../../core/refusal";
import { named } from "../../core/text";
import { between, distance } from "../geometry";
import { baseAt, inches, nearestGap, radiusOf, TOLERANCE, type Base } from "../model/bases";
import { teamLedgerOf, type Battle } from "../model/battle";
import type { Member } from "../model/platoon";
import { isArmoured, isIndependent, isVehicle } from "../model/team";
import { DISTANCE } from "../model/values";
import { leaderOf } from "../platoons/command";
import { basesOf, enemiesOf, isPinned, passengersOf, teamName } from "../platoons/condition";
import type { Survey } from "../table/sight";
import type { Leg } from "./path";

/** A team's way, from where it stands. */
export interface Way {
  member: Member;
  legs: Leg[];
  end: Base;
}

/** Whether a path takes a base nearer to the others than the limit, and than it was. */
function encroaches(start: Base, legs: readonly Leg[], end: Base, others: readonly Base[], limit: number): boolean {
  const floor = nearestGap(start, others, limit) - TOLERANCE;
  const reach = sum(legs.map(({ length }) => length)) + radiusOf(start) + limit;
  const nearby = others.filter((other) => distance(start, other) <= reach + radiusOf(other));
  const tooNear = (base: Base): boolean => nearestGap(base, nearby, limit) < floor;
  const passesTooNear = ({ from, to, length }: Leg): boolean => {
    for (let gone = 0.5; gone < Math.min(length, 200); gone += 0.5) {
      const point = between(from, to, gone / length);
      if ([start.facing, end.facing].every((facing) => tooNear(baseAt(start, point, facing)))) return true;
    }
    return false;
  };
  return legs.length > 0 && nearby.length > 0 && (tooNear(end) || legs.some(passesTooNear));
}

/** FW-X34 and X6: whether it ends nearer to the enemy that it can see. */
function advances(survey: Survey, member: Member, end: Base, enemies: readonly Member[]): boolean {
  const seen = basesOf(enemies.filter((enemy) => survey.sight(member, enemy).visible));
  return distance(member.team, end) > 0 && nearestGap(end, seen) < nearestGap(member.team, seen) - TOLERANCE;
}

/** FW-X15: whether any of the way is too near the enemy for a move at the double. Observers are ignored. */
export function isNearEnemy(battle: Battle, { member, legs, end }: Way): boolean {
  const enemies = basesOf(enemiesOf(battle, member.platoon.side)).filter((enemy) => !isIndependent(enemy));
  const limit = DISTANCE.keepAwayDoubling;
  const startsNear = nearestGap(member.team, enemies, limit) < limit - TOLERANCE;
  return legs.length > 0 && (startsNear || encroaches(member.team, legs, end, enemies, limit));
}

/** FW-X12 and X15. */
export function distanceRefusal(battle: Battle, way: Way, double: boolean): Refusal | false {
  const { member, legs, end } = way;
  const tooNear = (rule: RuleId, least: number): Refusal =>
    refuse(rule, "fow.refusal.tooNear", { team: teamName(member), least: inches(least) });
  if (double && isNearEnemy(battle, way)) return tooNear("FW-X15", DISTANCE.keepAwayDoubling);
  const enemies = basesOf(enemiesOf(battle, member.platoon.side));
  return encroaches(member.team, legs, end, enemies, DISTANCE.keepAway) && tooNear("FW-X12", DISTANCE.keepAway);
}

/** FW-X34: armour carries pinned passengers forward only if they were aboard when the turn began. */
function pinnedAmong(battle: Battle, member: Member): Member | undefined {
  if (isPinned(member)) return member;
  const passengers = isVehicle(member.team) ? passengersOf(battle, member.team) : [];
  return passengers.find((rider) => isPinned(rider) && (!isArmoured(member.team) || teamLedgerOf(battle, rider).moved));
}

/** FW-X34 and X6: why a team may not come closer to the enemy. */
export function advanceRefusals(survey: Survey, { member, end }: Way): Objections {
  const { platoon } = member;
  const pinned = pinnedAmong(survey.battle, member);
  const leaderless = !leaderOf(platoon);
  if (!pinned && !leaderless) return [];
  if (!advances(survey, member, end, enemiesOf(survey.battle, platoon.side))) return [];
  return [
    !!pinned && refuse("FW-X34", "fow.refusal.pinnedAdvance", { team: teamName(pinned) }),
    leaderless && refuse("FW-X6", "fow.refusal.leaderless", { unit: named(platoon) }),
  ];
}
