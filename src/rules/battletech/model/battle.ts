import { isFought } from "../../core/phases";
import type { Ground } from "../map/terrain";
import { blankLedger, isAttackPhase, type Ledger, type Turn } from "./turn";
import type { Unit } from "./unit";

export interface Battle extends Ground {
  units: Unit[];
  turn: Turn;
}

export function inBattle({ turn }: Pick<Battle, "turn">): boolean {
  return isFought({ turn });
}

export function findUnit(battle: Battle, id: string | null): Unit | undefined {
  return id === null ? undefined : battle.units.find((unit) => unit.id === id);
}

const BLANK = blankLedger("");

export function ledgerOf(battle: Battle, unit: Unit): Readonly<Ledger> {
  return battle.turn.ledgers.find((ledger) => ledger.unit === unit.id) ?? BLANK;
}

/** The unit's ledger, for writing. */
export function openLedger(battle: Battle, unit: Unit): Ledger {
  const existing = battle.turn.ledgers.find((ledger) => ledger.unit === unit.id);
  if (existing) return existing;
  const ledger = blankLedger(unit.id);
  battle.turn.ledgers.push(ledger);
  return ledger;
}

/** BT-T1: a building that falls to an attack still shelters and blocks sight until the phase ends. */
export function groundAtPhaseStart({ map, buildingDamage, turn }: Battle): Ground {
  return { map, buildingDamage: isAttackPhase(turn.phase) ? turn.buildingDamageAtStart : buildingDamage };
}

/** BT-T1: the battle as attackers see it, without the damage of the present phase. For reading only. */
export function atPhaseStart(battle: Battle): Battle {
  const states = new Map(battle.turn.ledgers.map((ledger) => [ledger.unit, ledger.stateAtStart]));
  const units = battle.units.map((unit) => {
    const state = states.get(unit.id);
    return state ? ({ ...unit, state } as Unit) : unit;
  });
  return { ...battle, ...groundAtPhaseStart(battle), units };
}

/** The same unit in another view of the battle. */
export function sameUnit<U extends Unit>(battle: Battle, unit: U): U {
  return (findUnit(battle, unit.id) ?? unit) as U;
}

export function finishGo(battle: Battle, unit: Unit): void {
  const ledger = openLedger(battle, unit);
  const entry = battle.turn.initiative.find(({ side }) => side === unit.side);
  if (entry && !ledger.acted) entry.quota = Math.max(0, entry.quota - 1);
  ledger.acted = true;
}
