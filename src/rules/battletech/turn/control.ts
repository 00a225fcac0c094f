import { allSides } from "../../core/orders";
import { impossible, refuse, type Refusal } from "../../core/refusal";
import { sideName } from "../../core/sides";
import type { Context, Plan } from "../context";
import { inBattle, type Battle } from "../model/battle";
import type { OrderOf } from "../model/orders";
import { noBattle } from "../model/turn";
import type { Unit } from "../model/unit";
import { endMove } from "../movement/end-move";
import { finishGo, openMover, waitingUnits } from "./activation";
import { closePhase, endBattle, endIfDecided, openTurn, sidesStanding } from "./sequence";

export function planStart(battle: Battle, order: OrderOf<"start">): Plan | Refusal {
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

type ControlOrder = OrderOf<"command" | "pass" | "concede" | "nextPhase" | "resume" | "stop">;

function control(context: Context, order: ControlOrder): void {
  const { battle } = context;
  const { turn } = battle;
  const mover = openMover(battle);
  switch (order.type) {
    case "command":
      turn.sides = allSides(order.sides, turn.sides);
      return;
    case "pass":
      return [...waitingUnits(battle, order.side)].forEach((unit) => endGo(context, unit));
    case "concede":
      turn.sides = turn.sides.map((side) => (side.id === order.side ? { ...side, conceded: true } : side));
      context.log.outcome(null, "event.concedes", { side: sideName(turn.sides, order.side) });
      return void endIfDecided(context);
    case "nextPhase":
      if (mover) endMove(context, mover);
      return closePhase(context);
    case "stop":
      return endBattle(context, null);
    case "resume":
      return;
  }
}

/** The orders that steer the sequence. `resume` only looks again at whose go it is, after tokens came or went. */
export function planControl(battle: Battle, order: ControlOrder): Plan | Refusal {
  const { activeSide, sides } = battle.turn;
  if (!inBattle(battle)) return impossible(null, "refusal.noBattle");
  const outOfTurn = order.type === "pass" && activeSide !== null && order.side !== activeSide;
  return {
    refusals: [outOfTurn && refuse("BT-T1", "refusal.notYourGo", { side: sideName(sides, activeSide) })],
    run: (context) => control(context, order),
  };
}
