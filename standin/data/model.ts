import { SchemaField } from "./container-fields.ts";
import { logged, messageOf, report } from "./faults.ts";
import type { DataField } from "./field.ts";
import { asData, isPlain, refuseOldOperator, type Data } from "./operators.ts";
import { deepClone, diffChanges, expandObject } from "./utils.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** The data is a parent's source, cleaned and validated already, and is shared rather than copied. */
  trusted?: boolean;
  pack?: string | null;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

export function expandChanges(changes: Data): Data {
  const visit = (value: Data): void => {
    for (const [key, member] of Object.entries(value)) {
      refuseOldOperator(key);
      if (isPlain(member)) visit(member);
    }
  };
  const expanded = expandObject(changes);
  visit(expanded);
  return expanded;
}

/** A source changes in place, so a reference kept across a write is no snapshot. */
function overwrite(target: Data, next: Data): void {
  for (const key of Object.keys(target)) if (!(key in next)) delete target[key];
  for (const key of Object.keys(next)) {
    const [old, value] = [target[key], next[key]];
    if (old !== value && isPlain(old) && isPlain(value)) overwrite(old, value);
    else target[key] = value;
  }
}

/** Members are `declare`d because the constructor sets them before a subclass's own fields exist. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;
  declare readonly ["constructor"]: typeof DataModel;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const source = context.trusted ? data : new.target.cleanData(new.target.migrated(expandChanges(data)));
    if (!context.trusted) new.target.assertValid(source);
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    if (this.prototype instanceof TypeDataModel) schema.name = "system";
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrated(source: Data): Data {
    logged(`${this.name}.migrateData`, () => {
      if (this.migrateData(source) !== source) report("error", `${this.name}.migrateData must return its argument`);
    });
    return source;
  }

  static cleanData(source: Data = {}, options: { partial?: boolean } = {}): Data {
    return asData(this.schema.clean(source, options));
  }

  static validateJoint(_source: Data): void {}

  static assertValid(source: Data, before?: Data): void {
    const errors: string[] = [];
    this.schema.check(source, errors, before);
    try {
      if (errors.length === 0) this.validateJoint(source);
    } catch (error) {
      errors.push(messageOf(error));
    }
    if (errors.length > 0) throw new DataModelValidationError(`${this.name} validation errors: ${errors.join("; ")}`);
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    Object.assign(this, this.schema.initialize(this._source));
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    this.constructor.assertValid(this._source);
    return true;
  }

  /** Migrates and cleans an update, which is partial data. */
  cleanChanges(changes: Data): Data {
    return this.constructor.cleanData(this.constructor.migrated(expandChanges(changes)), { partial: true });
  }

  sourceAfter(diff: Data): Data {
    return asData(this.schema.merge(this._source, diff));
  }

  updateSource(changes: Data = {}, { dryRun = false }: { dryRun?: boolean } = {}): Data {
    const diff = diffChanges(this._source, this.cleanChanges(changes));
    const next = this.sourceAfter(diff);
    this.constructor.assertValid(next, this._source);
    if (!dryRun) {
      this.adoptSource(next);
      this._initialize();
    }
    return diff;
  }

  adoptSource(next: Data): void {
    overwrite(this._source, next);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changed: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
