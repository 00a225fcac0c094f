import { impossible, refuse, type Refusal } from "../../core/refusal";
import { allSides, sideName, type SideId } from "../../core/sides";
import type { Context, Plan } from "../context";
import { finishGo, inBattle, type Battle } from "../model/battle";
import { noBattle, type Turn } from "../model/turn";
import type { Unit } from "../model/unit";
import { endMove } from "../movement/end-move";
import { openMover, waitingUnits } from "./activation";
import { closePhase, openTurn, sidesStanding } from "./sequence";

type StartRequest = Pick<Turn, "sides" | "switches" | "turnLimit" | "winnerAtLimit">;

export function planStart(battle: Battle, order: StartRequest): Plan | Refusal {
  if (inBattle(battle)) return impossible(null, "refusal.alreadyStarted");
  const { switches, turnLimit, winnerAtLimit } = order;
  const turn = { ...noBattle(switches), turnLimit, winnerAtLimit, sides: allSides(order.sides) };
  // Whoever left the map in an earlier battle is back for this one.
  const units = battle.units.map((unit) => ({ ...unit, state: { ...unit.state, withdrawn: false } }) as Unit);
  if (sidesStanding({ ...battle, units, turn }).length < 2) return impossible("BT-T1", "refusal.needsTwoSides");
  return {
    refusals: [],
    run(context) {
      battle.turn = turn;
      for (const unit of battle.units) unit.state.withdrawn = false;
      openTurn(context);
    },
  };
}

/** Stand still, Done or Hold fire. */
export function endGo(context: Context, unit: Unit): void {
  if (context.battle.turn.phase === "movement") endMove(context, unit);
  else finishGo(context.battle, unit);
}

export function planPass(battle: Battle, side: SideId): Plan {
  const { activeSide, sides } = battle.turn;
  const outOfTurn = activeSide !== null && side !== activeSide;
  return {
    refusals: [outOfTurn && refuse("BT-T1", "refusal.notYourGo", { side: sideName(sides, activeSide) })],
    run(context) {
      for (const unit of [...waitingUnits(battle, side)]) endGo(context, unit);
    },
  };
}

export function planNextPhase(battle: Battle): Plan {
  return {
    refusals: [],
    run(context) {
      const mover = openMover(battle);
      if (mover) endMove(context, mover);
      closePhase(context);
    },
  };
}
