import os from "node:os";

/** What decides where things are kept. It is passed in, so that every system's answer can be tested on any. */
export interface Machine {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  home: string;
}

export function thisMachine(): Machine {
  return { platform: process.platform, env: process.env, home: os.homedir() };
}
