import { partHits } from "../anatomy/mech";
import type { Context } from "../context";
import { rollOrFall } from "../damage/falls";
import { finishGo, openLedger } from "../model/battle";
import type { Unit } from "../model/unit";
import { isOnField } from "../units/condition";

/** Closes a unit's move, with the roll that BT-S1 asks of a 'Mech that ran on a damaged hip or gyro. */
export function endMove(context: Context, unit: Unit): void {
  const ledger = openLedger(context.battle, unit);
  if (ledger.acted) return;
  const limped = unit.type === "mech" && ledger.gait === "run" && partHits(unit, "hip") + partHits(unit, "gyro") > 0;
  if (limped && !unit.state.prone && isOnField(unit)) rollOrFall(context, unit, "BT-S1", "cause.ranDamaged");
  finishGo(context.battle, unit);
}
