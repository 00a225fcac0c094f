import { impossible, refuse, type Refusal } from "../../core/refusal";
import { named, phrase } from "../../core/text";
import { mountUnderSwarmModifiers } from "../attacks/anti-mech";
import type { Plan } from "../context";
import { dropPosition, setDown } from "../damage/dropping";
import { isCarrier, isTroops } from "../kinds";
import { sameHex, type Hex } from "../map/hex";
import { isOnMap } from "../map/terrain";
import { canMove, speedOf } from "../mobility/speed";
import { placementRefusal } from "../mobility/stacking";
import { findUnit, inBattle, ledgerOf, openLedger, type Battle } from "../model/battle";
import type { Carrier, Troops, Unit } from "../model/unit";
import { endMove } from "../movement/end-move";
import { isAirborne, positionOf } from "../sight/height";
import { isOnField } from "../units/condition";
import { compartmentLoad, compartmentOf, riderOf, swarmerOf, tonsOf } from "../units/seats";
import { burdens, hasClamps, isMechanized, isTooBulkyToRide } from "../units/suit";
import { unitsIn } from "../units/whereabouts";

function outsideRefusal(battle: Battle, unit: Troops, carrier: Carrier): Refusal | null {
  const data = { unit: named(unit), carrier: named(carrier) };
  if (unit.type !== "point") return impossible("BA-T2", "refusal.onlySuitsRide");
  if (riderOf(battle, carrier)) return impossible("BA-T2", "refusal.seatsTaken", data);
  if (isTooBulkyToRide(unit)) return refuse("BA-T10", "refusal.tooBulky", data);
  if (!carrier.omni && !hasClamps(unit)) return refuse("BA-T3", "refusal.needsClamps", data);
  if (!isMechanized(unit) && !hasClamps(unit)) return refuse("BA-T10", "refusal.notMechanized", data);
  return isAirborne(battle, carrier) ? refuse("BA-T2", "refusal.ridersGround", data) : null;
}

function insideRefusal(battle: Battle, unit: Troops, carrier: Carrier): Refusal | null {
  if (compartmentOf(carrier) === 0) {
    return impossible("BA-T1", "refusal.noCompartment", { carrier: named(carrier) });
  }
  const [needs, free] = [tonsOf(battle, unit), +(compartmentOf(carrier) - compartmentLoad(battle, carrier)).toFixed(3)];
  return needs > free ? refuse("BA-T9", "refusal.compartmentFull", { unit: named(unit), needs, free }) : null;
}

/** Why a unit cannot take a seat, wherever the two stand and whatever the turn. */
export function seatRefusal(
  battle: Battle,
  unit: Troops,
  carrier: Carrier,
  seat: "outside" | "inside",
): Refusal | null {
  return (seat === "outside" ? outsideRefusal : insideRefusal)(battle, unit, carrier);
}

export const friendlyCarriers = (battle: Battle, unit: Unit): Carrier[] =>
  unitsIn(battle, unit.hex).filter((other): other is Carrier => isCarrier(other) && other.side === unit.side);

/** The kinds of seat that such troops could have on such a carrier. */
export function seatsOn(carrier: Carrier, unit: Troops): ("outside" | "inside")[] {
  const seats = { outside: unit.type === "point", inside: compartmentOf(carrier) > 0 };
  return (["outside", "inside"] as const).filter((seat) => seats[seat]);
}

/** BA-T5: a carrier in their hex that these troops could mount, if they only waited for it to end its move. */
export function carrierWorthWaitingFor(battle: Battle, unit: Unit): Carrier | undefined {
  if (battle.turn.phase !== "movement" || !isTroops(unit) || ledgerOf(battle, unit).gait !== "still") return undefined;
  return friendlyCarriers(battle, unit).find(
    (carrier) =>
      !ledgerOf(battle, carrier).acted &&
      canMove(battle, carrier) &&
      seatsOn(carrier, unit).some((seat) => !seatRefusal(battle, unit, carrier, seat)),
  );
}

export function planMount(
  battle: Battle,
  unit: Unit,
  order: { carrier: string; seat: "outside" | "inside" },
): Plan | Refusal {
  const carrier = findUnit(battle, order.carrier);
  if (!carrier || !isCarrier(carrier) || !isOnField(carrier) || !isTroops(unit)) {
    return impossible("BA-T1", "refusal.notACarrier");
  }
  const data = { unit: named(unit), carrier: named(carrier) };
  const together =
    sameHex(unit.hex, carrier.hex) && positionOf(battle, unit).elevation === positionOf(battle, carrier).elevation;
  const underSwarm = order.seat === "outside" && swarmerOf(battle, carrier);
  const finished = ledgerOf(battle, carrier).acted || !canMove(battle, carrier);
  return {
    refusals: [
      carrier.side !== unit.side && refuse("BA-T1", "refusal.enemyCarrier", data),
      seatRefusal(battle, unit, carrier, order.seat),
      !together && refuse("BA-T5", "refusal.notInCarrierHex", data),
      ledgerOf(battle, unit).gait !== "still" && refuse("BA-T5", "refusal.mountAfterMoving", data),
      inBattle(battle) && !finished && refuse("BA-T5", "refusal.carrierYetToMove", data),
    ],
    run(context) {
      endMove(context, unit);
      if (underSwarm) {
        const modifiers = mountUnderSwarmModifiers(battle, unit, carrier, underSwarm);
        if (!context.test({ rule: "BT-X5", text: phrase("test.mountUnderSwarm", data), modifiers }).passed) return;
      }
      Object.assign(unit.state, { carrier: carrier.id, seat: order.seat, elevation: 0 });
      context.log.outcome(order.seat === "outside" ? "BA-T2" : "BA-T1", `event.mounted.${order.seat}`, data);
    },
  };
}

export function planDismount(battle: Battle, carrier: Unit, order: { rider: string; hex: Hex | null }): Plan | Refusal {
  const rider = findUnit(battle, order.rider);
  if (!rider || !isTroops(rider) || !isCarrier(carrier) || rider.state.carrier !== carrier.id) {
    return impossible("BA-T20", "refusal.notAboard");
  }
  if (rider.state.seat === "swarming") return impossible("BT-X4", "refusal.notAboard");
  const data = { unit: named(rider), carrier: named(carrier) };
  const ledger = ledgerOf(battle, carrier);
  const elsewhere = !inBattle(battle) && order.hex ? { hex: order.hex, elevation: 0 } : null;
  const { jump, fly } = speedOf(battle, rider);
  const canDrop = fly > 0 || (jump > 0 && burdens(rider).length === 0);
  return {
    refusals: [
      elsewhere && !isOnMap(battle.map, elsewhere.hex) && impossible(null, "refusal.offMap"),
      ledger.ram && refuse("BA-T21", "refusal.unloadWhileRamming", data),
      ledger.unloaded && refuse("BA-T23", "refusal.oneUnloadATurn", data),
      ledger.acted && refuse("BA-T20", "refusal.dismountTooLate", data),
      !elsewhere && isAirborne(battle, carrier) && !canDrop && refuse("BA-T22", "refusal.cannotDrop", data),
      !elsewhere && dismountRefusal(battle, rider, carrier),
    ],
    run(context) {
      endMove(context, carrier);
      // The last roll of the move may have thrown it off already.
      if (rider.state.carrier === null) return;
      openLedger(battle, carrier).unloaded = true;
      setDown(battle, rider, elsewhere ?? dropPosition(battle, rider, carrier));
      context.log.outcome("BA-T24", inBattle(battle) ? "event.dismounted" : "event.unloaded", data);
    },
  };
}

function dismountRefusal(battle: Battle, rider: Troops, carrier: Carrier): Refusal | null {
  const refusal = placementRefusal(battle, rider, dropPosition(battle, rider, carrier));
  return refusal && { ...refusal, rule: "BA-T22" };
}
