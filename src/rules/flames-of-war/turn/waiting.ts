import { verdictOn } from "../../core/orders";
import { assaultTargets } from "../assault/launch";
import { teamLedgerOf, type Battle } from "../model/battle";
import type { Platoon } from "../model/platoon";
import type { Step } from "../model/turn";
import { allowanceOf } from "../movement/route";
import { teamsOnTable } from "../platoons/condition";
import { bombardmentOptions, isBattery } from "../shooting/bombard";
import { firingRefusals } from "../shooting/shoot";
import { firstTarget } from "../shooting/targets";

function mayMove(battle: Battle, platoon: Platoon): boolean {
  return teamsOnTable(platoon).some((member) => !teamLedgerOf(battle, member).moved && allowanceOf(battle, member) > 0);
}

function mayFire(battle: Battle, platoon: Platoon): boolean {
  if (verdictOn({ refusals: firingRefusals(battle, platoon) })) return false;
  if (firstTarget(battle, platoon)) return true;
  return isBattery(platoon) && bombardmentOptions(battle, platoon).length > 0;
}

const MAY_ACT: Record<Step, (battle: Battle, platoon: Platoon) => boolean> = {
  movement: mayMove,
  shooting: mayFire,
  assault: (battle, platoon) => assaultTargets(battle, platoon).length > 0,
};

/** The platoons of the active side that have something left to do in this step. */
export function waitingPlatoons(battle: Battle): Platoon[] {
  const { phase, activeSide } = battle.turn;
  if (phase === "setup" || phase === "over") return [];
  return battle.platoons.filter((platoon) => platoon.side === activeSide && MAY_ACT[phase](battle, platoon));
}
