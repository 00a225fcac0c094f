import { rollDie } from "../../core/dice";
import { at } from "../../core/numbers";
import { phaseNamed } from "../../core/phases";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { allSides, sideName, type SideId } from "../../core/sides";
import { phrase } from "../../core/text";
import type { Context, Plan } from "../context";
import { inBattle, type Battle } from "../model/battle";
import { noBattle, type mission, type Step, type Turn } from "../model/turn";
import { PHASES } from "./phases";
import { endStep, openTurn, sidesStanding } from "./sequence";

/** FW-X81: the highest die goes first, and ties roll again. */
function rollOff(context: Context, sides: readonly SideId[]): SideId {
  if (sides.length === 1) return at(sides, 0);
  const faces = sides.map((side) => {
    const face = rollDie(context.dice, "initiative");
    context.log.outcome("FW-X81", "fow.event.rollOff", { side: sideName(context.battle.turn.sides, side), face }, [
      face,
    ]);
    return face;
  });
  return rollOff(
    context,
    sides.filter((_, index) => faces[index] === Math.max(...faces)),
  );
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
      battle.turn = turn;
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
