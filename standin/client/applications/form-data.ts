import type { Data } from "../../data/operators.ts";

function read(input: HTMLInputElement): unknown {
  const { dtype } = input.dataset;
  if (input.type === "checkbox") {
    if (!input.hasAttribute("value") || dtype === "Boolean") return input.checked;
    if (!input.checked) return null;
  }
  if (input.type === "select-multiple") {
    return [...input.querySelectorAll("option")].filter(({ selected }) => selected).map(({ value }) => value);
  }
  if (dtype === "Number" || (!dtype && ["number", "range"].includes(input.type))) {
    return input.value === "" ? null : Number(input.value);
  }
  return dtype === "Boolean" ? input.value === "true" : input.value;
}

/** Every named, enabled control of a form, cast and keyed by its flat name. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea, prose-mirror)[name]");
    const groups = new Map<string, HTMLInputElement[]>();
    for (const control of controls) {
      const name = control.getAttribute("name");
      if (name && !control.matches(":disabled, [disabled]")) groups.set(name, [...(groups.get(name) ?? []), control]);
    }
    for (const [name, inputs] of groups) {
      const radios = inputs.every(({ type }) => type === "radio");
      const values = inputs.filter(({ checked }) => !radios || checked).map(read);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
  }
}
