import { knownOptions, refuse, report, strict, strictInstances } from "../../data/faults.ts";
import { asData, asList, asText, stringify, type Data } from "../../data/operators.ts";
import { deepClone, escapeHTML, getProperty } from "../../data/utils.ts";
import { records } from "../../shared/records.ts";
import { getSetting } from "../settings.ts";
import { configOf } from "../state.ts";
import { Die, parseFormula, type Formula } from "./formula.ts";

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export class Roll {
  readonly data: object;
  readonly options: Data;
  _evaluated = false;
  readonly #formula: Formula;

  constructor(formula: string, data: object = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.#formula = parseFormula(
      formula.replace(/@([\w.-]+)/g, (_match, path: string) => {
        const value = getProperty(data, path);
        if (value === undefined) report("dropped-key", `@${path} is not in the roll data and counts as 0`);
        return stringify(value ?? 0);
      }),
    );
  }

  static validate(formula: string): boolean {
    try {
      parseFormula(formula.replace(/@[\w.-]+/g, "1"));
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const RollClass = diceConfig.rolls.find(({ name }) => name === data.class);
    if (!RollClass) refuse("error", `The Roll class ${asText(data.class)} is not in CONFIG.Dice.rolls`);
    const roll = new RollClass(asText(data.formula), {}, asData(data.options));
    roll._evaluated = data.evaluated === true;
    for (const [index, die] of roll.dice.entries()) {
      die.results = records(asData(asList(data.terms)[index]).results).map((result) => ({
        ...result,
        result: Number(result.result),
        active: result.active === true,
      }));
    }
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return this.#formula.text;
  }

  get dice(): Die[] {
    return [...this.#formula.dice];
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get total(): number | undefined {
    return this._evaluated ? this.#formula.value() : undefined;
  }

  #roll(options: EvaluateOptions): this {
    knownOptions("Roll#evaluate", options, ["minimize", "maximize", "allowInteractive"]);
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable");
    const random = (faces: number): number => Math.ceil((1 - diceConfig.randomUniform()) * faces);
    for (const die of this.dice) die.roll((faces) => (options.minimize ? 1 : options.maximize ? faces : random(faces)));
    this._evaluated = true;
    return this;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    return this.#roll(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains dice and cannot be evaluated synchronously");
    }
    return this.#roll(options);
  }

  async render({ isPrivate = false }: { isPrivate?: boolean } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const formula = `<div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>`;
    const total = `<h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${formula}${total}</div></div>`;
  }

  async toMessage(data: Data = {}, options: { messageMode?: string } = {}): Promise<unknown> {
    knownOptions("Roll#toMessage", options, ["messageMode"]);
    if (!this._evaluated) await this.evaluate();
    const messageMode = options.messageMode ?? getSetting("core.messageMode");
    const message = { content: String(this.total), ...data, rolls: [this] };
    return configOf("ChatMessage").documentClass.create(message, { messageMode });
  }

  toJSON(): Data {
    return {
      class: this.constructor.name,
      options: this.options,
      formula: this.formula,
      terms: this.dice.map(({ number, faces, results }) => ({
        class: "Die",
        number,
        faces,
        results: deepClone(results),
      })),
      total: this.total,
      evaluated: this._evaluated,
    };
  }
}
strictInstances("Roll", Roll.prototype);
strictInstances("Die", Die.prototype);

/** `CONFIG.Dice`. */
export const diceConfig = strict("CONFIG.Dice", { rolls: [Roll], randomUniform: (): number => Math.random() });
