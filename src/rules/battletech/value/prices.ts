// BT-BV3: what the sum needs to know of each item. The catalog has the figures, and passes them in.
import type { Gear } from "../model/gear";
import type { Unit } from "../model/unit";

type WeaponMark =
  | "direct"
  | "missile"
  | "artillery"
  | "laser"
  | "pulse"
  | "ppc"
  | "mrm"
  | "takesArtemis"
  | "mg"
  | "array"
  | "hvac"
  | "smallArm"
  | "archaic";
export type AddOnMark = "artemis4" | "artemis5" | "apollo" | "capacitor" | "insulator" | "pulseModule";
export type MeleeMark = "hatchet" | "sword" | "blade" | "claws" | "mace" | "lance" | "talons";
type MotionMark =
  | "jet"
  | "improved"
  | "prototypeImproved"
  | "umu"
  | "wing"
  | "jumpBooster"
  | "masc"
  | "supercharger"
  | "tsm"
  | "tsmIndustrial"
  | "aes"
  | "duneBuggy";
type CoolingMark = "doubleSink" | "coolantPod" | "radical" | "emergencyCoolant" | "superCooled";
type ProtectionMark =
  | "case"
  | "case2"
  | "modularArmor"
  | "blueShield"
  | "harjel2"
  | "harjel3"
  | "shieldMedium"
  | "shieldLarge"
  | "hull"
  | "chameleon"
  | "nullSignature"
  | "voidSignature";
type ElectronicsMark = "computer" | "drone" | "ecm" | "angel" | "probe" | "sensors" | "c3" | "mast";

/** An `explosive` slot costs 15 and a `volatile` one 1 (BT-BV12). `safeAmmo` marks a weapon whose bins cost nothing. */
export type Mark =
  | WeaponMark
  | AddOnMark
  | MeleeMark
  | MotionMark
  | CoolingMark
  | ProtectionMark
  | ElectronicsMark
  | "defensive"
  | "melee"
  | "antiMech"
  | "clamp"
  | "explosive"
  | "volatile"
  | "safeAmmo";

export interface Price {
  /** Of ammunition, the whole bin's. */
  value: number;
  /** BT-BV15: already multiplied for rapid fire, Streak and one-shot launchers. */
  heat: number;
  /** BT-BV7: shared by weapons and the bins that feed them. */
  group: string;
  marks: readonly Mark[];
  /** What a capacitor adds to a PPC, the caliber of a machine gun or its array, or what a hull adds to its factor. */
  amount: number;
}

export interface Kit {
  divisor: number;
  sneak: number;
  encumbering: boolean;
}

/** Gear that it does not know is worth nothing. */
export interface PriceList {
  ofGear(unit: Unit, gear: Gear): Price | undefined;
  ofSmallArm(name: string): Price | undefined;
  ofKit(name: string): Kit | undefined;
}
