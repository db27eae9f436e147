import { previewRules } from "../../actions/change-rules.ts";
import { catalogue } from "../../data/catalogue.ts";
import { say } from "../../host/language.ts";
import type { Comparison, Difference } from "../../rules/comparison.ts";
import { hasLevels } from "../../rules/levels/kinds.ts";
import { isOneOf } from "../../rules/parts.ts";
import { PRESETS, RULE_CHOICES, RULE_KEYS, type RuleSettings, VARIATIONS } from "../../rules/settings.ts";
import { signed } from "../../text/numbers.ts";
import { giftName, options, plain, rowText } from "../words.ts";

export const CHOICES = new Map<string, readonly string[]>(Object.entries(RULE_CHOICES));

function differing(a: RuleSettings, b: RuleSettings): (keyof RuleSettings)[] {
  return RULE_KEYS.filter((key) => a[key] !== b[key]);
}

const SEP_ONLY = ["sepLimit", "nearMiss", "carryFractions"];

function settingView(key: keyof RuleSettings, value: RuleSettings[keyof RuleSettings]): object {
  const choices = CHOICES.get(key);
  return {
    key,
    value,
    name: say(`SEP.Rules.${key}.name`),
    hint: say(typeof value === "number" ? `SEP.Rules.${key}.hint` : `SEP.Rules.${key}.hints.${value}`),
    choices: choices && options(choices, `${value}`, (choice) => say(`SEP.Rules.${key}.${choice}`)),
    isBox: typeof value === "boolean",
  };
}

function comparisonView({
  name,
  figures,
  ratings,
  gains,
  movesGained,
  movesLost,
  switched,
}: Comparison & { name: string }): object {
  const names = catalogue();
  const line = (label: string, { from, to }: Difference, text: (value: number) => string): object => ({
    label,
    from: text(from),
    to: text(to),
    up: to > from,
  });
  return {
    name,
    switched:
      switched &&
      [
        say(switched.toLevels ? "SEP.Levels.switch.to" : "SEP.Levels.switch.from", { level: switched.level }),
        switched.sep > 0
          ? say(switched.toLevels ? "SEP.Levels.switch.sepKept" : "SEP.Levels.switch.sepBack", { sep: switched.sep })
          : "",
      ].join(" "),
    changes: [
      ...figures.map((each) => line(giftName(each.name), each, plain)),
      ...ratings.map((each) => line(each.name, each, (value) => `${plain(value)}%`)),
      ...gains.map((each) => line(say("SEP.Rules.gainOf", { skill: each.name }), each, (value) => `${signed(value)}%`)),
    ],
    gained: movesGained.map((move) => rowText(move, names)).join(", "),
    lost: movesLost.map((move) => rowText(move, names)).join(", "),
  };
}

export function rulesView(chosen: RuleSettings, reviewing: boolean, rollMissing: boolean): object {
  const comparisons = reviewing ? previewRules(chosen) : [];
  const levels = hasLevels(chosen);
  const general = RULE_KEYS.filter((key) => !isOneOf(VARIATIONS, key) && !(levels && SEP_ONLY.includes(key)));
  const section = (title: string, keys: readonly (keyof RuleSettings)[]): object => ({
    title,
    settings: keys.map((key) => ({
      ...settingView(key, chosen[key]),
      book: levels ? key === "growth" : key === "untrained" && chosen[key] === "bookBase",
    })),
  });
  return {
    reviewing,
    rollMissing,
    presets: Object.entries(PRESETS).map(([key, preset]) => ({
      key,
      name: say(`SEP.Preset.${key}.name`),
      hint: say(`SEP.Preset.${key}.hint`),
      active: differing(preset, chosen).length === 0,
    })),
    sections: [
      section(say("SEP.Rules.each"), general),
      ...(levels ? [section(say("SEP.Levels.variations"), VARIATIONS)] : []),
    ],
    characters: comparisons.map(comparisonView),
    unrolled: comparisons.reduce((total, { unrolled }) => total + unrolled, 0),
  };
}
