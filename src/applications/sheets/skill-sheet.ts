import { catalogue, loadCatalogue, shippedSkill, skillName } from "../../data/catalogue.ts";
import { characterData } from "../../data/character.ts";
import { type SkillData, skillData } from "../../data/skill.ts";
import { newKey } from "../../documents/item.ts";
import { say, SYSTEM_ID } from "../../host/language.ts";
import { inTurn } from "../../host/queue.ts";
import { rules } from "../../host/settings.ts";
import { update } from "../../host/writes.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { derivedRule } from "../../rules/derived-skills.ts";
import { hasLevels } from "../../rules/levels/kinds.ts";
import { levelFor } from "../../rules/levels/reading.ts";
import { amountText, MOVES, readTable } from "../../rules/milestones.ts";
import { isOneOf } from "../../rules/parts.ts";
import { type Edition, RULE_CHOICES } from "../../rules/settings.ts";
import { CATEGORIES, type Milestone, ROLES } from "../../rules/skill.ts";
import { actions, dataOf, enrich, ItemWindow, parts, tabs } from "../base.ts";
import { skillMarks } from "../dialogs/skill-picker.ts";
import type { Control } from "../place.ts";
import { milestoneText, moveName, options } from "../words.ts";
import { editedRow, editorRows, faultText, NEW_ROW } from "./milestone-editor.ts";
import { circleText, rivalOf, saveSkillField } from "./skill-fields.ts";

/** The table as a player reads it: one line a threshold, ticked where it is reached. */
function tableLines(skill: SkillData, edition: Edition): object[] {
  const names = catalogue();
  const held = characterData(skill.parent.actor)?.standing.skills.get(skill.skillId);
  const reached = new Set(held?.reached.map(({ key }) => key));
  const rows = readTable(skill.editions[edition].milestones, edition);
  return [...new Set(rows.map(({ at }) => at))].map((at) => {
    const here = rows.filter((row) => row.at === at);
    const texts = here.map((row) => {
      const rolled = reached.has(row.key) ? held?.progress.dice[row.key] : undefined;
      return milestoneText({ ...row, amount: amountText(row.amount), rolled }, names);
    });
    const from = hasLevels(rules()) ? say("SEP.Levels.level", { level: levelFor(at) }) : `${at}%`;
    return { from, text: texts.join(", "), reached: here.some(({ key }) => reached.has(key)) };
  });
}

function faultsOf(skill: SkillData): string[] {
  const names = catalogue();
  const rival = rivalOf(skill, skill.key);
  const rows = RULE_CHOICES.edition.flatMap((edition) =>
    skill.editions[edition].milestones.map((row) => ({ row, edition })),
  );
  const named = [...skill.prerequisites, ...rows.flatMap(({ row }) => (row.gives === "skill" && row.detail) || [])];
  const unknown = new Set(named.filter((key) => !names.has(key) && !derivedRule(key) && key !== skill.key));
  return [
    ...rows.map(({ row, edition }) => faultText(row, edition)),
    circleText(skill, skill),
    ...[...unknown].map((key) => say("SEP.Fault.unknown", { key })),
    rival ? say("SEP.Fault.rival", { name: rival.name, key: skill.key }) : "",
  ].filter(Boolean);
}

export class SkillSheet extends ItemWindow {
  static DEFAULT_OPTIONS: object = {
    classes: [SYSTEM_ID, "sep-item"],
    position: { width: 600, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: actions<SkillSheet>({
      lock(sheet) {
        sheet.unlocked = !sheet.unlocked;
        return sheet.render();
      },
      edition(sheet, { dataset }) {
        if (isOneOf(RULE_CHOICES.edition, dataset.edition)) sheet.edition = dataset.edition;
        return sheet.render();
      },
      mini: async ({ skill }, target) => (await import("../levels/skill-editor.ts")).addOrRemoveMini(skill, target),
      ownKey: ({ skill }) => update(skill.parent, { "system.key": newKey(skill, catalogue().keys()) }),
      addRow: (sheet) => sheet.saveTable((rows) => [...rows, NEW_ROW]),
      removeRow: (sheet, target) => sheet.saveTable((rows) => rows.toSpliced(Number(dataOf(target, "row")), 1)),
    }),
  };

  static PARTS = parts("skill", ["header", "tabs", "details", "milestones", "description"], ["details", "milestones"]);

  static TABS = tabs(["details", "milestones", "description"]);

  private unlocked = false;
  private edition: Edition = rules().edition;

  private get skill(): SkillData {
    const skill = skillData(this.document);
    if (!skill) throw new TypeError("This sheet is registered for skills only.");
    return skill;
  }

  protected override async view(): Promise<object> {
    await loadCatalogue();
    const { skill, edition, isEditable: editable, document: item } = this;
    const person = characterData(item.actor);
    const unlocked = this.unlocked && editable;
    // What a skill is and gives is the GM's to say. Its holder may only say how much of it they have.
    const defining = unlocked && (game.user.isGM || !person);
    const inEdition = skill.editions[edition];
    const pilots = person?.character.skills.filter(({ definition }) => definition.role === "pilotMecha") ?? [];
    const types = new Set(["", skill.mechaType, ...pilots.map(({ specialty }) => specialty)]);
    return {
      tabs: this._prepareTabs("primary"),
      item,
      skill,
      editable,
      unlocked,
      defining,
      edition,
      inEdition,
      label: skill.label,
      held: person && { learned: skill.learned, rating: skill.rating, derived: Boolean(derivedRule(skill.key)) },
      mechaTypes:
        skill.role === "mechaCombat" &&
        options([...types], skill.mechaType, (type) => type || say("SEP.Skill.firstType")),
      category: say(`SEP.Category.${skill.category}`),
      attribute: say(`SEP.Attribute.${skill.attribute}.name`),
      marks: skillMarks(skill, person),
      categories: options(CATEGORIES, skill.category, (key) => say(`SEP.Category.${key}`)),
      attributes: options(ATTRIBUTES, skill.attribute, (key) => say(`SEP.Attribute.${key}.name`)),
      roles: options(ROLES, skill.role, (key) => say(`SEP.Role.${key}`)),
      editions: options(RULE_CHOICES.edition, edition, (key) => say("SEP.Editor.edition", { edition: key })),
      lists: {
        subSkills: skill.subSkills.join(", "),
        aliases: skill.aliases.join(", "),
        specialtyChoices: skill.specialtyChoices.join(", "),
        prerequisites: skill.prerequisites.map((key) => skillName(key)).join(", "),
        halfOf: inEdition.halfOf && skillName(inEdition.halfOf),
      },
      levels: hasLevels(rules()) && (await import("../levels/skill-editor.ts")).kindView(skill),
      hasTable: !derivedRule(skill.key),
      lines: tableLines(skill, edition),
      rows: defining && editorRows(inEdition.milestones),
      moves: MOVES.map(moveName),
      replaces: editable && !item.actor && !item.pack && shippedSkill(skill.key)?.name,
      faults: faultsOf(skill),
      enriched: await enrich(skill.description, item),
    };
  }

  protected override closed(): void {
    this.unlocked = false;
    this.edition = rules().edition;
  }

  /** An array is written whole, so two quick edits must not both start from the old one. */
  private saveTable(change: (rows: Milestone[]) => Milestone[]): Promise<boolean> {
    const { edition } = this;
    return inTurn(() => {
      const milestones = change(this.skill.editions[edition].milestones.map((row) => ({ ...row })));
      return update(this.document, { system: { editions: { [edition]: { milestones } } } });
    });
  }

  protected override saveField(field: string, control: Control): unknown {
    if (dataOf(control, "mini")) {
      return import("../levels/skill-editor.ts").then(({ saveMini }) => saveMini(this.skill, field, control));
    }
    const index = dataOf(control, "row");
    if (!index) return saveSkillField(this.skill, field, control);
    const { value } = control;
    return this.saveTable((rows) =>
      rows.map((row, at) => (`${at}` === index ? editedRow(row, field, value, this.edition) : row)),
    );
  }
}
