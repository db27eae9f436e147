import fs from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { parse, YAMLParseError } from "yaml";
import { UserError } from "../errors.ts";
import { listFiles } from "../files.ts";

export type PackDocument = Record<string, unknown>;

/** What Foundry reads to decide whether a document needs migrating. */
export interface Stamp {
  coreVersion: string;
  systemId: string;
  systemVersion: string;
}

/** The embedded collections that a document in our packs can have. */
const EMBEDDED = ["items", "effects", "pages", "results"];

function isRecord(value: unknown): value is PackDocument {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A document and every document inside it. */
export function withEmbedded(document: PackDocument): PackDocument[] {
  const children = EMBEDDED.flatMap((name) => document[name]).filter(isRecord);
  return [document, ...children.flatMap(withEmbedded)];
}

function readDocument(file: string): PackDocument {
  let document: unknown;
  try {
    document = parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw error instanceof YAMLParseError ? new UserError(`${file}: ${error.message}`) : error;
  }
  if (!isRecord(document)) throw new UserError(`${file} holds no document.`);
  for (const { _id, _key, name } of withEmbedded(document)) {
    // The compiler would leave such a document out without a word.
    if (typeof _key !== "string") throw new UserError(`${file}: "${String(name)}" has no _key.`);
    if (typeof _id !== "string" || !/^[A-Za-z0-9]{16}$/.test(_id) || !_key.endsWith(_id)) {
      throw new UserError(`${file}: "${String(name)}" needs an _id of 16 letters or digits, and a _key ending in it.`);
    }
  }
  return document;
}

/** The documents of a pack's YAML sources, by file. */
export function readPack(source: string): Map<string, PackDocument> {
  const files = fs.existsSync(source) ? listFiles(source).filter((name) => /\.ya?ml$/.test(name)) : [];
  if (files.length === 0) throw new UserError(`The manifest lists a pack, but ${source} holds no YAML.`);
  return new Map(files.map((name) => [name, readDocument(path.join(source, name))]));
}

export async function buildPack(source: string, target: string, stamp: Stamp): Promise<void> {
  readPack(source);
  await compilePack(source, target, {
    yaml: true,
    recursive: true,
    transformEntry(entry: PackDocument): void {
      for (const document of withEmbedded(entry)) {
        document._stats = { ...(isRecord(document._stats) ? document._stats : {}), ...stamp };
      }
    },
  });
  // LevelDB's diary and lock hold no data. Without them, the same sources give the same bytes.
  for (const name of ["LOG", "LOG.old", "LOCK"]) fs.rmSync(path.join(target, name), { force: true });
}
