import { report } from "./faults.ts";
import { DataField, type FieldOptions } from "./field.ts";
import { stringify } from "./operators.ts";

export class NumberField extends DataField {
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly step: number | undefined;
  readonly integer: boolean;
  readonly choices: unknown;

  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options }, ["min", "max", "step", "integer", "positive", "choices"]);
    this.min = options.min;
    this.max = options.max;
    this.step = options.step;
    this.integer = options.integer ?? false;
    this.choices = options.choices;
  }

  protected override cast(value: unknown): unknown {
    if (value === "" && this.nullable) return null;
    const given = Number(value);
    if (!Number.isFinite(given)) return given;
    const step = this.step ?? (this.integer ? 1 : 0);
    const rounded = step ? Number((Math.round(given / step) * step).toFixed(8)) : given;
    const kept = Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
    if (kept !== given || value === "") report("clamp", `${this.fieldPath}: "${stringify(value)}" became ${kept}`);
    return kept;
  }

  protected override typeProblem(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.options.positive && value <= 0) return "must be positive";
    return this.choiceProblem(value);
  }
}

export class StringField extends DataField {
  readonly blank: boolean;
  readonly choices: unknown;

  constructor(options: FieldOptions = {}) {
    super(options, ["blank", "trim", "choices"]);
    this.blank = options.blank ?? !options.choices;
    this.choices = options.choices;
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): unknown {
    if (typeof value === "object") report("invalid", `${this.fieldPath}: an object was turned into text`);
    return this.options.trim === false ? stringify(value) : stringify(value).trim();
  }

  protected override typeProblem(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return this.choiceProblem(value);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, blank: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }
}
