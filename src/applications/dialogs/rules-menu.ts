import { changeRules, previewRules } from "../../actions/change-rules.ts";
import { oneOf } from "../../actions/input.ts";
import { catalogue } from "../../data/catalogue.ts";
import { say, SYSTEM_ID } from "../../host/language.ts";
import { rules, saveSetting, setting } from "../../host/settings.ts";
import type { Comparison, Difference } from "../../rules/comparison.ts";
import { hasLevels } from "../../rules/levels/kinds.ts";
import { isOneOf } from "../../rules/parts.ts";
import { PRESETS, RULE_CHOICES, RULE_KEYS, type RuleSettings, VARIATIONS } from "../../rules/settings.ts";
import { signed } from "../../text/numbers.ts";
import { actions, dataOf, Dialog, parts } from "../base.ts";
import { type Control, isTicked } from "../place.ts";
import { countIn } from "../fields.ts";
import { giftName, options, plain, rowText } from "../words.ts";

const CHOICES = new Map<string, readonly string[]>(Object.entries(RULE_CHOICES));

function differing(a: RuleSettings, b: RuleSettings): (keyof RuleSettings)[] {
  return RULE_KEYS.filter((key) => a[key] !== b[key]);
}

function changesAnything({ figures, ratings, gains, movesGained, movesLost, unrolled, switched }: Comparison): boolean {
  return Boolean(switched) || unrolled > 0 || [figures, ratings, gains, movesGained, movesLost].flat().length > 0;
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

export class RulesMenu extends Dialog {
  static override DEFAULT_OPTIONS: object = {
    id: "sep-d100-rules",
    classes: ["sep-rules"],
    position: { width: 660, height: 700 },
    window: { title: "SEP.Rules.title", resizable: true },
    actions: actions<RulesMenu>({
      preset: (menu, target) => menu.show(PRESETS[dataOf(target, "preset")] ?? {}),
      back: (menu) => menu.show({}),
      save: (menu) => menu.once(() => menu.save()),
      book: async () => (await import("./book-figures.ts")).openBookFigures(),
    }),
  };

  static PARTS = parts("rules", ["body", "footer"], ["body"]);

  /** Only these are saved, so a setting that another GM changes meanwhile stays as they set it. */
  private touched: Partial<RuleSettings> = {};
  private reviewing = false;
  private rollMissing = true;

  private get chosen(): RuleSettings {
    return { ...rules(), ...this.touched };
  }

  private show(changes: Partial<RuleSettings>, reviewing = false): Promise<unknown> {
    this.touched = { ...this.touched, ...changes };
    this.reviewing = reviewing;
    return this.render();
  }

  protected override view(): object {
    const { chosen, reviewing, rollMissing } = this;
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

  protected override saveField(field: string, control: Control): unknown {
    if (!isOneOf(RULE_KEYS, field)) return (this.rollMissing = isTicked(control));
    const choices = CHOICES.get(field);
    const typed = field === "nearMiss" ? countIn(control, { min: 0, max: 100 }) : isTicked(control);
    return this.show({ [field]: choices ? oneOf(control.value, field, choices) : typed });
  }

  private async save(): Promise<unknown> {
    const { chosen, reviewing } = this;
    const weighty = differing(chosen, rules()).some((key) => ["edition", "growth", "dice"].includes(key));
    if (weighty && !reviewing && previewRules(chosen).some(changesAnything)) return this.show({}, true);
    await changeRules(chosen, reviewing && this.rollMissing);
    return this.close();
  }
}

export function registerRulesMenu(): void {
  const text = { name: "SEP.Rules.title", label: "SEP.Rules.open", hint: "SEP.Rules.hint" };
  game.settings.registerMenu(SYSTEM_ID, "rules", {
    ...text,
    icon: "fa-solid fa-scale-balanced",
    type: RulesMenu,
    restricted: true,
  });
}

/** Once in a world's life, whether or not the GM then changes anything. */
export async function greetNewWorld(): Promise<void> {
  if (!game.user.isActiveGM || setting("rulesChosen")) return;
  await saveSetting("rulesChosen", true);
  await new RulesMenu().render({ force: true });
}
