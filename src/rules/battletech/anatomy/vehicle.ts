import { VEHICLE_LOCATIONS, type VehicleLocation } from "../model/gear";
import type { VehicleFault } from "../model/profiles";
import type { Vehicle } from "../model/unit";

export function locationsOf(vehicle: Vehicle): VehicleLocation[] {
  return VEHICLE_LOCATIONS.filter((location) =>
    location === "turret" ? vehicle.turret : location !== "rotor" || vehicle.motion === "vtol",
  );
}

/** BT-V1. */
export function vehicleStructure(vehicle: Vehicle): number {
  return Math.ceil(vehicle.tons / 10);
}

export function vehicleStructureLeft(vehicle: Vehicle, location: VehicleLocation): number {
  return Math.max(0, vehicleStructure(vehicle) - vehicle.state.structureLost[location]);
}

export function vehicleArmorLeft(vehicle: Vehicle, location: VehicleLocation): number {
  return Math.max(0, vehicle.armor[location] - vehicle.state.armorLost[location]);
}

export function isVehicleDestroyed(vehicle: Vehicle): boolean {
  const { front, right, left, rear, turret, rotor } = vehicle.state.structureLost;
  return Math.max(front, right, left, rear, turret, rotor) >= vehicleStructure(vehicle);
}

export function hasFault(vehicle: Vehicle, fault: VehicleFault): boolean {
  return vehicle.state.faults.includes(fault);
}

export function addFault(vehicle: Vehicle, fault: VehicleFault): void {
  if (!hasFault(vehicle, fault)) vehicle.state.faults.push(fault);
}

export function isVehicleImmobile(vehicle: Vehicle): boolean {
  return hasFault(vehicle, "immobilized") || hasFault(vehicle, "engine");
}

export function isTurretStuck(vehicle: Vehicle): boolean {
  return hasFault(vehicle, "turretJammed") || hasFault(vehicle, "turretLocked") || hasFault(vehicle, "engine");
}
