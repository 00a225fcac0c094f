import { rollDie } from "../../core/dice";
import { named } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { isTorso } from "../anatomy/mech";
import type { Context } from "../context";
import type { VehicleLocation } from "../model/gear";
import type { ArmorFace } from "../model/profiles";
import type { Carrier, Point, Troops } from "../model/unit";
import { riderOf, swarmerOf, troopersAt } from "../units/seats";
import { absorb, damageTroops, killTrooper, rollTrooper } from "./troops";

/** BA-T12: each trooper at the place rolls in turn while damage remains. */
function pastRiders(context: Context, carrier: Carrier, rider: Point, place: string, amount: number): number {
  const hitOn = context.battle.turn.switches.ridersHitOnFour ? 4 : 5;
  for (const trooper of troopersAt(carrier, rider, place)) {
    if (amount === 0) break;
    const die = rollDie(context.dice, "location");
    const data = { unit: named(rider), trooper };
    if (die < hitOn) context.log.detail("BA-T12", "event.riderMissed", data, [die]);
    else {
      context.log.outcome("BA-T12", "event.riderHit", data, [die]);
      amount -= absorb(context, rider, trooper, amount);
    }
  }
  return amount;
}

/** BT-X3. Fire is simultaneous, so troops that have only just climbed on are not yet in the way. */
function swarmerAt(context: Context, carrier: Carrier, place: string): Troops | undefined {
  const swarmer = swarmerOf(context.battle, carrier);
  if (!swarmer || swarmer.id === context.attacker?.id || context.stateAtPhaseStart(swarmer).carrier === null) return;
  return carrier.type !== "mech" || isTorso(place.slice(0, 2)) ? swarmer : undefined;
}

function pastSwarmers(context: Context, swarmer: Troops, amount: number): number {
  const die = rollDie(context.dice, "location");
  if (die < 5) {
    context.log.detail("BT-X3", "event.swarmerMissed", { unit: named(swarmer) }, [die]);
    return amount;
  }
  context.log.outcome("BT-X3", "event.swarmerHit", { unit: named(swarmer) }, [die]);
  if (swarmer.type === "infantry") {
    damageTroops(context, swarmer, [amount]);
    return 0;
  }
  const { trooper, dice } = rollTrooper(context, swarmer);
  return amount - absorb(context, swarmer, trooper, amount, dice);
}

/** One group on its way to a location, with the dice of its location roll until the card has shown them. */
export interface Group {
  amount: number;
  dice: number[];
}

/** What is left of an enemy's hit once those who cling to the place have taken their part. Riders roll first. */
export function intercept(context: Context, carrier: Carrier, place: ArmorFace | VehicleLocation, group: Group): Group {
  const rider = riderOf(context.battle, carrier);
  const swarmer = swarmerAt(context, carrier, place);
  const meetsRider = rider !== undefined && troopersAt(carrier, rider, place).length > 0;
  if (group.amount === 0 || (!meetsRider && !swarmer)) return group;
  const rule = carrier.type === "mech" ? "BT-D1" : "BT-V1";
  context.log.detail(rule, "event.struckAt", { place: placeName(carrier, place) }, group.dice);
  const left = rider ? pastRiders(context, carrier, rider, place, group.amount) : group.amount;
  return { amount: swarmer && left > 0 ? pastSwarmers(context, swarmer, left) : left, dice: [] };
}

/** BA-T13: front and rear positions alike. */
export function killRidersAt(context: Context, carrier: Carrier, location: string): void {
  const rider = riderOf(context.battle, carrier);
  if (!rider) return;
  for (const trooper of [location, `${location}r`].flatMap((place) => troopersAt(carrier, rider, place))) {
    context.log.outcome("BA-T13", "event.riderCrushed", { unit: named(rider), trooper });
    killTrooper(context, rider, trooper);
  }
}
