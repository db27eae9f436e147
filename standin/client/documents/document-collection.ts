import { messageOf, report } from "../../data/faults.ts";
import { asText, type Data } from "../../data/operators.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { Collection } from "../collection.ts";
import { configOf } from "../state.ts";
import type { ClientDocument } from "./document.ts";

export class DocumentCollection extends Collection<ClientDocument> {
  readonly documentName: DocumentName;
  readonly invalidDocumentIds = new Set<string>();
  readonly #parent: ClientDocument | null;
  readonly #invalid = new Map<string, Data>();

  constructor(documentName: DocumentName, parent: ClientDocument | null = null) {
    super();
    this.documentName = documentName;
    this.#parent = parent;
  }

  /** Builds a document around a cleaned source, or sets it aside if it is invalid. */
  admit(source: Data): ClientDocument | undefined {
    const { documentClass } = configOf(this.documentName);
    const id = asText(source._id);
    try {
      documentClass.assertValid(source);
    } catch (error) {
      if (!this.#invalid.has(id)) report("invalid", `${this.documentName} [${id}] was set aside: ${messageOf(error)}`);
      this.invalidDocumentIds.add(id);
      this.#invalid.set(id, source);
      return undefined;
    }
    const document = new documentClass(source, { parent: this.#parent, trusted: true });
    this.set(id, document);
    return document;
  }

  /** Follows a parent's list of sources, keeping the instances that it has and sharing their sources with it. */
  follow(sources: Data[]): Data[] {
    const known = new Map(this.map((document) => [document.id, document]));
    this.clear();
    return sources.map((source) => {
      const document = known.get(asText(source._id));
      if (!document) return this.admit(source)?._source ?? source;
      if (document._source !== source) document.adoptSource(source);
      this.set(asText(source._id), document);
      document.reset();
      return document._source;
    });
  }

  getInvalid(id: string): ClientDocument {
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`The id "${id}" is not among the invalid documents`);
    return new (configOf(this.documentName).documentClass)(source, { parent: this.#parent, trusted: true });
  }

  fromCompendium(document: ClientDocument, { keepId = false }: { keepId?: boolean } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ...data } = document.toObject();
    const origin = document.pack ? { _stats: { compendiumSource: document.uuid } } : {};
    return { ...data, ...origin, ownership: { default: 0 }, ...(keepId ? { _id } : {}) };
  }
}
