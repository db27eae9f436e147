import { DERIVED_RULES, DERIVED_SKILLS } from "../../src/rules/derived-skills.ts";
import { standingOf } from "../../src/rules/character.ts";
import { figuresOf } from "../../src/rules/figures.ts";
import { sum } from "../../src/rules/parts.ts";
import { STANDARD_RULES } from "../../src/rules/settings.ts";
import { draftOf } from "../../src/text/draft.ts";
import { planImport } from "../../src/text/plan-import.ts";
import { readSheet } from "../../src/text/read-sheet.ts";
import { ownDefinition } from "../../src/rules/skill.ts";
import language from "../../lang/en.json" with { type: "json" };
import { everySkill } from "../packs/skills.ts";

export const KNOWN = [
  ...DERIVED_SKILLS.map((key) => ({
    name: language.SEP.Derived[key].name,
    definition: ownDefinition(key, { ...DERIVED_RULES[key], category: "derived" }),
  })),
  ...everySkill.map(({ name, definition }) => ({ name, definition })),
];

/** A text taken all the way to a character, with the numbers that its sheet would show. */
export function imported(text: string, { rules = STANDARD_RULES, answers = new Map(), book = {}, ...choices } = {}) {
  const draft = draftOf(readSheet(text, KNOWN), answers);
  const plan = planImport(draft, KNOWN, rules, { included: true, ...choices }, book);
  const standing = standingOf(plan.sheet, rules);
  const { ratings } = figuresOf(standing, standing.scores);
  return {
    ...plan,
    standing,
    queries: draft.queries,
    scores: standing.scores,
    hp: sum(standing.parts.hp),
    sdc: sum(standing.parts.sdc),
    learned: Object.fromEntries([...standing.skills].map(([id, { learned }]) => [id, learned])),
    ratings: Object.fromEntries([...ratings].map(([id, parts]) => [id, sum(parts)])),
  };
}
