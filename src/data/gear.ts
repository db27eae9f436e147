import { count, richText, type SchemaOf } from "./fields.ts";

export class GearData extends foundry.abstract.TypeDataModel<Record<never, never>, Item.Implementation> {
  declare quantity: number;
  declare description: string;

  static override defineSchema(): SchemaOf<Pick<GearData, "quantity" | "description">> {
    return { quantity: count(1), description: richText() };
  }
}
