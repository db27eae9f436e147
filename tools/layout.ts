import path from "node:path";

export const SYSTEM_ID = "sep-d100";

/** What a build leaves in its output folder. */
export interface Layout {
  /** The system as Foundry loads it. */
  system: string;
  zip: string;
  /** The stand-in's browser files. */
  table: string;
  /** The bundled command line. */
  cli: string;
}

export function layoutOf(dist: string): Layout {
  return {
    system: path.join(dist, SYSTEM_ID),
    zip: path.join(dist, `${SYSTEM_ID}.zip`),
    table: path.join(dist, "table"),
    cli: path.join(dist, "cli"),
  };
}
