// The one door into the BattleTech rules: check an order, or resolve it.
import * as v from "valibot";
import type { Game } from "../core/game";
import { verdictOn } from "../core/orders";
import { clone, equal } from "../core/plain";
import { impossible, isRefusal, type Refusal } from "../core/refusal";
import { named } from "../core/text";
import { planFire, planUnjam } from "./attacks/fire";
import { planRam } from "./attacks/ramming";
import { phaseOfStrike, planStrike } from "./attacks/strike";
import { Context, type Plan } from "./context";
import { planDamage } from "./damage/gm-damage";
import { findUnit, inBattle, openLedger, type Battle } from "./model/battle";
import { orderSchema, type Order } from "./model/orders";
import type { PlayedPhase } from "./model/turn";
import type { Unit } from "./model/unit";
import { planJettison } from "./movement/jettison";
import { planLeave } from "./movement/leave";
import { planMove } from "./movement/move";
import { planGoProne, planStand } from "./movement/posture";
import { planShakeOff } from "./movement/shake-off";
import { planDismount, planMount } from "./transport/mounting";
import { settleSeats } from "./transport/seats";
import { finishLostMoves, goRefusal } from "./turn/activation";
import { endGo, planControl, planStart } from "./turn/control";
import { advance, rollAllTriggers } from "./turn/sequence";

export type UnitOrder = Extract<Order, { unit: string }>;

function planOfUnit(battle: Battle, unit: Unit, order: UnitOrder): Plan | Refusal {
  switch (order.type) {
    case "done":
      return inBattle(battle)
        ? { refusals: [], run: (context) => endGo(context, unit) }
        : impossible(null, "refusal.noBattle");
    case "move":
      return planMove(battle, unit, order);
    case "stand":
      return planStand(battle, unit, order);
    case "goProne":
      return planGoProne(battle, unit);
    case "shakeOff":
      return planShakeOff(battle, unit);
    case "jettison":
      return planJettison(battle, unit, order);
    case "leave":
      return planLeave(battle, unit);
    case "ram":
      return planRam(battle, unit, order);
    case "mount":
      return planMount(battle, unit, order);
    case "dismount":
      return planDismount(battle, unit, order);
    case "fire":
      return planFire(battle, unit, order);
    case "unjam":
      return planUnjam(battle, unit, order);
    case "strike":
      return planStrike(battle, unit, order);
  }
}

function phaseOf(battle: Battle, order: UnitOrder): PlayedPhase {
  if (order.type === "done") return battle.turn.phase as PlayedPhase;
  if (order.type === "strike") return phaseOfStrike(order.kind);
  return order.type === "fire" || order.type === "unjam" ? "weapon" : "movement";
}

function planOf(battle: Battle, order: Order): Plan | Refusal {
  if (order.type === "start") return planStart(battle, order);
  if (order.type === "damage") return planDamage(battle, order);
  if (!("unit" in order)) return planControl(battle, order);
  const unit = findUnit(battle, order.unit);
  if (!unit) return impossible(null, "refusal.noSuchUnit");
  const plan = planOfUnit(battle, unit, order);
  if (isRefusal(plan)) return plan;
  // Dismounting has more telling refusals of its own for a carrier that is done.
  const sequence = goRefusal(battle, unit, phaseOf(battle, order), { evenIfDone: order.type === "dismount" });
  return { ...plan, refusals: [sequence, ...plan.refusals] };
}

/** Profiles and the map never change in play, so the copy shares them. */
function workingCopy(battle: Battle): Battle {
  const units = battle.units.map((unit) => ({ ...unit, state: clone(unit.state) }) as Unit);
  return { ...battle, units, turn: clone(battle.turn), buildingDamage: clone(battle.buildingDamage) };
}

/** BT-T1: whoever an attack has changed keeps a note of how it began the phase. */
function keepStatesAtStart(before: Battle, after: Battle): void {
  after.units.forEach((unit, index) => {
    const { state } = before.units[index] ?? unit;
    if (!equal(state, unit.state)) openLedger(after, unit).stateAtStart ??= clone(state);
  });
}

function openCard(context: Context, order: Order): void {
  const unit = "unit" in order ? findUnit(context.battle, order.unit) : undefined;
  if (!unit || !("unit" in order)) return context.card("card.battle");
  context.card(phaseOf(context.battle, order) === "movement" ? "card.move" : "card.attack", { unit: named(unit) });
}

export const battletech: Game<Battle, Order> = {
  parse(data) {
    const result = v.safeParse(orderSchema, data);
    return result.success ? result.output : null;
  },

  authority(_battle, order) {
    return "unit" in order ? { unit: order.unit } : "side" in order ? { side: order.side } : "gm";
  },

  check: (battle, order, override) => verdictOn(planOf(battle, order), override),

  resolve(before, order, dice) {
    const battle = workingCopy(before);
    const plan = planOf(battle, order);
    if (isRefusal(plan)) throw new Error(`A refused order reached resolve: ${plan.reason.key}.`);
    const context = new Context(battle, dice);
    const { number, phase } = before.turn;
    openCard(context, order);
    plan.run(context);
    settleSeats(battle);
    const samePhase = battle.turn.number === number && battle.turn.phase === phase;
    // Outside the attack phases nothing is simultaneous, and falls come at once.
    if (samePhase && (phase === "weapon" || phase === "physical") && order.type !== "damage")
      keepStatesAtStart(before, battle);
    else if (samePhase && phase !== "weapon" && phase !== "physical") rollAllTriggers(context);
    if (samePhase && phase === "movement") finishLostMoves(battle);
    if (inBattle(battle)) advance(context);
    else battle.turn.ledgers = [];
    context.closeCard();
    return { battle, events: context.log.events };
  },
};
