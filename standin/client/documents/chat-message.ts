import { ArrayField, SchemaField } from "../../data/container-fields.ts";
import { knownOptions, refuse } from "../../data/faults.ts";
import type { DataField } from "../../data/field.ts";
import { asData, asList, asText, type Data } from "../../data/operators.ts";
import { BooleanField, NumberField, StringField } from "../../data/value-fields.ts";
import { OWNERSHIP, type DocumentName } from "../../shared/protocol.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Roll } from "../dice/roll.ts";
import { fromHTML, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { getSetting } from "../settings.ts";
import { currentUser, state, worldCollection } from "../state.ts";
import { ClientDocument } from "./document.ts";
import { IdField, ReferenceField, commonFields, count, text, typedFields } from "./fields.ts";
import { allUsers, type User } from "./user.ts";
import { findDocument } from "./uuid.ts";

export const MESSAGE_MODES = {
  public: { label: "CHAT.MODES.public", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.MODES.gm", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.MODES.blind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.MODES.self", icon: "fa-solid fa-user" },
  ic: { label: "CHAT.MODES.ic", icon: "fa-solid fa-hat-wizard" },
};

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

class RollField extends StringField {
  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override typeProblem(value: unknown): string | undefined {
    return asData(JSON.parse(asText(value))).evaluated ? undefined : "must be an evaluated Roll";
  }
}

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentName = "ChatMessage";
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      ...typedFields("base"),
      author: new ReferenceField(() => state.userId),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      style: count(),
      title: text(),
      flavor: text(),
      content: text(),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new IdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  static getSpeaker(options: { actor?: ClientDocument | null; alias?: string } = {}): Speaker {
    knownOptions("getSpeaker", options, ["actor", "alias"]);
    const actor = options.actor ?? currentUser().character;
    const token = actor?.parent;
    const alias = options.alias ?? (token?.name || actor?.name) ?? currentUser().name;
    return { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getWhisperRecipients(name: string): User[] {
    return allUsers().filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  static applyMode(data: Data, mode: unknown = getSetting("core.messageMode")): Data {
    if (typeof mode !== "string" || !(mode in MESSAGE_MODES))
      refuse("error", `${JSON.stringify(mode)} is no message mode`);
    const gms = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
    data.whisper = mode === "self" ? [state.userId] : mode === "gm" || mode === "blind" ? gms : [];
    data.blind = mode === "blind";
    return data;
  }

  applyMode(mode: unknown): void {
    this.updateSource(ChatMessage.applyMode({}, mode));
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ("messageMode" in options) this.applyMode(options.messageMode ?? null);
    // Core updates a new message's source too, which hands partial data to the system's migration.
    this.updateSource({ system: {} });
    return undefined;
  }

  override prepareDerivedData(): void {
    this.rolls = asList(this._source.rolls).map((json) => Roll.fromJSON(asText(json)));
  }

  get author(): User | null {
    return allUsers().find((user) => user.id === this._source.author) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): ClientDocument | null {
    const { scene, token, actor } = this.speaker;
    return (
      findDocument(`Scene.${scene}.Token.${token}.Actor.${actor}`) ?? worldCollection("Actor").get(actor ?? "") ?? null
    );
  }

  get isAuthor(): boolean {
    return this._source.author === state.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(state.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(state.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = currentUser()): number {
    return user.id === this._source.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.typeModel();
    if (model && "renderHTML" in model && typeof model.renderHTML === "function") {
      const own: HTMLElement = await model.renderHTML(options);
      Hooks.callAll("renderChatMessageHTML", this, own);
      return own;
    }
    const hidden = !this.isContentVisible;
    let content = hidden ? "" : await TextEditor.enrichHTML(this.content);
    if (this.isRoll && fromHTML(content).childElementCount === 0) {
      content = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: hidden })))).join("");
    }
    const time = new Date(this.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, hidden ? (this.author?.name ?? "") : this.alias),
      h("span", { class: "message-metadata" }, h("time", { class: "message-timestamp" }, time)),
    );
    const recipients = allUsers().filter((user) => this.whisper.includes(asText(user.id)));
    if (recipients.length > 0 && !hidden) {
      header.append(h("span", { class: "whisper-to" }, `To: ${recipients.map((user) => user.name).join(", ")}`));
    }
    const flavor = hidden ? ["A private roll"] : [...fromHTML(this.flavor).childNodes];
    if (flavor.length > 0) header.append(h("span", { class: "flavor-text" }, ...flavor));
    const body = h("div", { class: "message-content" }, ...fromHTML(content).childNodes);
    const element = h(
      "li",
      { class: "chat-message message flexcol", "data-message-id": asText(this.id) },
      header,
      body,
    );
    element.classList.toggle("whisper", this.whisper.length > 0);
    element.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject(), user: currentUser() });
    return element;
  }
}
