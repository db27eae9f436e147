import { defineConfig } from "vite";

// The system's script alone. `npm run build` adds the styles, packs and other files around it.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  logLevel: "warn",
  build: {
    outDir: "dist/sep-d100",
    emptyOutDir: false,
    target: "es2023",
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      output: {
        entryFileNames: "sep-d100.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        minify: true,
        // Foundry names hooks and registered sheets after their classes.
        keepNames: true,
      },
    },
  },
});
