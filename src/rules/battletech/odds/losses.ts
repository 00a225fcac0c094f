import { liveTrooperNumbers, trooperPoints } from "../anatomy/troopers";
import type { DeclaredShot } from "../attacks/declaration";
import type { StrikeOption } from "../attacks/options";
import { isTroops } from "../kinds";
import { sameUnit, type Battle } from "../model/battle";
import type { Troops, Unit } from "../model/unit";
import { liveTroopers } from "../units/condition";
import { Allocation } from "./allocation";
import { shotStages, strikeStages, type Stage } from "./stages";
import { finish, Pace, type Stepwise } from "./steps";

function* lossesOf(target: Troops, attacks: Stepwise<Stage[]>, pace: Pace): Stepwise<number[]> {
  if (liveTroopers(target) === 0) return [1];
  const stages = yield* attacks;
  if (target.type === "infantry") return yield* new Allocation([liveTroopers(target)], pace).pointsLost(stages);
  const points = liveTrooperNumbers(target).map((trooper) => trooperPoints(target, trooper));
  return yield* new Allocation(points, pace).deaths(stages);
}

/** `lossOdds`, pausing after every few milliseconds' worth of work. */
export function lossOddsSteps(battle: Battle, shots: DeclaredShot[], target: Troops): Stepwise<number[]> {
  const pace = new Pace();
  return lossesOf(sameUnit(battle, target), shotStages(battle, shots, target, pace), pace);
}

/**
 * The exact chances that the target loses 0, 1, 2… of the troopers it has now, to the shots aimed at it or at the
 * building in its hex.
 */
export function lossOdds(battle: Battle, shots: DeclaredShot[], target: Troops): number[] {
  return finish(lossOddsSteps(battle, shots, target));
}

/** Null unless the target is troops. */
export function strikeLossOdds(battle: Battle, option: StrikeOption, attacker: Unit): number[] | null {
  const [target, pace] = [sameUnit(battle, option.target), new Pace()];
  return isTroops(target) ? finish(lossesOf(target, strikeStages(battle, option, attacker, pace), pace)) : null;
}
