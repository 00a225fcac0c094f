import { gmOrder, order, sides } from "../../core/orders";
import { steeringOrders } from "../../core/steering";
import { phrase } from "../../core/text";
import type { Context } from "../context";
import type { Battle } from "../model/battle";
import { mission } from "../model/turn";
import { planStart, planStepEnd } from "../turn/control";
import { endBattle } from "../turn/ending";

export const CONTROL_ORDERS = [
  gmOrder(order("start", { sides, ...mission }), planStart),
  ...steeringOrders<Battle, Context>({
    pass: planStepEnd,
    nextPhase: (battle) => planStepEnd(battle),
    stop: (context) => endBattle(context, null, [phrase("ending.stopped")]),
  }),
];
