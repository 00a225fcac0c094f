// FW-A1, A2, X40 and X41.
import { verdictOn } from "../../core/orders";
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import type { Plan } from "../context";
import { findPlatoon, ledgerOf, openLedger, teamLedgerOf, type Battle } from "../model/battle";
import type { Member, Platoon } from "../model/platoon";
import { isArmoured, isArmouredTank, type TeamData } from "../model/team";
import { questionOf } from "../model/turn";
import { DISTANCE } from "../model/values";
import { leaderOf } from "../platoons/command";
import { isPinned, isWorking, teamsOnTable } from "../platoons/condition";
import { motivationTest } from "../platoons/tests";
import { inches, within } from "../table/bases";
import { canMakeContact, canStrike } from "./charge";

export function canCharge(team: TeamData): boolean {
  return (team.kind === "infantry" || isArmouredTank(team)) && !team.traits.includes("independent");
}

/** The teams that may take part in the first charge at an enemy platoon. */
export function eligibleOf(battle: Battle, platoon: Platoon, enemy: Platoon): Member[] {
  return teamsOnTable(platoon).filter((member) => {
    const { firedHalted, target } = teamLedgerOf(battle, member);
    return isWorking(member) && canCharge(member.team) && !firedHalted && (target ?? enemy.id) === enemy.id;
  });
}

function inReach({ team }: Member, enemies: readonly Member[]): boolean {
  return enemies.some((enemy) => canStrike(team, enemy.team) && within(team, enemy.team, DISTANCE.charge));
}

/** Those of them that are near enough to make contact. */
export function chargersOf(battle: Battle, platoon: Platoon, enemy: Platoon): Member[] {
  const enemies = teamsOnTable(enemy);
  return eligibleOf(battle, platoon, enemy).filter((member) => inReach(member, enemies));
}

function whyNoChargers(platoon: Platoon, enemies: readonly Member[]): Refusal {
  const data = { unit: named(platoon), most: inches(DISTANCE.charge) };
  const able = teamsOnTable(platoon).filter((member) => isWorking(member) && canCharge(member.team));
  if (!able.some(({ team }) => enemies.some((enemy) => canStrike(team, enemy.team))))
    return impossible("FW-X40", "fow.refusal.cannotAssault", data);
  if (able.some((member) => inReach(member, enemies))) return impossible("FW-X40", "fow.refusal.firedTooMuch", data);
  return impossible("FW-A2", "fow.refusal.outOfReach", data);
}

export function planAssault(battle: Battle, platoon: Platoon, targetId: string): Plan | Refusal {
  const target = findPlatoon(battle, targetId);
  const enemies = target ? teamsOnTable(target) : [];
  if (!target || enemies.length === 0) return impossible("FW-A2", "refusal.noSuchTarget");
  if (target.side === platoon.side) return impossible("FW-A2", "fow.refusal.friendly");
  const chargers = chargersOf(battle, platoon, target);
  if (chargers.length === 0) return whyNoChargers(platoon, enemies);
  const { assaulted, doubled, digging, bombarded } = ledgerOf(battle, platoon);
  const data = { unit: named(platoon), target: named(target) };
  return {
    refusals: [
      assaulted && refuse("FW-A12", "fow.refusal.alreadyAssaulted", data),
      chargers.some(isPinned) && refuse("FW-X40", "fow.refusal.pinned", data),
      doubled && refuse("FW-X40", "fow.refusal.doubled", data),
      digging && refuse("FW-X40", "fow.refusal.digging", data),
      bombarded && refuse("FW-X40", "fow.refusal.bombarded", data),
      !leaderOf(platoon) && refuse("FW-X6", "fow.refusal.leaderless", data),
      !canMakeContact(battle, eligibleOf(battle, platoon, target), enemies) &&
        impossible("FW-X42", "fow.refusal.noContact"),
    ],
    run(context) {
      openLedger(battle, platoon).assaulted = true;
      const tanks = enemies.filter((enemy) => isArmoured(enemy.team) && isWorking(enemy));
      const daunted = chargers.some((member) => member.team.kind === "infantry" && inReach(member, tanks));
      if (daunted && !motivationTest(context, platoon, "FW-X41", phrase("fow.test.tankTerror", data)))
        return context.log.outcome("FW-X41", "fow.event.staysPut", data);
      context.log.outcome("FW-A1", "fow.event.launches", data);
      const sides = { side: platoon.side, platoons: [platoon.id], enemies: [target.id] };
      battle.turn.question = questionOf({ kind: "charge", title: context.title, ...sides });
    },
  };
}

/** The enemy platoons that this one could assault as things stand, were it the Assault Step. */
export function assaultTargets(battle: Battle, platoon: Platoon): Platoon[] {
  return battle.platoons.filter((enemy) => {
    const plan = planAssault(battle, platoon, enemy.id);
    return !isRefusal(plan) && !verdictOn(plan);
  });
}
