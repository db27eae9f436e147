import type { Remark, RollLine } from "../rules/creation/review.ts";
import { flag, integer, integerOrNull, listOf, type SchemaOf, shape, text } from "./fields.ts";

export interface CreationCard {
  name: string;
  programs: string[];
  rolls: RollLine[];
  handiwork: Remark[];
  warnings: Remark[];
}

export class CreationData extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  static override defineSchema(): SchemaOf<CreationCard> {
    const remarks = (): ReturnType<typeof listOf> =>
      listOf(shape<Remark>({ kind: text(), of: text(), detail: text() }));
    const roll = shape<RollLine>({
      kind: text(),
      of: text(),
      at: integer(),
      gives: text(),
      formula: text(),
      faces: listOf(integer()),
      rolled: integerOrNull(),
      typed: integerOrNull(),
      used: flag(),
    });
    return { name: text(), programs: listOf(text()), rolls: listOf(roll), handiwork: remarks(), warnings: remarks() };
  }

  get card(): CreationCard {
    // The schema above is checked against this shape.
    return this._source as CreationCard;
  }
}

export function creationCard(message: { system: unknown }): CreationCard | undefined {
  return message.system instanceof CreationData ? message.system.card : undefined;
}
