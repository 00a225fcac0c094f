import type { UnitType } from "../model/profiles";
import type { Carrier, Troops, Unit } from "../model/unit";
import { INFANTRY } from "./infantry";
import type { CarrierKind, Kind, TroopsKind } from "./kind";
import { MECH } from "./mech";
import { POINT } from "./point";
import { VEHICLE } from "./vehicle";

type KindFor<U extends Unit> = U extends Troops ? TroopsKind<U> : U extends Carrier ? CarrierKind<U> : never;

export const KINDS: { [T in UnitType]: KindFor<Extract<Unit, { type: T }>> } = {
  point: POINT,
  mech: MECH,
  vehicle: VEHICLE,
  infantry: INFANTRY,
};

export function kindOf(unit: Troops): TroopsKind<Troops>;
export function kindOf(unit: Carrier): CarrierKind<Carrier>;
export function kindOf(unit: Pick<Unit, "type">): Kind<Unit>;
export function kindOf({ type }: Pick<Unit, "type">): Kind<Unit> {
  return KINDS[type];
}

export const isTroops = (unit: Unit): unit is Troops => KINDS[unit.type].troops;
export const isCarrier = (unit: Unit): unit is Carrier => !KINDS[unit.type].troops;

/** A function with one body for each kind of unit, or of troops or carrier, so that none can be forgotten. */
export function byKind<U extends { type: UnitType }, Rest extends unknown[], Result>(bodies: {
  [T in U["type"]]: (unit: Extract<U, { type: T }>, ...rest: Rest) => Result;
}): (unit: U, ...rest: Rest) => Result {
  return (unit, ...rest) => bodies[unit.type as U["type"]](unit as never, ...rest);
}
