import { say } from "../../host/language.ts";
import type { SkillStanding, Standing } from "../../rules/character.ts";
import { isNoStyle } from "../../rules/hand-to-hand.ts";
import { levelFor } from "../../rules/levels/reading.ts";
import { nextMilestone } from "../../rules/reaching.ts";
import { type Names, rowText } from "../words.ts";

/** A skill's next milestone, by the level that reaches it. */
export function nextAtLevel(skill: SkillStanding, names: Names): string | undefined {
  const rows = nextMilestone(skill);
  const gives = rows.map((row) => rowText(row, names)).join(", ");
  // Hand to Hand: None is told by the character's level, which it trails by one.
  return rows[0] && say("SEP.Levels.next", { level: levelFor(rows[0].at) + Number(isNoStyle(skill)), gives });
}

/** What a row of the Skills tab shows in place of SEP. */
export function levelRow({ styles }: Standing, skill: SkillStanding, names: Names): object {
  const { level, lapsed, definition } = skill;
  if (level === undefined) return {};
  const grows = !lapsed && (!isNoStyle(skill) || skill === styles.inForce);
  const tag = lapsed ?? (definition.role === "style" && skill !== styles.inForce && "otherStyle");
  return {
    level: isNoStyle(skill) ? 0 : level,
    next: grows && nextAtLevel(skill, names),
    ...(tag && { tag: say(`SEP.Levels.tag.${tag}`) }),
  };
}
