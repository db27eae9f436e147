import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";

export const ROOT = path.join(import.meta.dirname, "../..");
const SOURCE = path.join(ROOT, "packs/skills");

export const documents = fs
  .readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".yml"))
  .map((file) => ({
    ...parse(fs.readFileSync(path.join(SOURCE, file), "utf8")),
    file: file.replaceAll(path.sep, "/"),
  }));

export const folders = documents.filter(({ file }) => file.endsWith("/_folder.yml"));

// The files leave out every field that is at its default.
const BLANK_SKILL = {
  role: "general",
  social: false,
  subSkills: [],
  aliases: [],
  specialtyPrompt: "",
  specialtyChoices: [],
  prerequisites: [],
  secondaryCost: 0,
};

function inEdition({ listed = true, needsApproval = false, halfOf = "", milestones = [] } = {}) {
  const rows = milestones.map((row) => ({ amount: "", detail: "", when: "", ...row }));
  return { listed, needsApproval, halfOf, milestones: rows };
}

export const everySkill = documents
  .filter((document) => !folders.includes(document))
  .map(({ system, ...item }) => ({
    ...item,
    definition: {
      ...BLANK_SKILL,
      ...system,
      levels: { kind: "percentage", miniSkills: [], only: false, ...system.levels },
      editions: { 2022: inEdition(system.editions?.["2022"]), 2010: inEdition(system.editions?.["2010"]) },
    },
  }));

/** The skills of the sources, without the invented examples for Skill Points play. */
export const skills = everySkill.filter(({ definition }) => !definition.levels.only);

export const definitions = skills.map(({ definition }) => definition);

export const definitionOf = (key) => definitions.find((definition) => definition.key === key);

export const keysWhere = (holds) =>
  definitions
    .filter(holds)
    .map(({ key }): string => key)
    .toSorted();

export const words = (text) => text.match(/\S+/g) ?? [];
