import { ATTRIBUTES, type Attribute } from "../rules/attributes.ts";
import { clampLearned, type Standing, standingOf } from "../rules/character.ts";
import { derivedRule } from "../rules/derived-skills.ts";
import { figuresOf } from "../rules/figures.ts";
import { type Vital, VITALS } from "../rules/milestones.ts";
import { recordOf, sum } from "../rules/parts.ts";
import { owedDice } from "../rules/reaching.ts";
import type { RuleSettings } from "../rules/settings.ts";
import type { Sheet, SheetSkill } from "./sheet.ts";
import { ownRating } from "./write-sheet.ts";

/** The numbers that a sheet must come to. */
export interface Totals {
  body: Partial<Record<Attribute | Vital, number>>;
  /** By skill id. A skill has a rating or a learned percent to meet. */
  ratings: Map<string, number>;
  learned: Map<string, number>;
}

/** Skills grant to each other in short chains, so a few passes settle any sheet that can be settled. */
const PASSES = 12;

/** A derived skill's start follows its formula, so what it has beyond that counts as gained. */
function moveTo(sheet: Sheet, standing: Standing, skill: SheetSkill, percent: number): boolean {
  const held = standing.skills.get(skill.id);
  if (!held || held.learned === percent) return false;
  if (!derivedRule(skill.definition.key)) skill.start = percent;
  else sheet.progress[skill.id] = { ...held.progress, gained: percent - held.start };
  return true;
}

function fitBody(sheet: Sheet, rules: RuleSettings, { body }: Totals): void {
  const { parts } = standingOf(sheet, rules);
  const base = (key: Attribute | Vital, now: number): number =>
    body[key] === undefined ? now : Math.max(0, now + body[key] - sum(parts[key]));
  sheet.attributes = recordOf(ATTRIBUTES, (key) => base(key, sheet.attributes[key]));
  sheet.vitals = recordOf(VITALS, (key) => base(key, sheet.vitals[key]));
}

/** What each skill's rating lacks of its total. */
function gaps(sheet: Sheet, standing: Standing, totals: Totals): [SheetSkill, number][] {
  const { ratings } = figuresOf(standing, standing.scores);
  return sheet.skills.flatMap((skill): [SheetSkill, number][] => {
    const total = totals.ratings.get(skill.id);
    return total === undefined ? [] : [[skill, total - ownRating(ratings.get(skill.id))]];
  });
}

/** Works back from totals to what is stored, in place, so that no bonus or milestone is counted twice. */
export function fitTotals(sheet: Sheet, rules: RuleSettings, totals: Totals): void {
  for (let pass = 0, moved = true; moved && pass < PASSES; pass++) {
    fitBody(sheet, rules, totals);
    const standing = standingOf(sheet, rules);
    const moves = [
      ...sheet.skills.map((skill) => [skill, totals.learned.get(skill.id)] as const),
      ...gaps(sheet, standing, totals).map(
        ([skill, gap]) => [skill, clampLearned((standing.skills.get(skill.id)?.learned ?? 0) + gap)] as const,
      ),
    ];
    moved = moves.filter(([skill, to]) => to !== undefined && moveTo(sheet, standing, skill, to)).length > 0;
  }
  fitBody(sheet, rules, totals);
  // No learned percent gives a total that is less than its bonuses.
  for (const [skill, gap] of gaps(sheet, standingOf(sheet, rules), totals)) skill.bonus += gap;
}

/** Records 0 for the dice of the rows that are reached, but for those that `owed` names. */
export function recordZeros(sheet: Sheet, rules: RuleSettings, owed: (id: string, row: string) => boolean): void {
  for (const { skill, row } of owedDice(standingOf(sheet, rules))) {
    const progress = sheet.progress[skill.id] ?? skill.progress;
    if (!owed(skill.id, row.key)) sheet.progress[skill.id] = { ...progress, dice: { ...progress.dice, [row.key]: 0 } };
  }
}
