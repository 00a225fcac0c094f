import { rollDie } from "../../core/dice";
import { named } from "../../core/text";
import { isTorso } from "../anatomy/mech";
import type { Context } from "../context";
import type { Carrier } from "../model/unit";
import { riderOf, swarmerOf, troopersAt } from "../units/seats";
import { absorb, damageTroops, killTrooper, rollTrooper } from "./troops";

/** BA-T12: each trooper at the place rolls in turn while damage remains. */
function pastRiders(context: Context, carrier: Carrier, place: string, amount: number): number {
  const rider = riderOf(context.battle, carrier);
  if (!rider) return amount;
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

/** BT-X3. */
function pastSwarmers(context: Context, carrier: Carrier, place: string, amount: number): number {
  const swarmer = swarmerOf(context.battle, carrier);
  if (!swarmer || swarmer.id === context.attacker?.id || amount === 0) return amount;
  if (carrier.type === "mech" && !isTorso(place.slice(0, 2))) return amount;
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

/** What is left of an enemy's hit once those who cling to the place have taken their part. Riders roll first. */
export function intercept(context: Context, carrier: Carrier, place: string, amount: number): number {
  return pastSwarmers(context, carrier, place, pastRiders(context, carrier, place, amount));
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
