import type { Context } from "../context";
import { openLedger } from "../model/battle";
import type { Unit } from "../model/unit";
import { finishGo } from "../turn/activation";
import { isOnField } from "../units/condition";
import { partHits } from "../units/mech";
import { rollOrFall } from "./falls";

/** Closes a unit's move, with the roll that BT-S1 asks of a 'Mech that ran on a damaged hip or gyro. */
export function endMove(context: Context, unit: Unit): void {
  const ledger = openLedger(context.battle, unit);
  if (ledger.acted) return;
  const limped = unit.type === "mech" && ledger.gait === "run" && partHits(unit, "hip") + partHits(unit, "gyro") > 0;
  if (limped && !unit.state.prone && isOnField(unit)) rollOrFall(context, unit, "BT-S1", "cause.ranDamaged");
  finishGo(context.battle, unit);
}
