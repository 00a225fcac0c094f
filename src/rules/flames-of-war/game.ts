// The one door into the Flames of War rules: check an order, or resolve it.
import * as v from "valibot";
import type { Game } from "../core/game";
import { verdictOn } from "../core/orders";
import { clone } from "../core/plain";
import { impossible, isRefusal, type Refusal } from "../core/refusal";
import { named } from "../core/text";
import { planAssault } from "./assault/launch";
import { Context, type Plan } from "./context";
import { findPlatoon, inBattle, type Battle } from "./model/battle";
import { orderSchema, type Order } from "./model/orders";
import type { Platoon } from "./model/platoon";
import type { Step } from "./model/turn";
import { planDigIn, planMove } from "./movement/move";
import { planDismount, planMount, planSendToRear, settlePassengers } from "./movement/passengers";
import { teamsInPlay } from "./platoons/condition";
import { planBombardment } from "./shooting/bombard";
import { planShooting } from "./shooting/shoot";
import { planControl, planStart, stepRefusal } from "./turn/control";
import { checkPlatoonMorale } from "./turn/morale";
import { isAnswer, planAnswer, settle } from "./turn/questions";
import { advance } from "./turn/sequence";

export type PlatoonOrder = Extract<Order, { unit: string }>;

function planOfPlatoon(battle: Battle, platoon: Platoon, order: PlatoonOrder): Plan | Refusal {
  switch (order.type) {
    case "move":
      return planMove(battle, platoon, order);
    case "digIn":
      return planDigIn(battle, platoon);
    case "mount":
      return planMount(battle, platoon, order);
    case "dismount":
      return planDismount(battle, platoon, order);
    case "sendToRear":
      return planSendToRear(battle, platoon, order);
    case "shoot":
      return planShooting(battle, platoon, order);
    case "bombard":
      return planBombardment(battle, platoon, order);
    case "assault":
      return planAssault(battle, platoon, order.target);
  }
}

function stepOf({ type }: PlatoonOrder): Step {
  return type === "assault" ? type : type === "shoot" || type === "bombard" ? "shooting" : "movement";
}

function planOf(battle: Battle, order: Order): Plan | Refusal {
  if (order.type === "start") return planStart(battle, order);
  if (isAnswer(order)) return planAnswer(battle, order);
  if (!("unit" in order)) return planControl(battle, order);
  const platoon = findPlatoon(battle, order.unit);
  if (!platoon) return impossible(null, "refusal.noSuchUnit");
  if (teamsInPlay(platoon).length === 0) return impossible(null, "refusal.outOfBattle", { unit: named(platoon) });
  const sequence = stepRefusal(battle, platoon.side, stepOf(order));
  const plan = planOfPlatoon(battle, platoon, order);
  return isRefusal(plan)
    ? { refusals: [sequence, plan], run: () => undefined }
    : { run: plan.run, refusals: [sequence, ...plan.refusals] };
}

/** Profiles and terrain never change in play, so the copy shares them. */
export function workingCopy(battle: Battle): Battle {
  const platoons = battle.platoons.map((platoon) => ({
    ...platoon,
    state: clone(platoon.state),
    teams: platoon.teams.map((team) => ({ ...team })),
  }));
  const copy = { ...battle, platoons, turn: clone(battle.turn) };
  settlePassengers(copy);
  return copy;
}

function openCard(context: Context, order: Order): void {
  const { battle } = context;
  const { question } = battle.turn;
  if (question && isAnswer(order)) return context.card(question.title.key, question.title.data);
  const platoon = "unit" in order && findPlatoon(battle, order.unit);
  if (!platoon) return context.card("card.battle");
  const unit = named(platoon);
  const target = "target" in order && findPlatoon(battle, order.target);
  if (target) context.card(`fow.card.${order.type}`, { unit, target: named(target) });
  else context.card(order.type === "bombard" ? "fow.card.bombard" : "card.move", { unit });
}

export const flamesOfWar: Game<Battle, Order> = {
  parse: (data) => {
    const { success, output } = v.safeParse(orderSchema, data);
    return success ? output : null;
  },

  authority(_battle, order) {
    if (order.type === "shoot" && Object.values(order.overrule).some((word) => word !== null)) return "gm";
    if ("unit" in order) return { unit: order.unit };
    return "side" in order ? { side: order.side } : "gm";
  },

  check: (battle, order, override) => verdictOn(planOf(workingCopy(battle), order), override),

  resolve(before, order, dice) {
    const battle = workingCopy(before);
    const plan = planOf(battle, order);
    if (isRefusal(plan) || verdictOn(plan, true)) throw new Error(`A refused ${order.type} order reached resolve.`);
    const context = new Context(battle, dice);
    openCard(context, order);
    plan.run(context);
    if (inBattle(battle)) advance(context);
    else {
      // Outside a battle each order is a step of its own.
      checkPlatoonMorale(context);
      Object.assign(battle.turn, { ledgers: [], aimingPoints: [] });
    }
    settle(battle);
    context.showLosses();
    return { battle, events: context.log.events };
  },
};
