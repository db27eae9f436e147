import { type Scale, SCALES } from "../../rules/fight/arms.ts";
import type { Rider } from "../../rules/fight/attacks.ts";
import type { Defence } from "../../rules/fight/exchange.ts";
import type { Part } from "../../rules/parts.ts";
import { type CheckCard, CheckData, partsField } from "../cards.ts";
import { choice, flag, integer, listOf, type SchemaOf, shape, text } from "../fields.ts";

/** Someone in an exchange. The name is kept for when the actor is gone. */
export interface Party {
  uuid: string;
  name: string;
}

export interface Damage {
  formula: string;
  rolled: number;
  bonus: Part[];
  factor: number;
  scale: Scale;
}

export interface StrikeCard extends CheckCard {
  /** The machine, if the roller is its pilot. */
  attacker: Party;
  target: Party;
  /** The id of a mecha's location. */
  location: string;
  mode: string;
  /** The item's id. */
  weapon: string;
  /** The combat and round, for the rate of fire. */
  round: string;
  /** A special move's key, or blank. */
  move: string;
  riders: Rider[];
  critical: boolean;
  damage: Damage;
}

export interface DefenceCard extends CheckCard {
  /** The id of the strike's card. */
  strike: string;
  defender: Party;
  defence: Defence;
  /** How many answers its roller had seen, so that their order does not depend on anybody's clock. */
  order: number;
}

const party = (): ReturnType<typeof shape> => shape<Party>({ uuid: text(), name: text() });

export class StrikeData extends CheckData {
  static override defineSchema(): SchemaOf<StrikeCard> {
    return {
      ...super.defineSchema(),
      attacker: party(),
      target: party(),
      location: text(),
      mode: text(),
      weapon: text(),
      round: text(),
      move: text(),
      riders: listOf(shape<Rider>({ move: text(), from: integer() })),
      critical: flag(),
      damage: shape<Damage>({
        formula: text(),
        rolled: integer(),
        bonus: partsField(),
        factor: integer(1),
        scale: choice(SCALES),
      }),
    };
  }
}

export class DefenceData extends CheckData {
  static override defineSchema(): SchemaOf<DefenceCard> {
    return { ...super.defineSchema(), strike: text(), defender: party(), defence: text(), order: integer() };
  }
}

// The schemas above are checked against these shapes.

export function strikeCard(message: { system: unknown } | undefined): StrikeCard | undefined {
  return message?.system instanceof StrikeData ? (message.system.card as StrikeCard) : undefined;
}

export function defenceCard(message: { system: unknown } | undefined): DefenceCard | undefined {
  return message?.system instanceof DefenceData ? (message.system.card as DefenceCard) : undefined;
}
