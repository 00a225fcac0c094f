import type { Weapon } from "../model/gear";
import type { AttackSide } from "../model/orders";
import type { Carrier, Unit } from "../model/unit";
import { armorLeft, isLeg } from "../units/mech";
import { isTurretStuck, vehicleArmorLeft } from "../units/vehicle";
import { bearing, sameHex, turned, type Hex } from "./hex";

/** BT-L3. */
export function arcOf(from: Hex, facing: number, target: Hex): AttackSide {
  const angle = bearing(from, target, facing);
  if (angle <= 60 || angle >= 300) return "front";
  return angle <= 120 ? "right" : angle < 240 ? "rear" : "left";
}

/** Which way the torso or the turret points. */
export function upperFacing(unit: Carrier, twist: number): number {
  return turned(unit.facing, unit.type === "vehicle" && isTurretStuck(unit) ? unit.state.turretFacing : twist);
}

/** BT-L3: the twists that a unit may declare. */
export function twistsOf(unit: Unit): number[] {
  if (unit.type === "mech") return unit.quad || unit.state.prone ? [0] : [0, 1, 5];
  return unit.type === "vehicle" && unit.turret && !isTurretStuck(unit) ? [0, 1, 5, 2, 4, 3] : [0];
}

export function bearsOn(unit: Carrier, weapon: Weapon, twist: number, target: Hex): boolean {
  const { location } = weapon;
  const twists = unit.type === "mech" ? !isLeg(unit, location) : location === "turret";
  const arc = arcOf(unit.hex, twists ? upperFacing(unit, twist) : unit.facing, target);
  if (weapon.rearMounted) return arc === "rear";
  if (location === "left" || location === "right" || location === "rear") return arc === location;
  const armArc = location === "LA" ? "left" : location === "RA" ? "right" : null;
  return arc === "front" || (twists && arc === armArc);
}

function armorToward(unit: Carrier, side: AttackSide): number {
  if (unit.type === "vehicle") return vehicleArmorLeft(unit, side);
  return armorLeft(unit, ({ front: "CT", left: "LT", right: "RT", rear: "CTr" } as const)[side]);
}

/** BT-L4. On a boundary the hit lands on the side with more armor left. */
export function sideStruck(target: Carrier, attacker: Hex): AttackSide {
  if (sameHex(target.hex, attacker)) return "front";
  const frontEdge = target.type === "mech" ? 90 : 30;
  const sideAt = (angle: number): AttackSide =>
    angle < frontEdge || angle > 360 - frontEdge ? "front" : angle < 150 ? "right" : angle < 210 ? "rear" : "left";
  const angle = bearing(target.hex, attacker, target.facing);
  const [first, second] = [sideAt(angle - 1e-3), sideAt(angle + 1e-3)];
  if (target.type === "mech" && [first, second].includes("rear")) return first === "rear" ? second : first;
  return armorToward(target, second) > armorToward(target, first) ? second : first;
}
