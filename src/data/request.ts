import { DIFFICULTIES } from "../rules/check.ts";
import { choice, type Field, flag, integer, listOf, type SchemaOf, shape, text } from "./fields.ts";

/** One way of doing a task. */
export interface Approach {
  key: string;
  /** Blank for whichever specialty the character has. */
  specialty: string;
  label: string;
  difficulty: string;
}

export interface Asked {
  uuid: string;
  name: string;
}

/** A GM's call for rolls. Nobody changes it afterwards: each answer is a message of its roller's own. */
export interface RequestCard {
  task: string;
  approaches: Approach[];
  modifier: number;
  blind: boolean;
  asked: Asked[];
  /** Who rolls against them all, and with what. The UUID is blank when nobody does. */
  opponent: Asked & { approach: Approach };
}

function approachField(): Field {
  return shape<Approach>({
    key: text(),
    specialty: text(),
    label: text(),
    difficulty: choice(DIFFICULTIES, "average"),
  });
}

export class RequestData extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  static override defineSchema(): SchemaOf<RequestCard> {
    return {
      task: text(),
      approaches: listOf(approachField()),
      modifier: integer(),
      blind: flag(),
      asked: listOf(shape<Asked>({ uuid: text(), name: text() })),
      opponent: shape({ uuid: text(), name: text(), approach: approachField() }),
    };
  }
}

export function requestCard(message: { system: unknown } | undefined): RequestCard | undefined {
  // The schema above is checked against this shape.
  return message?.system instanceof RequestData ? (message.system._source as RequestCard) : undefined;
}
