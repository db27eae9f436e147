import { type AnyActor, personOf } from "../../actions/people.ts";
import { knownSkills, sheetOf } from "../../actions/text/export.ts";
import { catalogue } from "../../data/catalogue.ts";
import { say } from "../../host/language.ts";
import { ATTRIBUTES, luck, resistance, RESISTANCES, running } from "../../rules/attributes.ts";
import { footStance, mechaStances, type Stance, weaponStances } from "../../rules/combat.ts";
import { footingOf } from "../../rules/conditions.ts";
import { NO_STYLE } from "../../rules/derived-skills.ts";
import { figuresOf } from "../../rules/figures.ts";
import { hasLevels } from "../../rules/levels/kinds.ts";
import { levelOf } from "../../rules/levels/record.ts";
import { VITALS } from "../../rules/milestones.ts";
import { sum } from "../../rules/parts.ts";
import { CATEGORIES } from "../../rules/skill.ts";
import { armDetails } from "../../text/arms.ts";
import { unescaped } from "../../text/escapes.ts";
import { signed } from "../../text/numbers.ts";
import { ownRating } from "../../text/write-sheet.ts";
import { giftName, plain, rowText } from "../words.ts";

const COUNTS = ["actions", "rateOfFire", "range"];

function stanceView({ figures, moves }: Stance, title: string): object {
  const names = catalogue();
  const numbers = Object.entries(figures).flatMap(([gift, parts]) => {
    const value = parts && (COUNTS.includes(gift) ? plain : signed)(sum(parts));
    return value ? `${giftName(gift)} ${gift === "range" ? say("SEP.Combat.metres", { value }) : value}` : [];
  });
  return { title, text: [...numbers, ...moves.map((move) => rowText(move, names))].join(" · ") };
}

/** A character for paper, with its lasting numbers: an effect or a condition would be over before the ink is dry. */
export function printView(actor: AnyActor): object {
  const { profile, pending, untrained, current, gear, arms, notes } = sheetOf(actor);
  const { standing, stored } = personOf(actor);
  const byLevel = hasLevels(standing.rules);
  const { scores, parts } = standing;
  const figures = figuresOf(standing, scores);
  const fighter = { standing, scores, own: figures.combat, footing: footingOf(standing, new Set()) };
  const { occupation, age, education, career } = profile;
  const skills = [...standing.skills.values()]
    .filter(({ id, learned }) => id !== NO_STYLE || learned > 0 || pending[id])
    .map(({ id, label, definition }) => ({ id, label, definition, rating: `${ownRating(figures.ratings.get(id))}%` }));
  const rows = [...skills, ...untrained.map((skill) => ({ ...skill, rating: "—" }))]
    .map((row) => ({ ...row, sep: (byLevel ? standing.skills.get(row.id)?.level : pending[row.id]) ?? "" }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const level = byLevel && say("SEP.Import.level", { level: levelOf(stored) });
  const summary = [occupation || career.occ, level, age !== null && say("SEP.Sheet.aged", { age }), education];
  return {
    name: profile.name,
    lang: game.i18n.lang,
    summary: summary.filter(Boolean).join(" · "),
    attributes: ATTRIBUTES.map((key) => ({ name: giftName(key), value: scores[key] })),
    vitals: VITALS.map((key) => ({ name: giftName(key), value: current[key], max: sum(parts[key]) })),
    derived: [
      `${say("SEP.Luck.name")} ${luck(scores)}`,
      `${say("SEP.Running.name")} ${say("SEP.Running.value", running(scores.spd))}`,
      ...RESISTANCES.map((which) => `${say(`SEP.Resistance.${which}`)} ${resistance(which, scores)}%`),
    ].join(" · "),
    groups: CATEGORIES.map((category) => ({
      title: say(`SEP.Category.${category}`),
      rows: rows.filter(({ definition }) => definition.category === category),
    })).filter((group) => group.rows.length > 0),
    stances: [
      stanceView(footStance(fighter), say("SEP.Export.onFoot")),
      ...[...weaponStances(fighter), ...mechaStances(fighter)].map((each) => stanceView(each, each.skill?.label ?? "")),
    ],
    boxes: say(byLevel ? "SEP.Export.levelBoxes" : "SEP.Export.boxes"),
    arms: arms.map((arm) => ({ name: arm.name, details: unescaped(armDetails(arm, knownSkills())) })),
    gear,
    notes,
  };
}
