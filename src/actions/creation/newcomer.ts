import type { CharacterData } from "../../data/character.ts";
import { savedDraft } from "../../host/drafts.ts";
import { SYSTEM_ID } from "../../host/language.ts";
import { INNATE_SKILLS } from "../../rules/derived-skills.ts";

/** The id of the draft that a character was made from. It is written with the attributes, so a retry is safe. */
export function madeFrom({ parent: actor }: CharacterData): unknown {
  return foundry.utils.getProperty(actor._source, `flags.${SYSTEM_ID}.creation`);
}

export function learnedSkills({ skills }: CharacterData): string[] {
  return skills.flatMap(({ key, label }) => (INNATE_SKILLS.includes(key) ? [] : label));
}

/** What the sheet offers this user: to begin a new character, to go on with a draft, or nothing. */
export function wizardOffer(person: CharacterData): "begin" | "resume" | undefined {
  const { isOwner, pack, uuid } = person.parent;
  if (!isOwner || pack) return undefined;
  const [made, draft] = [madeFrom(person), savedDraft(uuid)];
  if (draft && (!made || made === draft.id)) return "resume";
  return made || learnedSkills(person).length > 0 ? undefined : "begin";
}
