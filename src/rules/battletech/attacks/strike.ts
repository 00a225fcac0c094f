import { total, type Modifier } from "../../core/modifiers";
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import type { Context, Plan } from "../context";
import { atPhaseStart, findUnit, sameUnit, type Battle } from "../model/battle";
import type { OrderOf, StrikeKind } from "../model/orders";
import type { PlayedPhase } from "../model/turn";
import type { Unit } from "../model/unit";
import { finishGo } from "../turn/activation";
import { legAttack, letGo, swarm, swarmDamage } from "./anti-mech";
import { playerModifier } from "./modifiers";
import { brushOff, kick, punch, thrash } from "./physical";
import { vibroClaw } from "./vibro-claws";

/** The two units as the phase began, for the rules to read, and as they are now, for the dice to change. */
export interface Pairing {
  battle: Battle;
  view: Battle;
  attacker: Unit;
  target: Unit;
  arms: ("LA" | "RA")[];
  /** The modifier that the player added. */
  byHand: Modifier;
}

/** An attack made without a weapon. `rolls` holds the modifiers of each to-hit roll that it makes. */
export interface Strike extends Plan {
  rolls: Modifier[][];
}

/** Null means that such a unit never makes this attack on such a target, so it is not even offered. */
export type StrikeRule = (pairing: Pairing) => Strike | null;

const RULES: Record<StrikeKind, [PlayedPhase, StrikeRule]> = {
  legAttack: ["weapon", legAttack],
  swarm: ["weapon", swarm],
  swarmDamage: ["weapon", swarmDamage],
  letGo: ["weapon", letGo],
  vibroClaw: ["physical", vibroClaw],
  punch: ["physical", punch],
  kick: ["physical", kick],
  thrash: ["physical", thrash],
  brushOff: ["physical", brushOff],
};

export const phaseOfStrike = (kind: StrikeKind): PlayedPhase => RULES[kind][0];

export type StrikeRequest = Omit<OrderOf<"strike">, "type" | "unit">;

export function examineStrike(
  battle: Battle,
  unit: Unit,
  request: StrikeRequest,
  view = atPhaseStart(battle),
): Strike | Refusal {
  const target = findUnit(view, request.target);
  if (!target) return impossible(null, "refusal.noSuchTarget");
  const pairing = { battle, view, attacker: sameUnit(view, unit), target, byHand: playerModifier(request.modifier) };
  const strike = RULES[request.kind][1]({ ...pairing, arms: [...new Set(request.arms)] });
  if (!strike) return impossible(null, "refusal.noSuchAttack");
  const best = Math.min(...strike.rolls.map(total));
  const hopeless = strike.rolls.length > 0 && best > 12 && refuse("BT-H1", "refusal.overTwelve", { number: best });
  return { ...strike, refusals: [...strike.refusals, hopeless] };
}

export function planStrike(battle: Battle, unit: Unit, order: OrderOf<"strike">): Plan | Refusal {
  const strike = examineStrike(battle, unit, order);
  if (isRefusal(strike)) return strike;
  return {
    refusals: strike.refusals,
    run(context: Context) {
      context.attacker = unit;
      strike.run(context);
      finishGo(battle, unit);
    },
  };
}
