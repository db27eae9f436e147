import path from "node:path";

/** The checkout. */
export const ROOT: string = path.resolve(import.meta.dirname, "..");

/** Where the build goes. SEP_DIST lets two builds of one checkout run side by side. */
export const DIST: string = path.resolve(ROOT, process.env.SEP_DIST || "dist");
