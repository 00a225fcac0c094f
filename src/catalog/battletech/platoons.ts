import type { PlatoonWeapon, UnitData } from "../../rules/battletech/model/profiles";

export type PlatoonMotion = UnitData<"infantry">["motion"];

/** BT-I1: ground MP with rifles, and with heavier weapons. Then kilograms a trooper, as MegaMek has them. */
const PLATOONS: Record<PlatoonMotion, readonly [rifles: number, heavier: number, kilograms: number]> = {
  foot: [1, 0, 85],
  motorized: [3, 2, 195],
  jump: [1, 1, 165],
  hover: [5, 4, 1000],
  wheeled: [4, 3, 1000],
  tracked: [3, 3, 1000],
};

/** A trooper's anti-'Mech kit. Mechanized platoons have none. */
const KIT_KILOGRAMS: Partial<Record<PlatoonMotion, number>> = { foot: 15, motorized: 15, jump: 15 };

type Platoon = Pick<UnitData<"infantry">, "motion" | "weapon" | "troopers" | "groundMP" | "jumpMP" | "tons">;

export function platoon(motion: PlatoonMotion, weapon: PlatoonWeapon, troopers: number, hasKit = true): Platoon {
  const [rifleMP, heavierMP, kilograms] = PLATOONS[motion];
  const kit = hasKit ? (KIT_KILOGRAMS[motion] ?? 0) : 0;
  const rifles = weapon === "ballistic" || weapon === "energy";
  const jumpMP = rifles ? 3 : 2;
  return {
    motion,
    weapon,
    troopers,
    groundMP: rifles ? rifleMP : heavierMP,
    jumpMP: motion === "jump" ? jumpMP : 0,
    tons: Math.ceil((troopers * (kilograms + kit)) / 500) / 2,
  };
}
