import type { PlatoonWeapon, UnitData } from "../../rules/battletech/model/profiles";

export type PlatoonMotion = UnitData<"infantry">["motion"];

/** BT-I1: ground MP with rifles, and with heavier weapons. Then kilograms a trooper, from TechManual (unchecked). */
const PLATOONS: Record<PlatoonMotion, readonly [rifles: number, heavier: number, kilograms: number]> = {
  foot: [1, 0, 100],
  motorized: [3, 2, 210],
  jump: [1, 1, 180],
  hover: [5, 4, 1000],
  wheeled: [4, 3, 1000],
  tracked: [3, 3, 1000],
};

type Platoon = Pick<UnitData<"infantry">, "motion" | "weapon" | "troopers" | "groundMP" | "jumpMP" | "tons">;

export function platoon(motion: PlatoonMotion, weapon: PlatoonWeapon, troopers: number): Platoon {
  const [rifleMP, heavierMP, kilograms] = PLATOONS[motion];
  const rifles = weapon === "ballistic" || weapon === "energy";
  const jumpMP = rifles ? 3 : 2;
  return {
    motion,
    weapon,
    troopers,
    groundMP: rifles ? rifleMP : heavierMP,
    jumpMP: motion === "jump" ? jumpMP : 0,
    tons: Math.ceil((troopers * kilograms) / 500) / 2,
  };
}
