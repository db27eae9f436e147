import type { CheckCard } from "../../data/cards.ts";
import type { Attempt } from "../../rules/attempt.ts";
import { barOf, UNTOUCHED } from "../roll.ts";
import type { ChosenTerms, RollOptions } from "../roll-terms.ts";
import type { Earner, Side } from "./sides.ts";

export type ContestOptions = Pick<RollOptions, "modifier" | "messageMode" | "typed">;

/** A strike or a defence before its die. The dialog shows it, and the roll is made from it. */
export interface Plan {
  side: Side;
  earner: Earner;
  label: string;
  attempt: Attempt;
  terms: Pick<ChosenTerms, "modifier" | "messageMode" | "typed">;
}

/** The part of a fight's card that is a roll like any other. */
export function rollCardOf(
  { side, earner, label, attempt, terms }: Plan,
  faces: number[],
  opposed: boolean,
): CheckCard {
  const { person } = side;
  const { check, rating, percent, bonus } = attempt;
  return {
    actor: person.parent.uuid,
    label,
    skill: earner.subject?.id ?? "",
    mirror: earner.mirror,
    check,
    stakes: { rating, nearMiss: 0, bar: barOf(person, earner.subject, terms), opposed },
    faces,
    percent,
    bonus,
    typed: terms.typed.length > 0,
    ...UNTOUCHED,
    meditation: { rest: 0, die: "" },
  };
}
