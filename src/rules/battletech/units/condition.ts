import { oneTo } from "../../core/numbers";
import type { Point, Troops, Unit } from "../model/unit";
import { isMechDestroyed } from "./mech";
import { isVehicleDestroyed, isVehicleImmobile } from "./vehicle";

/** BA-D2: the points that trooper number 1 to 6 has left, the soldier included. */
export function trooperPoints(point: Point, trooper: number): number {
  return trooper > point.troopers ? 0 : Math.max(0, point.armor + 1 - (point.state.damage[trooper - 1] ?? 0));
}

export function liveTrooperNumbers(point: Point): number[] {
  return oneTo(point.troopers).filter((trooper) => trooperPoints(point, trooper) > 0);
}

export function liveTroopers(unit: Troops): number {
  return unit.type === "point" ? liveTrooperNumbers(unit).length : Math.max(0, unit.troopers - unit.state.troopersLost);
}

export function isDestroyed(unit: Unit): boolean {
  if (unit.state.destroyed) return true;
  if (unit.type === "mech") return isMechDestroyed(unit);
  return unit.type === "vehicle" ? isVehicleDestroyed(unit) : liveTroopers(unit) === 0;
}

export function isOnField(unit: Unit): boolean {
  return !unit.state.withdrawn && !isDestroyed(unit);
}

/** Shut down or unconscious: it can do nothing at all. */
export function isHelpless(unit: Unit): boolean {
  return unit.type === "mech" && (unit.state.shutDown || unit.state.unconscious);
}

export function isImmobile(unit: Unit): boolean {
  return isHelpless(unit) || (unit.type === "vehicle" && isVehicleImmobile(unit));
}

export function isProne(unit: Unit): boolean {
  return unit.type === "mech" && unit.state.prone;
}

export function isMechanizedPlatoon(unit: Unit): boolean {
  return unit.type === "infantry" && ["hover", "wheeled", "tracked"].includes(unit.motion);
}
