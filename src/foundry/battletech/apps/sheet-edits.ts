// Controls of a sheet that show what is left, while the state stores what is lost.
import { oneTo } from "../../../rules/core/numbers";
import { maxStructure } from "../../../rules/battletech/anatomy/mech";
import { trooperPoints } from "../../../rules/battletech/anatomy/troopers";
import { vehicleStructure } from "../../../rules/battletech/anatomy/vehicle";
import { byKind, isCarrier } from "../../../rules/battletech/kinds";
import type { MechLocation, VehicleLocation } from "../../../rules/battletech/model/gear";
import type { Carrier, Unit } from "../../../rules/battletech/model/unit";
import { isChecked, type Control } from "../../apps/controls";
import { numberIn } from "../../apps/edit-form";

/** Clicking a whole pip marks it and all after it. Clicking a marked one restores it and all before it. */
export function clickPip(unit: Unit, trooper: number, pip: number): object | null {
  const leftAfter = (left: number): number => (pip <= left ? pip - 1 : pip);
  if (unit.type === "infantry")
    return { troopersLost: unit.troopers - leftAfter(unit.troopers - unit.state.troopersLost) };
  if (unit.type !== "point") return null;
  // Troopers beyond its present number keep their entries, so that raising it again does not bring them back.
  const damage = oneTo(Math.max(unit.troopers, unit.state.damage.length)).map((row) => unit.state.damage[row - 1] ?? 0);
  return { damage: damage.with(trooper - 1, unit.armor + 1 - leftAfter(trooperPoints(unit, trooper))) };
}

function withShotsSpent(unit: Unit, item: string, shots: number): object {
  return {
    spent: [...unit.state.spent.filter((entry) => entry.item !== item), ...(shots > 0 ? [{ item, shots }] : [])],
  };
}

const fullStructure = byKind<Carrier, [place: string], number>({
  mech: (mech, place) => maxStructure(mech, place as MechLocation),
  vehicle: vehicleStructure,
});

/** The part of the state that a control named `<kind>:<what>` changes, or null if its value is not acceptable. */
export function stateEdit(unit: Unit, field: string, control: Control): object | null {
  const [kind = "", ...rest] = field.split(":");
  const what = rest.join(":");
  const toggled = (list: string[]): string[] => [
    ...list.filter((id) => id !== what),
    ...(isChecked(control) ? [what] : []),
  ];
  if (kind === "lost" || kind === "jammed") return { [kind]: toggled(unit.state[kind]) };
  if (kind === "slot" && unit.type === "mech") return { slotsHit: toggled(unit.state.slotsHit) };
  if (kind === "fired") return withShotsSpent(unit, what, Number(isChecked(control)));
  const left = numberIn(control);
  if (left === undefined) return null;
  const gear = unit.gear.find(({ id }) => id === what);
  if (gear?.type === "ammo") return withShotsSpent(unit, what, gear.shots - left);
  if (!isCarrier(unit)) return null;
  if (kind === "armor")
    return { armorLost: { [what]: (unit.armor as Record<VehicleLocation, number>)[what as VehicleLocation] - left } };
  return { structureLost: { [what]: fullStructure(unit, what) - left } };
}
