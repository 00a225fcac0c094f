import { stepValue, sum, type Steps } from "../../core/numbers";
import { ledgerOf, type Battle } from "../model/battle";
import type { Carrier, Mech, Unit, Vehicle } from "../model/unit";
import { riderOf } from "../transport/seats";
import { isImmobile } from "./condition";
import { countLost } from "./gear";
import { legActuatorHits, legsLost, legsOf, partHits } from "./mech";
import { suitGroundMP, suitJumpMP } from "./suit";
import { hasFault } from "./vehicle";

export interface Speed {
  walk: number;
  run: number;
  jump: number;
  fly: number;
  swim: number;
}

const STILL: Speed = { walk: 0, run: 0, jump: 0, fly: 0, swim: 0 };

/** BT-D6. */
export const HEAT_MP_LOSS: Steps = [
  [5, 1],
  [10, 2],
  [15, 3],
  [20, 4],
  [25, 5],
];

/** BT-M1. */
export const runningMP = (walk: number): number => Math.ceil(walk * 1.5);

/** BT-D4. */
function damagedWalk(mech: Mech): number {
  const legs = legsOf(mech);
  if (legsLost(mech) > 0) return legsLost(mech) > legs.length / 2 ? 0 : 1;
  const hips = partHits(mech, "hip");
  const walk = hips === legs.length ? 0 : Math.ceil(mech.walkMP / 2 ** hips);
  return walk - sum(legs.map((leg) => legActuatorHits(mech, leg)));
}

function mechSpeed(mech: Mech, riderCost: number): Speed {
  const walk = Math.max(0, damagedWalk(mech) - stepValue(HEAT_MP_LOSS, mech.state.heat) - riderCost);
  const jump = Math.max(0, mech.jumpMP - countLost(mech, "jumpJet"));
  return { ...STILL, walk, run: legsLost(mech) > 0 ? walk : runningMP(walk), jump };
}

function vehicleSpeed(battle: Battle, vehicle: Vehicle, riderCost: number): Speed {
  const walk = Math.max(0, vehicle.cruiseMP - vehicle.state.mpLost - riderCost);
  const cruiseOnly = ledgerOf(battle, vehicle).stunned || hasFault(vehicle, "flightStabilizer");
  return { ...STILL, walk, run: cruiseOnly ? walk : runningMP(walk), jump: vehicle.jumpMP };
}

/** BA-T4: a rider on clamps costs 1 MP; an Omni loses nothing. */
export function carrierSpeed(battle: Battle, carrier: Carrier, withRider: boolean): Speed {
  if (isImmobile(carrier)) return STILL;
  const riderCost = withRider && !carrier.omni ? 1 : 0;
  return carrier.type === "mech" ? mechSpeed(carrier, riderCost) : vehicleSpeed(battle, carrier, riderCost);
}

/** The MP that a unit has now. Infantry never runs (BT-M1). */
export function speedOf(battle: Battle, unit: Unit): Speed {
  if (unit.type === "infantry") return { ...STILL, walk: unit.groundMP, run: unit.groundMP, jump: unit.jumpMP };
  if (unit.type !== "point") return carrierSpeed(battle, unit, riderOf(battle, unit) !== undefined);
  const walk = suitGroundMP(unit);
  return { walk, run: walk, jump: suitJumpMP(unit), fly: unit.vtolMP, swim: unit.umuMP };
}
