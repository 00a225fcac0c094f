import { type Data } from "../core/utils";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  if (control.type === "checkbox") {
    const { checked } = control as HTMLInputElement;
    return control.hasAttribute("value") ? (checked ? control.value : null) : checked;
  }
  if (control.dataset.dtype === "Boolean") return control.value === "true";
  const numeric = ["number", "range"].includes(control.type) || control.dataset.dtype === "Number";
  return numeric ? (control.value === "" ? null : Number(control.value)) : control.value;
}

/** Every enabled, named control of a form. Duplicate names become arrays. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const values = new Map<string, unknown[]>();
    for (const control of form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled")) {
      if (control.type === "radio" && !(control as HTMLInputElement).checked) continue;
      values.set(control.name, [...(values.get(control.name) ?? []), valueOf(control)]);
    }
    for (const [name, list] of values) this.object[name] = list.length > 1 ? list : list[0];
  }
}
