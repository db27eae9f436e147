import { isDocumentName } from "../../shared/protocol.ts";
import { state } from "../state.ts";
import type { ClientDocument } from "./document.ts";
import { existing } from "./operations.ts";
import { packs, type CompendiumCollection } from "./packs.ts";

function descend(start: ClientDocument | null, path: string[]): ClientDocument | null {
  const [name, id, ...rest] = path;
  if (name === undefined) return start;
  if (!isDocumentName(name) || (!start && !state.collections.has(name))) return null;
  const document = existing(name, start, id);
  return document ? descend(document, rest) : null;
}

export function findDocument(uuid: string): ClientDocument | null {
  return descend(null, uuid.split("."));
}

function inPack(uuid: string): { pack?: CompendiumCollection; id: string; rest: string[] } {
  const [, scope, name, , id = "", ...rest] = uuid.split(".");
  return { pack: packs.get(`${scope}.${name}`), id, rest };
}

export async function fromUuid(uuid: unknown): Promise<ClientDocument | null> {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return findDocument(uuid);
  const { pack, id, rest } = inPack(uuid);
  const document = await pack?.getDocument(id);
  return document ? descend(document, rest) : null;
}

/** A pack's document may have left the cache at any time, so only its index entry is given. */
export function fromUuidSync(uuid: unknown): unknown {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return findDocument(uuid);
  const { pack, id, rest } = inPack(uuid);
  if (rest.length > 0) throw new Error(`${uuid} is embedded in a compendium and cannot be fetched synchronously`);
  return pack?.index.get(id) ?? null;
}
