import type { DataField } from "../../standin/data/field.ts";
import { type DataModels, storedFields } from "./data-models.ts";

function listChoices(given: unknown): string[] {
  const choices: unknown = typeof given === "function" ? given() : given;
  if (Array.isArray(choices)) return choices.map(String);
  return typeof choices === "object" && choices !== null ? Object.keys(choices) : [];
}

/** One line on what a field may hold. */
function describe(field: DataField): string {
  const { integer, positive, min, max, step, blank, choices, initial, validate, validateKey } = field.options;
  const allowed = listChoices(choices);
  const facts = [
    integer ? "integer" : field.constructor.name.replace(/Field$/, "").toLowerCase(),
    !field.required && "optional",
    field.nullable && "nullable",
    positive && "positive",
    min !== undefined && `min ${min}`,
    max !== undefined && `max ${max}`,
    step !== undefined && `step ${step}`,
    blank === false && "not blank",
    blank === true && allowed.length > 0 && "blank",
    allowed.length > 0 && `one of ${allowed.join("|")}`,
    (validate ?? validateKey) !== undefined && "validated",
    initial !== undefined && initial !== "" && typeof initial !== "function" && `initial ${JSON.stringify(initial)}`,
  ];
  return facts.filter(Boolean).join(", ");
}

/**
 * The text of template.json. Each type has its starting data, in Foundry's old format. Maps and arrays start empty,
 * so `fields` then gives every stored path, their elements' included, and what it may hold.
 */
export function renderTemplate(models: DataModels): string {
  const template: Record<string, unknown> = {};
  const fields: Record<string, Record<string, string>> = {};
  for (const [documentName, types] of Object.entries(models)) {
    const starts: Record<string, unknown> = {};
    for (const [type, model] of Object.entries(types)) {
      starts[type] = model.cleanData({});
      const lines = storedFields(model.schema).map(([path, field]) => [path, describe(field)] as const);
      fields[`${documentName}.${type}`] = Object.fromEntries(lines);
    }
    template[documentName] = { types: Object.keys(types), ...starts };
  }
  return `${JSON.stringify({ ...template, fields }, null, 2)}\n`;
}
