import { ObjectField } from "../../data/container-fields.ts";
import { refuse } from "../../data/faults.ts";
import type { DataField } from "../../data/field.ts";
import type { Data } from "../../data/operators.ts";
import { StringField } from "../../data/value-fields.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { notifications } from "../notifications.ts";
import { currentUser, state } from "../state.ts";
import { ClientDocument } from "./document.ts";
import { ReferenceField, commonFields, nameField, text } from "./fields.ts";
import type { User } from "./user.ts";

// The language gives this constructor no global name.
const AsyncFunction: new (body: string) => () => Promise<unknown> = Object.getPrototypeOf(async () => {}).constructor;

/** Only scripts, and they are given no variables. */
export class Macro extends ClientDocument {
  static override documentName: DocumentName = "Macro";
  declare command: string;
  declare img: string | null;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      name: nameField(),
      type: new StringField({ required: true, choices: ["script"] }),
      img: new StringField({ required: true, nullable: true, initial: null }),
      command: text(),
      author: new ReferenceField(() => state.userId),
      ownership: new ObjectField({ initial: { default: 0 } }),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === state.userId;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!user.can("MACRO_SCRIPT")) refuse("permission", `${user.name} may not create script macros`);
    return super._preCreate(data, options, user);
  }

  async execute(): Promise<unknown> {
    if (this.visible && currentUser().can("MACRO_SCRIPT")) return new AsyncFunction(this.command)();
    return notifications.warn("You do not have permission to run this macro.");
  }
}
