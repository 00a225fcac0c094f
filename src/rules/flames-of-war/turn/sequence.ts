// FW-X7 to X9, and how a battle ends.
import { at } from "../../core/numbers";
import { phaseAfter, phaseNamed } from "../../core/phases";
import { giveUp, SIDE_IDS, sideName, type SideId } from "../../core/sides";
import { named, phrase } from "../../core/text";
import type { Context } from "../context";
import { appointLeaders } from "../losses";
import { findPlatoon, inBattle, type Battle } from "../model/battle";
import { mark, stateOf, type Platoon } from "../model/platoon";
import { VICTORY_POINTS } from "../model/values";
import { isDestroyed, teamName, teamsInPlay } from "../platoons/condition";
import { motivationTest, skillTest } from "../skill-tests";
import { holdsObjective } from "../table/objectives";
import { checkCompanyMorale, checkPlatoonMorale, checkSoleSurvivor, companyStrength } from "./morale";
import { PHASES } from "./phases";

export function sidesStanding({ platoons, turn }: Battle): SideId[] {
  const fights = (platoon: Platoon): boolean => !isDestroyed(platoon) && teamsInPlay(platoon).length > 0;
  return SIDE_IDS.filter(
    (id) =>
      !turn.sides.some((side) => side.id === id && side.conceded) &&
      platoons.some((platoon) => platoon.side === id && fights(platoon)),
  );
}

export function endBattle(context: Context, winner: SideId | null): void {
  const { battle, log } = context;
  const { turn } = battle;
  Object.assign(turn, { phase: "over", winner, activeSide: null, ledgers: [], aimingPoints: [], question: null });
  context.card("card.result");
  if (!winner) return log.outcome(null, "event.draw");
  const points = at(VICTORY_POINTS, Math.min(companyStrength(battle, winner).destroyed, VICTORY_POINTS.length - 1));
  log.outcome(null, "event.victory", { side: sideName(turn.sides, winner) });
  log.outcome("FW-X82", "fow.event.score", { winner: points, loser: 7 - points });
}

/** The last side with troops on the table wins. */
function endIfDecided(context: Context): boolean {
  const [first = null, second] = sidesStanding(context.battle);
  if (!second) endBattle(context, first);
  return !second;
}

function winByObjective(context: Context, side: SideId): void {
  context.log.outcome("FW-X80", "fow.event.takesObjective", { side: sideName(context.battle.turn.sides, side) });
  endBattle(context, side);
}

/** FW-X9 and X90. */
function recover(context: Context, platoons: readonly Platoon[]): void {
  for (const platoon of platoons.filter((other) => other.state.pinned && !isDestroyed(other)))
    platoon.state.pinned = !motivationTest(
      context,
      platoon,
      "FW-X9",
      phrase("fow.test.rally", { unit: named(platoon) }),
    );
  const members = platoons.flatMap(teamsInPlay);
  for (const member of members.filter((other) => stateOf(other).bailedOut)) {
    const text = phrase("fow.test.remount", { team: teamName(member) });
    const reroll = member.team.traits.includes("protectedAmmo") || undefined;
    mark(member, { bailedOut: !motivationTest(context, member.platoon, "FW-X9", text, { reroll }) });
  }
  for (const member of members.filter((other) => stateOf(other).boggedDown && !stateOf(other).bailedOut)) {
    const text = phrase("fow.test.free", { team: teamName(member) });
    mark(member, { boggedDown: !skillTest(context, member.platoon, "FW-X9", text) });
  }
}

/** FW-X8: the Starting Step, which rolls itself. */
export function openTurn(context: Context, side: SideId): void {
  const { battle } = context;
  const { turn } = battle;
  const platoons = battle.platoons.filter((platoon) => platoon.side === side);
  const data = { turn: turn.number, side: sideName(turn.sides, side) };
  turn.phase = at(PHASES, 0).id;
  turn.activeSide = side;
  turn.ledgers = turn.ledgers.filter((ledger) => (findPlatoon(battle, ledger.platoon)?.side ?? side) !== side);
  context.card("fow.card.turn", data);
  context.log.outcome("FW-X7", "fow.event.turnBegins", data);
  for (const platoon of platoons) checkSoleSurvivor(context, platoon);
  if (!checkCompanyMorale(context, side)) return giveUp(turn.sides, side);
  if (holdsObjective(battle, side)) return winByObjective(context, side);
  appointLeaders(context);
  recover(context, platoons);
}

/** When time runs out, an objective that is held counts as taken. */
function nextTurn(context: Context): void {
  const { battle } = context;
  const { turn } = battle;
  const standing = sidesStanding(battle);
  const first = SIDE_IDS.indexOf(turn.firstSide ?? "friendly");
  const round = [...SIDE_IDS.slice(first), ...SIDE_IDS.slice(0, first)];
  const stands = (side: SideId): boolean => standing.includes(side);
  const next = round.slice(round.findIndex((side) => side === turn.activeSide) + 1).find(stands);
  if (next) return openTurn(context, next);
  if (turn.turnLimit === 0 || turn.number < turn.turnLimit) {
    turn.number++;
    return openTurn(context, at(round.filter(stands), 0));
  }
  const holder = round.find((side) => stands(side) && holdsObjective(battle, side));
  if (holder) return winByObjective(context, holder);
  context.log.outcome(null, "fow.event.timeIsUp");
  endBattle(context, turn.winnerAtLimit);
}

export function endStep(context: Context): void {
  const { turn } = context.battle;
  const step = phaseNamed(PHASES, turn.phase);
  turn.question = null;
  context.card("fow.card.stepEnd", { step: phrase(step.name) });
  step.onEnd?.(context);
  checkPlatoonMorale(context);
  const next = phaseAfter(PHASES, step);
  if (next) turn.phase = next.id;
  else if (!endIfDecided(context)) nextTurn(context);
}

/** Ends a battle that is decided, and passes over the turn of a side that is out of it. */
export function advance(context: Context): void {
  const { battle } = context;
  while (inBattle(battle) && !endIfDecided(context)) {
    if (sidesStanding(battle).some((side) => side === battle.turn.activeSide)) return;
    battle.turn.question = null;
    nextTurn(context);
  }
}
