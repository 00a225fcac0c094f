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

export type UnitOf<T extends UnitType> = UnitData<T> & Placement & { type: T; name: string; gear: Gear[] };
export type Point = UnitOf<"point">;
export type Mech = UnitOf<"mech">;
export type Vehicle = UnitOf<"vehicle">;
export type Infantry = UnitOf<"infantry">;
export type Unit = { [T in UnitType]: UnitOf<T> }[UnitType];
export type Troops = Point | Infantry;
export type Carrier = Exclude<Unit, Troops>;

export function placeUnit({ name, type, system, items }: Omit<UnitSource, "img">, placement: Placement): Unit {
  // With a spread first, V8 gives every object a shape of its own, and the rules run several times slower.
  const gear = items.map((item) => ({ type: item.type, id: item._id, name: item.name, ...item.system }));
  return { type, name, gear, ...system, ...placement } as Unit;
}

/** A unit, or with none the building in the hex. */
export interface Target {
  hex: Hex;
  unit: Unit | null;
}
