import os from "node:os";
import path from "node:path";

/** What decides where things are kept. It is passed in, so that every system's answer can be tested on any. */
export interface Machine {
  platform: NodeJS.Platform;
  env: Record<string, string | undefined>;
  home: string;
}

export function thisMachine(): Machine {
  return { platform: process.platform, env: process.env, home: os.homedir() };
}

/** Where this system has programs keep a user's data. */
export function appDataFolder({ platform, env, home }: Machine, program: string): string {
  if (platform === "win32") return path.win32.join(env.LOCALAPPDATA || `${home}/AppData/Local`, program);
  if (platform === "darwin") return path.posix.join(home, "Library/Application Support", program);
  return path.posix.join(env.XDG_DATA_HOME || `${home}/.local/share`, program);
}
