import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { layoutOf } from "../layout.ts";
import { buildCli, COMMAND_FILE } from "./cli.ts";
import { publishFile, publishFolder } from "./publish.ts";
import { buildSystem } from "./system.ts";
import { zipFolder } from "./zip.ts";

export const PARTS = ["system", "table", "cli"] as const;
export type Part = (typeof PARTS)[number];

const BUILDERS: Record<Part, (outDir: string) => Promise<unknown>> = {
  system: buildSystem,
  // Loaded when asked for, so that the system builds whatever state the stand-in is in.
  table: async (outDir) => (await import("../../standin/build.ts")).buildTable(outDir),
  cli: buildCli,
};

/** Builds in a scratch folder first, so that a failed build leaves the last good one in place. */
export async function buildParts(dist: string, parts: readonly Part[]): Promise<void> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "sep-d100-build-"));
  const draft = layoutOf(scratch);
  const final = layoutOf(dist);
  try {
    for (const part of parts) await BUILDERS[part](draft[part]);
    for (const part of parts) publishFolder(draft[part], final[part]);
    if (parts.includes("system")) publishFile(final.zip, zipFolder(draft.system));
    if (parts.includes("cli")) fs.chmodSync(path.join(final.cli, COMMAND_FILE), 0o755);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
