import type { Career } from "../data/character.ts";
import type { Character, HeldSkill } from "../rules/character.ts";
import type { Vital } from "../rules/milestones.ts";
import { recordOf } from "../rules/parts.ts";
import { RULE_CHOICES } from "../rules/settings.ts";
import type { SkillDefinition } from "../rules/skill.ts";

export interface Profile {
  name: string;
  type: "character" | "npc";
  earnsSep: boolean;
  occupation: string;
  education: string;
  age: number | null;
  yearsOfExperience: number | null;
  career: Career;
}

export interface SheetSkill extends HeldSkill {
  professional: boolean;
  occSkill: boolean;
}

export interface Gear {
  name: string;
  quantity: number;
}

/** All of a character that text carries: what an export is written from, and what an import arrives at. */
export interface Sheet extends Character {
  profile: Profile;
  skills: SheetSkill[];
  /** Skills that are not held, but have SEP waiting. */
  untrained: SheetSkill[];
  current: Record<Vital, number>;
  /** By skill id. */
  pending: Record<string, number>;
  flying: string;
  gear: Gear[];
  notes: string[];
}

/** A skill that no catalogue defines. */
export function ownDefinition(key: string, given: Partial<SkillDefinition> = {}): SkillDefinition {
  const edition = { listed: true, needsApproval: false, halfOf: "" };
  return {
    key,
    category: given.category ?? "technical",
    attribute: given.attribute ?? "iq",
    role: given.role ?? "general",
    social: false,
    subSkills: [],
    aliases: given.aliases ?? [],
    specialtyPrompt: "",
    specialtyChoices: [],
    prerequisites: [],
    secondaryCost: 0,
    editions: recordOf(RULE_CHOICES.edition, () => ({ ...edition, milestones: [] })),
  };
}
