import { rollDie } from "../../core/dice";
import { at } from "../../core/numbers";
import { named } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { addFault, vehicleArmorLeft } from "../anatomy/vehicle";
import type { Context } from "../context";
import { termOf } from "../gear/parts";
import { terrainAt } from "../map/terrain";
import type { VehicleFault } from "../model/profiles";
import type { AttackSide } from "../model/requests";
import type { Vehicle } from "../model/unit";
import { isDestroyed } from "../units/condition";
import { workingWith } from "../units/gear";
import { checkVehicleHull } from "./breaches";
import { type Impact, rollWhere } from "./impact";
import { intercept } from "./interception";
import { criticalBonus, pastSpikes, piercingRoll, shakeSearchlight } from "./plating";
import { rollVehicleCritical } from "./vehicle-criticals";
import { damageVehicleLocation, vehicleLocation } from "./vehicle-locations";

/** BT-X3. */
const RANDOM_SIDES = ["front", "front", "left", "right", "rear", "rear"] as const;

const isFlank = (side: AttackSide): boolean => side === "left" || side === "right";

export const rollVehicleSide = (context: Context): AttackSide =>
  at(RANDOM_SIDES, rollDie(context.dice, "location") - 1);

export function hitVehicle(context: Context, vehicle: Vehicle, amount: number, impact: Impact): void {
  const { table } = impact;
  const side = table === "swarm" || table === "above" || table === "below" ? rollVehicleSide(context) : impact.side;
  const { dice, total: roll } = rollWhere(context, 2, impact);
  const location = vehicleLocation(vehicle, side, roll);
  const group = { amount: pastSpikes(context, vehicle, location, amount, impact), dice };
  const left = impact.direct ? group : intercept(context, vehicle, location, group);
  if (left.amount === 0) return;
  const damage = location === "rotor" && !impact.physical ? Math.ceil(left.amount / 10) : left.amount;
  const glanced = left.amount - damage;
  const piercing = vehicleArmorLeft(vehicle, location) > 0 && piercingRoll(vehicle, location, damage, impact);
  const internal = damageVehicleLocation(context, vehicle, location, damage, { dice: left.dice, glanced, impact });
  if (location === "rotor") vehicle.state.mpLost++;
  // Groups that strike together have one roll between them.
  const isWeakSpot = dice.length > 0 && (roll === 2 || roll === 12 || (roll === 8 && isFlank(side)));
  const criticals = Number(isWeakSpot || Boolean(impact.extraCritical)) + Number(internal);
  for (let count = 0; count < criticals && !isDestroyed(vehicle); count++) {
    rollVehicleCritical(context, vehicle, location, left.amount);
  }
  if (piercing && !isDestroyed(vehicle))
    rollVehicleCritical(context, vehicle, location, left.amount, criticalBonus(context, [piercing]));
  if ([3, 4, 5, 9].includes(roll) && dice.length > 0 && !isDestroyed(vehicle)) rollMotive(context, vehicle, side);
  shakeSearchlight(context, vehicle, location);
  checkVehicleHull(context, vehicle, location);
}

const MOTIVE_MODIFIERS = { tracked: 0, wheeled: 2, hover: 3 };

/** A cushion of air softens a landing, and tracks take it worst. */
const LANDING_MODIFIERS = { tracked: 2, wheeled: 1, hover: -1 };

/** BT-V2, at the end of a jump. */
export function rollLanding(context: Context, vehicle: Vehicle): void {
  const { rough, woods } = terrainAt(context.battle, vehicle.hex);
  context.log.outcome("BT-V2", "event.landsHard", { unit: named(vehicle) });
  rollMotive(context, vehicle, "front", rough || woods > 0 ? 1 : 0, LANDING_MODIFIERS);
}

/** BT-V2. A VTOL has no motive table. */
export function rollMotive(
  context: Context,
  vehicle: Vehicle,
  side: AttackSide,
  bonus = 0,
  byMotion = MOTIVE_MODIFIERS,
): void {
  if (vehicle.motion === "vtol") return;
  const plated = criticalBonus(
    context,
    workingWith(vehicle, "armoredMotive")
      .slice(0, 1)
      .map((gear) => termOf("BT-G9", gear, -2)),
  );
  const { dice, total } = context.roll(2, "critical");
  const result = total + bonus + plated + byMotion[vehicle.motion] + (side === "rear" ? 1 : isFlank(side) ? 2 : 0);
  const data = { unit: named(vehicle), result };
  if (result <= 5) return context.log.detail("BT-V2", "event.noMotive", data, dice);
  const fault =
    result <= 7 ? "minorMotive" : result <= 9 ? "moderateMotive" : result <= 11 ? "heavyMotive" : "immobilized";
  damageMotive(vehicle, fault);
  context.log.outcome("BT-V2", "event.motive", { ...data, what: { key: `fault.${fault}` } }, dice);
}

export function damageMotive(vehicle: Vehicle, fault: VehicleFault): void {
  const cruise = Math.max(0, vehicle.cruiseMP - vehicle.state.mpLost);
  if (fault === "moderateMotive") vehicle.state.mpLost += Math.min(1, cruise);
  if (fault === "heavyMotive") vehicle.state.mpLost += Math.floor(cruise / 2);
  addFault(vehicle, fault);
}

/** BT-F2: an inferno rolls a location, then a critical hit at -2. */
export function burnVehicle(context: Context, vehicle: Vehicle, side: AttackSide): void {
  const { dice, total } = context.roll(2, "location");
  const location = vehicleLocation(vehicle, side, total);
  context.log.detail("BT-F2", "event.infernoAt", { place: placeName(vehicle, location) }, dice);
  rollVehicleCritical(context, vehicle, location, 0, -2);
}
