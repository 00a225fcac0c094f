import type { GearSource, UnitSource } from "../../rules/battletech/model/unit";

const ASSETS = "systems/combined-arms/assets";

/** `Omit` that keeps the members of a union apart. */
export type Without<T, K extends string> = T extends unknown ? Omit<T, K> : never;

export function gearImage(gear: Without<GearSource, "img" | "_id" | "name">): string {
  return `${ASSETS}/gear/${gear.type === "weapon" && gear.system.kind === "missile" ? "missile" : gear.type}.svg`;
}

function silhouette({ type, system }: Without<UnitSource, "img" | "items" | "name">): string {
  if (type === "mech" && system.quad) return "quad";
  if (type === "vehicle" && (system.motion === "hover" || system.motion === "vtol")) return system.motion;
  return type;
}

export function unitImage(unit: Without<UnitSource, "img" | "items" | "name">): string {
  return `${ASSETS}/units/${silhouette(unit)}.svg`;
}
