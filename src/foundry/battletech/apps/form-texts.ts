import type { TextKey } from "../../../rules/core/text";
import { placeName } from "../../../rules/battletech/anatomy/gauges";
import type { Location } from "../../../rules/battletech/model/gear";
import type { Unit } from "../../../rules/battletech/model/unit";
import { placesOf } from "../../../rules/battletech/units/design";
import { fieldName, withOptions, type FieldView, type FormTexts } from "../../apps/edit-form";
import { say } from "../../base/text";

/** Fields whose options are named under another heading of the language files. */
const HEADINGS: Record<string, string> = {
  splitLocation: "location",
  stabilizersHit: "location",
  breached: "location",
  faults: "fault",
  weapon: "platoonWeapon",
  leftArm: "part",
  rightArm: "part",
};

/** A test checks that every field and option of every schema has its text. */
export const FORM_TEXTS: FormTexts = {
  field: (name) => `field.${name}` as TextKey,
  option: (field, value) => `${HEADINGS[field] ?? field}.${value}` as TextKey,
};

/** Of a unit's form or its gear's, only what that unit has, under the names that it has for it. */
export function fittedTo(unit: Unit, fields: FieldView[]): FieldView[] {
  const nameOf = (place: string): string | false =>
    placesOf(unit).includes(place as Location) && say(placeName(unit, place as Location));
  const isPlace = (name: string): boolean => (HEADINGS[name] ?? name) === "location";
  return fields.map((field) => (isPlace(fieldName(field)) ? withOptions(field, nameOf) : field));
}
