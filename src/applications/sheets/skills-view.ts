import { findSkill, type Found, skillSubject, unlearned, withSpecialty } from "../../actions/lookup.ts";
import { waitingDie } from "../../actions/meditation.ts";
import { lacksBookBase } from "../../actions/roll-terms.ts";
import { catalogue, listedSkills, skillName } from "../../data/catalogue.ts";
import type { CharacterData } from "../../data/character.ts";
import type { SkillData } from "../../data/skill.ts";
import { listOf, say } from "../../host/language.ts";
import { attemptOf, plainTerms, ratingOf, type Roller } from "../../rules/attempt.ts";
import type { SkillStanding } from "../../rules/character.ts";
import { bonusOf, DIFFICULTIES, targetOf } from "../../rules/check.ts";
import { INNATE_SKILLS } from "../../rules/derived-skills.ts";
import { grow, sepToReach } from "../../rules/growth.ts";
import { isNoStyle } from "../../rules/hand-to-hand.ts";
import { pilotSkillFor } from "../../rules/mecha.ts";
import { diceFormula } from "../../rules/milestones.ts";
import { matchesSearch, matchName, searchText } from "../../rules/names.ts";
import { missingPrerequisites } from "../../rules/prerequisites.ts";
import { learnedFor, nextMilestone, owedDice } from "../../rules/reaching.ts";
import { CATEGORIES, MAX_LEARNED } from "../../rules/skill.ts";
import { signed } from "../../text/numbers.ts";
import { levelRow } from "../levels/skill-row.ts";
import { difficultyName, giftName, type Names, plain, rowText, workings } from "../words.ts";
import { type Explanations, sumOf } from "./explanations.ts";

interface Tally {
  person: CharacterData;
  pending: Map<string, number>;
  names: Names;
}

/** What every row of one drawing shares. */
interface Drawing extends Tally {
  roller: Roller;
  explanations: Explanations;
}

function drawing(person: CharacterData, explanations: Explanations): Drawing {
  return { person, roller: person.roller, pending: person.pending(), names: catalogue(), explanations };
}

/** The numbers of a row, whether the skill is held or not. */
function rollView({ person, roller, explanations }: Drawing, found: Found): object {
  const subject = skillSubject(person, found);
  const terms = plainTerms(subject);
  const { check, rating, percent, bonus } = attemptOf(roller, subject, terms);
  const { definition } = found.skill;
  const newest = roller.standing.styles.newest?.id === found.id;
  const rolls = !isNoStyle(found.skill) && (definition.role !== "style" || newest || !found.held);
  const known = !lacksBookBase(person, subject);
  const targets = DIFFICULTIES.map((difficulty) => {
    const at = { ...check, difficulty };
    // On a d20 the face to meet serves a player with real dice as the percent target does.
    const text =
      check.method === "d20"
        ? `${Math.min(20, Math.max(check.edition === "2010" ? 2 : 1, targetOf(at) - bonusOf(at)))}+`
        : plain(targetOf(at));
    const name = say("SEP.Skill.rollAt", { skill: found.label, difficulty: difficultyName(difficulty), target: text });
    return { difficulty, text, name };
  });
  const own = roller.figures.ratings.get(found.id) ?? [];
  return {
    id: found.id,
    label: found.label,
    attribute: giftName(definition.attribute),
    rolls,
    rating: known ? `${plain(rolls ? rating : (person.ratings[found.id] ?? 0))}%` : "?",
    bonus: rolls && known && check.method === "d20" ? signed(bonusOf(check)) : "",
    targets: rolls && known ? targets : [],
    explain: explanations.add(`rating-${found.id}`, () => {
      if (!known) return { note: say("SEP.Refusal.noBookBase", { skill: found.label }) };
      const parts = rolls ? ratingOf(roller, subject, terms.complex) : own;
      const plainRoll = check.method === "percentile" && percent.length === parts.length;
      return !rolls || plainRoll
        ? sumOf(say("SEP.Skill.rating"), parts)
        : { workings: workings(check, percent, bonus) };
    }),
  };
}

function nextText({ person, pending, names }: Tally, skill: SkillStanding): string {
  const { styles, rules } = person.standing;
  const rows = nextMilestone(skill);
  const at = rows[0]?.at;
  if (at === undefined || (skill.definition.role === "style" && skill !== styles.newest)) return "";
  const gives = rows.map((row) => rowText(row, names)).join(", ");
  const goal = learnedFor(skill, at);
  if (!person.stored.earnsSep || goal > MAX_LEARNED) return say("SEP.Skill.next", { at, gives });
  const away = sepToReach(skill.learned, goal, skill.progress.fraction, rules) - (pending.get(skill.id) ?? 0);
  return say(away > 0 ? "SEP.Skill.nextAway" : "SEP.Skill.nextDue", { at, gives, away });
}

function warnings({ person, names }: Drawing, skill: SkillStanding): string[] {
  const { standing, character } = person;
  const { edition } = standing.rules;
  const missing = missingPrerequisites(skill.definition, standing).map((key) => skillName(key, names));
  const alone = skill.definition.role === "mechaCombat" && !pilotSkillFor(character.skills, skill);
  return [
    ...(missing.length > 0 ? [say("SEP.Skill.lacks", { skills: listOf(missing) })] : []),
    ...(skill.definition.editions[edition].listed ? [] : [say("SEP.Skill.unlisted", { edition })]),
    ...(alone ? [say("SEP.Skill.noPilot")] : []),
  ];
}

function styleTag({ standing: { styles } }: CharacterData, skill: SkillStanding): string {
  if (skill.definition.role !== "style") return "";
  if (skill === styles.inForce) return say("SEP.Skill.inForce");
  return say(skill === styles.newest ? "SEP.Skill.learning" : "SEP.Skill.former");
}

interface SepView {
  id: string;
  pending: string;
  gain: string;
  next: string;
}

function sepView(all: Tally, skill: SkillStanding): SepView {
  const { id, learned, progress } = skill;
  const pending = all.pending.get(id) ?? 0;
  const gain = grow(learned, pending, progress.fraction, all.person.standing.rules).to - learned;
  return {
    id,
    pending: pending ? plain(pending) : "",
    gain: gain > 0 ? `${signed(gain)}%` : "",
    next: nextText(all, skill),
  };
}

export function totalSep(pending: ReadonlyMap<string, number>): number {
  return [...pending.values()].reduce((total, points) => total + Math.max(0, points), 0);
}

/** The cells that follow pending SEP, for those of these skills that are held. */
export function sepViews(person: CharacterData, ids: readonly string[]): { rows: SepView[]; total: number } {
  const all = { person, pending: person.pending(), names: catalogue() };
  const skills = ids.flatMap((id) => person.standing.skills.get(id) ?? []);
  return { rows: skills.map((skill) => sepView(all, skill)), total: totalSep(all.pending) };
}

function heldView(all: Drawing, skill: SkillStanding, item: SkillData | undefined): object {
  const { id, label, specialty, learned } = skill;
  return {
    ...rollView(all, { id, label, specialty, skill, held: true }),
    itemId: item?.parent.id,
    learned,
    search: searchText(skill, specialty),
    ...sepView(all, skill),
    warnings: warnings(all, skill),
    tag: item?.professional ? say("SEP.Skill.professional") : styleTag(all.person, skill),
    removable: !INNATE_SKILLS.includes(skill.definition.key),
    ...levelRow(all.person.standing, skill, all.names),
  };
}

/** Skills that have SEP waiting but are not held. */
function triedViews(all: Drawing): object[] {
  return [...all.pending].flatMap(([id, points]) => {
    const skill = points === 0 || all.person.standing.skills.has(id) ? undefined : unlearned(all.person, id);
    if (!skill) return [];
    const view = rollView(all, { ...skill, skill, held: false });
    return [{ ...view, search: searchText(skill, skill.specialty), pending: plain(points) }];
  });
}

export function skillsView(person: CharacterData, explanations: Explanations): object {
  const all = drawing(person, explanations);
  const { skills, styles, rules } = person.standing;
  const items = new Map(person.skills.map((skill) => [skill.skillId, skill]));
  // Hand to Hand: None has nothing to show once a style has replaced it, unless it grew first.
  const shown = [...skills.values()]
    .filter((skill) => !isNoStyle(skill) || skill === styles.newest || skill.learned > 0)
    .sort((a, b) => a.label.localeCompare(b.label));
  // An NPC is looked up for what sets it apart.
  const order = `${person.parent.type}` === "npc" ? [...CATEGORIES.slice(1), CATEGORIES[0]] : CATEGORIES;
  const groups = order.map((category) => ({
    name: say(`SEP.Category.${category}`),
    rows: shown
      .filter(({ definition }) => definition.category === category)
      .map((skill) => heldView(all, skill, items.get(skill.id))),
  }));
  const die = waitingDie(person, { kind: "skill" });
  return {
    groups: [...groups, { name: say("SEP.Skill.tried"), rows: triedViews(all) }].filter(({ rows }) => rows.length > 0),
    d20: rules.dice === "d20",
    totalSep: totalSep(all.pending),
    owedDice: owedDice(person.standing).length,
    meditationDie: die ? diceFormula(die) : "",
  };
}

/** The catalogue's skills that a search finds and the character lacks. */
export function untrainedView(person: CharacterData, explanations: Explanations, typed: string): object[] {
  const all = drawing(person, explanations);
  const listed = listedSkills();
  const named = matchName(listed, typed).filter(({ specialty }) => specialty);
  const searched = listed
    .filter((skill) => matchesSearch(searchText(skill), typed))
    .map((skill) => ({ skill, specialty: "" }));
  return (searched.length > 0 ? searched : named)
    .map(({ skill, specialty }) => withSpecialty(person, skill, specialty.slice(0, 100)))
    .filter(({ id, held }) => !held && !all.pending.get(id))
    .map((found) => ({ ...rollView(all, found), specialty: found.specialty }));
}

/** The skill of a row: held, tried before, or found by the search. */
export function skillOfRow(person: CharacterData, id: string, specialty: string): Found | undefined {
  if (person.standing.skills.has(id)) return findSkill(person, id);
  const skill = unlearned(person, id);
  return skill && withSpecialty(person, skill, specialty || skill.specialty);
}
