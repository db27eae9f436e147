import { playsWithLevels } from "../actions/levels/mode.ts";
import { skillName } from "../data/catalogue.ts";
import { say } from "../host/language.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";
import type { Skill } from "../rules/character.ts";
import { bonusOf, type Check, DIFFICULTIES, DIFFICULTY_FACTORS, targetOf } from "../rules/check.ts";
import { levelFor } from "../rules/levels/reading.ts";
import { amountText, diceFormula, MOVES, parseAmount, type Row } from "../rules/milestones.ts";
import { isOneOf, type Part } from "../rules/parts.ts";
import type { MilestoneReport } from "../rules/reaching.ts";
import type { Milestone } from "../rules/skill.ts";
import { signed } from "../text/numbers.ts";

export type Names = ReadonlyMap<string, Skill>;

export function giftName(gift: string): string {
  return say(isOneOf(ATTRIBUTES, gift) ? `SEP.Attribute.${gift}.short` : `SEP.Gift.${gift}`);
}

export function difficultyName(difficulty: string): string {
  return say(`SEP.Difficulty.${difficulty}`);
}

export function moveName(move: string): string {
  return isOneOf(MOVES, move) ? say(`SEP.Move.${move}`) : move;
}

function moveText({ detail, amount }: Milestone): string {
  const move = moveName(detail);
  const parsed = parseAmount(amount);
  if (parsed?.form === "dice") return say("SEP.Milestone.moveDice", { move, dice: diceFormula(parsed) });
  if (parsed?.form === "factor") return say("SEP.Milestone.moveFactor", { move, times: parsed.times });
  if (parsed?.form !== "natural") return move;
  return say("SEP.Milestone.moveNatural", { move, range: naturalRange(parsed.from) });
}

export function naturalRange(from: number): string {
  return from === 20 ? "20" : `${from}–20`;
}

/** "+1d6 HP (rolled 4)", "Kick (1d6)", "+10% Climbing & Rappelling". */
export function milestoneText(milestone: Milestone & Partial<MilestoneReport>, names: Names): string {
  const { gives, detail, when, rolled } = milestone;
  if (gives === "move") return moveText(milestone);
  const parsed = parseAmount(milestone.amount) ?? { form: "none" };
  const amount = parsed.form === "flat" ? signed(parsed.value) : `+${amountText(parsed)}`;
  let text = say("SEP.Milestone.plain", { amount, gift: giftName(gives) });
  if (gives === "skill") text = say("SEP.Milestone.skill", { amount, skill: skillName(detail, names) });
  else if (gives === "actions" && amount === "+1") text = say("SEP.Milestone.oneAction");
  else if (["range", "rest", "meditationDie"].includes(gives)) text = say(`SEP.Milestone.${gives}`, { amount });
  if (when) text = say("SEP.Milestone.when", { text, when });
  return typeof rolled === "number" ? say("SEP.Milestone.rolled", { text, rolled }) : text;
}

export function rowText(row: Row, names: Names): string {
  return milestoneText({ ...row, amount: amountText(row.amount) }, names);
}

/** One line for each skill and threshold. */
export function milestoneLines(reports: readonly MilestoneReport[], names: Names): { title: string; text: string }[] {
  const lines = new Map<string, string[]>();
  for (const report of reports) {
    const title = say(playsWithLevels() ? "SEP.Levels.at" : "SEP.Milestone.at", {
      skill: report.skill,
      at: report.at,
      level: levelFor(report.at),
    });
    lines.set(title, [...(lines.get(title) ?? []), milestoneText(report, names)]);
  }
  return [...lines].map(([title, texts]) => ({ title, text: texts.join(", ") }));
}

function partName({ kind, of = "" }: Part): string {
  switch (kind) {
    case "skill":
      return of;
    case "attribute":
    case "rating":
    case "checkBonus":
      return say(`SEP.Part.${kind}`, { attribute: giftName(of) });
    case "untrained":
      return say(`SEP.Part.untrained.${of}`);
    case "condition":
      return say(`SEP.Condition.${of}`);
    default:
      return say(`SEP.Part.${kind}`, { of });
  }
}

export interface Line {
  name: string;
  value: string;
}

export function plain(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** The first part is a quantity, unless it is a bonus too; the rest add to it. */
export function partLines(parts: readonly Part[], bonus = false): Line[] {
  return parts.map((part, index) => ({
    name: partName(part),
    value: index === 0 && !bonus ? plain(part.amount) : signed(part.amount),
  }));
}

export interface Working {
  lines: Line[];
  total: Line;
}

/** How a roll's target, or the bonus to its d20, came about. */
export function workings(check: Check, percent: readonly Part[], bonus: readonly Part[]): Working[] {
  const modifier = check.modifier ? [{ name: say("SEP.Roll.modifier"), value: signed(check.modifier) }] : [];
  if (check.method === "percentile") {
    const factor = isOneOf(DIFFICULTIES, check.difficulty) ? DIFFICULTY_FACTORS[check.difficulty] : 1;
    const scale = factor === 1 ? [] : [{ name: difficultyName(check.difficulty), value: factor > 1 ? "× 2" : "÷ 2" }];
    const total = { name: say("SEP.Roll.target"), value: plain(targetOf(check)) };
    return [{ lines: [...partLines(percent), ...scale, ...modifier], total }];
  }
  const onDie = {
    lines: [...partLines(bonus, true), ...modifier],
    total: { name: say("SEP.Roll.bonus"), value: signed(bonusOf(check)) },
  };
  if (percent.length === 0) return [onDie];
  const rating = percent.reduce((total, { amount }) => total + amount, 0);
  return [{ lines: partLines(percent), total: { name: say("SEP.Skill.rating"), value: plain(rating) } }, onDie];
}

export function dateText(time: number): string {
  return new Date(time).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
}

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

export function options<Value extends string>(
  values: readonly Value[],
  chosen: string,
  label: (value: Value) => string,
): Option[] {
  return values.map((value) => ({ value, label: label(value), selected: value === chosen }));
}
