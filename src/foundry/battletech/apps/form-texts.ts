import type { TextKey } from "../../../rules/core/text";
import type { FormTexts } from "../../apps/edit-form";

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
