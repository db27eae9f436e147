import { cp, mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = dirname(fileURLToPath(import.meta.url));
const require = createRequire(import.meta.url);

const BORROWED = {
  "@fortawesome/fontawesome-free/css/all.min.css": "fontawesome/css/all.min.css",
  "@fortawesome/fontawesome-free/webfonts/fa-solid-900.woff2": "fontawesome/webfonts/fa-solid-900.woff2",
  "@fortawesome/fontawesome-free/webfonts/fa-regular-400.woff2": "fontawesome/webfonts/fa-regular-400.woff2",
  "@fortawesome/fontawesome-free/webfonts/fa-brands-400.woff2": "fontawesome/webfonts/fa-brands-400.woff2",
  "@fortawesome/fontawesome-free/LICENSE.txt": "fontawesome/LICENSE.txt",
  "handlebars/LICENSE": "handlebars-LICENSE.txt",
};

/** Bundles the browser side of the practice table, so that serving it needs nothing from node_modules. */
export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: here,
    logLevel: "warn",
    resolve: { alias: { handlebars: require.resolve("handlebars/dist/cjs/handlebars.js") } },
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      // Class names make hook names, and readable stacks make faults easy to trace.
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: { seat: join(here, "client/main.ts"), lobby: join(here, "client/lobby.ts") },
        output: { entryFileNames: "[name].js", keepNames: true },
      },
    },
  });
  for (const [source, name] of Object.entries(BORROWED)) {
    await mkdir(dirname(join(outDir, name)), { recursive: true });
    await cp(require.resolve(source), join(outDir, name));
  }
}
