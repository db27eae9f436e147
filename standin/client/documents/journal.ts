import { ArrayField, ObjectField, SchemaField } from "../../data/container-fields.ts";
import type { DataField } from "../../data/field.ts";
import { BooleanField, NumberField, StringField } from "../../data/value-fields.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { ClientDocument } from "./document.ts";
import { EmbeddedField, commonFields, count, nameField, text } from "./fields.ts";

export class JournalEntry extends ClientDocument {
  static override documentName: DocumentName = "JournalEntry";

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      name: nameField(),
      pages: new EmbeddedField("JournalEntryPage"),
      // Foundry's pack compiler gives every journal this list. Nothing here reads it.
      categories: new ArrayField(new ObjectField()),
      ownership: new ObjectField({ initial: { default: 0 } }),
    };
  }
}

/** Only pages of HTML text. */
export class JournalEntryPage extends ClientDocument {
  static override documentName: DocumentName = "JournalEntryPage";
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, choices: ["text"], initial: "text" }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: count(1) }),
      text: new SchemaField({ content: text(), format: new NumberField({ choices: [1], initial: 1 }) }),
      sort: count(),
    };
  }
}
