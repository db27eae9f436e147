import type { CharacterData } from "../../data/character.ts";
import { say } from "../../host/language.ts";
import { type Standing, standingOf } from "../../rules/character.ts";
import { type LevelPlan, planLevel, type Problem, type Purchase } from "../../rules/levels/level-up.ts";
import type { RuleSettings } from "../../rules/settings.ts";
import { requireSkill } from "../lookup.ts";
import { asTaught } from "../skills.ts";

export interface Order {
  /** A skill's key or name. */
  skill: string;
  specialty?: string;
  /** The id of the style that it upgrades. */
  replaces?: string;
}

/** A player's choices for one level, as plain data. */
export interface LevelOrder {
  /** The level that they were made for, so that they are never applied twice. */
  level: number;
  buy?: Order[];
  buyBack?: string[];
  raise?: Record<string, number>;
}

export function standingUnder(person: CharacterData, rules: RuleSettings): Standing {
  return rules === person.standing.rules ? person.standing : standingOf(person.character, rules);
}

/** The catalogue must be loaded. */
export function planFor(person: CharacterData, order: LevelOrder, rules: RuleSettings): LevelPlan {
  const { buy = [], buyBack = [], raise = {} } = order;
  const purchases = buy.map(({ skill, specialty, replaces = "" }, index): Purchase => {
    const taught = asTaught(person, requireSkill(person, skill, specialty), rules);
    const old = person.standing.skills.get(replaces);
    // An upgrade goes back to level 1, not to knowing nothing.
    const start = Math.max(taught.start, old?.start ?? 0);
    return { skill: { ...taught, start, order: taught.order + index, occSkill: old?.occSkill }, replaces };
  });
  return planLevel(person.character, standingUnder(person, rules), { buy: purchases, buyBack, raise });
}

export function problemText({ kind, skill = "", number = 0 }: Problem): string {
  return say(`SEP.Levels.problem.${kind}`, { skill, number });
}
