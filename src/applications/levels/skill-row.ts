import { say } from "../../host/language.ts";
import type { SkillStanding, Standing } from "../../rules/character.ts";
import { isNoStyle } from "../../rules/hand-to-hand.ts";
import { levelFor } from "../../rules/levels/reading.ts";
import { nextMilestone } from "../../rules/reaching.ts";
import { type Names, rowText } from "../words.ts";

/** What a row of the Skills tab shows in place of SEP. */
export function levelRow({ styles }: Standing, skill: SkillStanding, names: Names): object {
  const { level, lapsed, definition } = skill;
  if (level === undefined) return {};
  const rows = lapsed || (isNoStyle(skill) && skill !== styles.inForce) ? [] : nextMilestone(skill);
  const gives = rows.map((row) => rowText(row, names)).join(", ");
  const tag = lapsed ?? (definition.role === "style" && skill !== styles.inForce && "otherStyle");
  // Hand to Hand: None is told by the character's level, which it trails by one.
  const behind = Number(isNoStyle(skill));
  return {
    level: behind ? 0 : level,
    next: rows[0] && say("SEP.Levels.next", { level: levelFor(rows[0].at) + behind, gives }),
    ...(tag && { tag: say(`SEP.Levels.tag.${tag}`) }),
  };
}
