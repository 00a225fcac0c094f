import { reachOfLoads, readyLoads } from "../../rules/battletech/attacks/options";
import { isCarrier, isTroops } from "../../rules/battletech/kinds";
import { distance } from "../../rules/battletech/map/hex";
import { speedOf } from "../../rules/battletech/mobility/speed";
import { ledgerOf, type Battle } from "../../rules/battletech/model/battle";
import type { Carrier, Troops, Unit } from "../../rules/battletech/model/unit";
import type { OrderInput } from "../../rules/battletech/orders";
import { canFly } from "../../rules/battletech/sight/height";
import { seatRefusal } from "../../rules/battletech/transport/mounting";
import { isOnField } from "../../rules/battletech/units/condition";
import { carriedBy } from "../../rules/battletech/units/seats";
import { unitsIn } from "../../rules/battletech/units/whereabouts";
import { wayToEnemy } from "./approach";
import { wishOfRiders, type Errand } from "./errands";
import { distanceToAny, distanceToEnemy, nearestEnemies, strideOf } from "./neighbors";
import { health } from "./worth";

/** Troops ride while the enemy is farther off than this. */
const RIDING_DISTANCE = 9;
/** They leave a carrier that is worn down to this. */
const DEATH_TRAP = 0.65;

/** Until this turn a carrier is taken to be on its way, even if it could already fire. */
const OPENING_TURNS = 3;

/** Whether a ride would bring far-off troops nearer. Mounting and staying aboard both ask, so neither undoes the other. */
function isGoodLift(battle: Battle, carrier: Unit): boolean {
  if (health(carrier) <= DEATH_TRAP) return false;
  const enemies = nearestEnemies(battle, carrier, 3);
  const range = distanceToAny(carrier.hex, enemies);
  const isInAction = battle.turn.number > OPENING_TURNS && range <= reachOfLoads(readyLoads(battle, carrier));
  return enemies.length > 0 && !isInAction && wayToEnemy(battle, carrier, enemies) !== null;
}

/** The seat in which troops would be glad of a lift, if it is a good one. */
function wantedSeat(battle: Battle, troops: Troops, carrier: Carrier): "inside" | "outside" | undefined {
  if (troops.side !== carrier.side || strideOf(battle, carrier) <= strideOf(battle, troops)) return undefined;
  // BA-T2: riders would keep a VTOL on the ground.
  const seats = canFly(carrier) ? (["inside"] as const) : (["inside", "outside"] as const);
  const seat = seats.find((each) => !seatRefusal(battle, troops, carrier, each));
  return seat && distanceToEnemy(battle, troops) > RIDING_DISTANCE ? seat : undefined;
}

export function* mountOrders(battle: Battle, unit: Unit): Generator<OrderInput> {
  if (!isTroops(unit)) return;
  for (const carrier of unitsIn(battle, unit.hex).filter(isCarrier)) {
    const seat = wantedSeat(battle, unit, carrier);
    if (seat && isGoodLift(battle, carrier)) yield { type: "mount", unit: unit.id, carrier: carrier.id, seat };
  }
}

/** The troops that would mount if this unit ended its move in their hex. */
export function hitchhikers(battle: Battle, unit: Unit): Unit[] {
  if (!isCarrier(unit)) return [];
  const reach = Math.max(...Object.values(speedOf(battle, unit))) + 1;
  const waiting = battle.units.filter(
    (other) =>
      isTroops(other) &&
      other.side === unit.side &&
      !other.state.carrier &&
      distance(unit.hex, other.hex) <= reach &&
      !ledgerOf(battle, other).acted &&
      isOnField(other) &&
      wantedSeat(battle, other, unit),
  );
  return waiting.length > 0 && isGoodLift(battle, unit) ? waiting : [];
}

/** Those who would get off where the carrier is, after it has moved so many hexes. */
export function leavers(battle: Battle, carrier: Unit, errand: Errand | null, hexes: number): Troops[] {
  const range = distanceToEnemy(battle, carrier);
  return carriedBy(battle, carrier).filter((troops) => {
    const wish = wishOfRiders(battle, carrier, troops, errand);
    // With no enemy known, there is nowhere better to be.
    if (wish || range === Infinity) return wish === "leave";
    const stride = strideOf(battle, troops);
    const isStuck = (): boolean => hexes === 0 && !isGoodLift(battle, carrier);
    const noFaster = range <= RIDING_DISTANCE ? hexes <= stride : strideOf(battle, carrier) <= stride || isStuck();
    return range <= stride + 3 || noFaster || health(carrier) <= DEATH_TRAP;
  });
}

export function* dismountOrders(battle: Battle, carrier: Unit, errand: Errand | null): Generator<OrderInput> {
  if (carriedBy(battle, carrier).length === 0) return;
  for (const { id } of leavers(battle, carrier, errand, ledgerOf(battle, carrier).hexes)) {
    yield { type: "dismount", unit: carrier.id, rider: id };
  }
}
