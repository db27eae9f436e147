import { type Check, METHODS } from "../rules/check.ts";
import type { Part } from "../rules/parts.ts";
import type { MilestoneReport } from "../rules/reaching.ts";
import type { Stakes } from "../rules/sep.ts";
import { RULE_CHOICES } from "../rules/settings.ts";
import * as field from "./fields.ts";

const { choice, decimal, flag, integer, integerOrNull, listOf, shape, text, textOrNull } = field;

export interface CheckCard {
  /** The roller's UUID. */
  actor: string;
  label: string;
  /** The id of the skill that earns, and of the mecha skill that earns with it. */
  skill: string;
  mirror: string;
  check: Check;
  stakes: Stakes;
  /** The die, and the second one if it was needed. */
  faces: number[];
  percent: Part[];
  bonus: Part[];
  typed: boolean;
  voided: boolean;
  /** The difficulty it was rolled at, once the GM has changed it. */
  rolledAs: string;
  /** The period that it was rolled in, while its ledger entry is still unsaved. */
  unsavedIn: string;
  /** What a successful meditation gives: minutes of rest, or a die for the next roll. */
  meditation: { rest: number; die: string };
}

export function partsField(): field.Field {
  return listOf(shape<Part>({ kind: text(), amount: decimal(), of: text() }));
}

export class CardData<Stored> extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  get card(): Stored {
    // Each subclass checks its schema against this shape.
    return this._source as Stored;
  }
}

export class CheckData extends CardData<CheckCard> {
  static override defineSchema(): field.SchemaOf<CheckCard> {
    return {
      actor: text(),
      label: text(),
      skill: text(),
      mirror: text(),
      check: shape<Check>({
        method: choice(METHODS),
        edition: choice(RULE_CHOICES.edition),
        base: decimal(),
        difficulty: text("average"),
        modifier: integer(),
        dramatic: flag(),
        against: integer(),
        needsTwenty: flag(),
      }),
      stakes: shape<Stakes>({ rating: integer(), nearMiss: integer(), bar: textOrNull(), opposed: flag() }),
      faces: listOf(integer()),
      percent: partsField(),
      bonus: partsField(),
      typed: flag(),
      voided: flag(),
      rolledAs: text(),
      unsavedIn: text(),
      meditation: shape({ rest: integer(), die: text() }),
    };
  }
}

export interface GrowthRow {
  label: string;
  sep: number;
  from: number;
  to: number;
  learned: boolean;
}

export interface GrowthReport {
  actor: string;
  name: string;
  /** Shown only to those who may look at the actor. */
  secret: boolean;
  rows: GrowthRow[];
  milestones: MilestoneReport[];
}

const GROWTH_KINDS = ["reconcile", "undo", "milestones", "level", "levelUndone"] as const;

export interface GrowthCard {
  kind: (typeof GROWTH_KINDS)[number];
  /** The id of the reconcile that it tells of. */
  reconcile: string;
  reports: GrowthReport[];
}

export class GrowthData extends CardData<GrowthCard> {
  static override defineSchema(): field.SchemaOf<GrowthCard> {
    const row = shape<GrowthRow>({ label: text(), sep: integer(), from: integer(), to: integer(), learned: flag() });
    const milestone = shape<MilestoneReport>({
      skill: text(),
      at: integer(),
      gives: text(),
      amount: text(),
      detail: text(),
      when: text(),
      rolled: integerOrNull(),
    });
    const report = { actor: text(), name: text(), secret: flag(), rows: listOf(row), milestones: listOf(milestone) };
    return { kind: choice(GROWTH_KINDS), reconcile: text(), reports: listOf(shape<GrowthReport>(report)) };
  }
}

export function checkCard(message: { system: unknown } | undefined): CheckCard | undefined {
  return message?.system instanceof CheckData ? message.system.card : undefined;
}

export function growthCard(message: { system: unknown } | undefined): GrowthCard | undefined {
  return message?.system instanceof GrowthData ? message.system.card : undefined;
}
