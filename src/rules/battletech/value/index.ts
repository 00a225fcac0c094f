// Battle Value, second edition. It is worked out from a unit's data whenever it is asked for, and never stored.
import { equal } from "../../core/plain";
import { byKind } from "../kinds";
import type { Unit } from "../model/unit";
import { isDestroyed, isMechanizedPlatoon } from "../units/condition";
import { canLegAttack } from "../units/suit";
import { skillFactor } from "./factors";
import { infantrySum } from "./infantry";
import { mechSum } from "./mech";
import { pointSum } from "./point";
import type { PriceList } from "./prices";
import { plus, rounded, totalOf, valueOfSum, type Sum, type Term } from "./sum";
import { vehicleSum } from "./vehicle";
import { asNew } from "./wear";

export interface Valuation {
  /** The sum for the design. */
  sum: Sum;
  /** BT-BV1: undamaged, fully loaded, and at skills 4 and 5. */
  base: number;
  /** From the base to the adjusted value: losses, then skills. */
  adjustments: Term[];
  adjusted: number;
}

const sumOf = byKind<Unit, [prices: PriceList], Sum>({
  mech: mechSum,
  vehicle: vehicleSum,
  point: pointSum,
  infantry: infantrySum,
});

const USUAL_SKILL = 5;

/** BT-BV31: troops that cannot attack 'Mechs pay nothing for that skill. */
const secondSkillOf = byKind<Unit, [], number>({
  mech: ({ piloting }) => piloting,
  vehicle: ({ piloting }) => piloting,
  point: (point) => (canLegAttack(point) ? point.antiMech : USUAL_SKILL),
  infantry: (platoon) => (isMechanizedPlatoon(platoon) ? USUAL_SKILL : platoon.antiMech),
});

/** BT-BV34. An emptied bin lifts its penalty for explosives, but no loss may raise a value. */
function presentValue(unit: Unit, base: number, prices: PriceList): number {
  if (isDestroyed(unit)) return 0;
  return equal(unit.state, asNew(unit).state) ? base : Math.min(base, valueOfSum(sumOf(unit, prices)));
}

export function valuationOf(unit: Unit, prices: PriceList): Valuation {
  const design = asNew(unit);
  const sum = sumOf(design, prices);
  const base = valueOfSum(sum);
  const adjustments = [
    plus("BT-BV34", "losses", presentValue(unit, base, prices) - base),
    skillFactor(unit.gunnery, secondSkillOf(design)),
  ];
  return { sum, base, adjustments, adjusted: rounded(totalOf(adjustments, base)) };
}
