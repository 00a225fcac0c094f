import { rollDie } from "../../core/dice";
import { at, minBy } from "../../core/numbers";
import { phaseNamed } from "../../core/phases";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { allSides, sideName, type SideId } from "../../core/sides";
import { phrase } from "../../core/text";
import { regroup, standDown } from "../campaign";
import type { Context, Plan } from "../context";
import { inBattle, type Battle } from "../model/battle";
import { noBattle, type mission, type Step, type Turn } from "../model/turn";
import { objectivesHeld } from "../table/objectives";
import { sidesStanding } from "./ending";
import { PHASES } from "./phases";
import { endStep, openTurn } from "./sequence";

/** Platoons are listed as they were deployed. A headquarters deploys afterwards, and does not count. */
function firstToDeploy({ platoons }: Battle, sides: readonly SideId[]): SideId | undefined {
  return minBy(sides, (side) =>
    platoons.findLastIndex((platoon) => platoon.side === side && platoon.role !== "headquarters"),
  );
}

/** FW-X81: the highest roll goes first, with +1 for having finished deploying first. Ties roll again. */
function rollOff(context: Context, sides: readonly SideId[]): SideId {
  if (sides.length === 1) return at(sides, 0);
  const { turn } = context.battle;
  const totals = sides.map((side) => {
    const face = rollDie(context.dice, "initiative");
    const isAhead = side === turn.deployedFirst;
    const key = isAhead ? "fow.event.rollOffAhead" : "fow.event.rollOff";
    context.log.outcome("FW-X81", key, { side: sideName(turn.sides, side), face }, [face]);
    return face + Number(isAhead);
  });
  const highest = sides.filter((_, index) => totals[index] === Math.max(...totals));
  return rollOff(context, highest);
}

/** FW-X80: a side that deploys on an open objective has it to defend. */
function noteDefences({ battle, log }: Context, side: SideId): void {
  const { turn } = battle;
  const held = objectivesHeld(battle, side).filter((objective) => !objective.side);
  turn.defended.push(...held.map(({ id }) => ({ objective: id, side })));
  if (held.length > 0) log.outcome("FW-X80", "fow.event.defends", { side: sideName(turn.sides, side) });
}

export function planStart(battle: Battle, order: Pick<Turn, "sides" | keyof typeof mission>): Plan | Refusal {
  if (inBattle(battle)) return impossible(null, "refusal.alreadyStarted");
  const { turnLimit, winnerAtLimit, freeForAll } = order;
  const turn = {
    ...noBattle(order.switches),
    number: 1,
    turnLimit,
    winnerAtLimit,
    freeForAll,
    sides: allSides(order.sides),
  };
  const standing = sidesStanding({ ...battle, turn });
  if (standing.length < 2) return impossible("FW-X7", "refusal.needsTwoSides");
  return {
    refusals: [],
    run(context) {
      if (battle.turn.phase === "over" && !battle.turn.stoodDown) standDown(battle);
      else regroup(battle);
      battle.turn = turn;
      for (const side of standing) noteDefences(context, side);
      turn.deployedFirst = order.deployedFirst ?? firstToDeploy(battle, standing) ?? null;
      turn.firstSide = standing.find((side) => side === order.firstSide) ?? rollOff(context, standing);
      openTurn(context, turn.firstSide);
    },
  };
}

function outOfTurn({ turn }: Battle, side: SideId): Refusal | null {
  const { activeSide, sides } = turn;
  if (activeSide === null || activeSide === side) return null;
  return refuse("FW-X7", "refusal.notYourGo", { side: sideName(sides, activeSide) });
}

function unanswered({ turn: { question, sides } }: Battle): Refusal | null {
  return question && refuse("FW-A12", "fow.refusal.questionOpen", { side: sideName(sides, question.side) });
}

/** Why a side's platoons may not now do what belongs to a step. Outside a battle they may do all but assault. */
export function stepRefusal(battle: Battle, side: SideId, step: Step): Refusal | null {
  if (!inBattle(battle)) return step === "assault" ? impossible("FW-A1", "refusal.noBattle") : null;
  const waiting = unanswered(battle);
  if (waiting) return { ...waiting, final: true };
  const { rule, name } = phaseNamed(PHASES, step);
  const wrongStep = refuse(rule, "fow.refusal.wrongStep", { step: phrase(name) });
  return outOfTurn(battle, side) ?? (battle.turn.phase === step ? null : wrongStep);
}

/** A player ends their side's step, or with no side the GM does. Overridden, either drops an open question. */
export function planStepEnd(battle: Battle, side?: SideId): Plan {
  return { refusals: [side !== undefined && outOfTurn(battle, side), unanswered(battle)], run: endStep };
}
