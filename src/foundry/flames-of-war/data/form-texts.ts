import type { TextKey } from "../../../rules/core/text";
import type { FormTexts } from "../../apps/edit-form";

/** Options are named under their field's name, unless the form gives another heading of the language files. */
function textsOf(headings: Record<string, string>, names: Record<string, string> = {}): FormTexts {
  return {
    field: (name) => `fow.field.${names[name] ?? name}` as TextKey,
    option: (field, value) => `${headings[field] ?? `fow.${field}`}.${value}` as TextKey,
  };
}

/** A test checks that every field and option of every schema has its text. */
export const FORM_TEXTS = {
  unit: textsOf({ traits: "fow.trait" }),
  terrain: textsOf({ kind: "fow.terrain", side: "side" }, { side: "goal" }),
};

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

/** For the `options` partial. Null is chosen by an option whose value is blank. */
export function optionViews(choices: [value: string, label: string][], current: string | boolean | null): Option[] {
  return choices.map(([value, label]) => ({ value, label, selected: value === String(current ?? "") }));
}
