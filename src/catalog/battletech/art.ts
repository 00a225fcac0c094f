import { byKind, KINDS } from "../../rules/battletech/kinds";
import type { GearSource, UnitSource } from "../../rules/battletech/model/unit";
import { prototypeTokenOf } from "../tokens";

const ASSETS = "systems/combined-arms/assets";

/** `Omit` that keeps the members of a union apart. */
export type Without<T, K extends string> = T extends unknown ? Omit<T, K> : never;

export function gearImage(gear: Without<GearSource, "img" | "_id" | "name">): string {
  return `${ASSETS}/gear/${gear.type === "weapon" && gear.system.kind === "missile" ? "missile" : gear.type}.svg`;
}

const silhouette = byKind<Without<UnitSource, "img" | "items" | "name">, [], string>({
  point: () => "point",
  infantry: () => "infantry",
  mech: ({ system }) => (system.quad ? "quad" : "mech"),
  vehicle: ({ system: { motion } }) => (motion === "hover" || motion === "vtol" ? motion : "vehicle"),
});

export function unitImage(unit: Without<UnitSource, "img" | "items" | "name">): string {
  return `${ASSETS}/units/${silhouette(unit)}.svg`;
}

/** Troops have no facing, so they are drawn upright. */
export function unitToken({ name, img, type }: Pick<UnitSource, "name" | "img" | "type">, linked = true): object {
  return prototypeTokenOf(name, img, { upright: KINDS[type].troops, linked });
}
