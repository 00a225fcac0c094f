import { sameHex, type Hex } from "../map/hex";
import type { Ground } from "../map/terrain";
import { isOnField } from "../units/condition";
import { blankLedger, type Ledger, type Turn } from "./turn";
import type { Unit } from "./unit";

export interface Battle extends Ground {
  units: Unit[];
  turn: Turn;
}

export function inBattle({ turn }: Pick<Battle, "turn">): boolean {
  return turn.phase !== "setup" && turn.phase !== "over";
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
  const simultaneous = turn.phase === "weapon" || turn.phase === "physical";
  return { map, buildingDamage: simultaneous ? turn.buildingDamageAtStart : buildingDamage };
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

/** The units that stand in a hex on their own feet. */
export function unitsIn(battle: Battle, hex: Hex): Unit[] {
  return battle.units.filter((unit) => sameHex(unit.hex, hex) && !unit.state.carrier && isOnField(unit));
}

export function enemiesOf(battle: Battle, unit: Unit): Unit[] {
  return battle.units.filter((other) => other.side !== unit.side && isOnField(other));
}
