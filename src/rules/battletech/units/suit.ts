import { refuse, type Refusal } from "../../core/refusal";
import type { Weapon } from "../model/gear";
import type { WeightClass } from "../model/profiles";
import type { Point, Unit } from "../model/unit";
import { countWorking, isWorking, mountedWeapons } from "./gear";

const isLight = (point: Point): boolean => point.weightClass === "exoskeleton" || point.weightClass === "light";
export const isHeavySuit = (point: Point): boolean => point.weightClass === "heavy" || point.weightClass === "assault";

/** BA-T10: one claw is as good as any number of manipulators, and two gloves serve a light suit. */
function hasGrip(point: Point, manipulators: number): boolean {
  return (
    countWorking(point, "claw", "magneticClaw", "vibroClaw") >= 1 ||
    countWorking(point, "manipulator") >= manipulators ||
    (isLight(point) && countWorking(point, "glove") >= 2)
  );
}

export function isTooBulkyToRide(point: Point): boolean {
  return point.quad || point.weightClass === "assault";
}

/** BA-T10. */
export function isMechanized(point: Point): boolean {
  return !isTooBulkyToRide(point) && hasGrip(point, 1);
}

/** BA-T3. */
export function hasClamps(point: Point): boolean {
  return !isTooBulkyToRide(point) && countWorking(point, "clamps") > 0;
}

/** BA-A9. */
export function canLegAttack(point: Point): boolean {
  return !point.quad && !isHeavySuit(point) && hasGrip(point, 2);
}

export function canSwarm(point: Point): boolean {
  return canLegAttack(point) && point.umuMP === 0;
}

export function vibroClaws(unit: Unit): number {
  return unit.type === "point" ? Math.min(2, countWorking(unit, "vibroClaw")) : 0;
}

/** BA-M6: the Inner Sphere body launchers and the weapon packs that it must jettison before it can jump. */
export function burdens(point: Unit): Weapon[] {
  if (point.type !== "point") return [];
  const isBodyLauncher = (weapon: Weapon): boolean => weapon.kind === "missile" && weapon.location === "body";
  return mountedWeapons(point).filter(
    (weapon) => (weapon.detachable || (!point.clan && isBodyLauncher(weapon))) && isWorking(point, weapon),
  );
}

type Limits = Record<"armor" | "groundMP" | "jumpMP" | "vtolMP" | "umuMP", number>;

/** BT-E4. A quad has 2 more ground MP. */
const CLASS_LIMITS: Record<WeightClass, Limits> = {
  exoskeleton: { armor: 2, groundMP: 3, jumpMP: 3, vtolMP: 7, umuMP: 5 },
  light: { armor: 6, groundMP: 3, jumpMP: 3, vtolMP: 6, umuMP: 5 },
  medium: { armor: 10, groundMP: 3, jumpMP: 3, vtolMP: 5, umuMP: 4 },
  heavy: { armor: 14, groundMP: 2, jumpMP: 2, vtolMP: 0, umuMP: 3 },
  assault: { armor: 18, groundMP: 2, jumpMP: 2, vtolMP: 0, umuMP: 2 },
};

/** Where a suit breaks the construction rules. It plays all the same. */
export function designFaults(point: Point): Refusal[] {
  const limits = { ...CLASS_LIMITS[point.weightClass] };
  if (point.quad) limits.groundMP += 2;
  const faults = (Object.keys(limits) as (keyof Limits)[])
    .filter((field) => point[field] > limits[field])
    .map((field) => refuse("BT-E4", "design.overLimit", { field: { key: `field.${field}` }, limit: limits[field] }));
  if (point.quad && point.weightClass === "exoskeleton") faults.push(refuse("BT-E4", "design.quadExoskeleton"));
  if (isTooBulkyToRide(point) && countWorking(point, "clamps") > 0) faults.push(refuse("BA-T3", "design.clamps"));
  return faults;
}
