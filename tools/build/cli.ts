import path from "node:path";
import { build } from "vite";
import project from "../../package.json" with { type: "json" };
import { ROOT } from "../paths.ts";

export const COMMAND_FILE = "sep-d100.mjs";

/** Bundles the command line and the table's server. Only `dependencies` are left to be installed beside them. */
export async function buildCli(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: Object.keys(project.dependencies) },
    build: {
      outDir,
      emptyOutDir: false,
      target: "node20",
      ssr: path.join(ROOT, "tools/cli/main.ts"),
      rolldownOptions: { output: { entryFileNames: COMMAND_FILE, chunkFileNames: "[name].mjs" } },
    },
  });
}
