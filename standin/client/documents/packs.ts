import { knownOptions, refuse, strictInstances } from "../../data/faults.ts";
import { asText, type Data } from "../../data/operators.ts";
import { isDocumentName, type DocumentName, type Welcome } from "../../shared/protocol.ts";
import { records } from "../../shared/records.ts";
import { Collection } from "../collection.ts";
import { configOf } from "../state.ts";
import type { ClientDocument } from "./document.ts";

export class CompendiumCollection {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: { id: string; name: string; label: string; type: string };
  readonly index = new Collection<Data>();
  readonly locked = true;
  readonly #cache = new Map<string, ClientDocument>();

  constructor(metadata: CompendiumCollection["metadata"], index: Data[]) {
    const { id, type } = metadata;
    this.collection = id;
    this.metadata = metadata;
    this.documentName = isDocumentName(type) ? type : refuse("unmodelled", `Packs of ${type} documents`);
    for (const entry of index) {
      this.index.set(asText(entry._id), { ...entry, uuid: `Compendium.${id}.${type}.${asText(entry._id)}` });
    }
  }

  get title(): string {
    return this.metadata.label;
  }

  async #load(wanted: (source: Data) => boolean): Promise<ClientDocument[]> {
    const sources = records(await (await fetch(`packs/${this.metadata.name}`)).json());
    const { documentClass } = configOf(this.documentName);
    return sources.filter(wanted).map((source) => {
      const document = this.get(asText(source._id)) ?? new documentClass(source, { pack: this.collection });
      this.#cache.set(asText(source._id), document);
      return document;
    });
  }

  get(id: string): ClientDocument | undefined {
    return this.#cache.get(id);
  }

  async getIndex(options: Data = {}): Promise<Collection<Data>> {
    knownOptions("getIndex", options, []);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? (await this.#load((source) => source._id === id))[0];
  }

  async getDocuments(query: { type?: string } = {}): Promise<ClientDocument[]> {
    knownOptions("getDocuments", query, ["type"]);
    return this.#load((source) => query.type === undefined || source.type === query.type);
  }
}
strictInstances("CompendiumCollection", CompendiumCollection.prototype);

export const packs = new Collection<CompendiumCollection>();

export function loadPackIndexes({ manifest, indexes }: Welcome): void {
  for (const { name, label, type } of manifest.packs ?? []) {
    const id = `${manifest.id}.${name}`;
    packs.set(id, new CompendiumCollection({ id, name, label, type }, indexes[name] ?? []));
  }
}
