import { phrase, type Phrase } from "../../core/text";
import { ARMS_FLIPPED, isArm } from "../anatomy/mech";
import { kindOf } from "../kinds";
import { bearing, sameHex, turned, type Hex } from "../map/hex";
import type { Weapon } from "../model/gear";
import type { AttackSide } from "../model/requests";
import type { Carrier, Unit } from "../model/unit";

/** BT-L3. */
export function arcOf(from: Hex, facing: number, target: Hex): AttackSide {
  const angle = bearing(from, target, facing);
  if (angle <= 60 || angle >= 300) return "front";
  return angle <= 120 ? "right" : angle < 240 ? "rear" : "left";
}

/** Which way the torso or the turret points. */
export function upperFacing(unit: Carrier, twist: number): number {
  return turned(unit.facing, kindOf(unit).turnedBy(unit, twist));
}

export const twistsOf = (unit: Unit): number[] => kindOf(unit).twists(unit);

export const areArmsFlipped = (unit: Unit, twist: number): boolean => unit.type === "mech" && twist === ARMS_FLIPPED;

export function twistName(unit: Unit, twist: number): Phrase {
  return phrase(areArmsFlipped(unit, twist) ? "twist.flipped" : `twist.${twist as 0}`);
}

export function bearsOn(unit: Carrier, weapon: Weapon, twist: number, target: Hex): boolean {
  const { location } = weapon;
  const twists = kindOf(unit).twistsWith(unit, location);
  const arc = arcOf(unit.hex, twists ? upperFacing(unit, twist) : unit.facing, target);
  // A weapon that is split with the torso has the torso's arc.
  const swings = twists && isArm(location) && weapon.splitLocation === null;
  if (weapon.rearMounted || (swings && areArmsFlipped(unit, twist))) return arc === "rear";
  if (location === "left" || location === "right" || location === "rear") return arc === location;
  return arc === "front" || (swings && arc === (location === "LA" ? "left" : "right"));
}

/** BT-L4. On a boundary the hit lands on the side with more armor left. */
export function sideStruck(target: Carrier, attacker: Hex): AttackSide {
  if (sameHex(target.hex, attacker)) return "front";
  const { frontEdge, armorToward } = kindOf(target);
  const sideAt = (angle: number): AttackSide =>
    angle < frontEdge || angle > 360 - frontEdge ? "front" : angle < 150 ? "right" : angle < 210 ? "rear" : "left";
  const angle = bearing(target.hex, attacker, target.facing);
  const [first, second] = [sideAt(angle - 1e-3), sideAt(angle + 1e-3)];
  if (target.type === "mech" && [first, second].includes("rear")) return first === "rear" ? second : first;
  return armorToward(target, second) > armorToward(target, first) ? second : first;
}
