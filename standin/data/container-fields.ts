import { report } from "./faults.ts";
import { DataField, type FieldOptions } from "./field.ts";
import { ForcedDeletion, asData, asList, isPlain, refuseOldOperator, type Data } from "./operators.ts";
import { deepClone } from "./utils.ts";

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}, ownOptions: readonly string[] = []) {
    super({ required: true, ...options }, ownOptions);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, _partial: boolean): unknown {
    return deepClone(this.plain(value));
  }

  protected plain(value: unknown): Data {
    if (!isPlain(value)) report("dropped-key", `${this.fieldPath}: the value is not a plain object and was dropped`);
    return asData(value);
  }
}

/** An object whose members each have a field of their own. */
class KeyedField extends ObjectField {
  protected override cast(value: unknown, partial: boolean): Data {
    const given = this.plain(value);
    const cleaned: Data = {};
    for (const key of Object.keys(given)) {
      refuseOldOperator(key);
      if (given[key] === undefined) continue;
      const field = this.child(key);
      if (field?.persisted) cleaned[key] = field.clean(given[key], { partial });
      else report("dropped-key", `"${key}" is not stored in ${this.fieldPath || "this schema"} and was dropped`);
    }
    return cleaned;
  }

  override merge(current: unknown, change: unknown): unknown {
    if (!isPlain(current) || !isPlain(change)) return super.merge(current, change);
    const next = { ...current };
    for (const [key, value] of Object.entries(change)) {
      const field = this.child(key);
      if (value instanceof ForcedDeletion) delete next[key];
      else if (field) next[key] = field.merge(next[key], value);
    }
    return next;
  }
}

export class SchemaField extends KeyedField {
  readonly fields: Record<string, DataField>;
  private readonly members: [string, DataField][];

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    this.members = Object.entries(fields);
    for (const [name, field] of this.members) this.adopt(field, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return [...this.members];
  }

  override child(key: string): DataField | undefined {
    return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
  }

  protected override cast(value: unknown, partial: boolean): Data {
    const given = super.cast(value, partial);
    if (partial) return given;
    const whole: Data = {};
    for (const [key, field] of this.members) {
      if (!field.persisted) continue;
      const member = key in given ? given[key] : field.clean(undefined);
      if (member !== undefined) whole[key] = member;
    }
    return whole;
  }

  protected override checkMembers(value: unknown, errors: string[], before: unknown): void {
    const [now, earlier] = [asData(value), asData(before)];
    for (const [key, field] of this.members) if (field.persisted) field.check(now[key], errors, earlier[key]);
  }

  override initialize(value: unknown): unknown {
    if (!isPlain(value)) return value;
    const live: Data = {};
    for (const [key, field] of this.members) {
      live[key] = field.initialize(field.persisted ? value[key] : field.clean(undefined));
    }
    return live;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(this.members.map(([key, field]) => [key, field.toObject(Reflect.get(value, key))]));
  }
}

export class TypedObjectField extends KeyedField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options, ["validateKey"]);
    this.element = element;
    this.adopt(element, "element");
  }

  override child(key: string): DataField | undefined {
    // A dot would be read as a path by the next update.
    const refused = key.includes(".") || key === "__proto__" || this.options.validateKey?.(key) === false;
    return refused ? undefined : this.element;
  }

  protected override checkMembers(value: unknown, errors: string[], before: unknown): void {
    const [now, earlier] = [asData(value), asData(before)];
    for (const key of Object.keys(now)) this.element.check(now[key], errors, earlier[key]);
  }

  override initialize(value: unknown): unknown {
    if (!isPlain(value)) return value;
    const live: Data = {};
    for (const key of Object.keys(value)) live[key] = this.element.initialize(value[key]);
    return live;
  }

  override toObject(value: unknown): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.element.toObject(member)]));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options }, ["min", "max"]);
    this.element = element;
    this.adopt(element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** Indexed form names arrive as an object and rebuild the whole array. */
  protected override cast(value: unknown): unknown {
    let members: unknown[] = Array.isArray(value) || value instanceof Set ? [...value] : [value];
    if (isPlain(value)) {
      members = [];
      for (const [key, member] of Object.entries(value)) {
        if (/^\d{1,5}$/.test(key)) members[Number(key)] = member;
        else report("dropped-key", `"${key}" is not an index of ${this.fieldPath} and was dropped`);
      }
    }
    return Array.from(members, (member) => this.element.clean(member));
  }

  protected override typeProblem(value: unknown): string | undefined {
    const { min = 0, max = Infinity } = this.options;
    const { length } = asList(value);
    return length < min || length > max ? `must have between ${min} and ${max} members` : undefined;
  }

  protected override checkMembers(value: unknown, errors: string[]): void {
    for (const member of asList(value)) this.element.check(member, errors);
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((member) => this.element.initialize(member)) : value;
  }

  override toObject(value: unknown): unknown {
    return Array.isArray(value) ? value.map((member) => this.element.toObject(member)) : value;
  }
}
