import { logged } from "../../data/faults.ts";
import { asText, type Data } from "../../data/operators.ts";
import { deepClone } from "../../data/utils.ts";
import { COLLECTIONS, type Operation } from "../../shared/protocol.ts";
import { records } from "../../shared/records.ts";
import { Hooks } from "../hooks.ts";
import { configOf, state, worldCollection } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import { existing, results } from "./operations.ts";
import { TokenDocument, allTokens } from "./scene.ts";
import { findDocument } from "./uuid.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** A document and those that it is embedded in, innermost first, up to its actor or world document. */
function lineage(document: ClientDocument): ClientDocument[] {
  return document.parent && document.documentName !== "Actor" ? [document, ...lineage(document.parent)] : [document];
}

function changeSource({ action, documentName: name }: Operation, parent: ClientDocument | null, entry: Data): void {
  const key = COLLECTIONS[name];
  if (action === "create") {
    const { documentClass } = configOf(name);
    const source = documentClass.cleanData(documentClass.migrated(deepClone(entry)));
    if (parent) parent._source[key] = [...records(parent._source[key]), source];
    else worldCollection(name).admit(source);
  } else if (action === "delete") {
    if (parent) parent._source[key] = records(parent._source[key]).filter(({ _id }) => _id !== entry._id);
    else worldCollection(name).delete(asText(entry._id));
  } else {
    const document = existing(name, parent, entry._id);
    document?.adoptSource(document.sourceAfter(entry));
    if (!parent) document?.reset();
  }
}

function notify(operation: Operation, document: ClientDocument, entry: Data, options: Data, userId: string): void {
  const { action, documentName: name } = operation;
  logged(`${name}._on${VERBS[action]}`, () => {
    if (action === "delete") return document._onDelete(options, userId);
    return document[`_on${VERBS[action]}`](entry, options, userId);
  });
  Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, userId);
  if (action === "create" && options.renderSheet && userId === state.userId)
    void document.sheet.render({ force: true });
}

function apply(operation: Operation, userId: string): ClientDocument[] {
  const { action, documentName: name, parentUuid, entries, delta } = operation;
  const parent = parentUuid === null ? null : findDocument(parentUuid);
  // The parent was set aside as invalid.
  if (parentUuid !== null && !parent) return [];
  const before = entries.map(({ _id }) => existing(name, parent, _id));
  const token = delta && findDocument(delta.tokenUuid);
  const ancestors = parent && name !== "Actor" ? lineage(parent) : [];
  if (delta && token instanceof TokenDocument) {
    token._source.delta = delta.data;
    token.followBaseActor();
  } else {
    for (const entry of entries) changeSource(operation, parent, entry);
    ancestors.at(-1)?.reset();
  }
  const options = { ...operation.options, action, parent };
  const documents = entries.flatMap((entry, index) => {
    const document = before[index] ?? existing(name, parent, entry._id);
    return document ? [{ document, entry }] : [];
  });
  const written = documents.map(({ document }) => document);
  const roots = ancestors.length > 0 ? ancestors : written;
  for (const other of token ? [] : allTokens()) {
    if (roots.some((root) => root === other.baseActor)) other.followBaseActor()?.render();
  }
  for (const { document, entry } of documents) notify(operation, document, entry, options, userId);
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  const callback = `_on${VERBS[action]}DescendantDocuments` as const;
  for (const ancestor of ancestors) {
    if (parent) logged(callback, () => ancestor[callback](parent, COLLECTIONS[name], written, data, options, userId));
  }
  for (const watcher of state.watchers) watcher(operation, written);
  return written;
}

/** Every client's side of a write: change the source, prepare again, then callbacks and hooks. */
export function receiveWrites({
  operations,
  userId,
  id,
}: {
  operations: Operation[];
  userId: string;
  id?: number;
}): void {
  const written = operations.map((operation) => apply(operation, userId));
  if (id !== undefined) results.set(id, written);
}
