import path from "node:path";
import { pathToFileURL } from "node:url";
import { ArrayField, SchemaField, TypedObjectField } from "../../standin/data/container-fields.ts";
import type { DataField } from "../../standin/data/field.ts";
import { foundryData } from "../../standin/data/index.ts";
import type { DataModel } from "../../standin/data/model.ts";
import { ROOT } from "../paths.ts";

/** The models by document name and type. */
export type DataModels = Record<string, Record<string, typeof DataModel>>;

/** The system's data models, built on the stand-in's fields. */
export async function loadDataModels(): Promise<DataModels> {
  Object.assign(globalThis, { foundry: foundryData });
  // A computed path, so that checking the tools' types does not pull in Foundry's.
  const file = pathToFileURL(path.join(ROOT, "src/data/index.ts")).href;
  const loaded: { DATA_MODELS: DataModels } = await import(file);
  return loaded.DATA_MODELS;
}

/** Every stored field under a field, by path. `*` stands for any key or index, as it does in system.json. */
export function storedFields(parent: DataField, prefix = ""): [string, DataField][] {
  let children: [string, DataField][] = [];
  if (parent instanceof SchemaField) children = parent.entries();
  if (parent instanceof ArrayField || parent instanceof TypedObjectField) children = [["*", parent.element]];
  return children
    .filter(([, field]) => field.persisted)
    .flatMap(([name, field]): [string, DataField][] => [
      [prefix + name, field],
      ...storedFields(field, `${prefix}${name}.`),
    ]);
}
