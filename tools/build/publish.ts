import fs from "node:fs";
import path from "node:path";
import { listFiles } from "../files.ts";

/** Replaces a file in one step, and only if it differs, so that a reader never meets half of it. */
export function publishFile(target: string, content: Uint8Array): void {
  if (fs.existsSync(target) && fs.readFileSync(target).equals(content)) return;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}.tmp`;
  fs.writeFileSync(draft, content);
  fs.renameSync(draft, target);
}

/** Makes `target` a copy of `source` without ever emptying it: a table may be serving from it. */
export function publishFolder(source: string, target: string): void {
  const wanted = new Set(listFiles(source));
  for (const name of wanted) publishFile(path.join(target, name), fs.readFileSync(path.join(source, name)));
  for (const name of listFiles(target)) {
    if (!wanted.has(name)) fs.rmSync(path.join(target, name), { force: true });
  }
}
