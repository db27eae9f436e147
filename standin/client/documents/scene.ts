import { ObjectField } from "../../data/container-fields.ts";
import type { DataField } from "../../data/field.ts";
import { asData, asText, type Data } from "../../data/operators.ts";
import { BooleanField } from "../../data/value-fields.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { withDelta } from "../../shared/records.ts";
import { configOf, worldCollection } from "../state.ts";
import { tokenFields } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import { EmbeddedField, IdField, commonFields, count, nameField } from "./fields.ts";

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";

  static override defineSchema(): Record<string, DataField> {
    return { ...commonFields(), name: nameField(), active: new BooleanField(), tokens: new EmbeddedField("Token") };
  }
}

const syntheticActors = new WeakMap<TokenDocument, ClientDocument>();

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentName = "Token";
  declare actorLink: boolean;
  declare actorId: string | null;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      ...tokenFields(),
      actorId: new IdField(),
      x: count(),
      y: count(),
      hidden: new BooleanField(),
      delta: new ObjectField(),
    };
  }

  get baseActor(): ClientDocument | null {
    return worldCollection("Actor").get(asText(this.actorId)) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): ClientDocument | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    const { documentClass } = configOf("Actor");
    const actor = syntheticActors.get(this) ?? new documentClass(this.actorSource(), { parent: this, trusted: true });
    syntheticActors.set(this, actor);
    return actor;
  }

  private actorSource(): Data {
    const { documentClass } = configOf("Actor");
    const merged = withDelta(this.baseActor?._source ?? {}, asData(this._source.delta));
    return documentClass.cleanData(documentClass.migrated(merged));
  }

  /** Rebuilds the synthetic actor, if there is one, after a change to its base or its delta. */
  followBaseActor(): ClientDocument | undefined {
    const actor = syntheticActors.get(this);
    actor?.adoptSource(this.actorSource());
    actor?.reset();
    return actor;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed || "actorId" in changed) this.followBaseActor()?.render();
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(syntheticActors.get(this)?.apps ?? {})) void app.close();
    super._onDelete(options, userId);
  }
}

export function allTokens(): TokenDocument[] {
  const documents = worldCollection("Scene").contents.flatMap((scene) => scene.embeddedDocuments());
  return documents.filter((token) => token instanceof TokenDocument);
}
