import { named } from "../../core/text";
import { placeName } from "../anatomy/gauges";
import { vehicleArmorLeft, vehicleStructureLeft } from "../anatomy/vehicle";
import type { Context } from "../context";
import type { VehicleLocation } from "../model/gear";
import type { AttackSide } from "../model/requests";
import type { Vehicle } from "../model/unit";
import { killRidersAt } from "./interception";

const ON_FIVE = { front: "right", rear: "left", left: "front", right: "front" } as const;

const ON_NINE = { front: "left", rear: "right", left: "rear", right: "rear" } as const;

/** BT-V1. */
export function vehicleLocation(vehicle: Vehicle, side: AttackSide, roll: number): VehicleLocation {
  if (roll === 5 || roll === 9) return (roll === 5 ? ON_FIVE : ON_NINE)[side];
  if (vehicle.motion !== "vtol") return roll >= 10 && vehicle.turret ? "turret" : side;
  if (roll === 4 && vehicle.turret) return "turret";
  return roll === 3 || roll === 4 || roll >= 10 ? "rotor" : side;
}

/** Damage does not transfer. True if it reached the structure. */
export function damageVehicleLocation(
  context: Context,
  vehicle: Vehicle,
  location: VehicleLocation,
  amount: number,
  { dice = [] as number[], glanced = 0, internal = false } = {},
): boolean {
  const armor = internal ? 0 : Math.min(amount, vehicleArmorLeft(vehicle, location));
  const structure = Math.min(amount - armor, vehicleStructureLeft(vehicle, location));
  const [place, absorbed] = [placeName(vehicle, location), armor + structure];
  context.willHurt(vehicle);
  vehicle.state.armorLost[location] += armor;
  vehicle.state.structureLost[location] += structure;
  context.log.add({ type: "damage", unit: named(vehicle), place, absorbed, wasted: amount - absorbed + glanced, dice });
  if (vehicleStructureLeft(vehicle, location) === 0) {
    context.log.outcome("BT-V1", "event.locationDestroyed", { unit: named(vehicle), place });
    killRidersAt(context, vehicle, location);
  }
  return structure > 0;
}
