import { ArrayField, ObjectField, SchemaField, TypedObjectField } from "./container-fields.ts";
import { strict } from "./faults.ts";
import { DataField } from "./field.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";
import * as utils from "./utils.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "./value-fields.ts";

export { faults, type Fault } from "./faults.ts";
export { _del, _replace } from "./operators.ts";

/** The part of the `foundry` global that needs no browser. Clamps and dropped keys collect in `faults`. */
export const foundryData = {
  abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
  data: strict("foundry.data", {
    fields: strict("foundry.data.fields", {
      ArrayField,
      BooleanField,
      DataField,
      HTMLField,
      NumberField,
      ObjectField,
      SchemaField,
      StringField,
      TypedObjectField,
    }),
    operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }),
  }),
  utils: strict("foundry.utils", {
    debounce: utils.debounce,
    deepClone: utils.deepClone,
    equals: utils.equals,
    escapeHTML: utils.escapeHTML,
    expandObject: utils.expandObject,
    flattenObject: utils.flattenObject,
    getProperty: utils.getProperty,
    isEmpty: utils.isEmpty,
    mergeObject: utils.mergeObject,
    randomID: utils.randomID,
    setProperty: utils.setProperty,
  }),
};
