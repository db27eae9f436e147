import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles } from "../files.ts";

/** A fixed date, so that the same files give the same zip. */
const STAMPED = new Date(2020, 0, 1);

/** Zips a folder's contents, with no folder around them. `replaced` gives other bytes for some of its files. */
export function zipFolder(folder: string, replaced: Record<string, Uint8Array> = {}): Uint8Array {
  const entries = listFiles(folder).map((name) => [name, fs.readFileSync(path.join(folder, name))] as const);
  return zipSync({ ...Object.fromEntries(entries), ...replaced }, { mtime: STAMPED });
}
