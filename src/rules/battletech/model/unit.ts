import type { SideId } from "../../core/sides";
import type { Hex } from "../map/hex";
import type { Gear, GearData, GearType } from "./gear";
import type { UnitData, UnitType } from "./profiles";

/** A piece of gear as Foundry stores it. */
export type GearSource = {
  [T in GearType]: { _id: string; name: string; type: T; img: string; system: GearData<T> };
}[GearType];

/** A unit as Foundry stores it, and as the importers and the catalog produce it. */
export type UnitSource = {
  [T in UnitType]: { name: string; type: T; img: string; system: UnitData<T>; items: GearSource[] };
}[UnitType];

export interface Placement {
  /** The token's id. */
  id: string;
  side: SideId;
  hex: Hex;
  /** Hexsides clockwise from north. */
  facing: number;
  hidden?: boolean;
}

type OnMap<T extends UnitType> = UnitData<T> & Placement & { type: T; name: string; gear: Gear[] };
export type Point = OnMap<"point">;
export type Mech = OnMap<"mech">;
export type Vehicle = OnMap<"vehicle">;
export type Infantry = OnMap<"infantry">;
export type Troops = Point | Infantry;
export type Carrier = Mech | Vehicle;
export type Unit = Troops | Carrier;

export function placeUnit({ name, type, system, items }: Omit<UnitSource, "img">, placement: Placement): Unit {
  const gear = items.map((item) => ({ ...item.system, type: item.type, id: item._id, name: item.name }));
  return { ...system, ...placement, type, name, gear } as Unit;
}

/** "Infantry" in the rules' wide sense: battle armor and conventional platoons. */
export function isTroops(unit: Unit): unit is Troops {
  return unit.type === "point" || unit.type === "infantry";
}

export function isCarrier(unit: Unit): unit is Carrier {
  return !isTroops(unit);
}
