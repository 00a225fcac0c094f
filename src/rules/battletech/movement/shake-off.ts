import { modifier, type Modifier } from "../../core/modifiers";
import { impossible, isRefusal, refuse, type Refusal } from "../../core/refusal";
import type { Context, Plan } from "../context";
import { damageEachTrooper, dropDamage, throwOff } from "../damage/dropping";
import { fall } from "../damage/falls";
import { byKind, isCarrier } from "../kinds";
import { rollPiloting } from "../mobility/piloting";
import { speedOf } from "../mobility/speed";
import { ledgerOf, openLedger, type Battle } from "../model/battle";
import type { Carrier, Mech, Troops, Unit, Vehicle } from "../model/unit";
import { isAirborne } from "../sight/height";
import { countWorking } from "../units/gear";
import { swarmerOf } from "../units/seats";
import { endMove } from "./end-move";
import { planGoProne } from "./posture";

/** BT-X4: how hard swarmers are to get off, by the arms, a jump or erratic driving. */
export function gripModifiers(swarmer: Troops, base: number): Modifier[] {
  return [
    modifier("BT-X4", "modifier.grip", base),
    modifier("BT-X4", "modifier.magneticClaws", countWorking(swarmer, "magneticClaw") > 0 ? 1 : 0),
  ];
}

export function shakeOffByJump(context: Context, mech: Mech, mp: number): void {
  const swarmer = swarmerOf(context.battle, mech);
  if (!swarmer || !rollPiloting(context, mech, "BT-X4", "cause.shakeOff", gripModifiers(swarmer, 4))) return;
  if (throwOff(context, swarmer, mech, "BT-X4")) damageEachTrooper(context, swarmer, mp);
}

function planDropOnSwarmers(battle: Battle, mech: Mech): Plan | Refusal {
  const prone = planGoProne(battle, mech);
  if (isRefusal(prone)) return prone;
  return {
    refusals: prone.refusals,
    run(context) {
      prone.run(context);
      // Water may have done the work already.
      if (!swarmerOf(battle, mech)) return;
      if (rollPiloting(context, mech, "BT-X4", "cause.shakeOff")) fall(context, mech, "cause.shakeOff");
    },
  };
}

function planErraticDriving(battle: Battle, vehicle: Vehicle, swarmer: Troops): Plan {
  const { walk, run } = speedOf(battle, vehicle);
  const { mp, gait } = ledgerOf(battle, vehicle);
  return {
    refusals: [(run <= walk || mp > walk || gait === "jump") && refuse("BT-X4", "refusal.erratic")],
    run(context) {
      openLedger(battle, vehicle).gait = "run";
      const flying = isAirborne(battle, vehicle);
      const grip = gripModifiers(swarmer, vehicle.motion === "vtol" ? 2 : 4);
      if (
        rollPiloting(context, vehicle, "BT-X4", "cause.shakeOff", grip) &&
        throwOff(context, swarmer, vehicle, "BT-X4")
      ) {
        damageEachTrooper(context, swarmer, flying ? dropDamage(battle, swarmer, vehicle) : 1);
      }
      endMove(context, vehicle);
    },
  };
}

const shakingOff = byKind<Carrier, [battle: Battle, swarmer: Troops], Plan | Refusal>({
  mech: (mech, battle) => planDropOnSwarmers(battle, mech),
  vehicle: (vehicle, battle, swarmer) => planErraticDriving(battle, vehicle, swarmer),
});

/** BT-X4: a 'Mech drops on its swarmers; a vehicle ends its move by swerving. */
export function planShakeOff(battle: Battle, unit: Unit): Plan | Refusal {
  const swarmer = swarmerOf(battle, unit);
  return swarmer && isCarrier(unit) ? shakingOff(unit, battle, swarmer) : impossible("BT-X4", "refusal.notSwarmed");
}
