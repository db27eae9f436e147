import { ArrayField, ObjectField } from "../../data/container-fields.ts";
import { DataField } from "../../data/field.ts";
import { asData, asList, type Data } from "../../data/operators.ts";
import { randomID } from "../../data/utils.ts";
import { NumberField, StringField } from "../../data/value-fields.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { patchEmbedded } from "../../shared/records.ts";
import { configOf } from "../state.ts";

export class IdField extends StringField {
  constructor(initial: (() => string) | null = null) {
    super({ required: true, nullable: true, initial, validate: (id) => /^[A-Za-z0-9]{16}$/.test(String(id)) });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "object" && value !== null && "id" in value ? value.id : value;
  }
}

/** Stores an id. The document has a getter of the same name that looks it up. */
export class ReferenceField extends IdField {}

/** The document cleans and validates this with the model of its type. */
export class SystemField extends DataField {
  override merge(current: unknown): unknown {
    return current;
  }

  override toObject(value: unknown): unknown {
    return hasToObject(value) ? value.toObject(false) : super.toObject(value);
  }
}

export function hasToObject(value: unknown): value is { toObject(source?: boolean): Data } {
  return typeof value === "object" && value !== null && "toObject" in value;
}

/** Members are validated one by one as they are built, so a bad one is set aside and its parent still loads. */
export class EmbeddedField extends DataField {
  readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  protected override cast(value: unknown, partial: boolean): unknown {
    const { documentClass } = configOf(this.documentName);
    return asList(value).map((member) => {
      const data = hasToObject(member) ? member.toObject() : asData(member);
      if (partial && data._id) return data;
      return documentClass.cleanData(documentClass.migrated({ ...data, _id: data._id ?? randomID() }));
    });
  }

  override merge(current: unknown, change: unknown): unknown {
    return this.clean(patchEmbedded(this.documentName, current, change));
  }

  override toObject(value: unknown): unknown {
    return Array.from<unknown>(Object(value)).map((member) => (hasToObject(member) ? member.toObject(false) : member));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(asList(value));
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const nameField = (): StringField => new StringField({ required: true, blank: false });
export const count = (initial: number | null = 0): NumberField => new NumberField({ required: true, initial });

export function commonFields(): Record<string, DataField> {
  return { _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

export function typedFields(initial?: string): Record<string, DataField> {
  return { type: new StringField({ required: true, blank: false, initial }), system: new SystemField() };
}

/** What actors and items have in common. */
export function directoryFields(img: string): Record<string, DataField> {
  return {
    ...commonFields(),
    ...typedFields(),
    name: nameField(),
    img: new StringField({
      required: true,
      nullable: true,
      initial: img,
      validate: (path) => /^$|^data:image|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(String(path)),
      validationError: "does not have a valid file extension",
    }),
    effects: new EmbeddedField("ActiveEffect"),
    folder: new IdField(),
    sort: count(),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}
