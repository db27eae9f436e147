import { listedSkills, skillName } from "../../data/catalogue.ts";
import { say } from "../../host/language.ts";
import type { RollPurpose } from "../../rules/creation/dice.ts";
import type { PlannedSkill } from "../../rules/creation/plan.ts";
import type { Program, ProgramSlot, SkillChoice } from "../../rules/creation/program.ts";
import type { Remark } from "../../rules/creation/review.ts";
import { skillLabel } from "../../rules/names.ts";
import { CATEGORIES, type SkillDefinition } from "../../rules/skill.ts";
import { signed } from "../../text/numbers.ts";
import { giftName, type Names } from "../words.ts";
import type { Choice } from "./form.ts";

export function rollName({ kind, of, at, gives }: RollPurpose): string {
  if (kind === "attribute") return giftName(of);
  return say(`SEP.Creation.roll.${kind}`, { of, at, gift: gives && giftName(gives) });
}

export function remarkText({ kind, of, detail }: Remark): string {
  return say(`SEP.Creation.remark.${kind}`, { of, detail });
}

/** "IQ 13 + 25 education + 5 experience". */
export function partsText({ parts, definition, innate }: PlannedSkill): string {
  const attribute = giftName(definition.attribute);
  const words = parts.map(({ kind, amount }, index) => {
    const special = innate ? "formula" : definition.role === "zeroGravity" ? "fivefold" : kind;
    const text = say(`SEP.Creation.part.${kind === "attribute" ? special : kind}`, {
      attribute,
      amount: Math.abs(amount),
    });
    return index === 0 ? text : `${amount < 0 ? "−" : "+"} ${text}`;
  });
  return words.join(" ");
}

export function choiceName({ key, specialty }: SkillChoice, names: Names): string {
  return skillLabel(skillName(key, names), specialty);
}

/** "+5%, +1x", as the rules write it. */
export function slotTerms({ bonus, extraPicks }: ProgramSlot): string {
  return [bonus && `${signed(bonus)}%`, extraPicks && `+${extraPicks}x`].filter(Boolean).join(", ");
}

export function prompt(key: string): Choice {
  return { value: "", label: say(key) };
}

/** The edition's skills by category, for a menu. */
export function skillChoices(note: (skill: SkillDefinition) => string = () => ""): Choice[] {
  const skills = listedSkills();
  return CATEGORIES.flatMap((category) =>
    skills
      .filter(({ definition }) => definition.category === category)
      .map(({ name, definition }) => ({
        value: definition.key,
        label: note(definition) ? `${name} (${note(definition)})` : name,
        group: say(`SEP.Category.${category}`),
      })),
  );
}

export function programChoices(programs: readonly Program[]): Choice[] {
  return programs
    .toSorted((a, b) => Number(a.kind !== "general") - Number(b.kind !== "general"))
    .map(({ uuid, name, kind }) => ({ value: uuid, label: name, group: say(`SEP.Program.kind.${kind}`) }));
}
