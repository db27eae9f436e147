import fs from "node:fs";
import path from "node:path";
import { errorCode, UserError } from "../errors.ts";
import { appDataFolder, type Machine } from "../machine.ts";

/** Where to install, and anything the user should know about how that was decided. */
export interface Destination {
  systems: string;
  note?: string;
}

const HINT =
  'Foundry shows its folder as "User Data Path" under Configuration on the Setup screen. ' +
  "If Foundry is newly installed, start it once.\nThen run: sep-d100 install <that folder>";

/** Foundry's own places for user data, in the order it tries them. */
export function usualFolders(machine: Machine): string[] {
  const first = appDataFolder(machine, "FoundryVTT");
  if (machine.platform === "win32" || machine.platform === "darwin") return [first];
  const inHome = [".local/share/FoundryVTT", "FoundryVTT"].map((name) => path.posix.join(machine.home, name));
  return [...new Set([first, ...inHome, "/local/FoundryVTT"])];
}

function isFolder(...parts: string[]): boolean {
  const folder = path.join(...parts);
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

function isUserData(folder: string): boolean {
  const signs = ["Data/systems", "Data/worlds", "Config/options.json"];
  return isFolder(folder, "Data") && signs.some((sign) => fs.existsSync(path.join(folder, sign)));
}

function isData(folder: string): boolean {
  if (path.basename(folder).toLowerCase() === "data" && isUserData(path.dirname(folder))) return true;
  // A server's Data folder may be mounted under any name.
  return isFolder(folder, "systems") && isFolder(folder, "worlds");
}

/** The folder that Config/options.json names, if that is another one. */
function movedTo(folder: string): string | undefined {
  const file = path.join(folder, "Config", "options.json");
  if (!fs.existsSync(file)) return undefined;
  let options: unknown;
  try {
    options = JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    const reason = errorCode(error) || "it is not valid JSON";
    throw new UserError(`Cannot read ${file} (${reason}). Name Foundry's Data folder itself instead.`);
  }
  const dataPath = typeof options === "object" && options !== null && "dataPath" in options ? options.dataPath : null;
  if (typeof dataPath !== "string" || !path.isAbsolute(dataPath)) return undefined;
  const same = isFolder(dataPath) && fs.realpathSync.native(dataPath) === fs.realpathSync.native(folder);
  return same ? undefined : path.resolve(dataPath);
}

function fromUserData(folder: string, usual: boolean): Destination | undefined {
  const moved = movedTo(folder);
  const own = isUserData(folder) ? path.join(folder, "Data", "systems") : undefined;
  if (moved === undefined) return own === undefined ? undefined : { systems: own };
  // Foundry looks for a move in its usual folder. Any other may be a copy, or mounted in a container.
  if (own !== undefined && !usual) {
    return { systems: own, note: `Its options.json names ${moved}. If Foundry runs from there, install there too.` };
  }
  if (!isUserData(moved)) {
    throw new UserError(`The options in ${folder} name ${moved}, but Foundry's data is not there.\n${HINT}`);
  }
  return { systems: path.join(moved, "Data", "systems"), note: `Foundry's options put its data in ${moved}.` };
}

/** Finds Data/systems from the user data folder, its Data folder or that folder itself; else from the usual places. */
export function findDestination(given: string | undefined, machine: Machine): Destination {
  const usual = usualFolders(machine);
  if (given === undefined) {
    for (const folder of usual) {
      const found = fromUserData(folder, true);
      if (found) return found;
    }
    throw new UserError(`Foundry's data is not in ${usual.join(" or ")}.\n${HINT}`);
  }
  if (!isFolder(given)) throw new UserError(`There is no folder ${given}.\n${HINT}`);
  if (path.basename(given) === "systems" && isData(path.dirname(given))) return { systems: given };
  if (isData(given)) return { systems: path.join(given, "systems") };
  const found = fromUserData(given, usual.includes(given));
  if (found) return found;
  throw new UserError(`${given} is not Foundry's data folder: it holds no Data/systems.\n${HINT}`);
}
