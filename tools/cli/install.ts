import fs from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { errorCode, UserError } from "../errors.ts";
import { listFiles } from "../files.ts";
import { SYSTEM_ID } from "../layout.ts";

export interface Installed {
  target: string;
  /** The version that was there before. */
  replaced: string | undefined;
}

/** The version of this system in a folder, or undefined if the folder holds something else. */
function versionIn(folder: string): string | undefined {
  try {
    const manifest: unknown = JSON.parse(fs.readFileSync(path.join(folder, "system.json"), "utf8"));
    if (typeof manifest !== "object" || manifest === null || !("id" in manifest)) return undefined;
    return manifest.id === SYSTEM_ID && "version" in manifest ? String(manifest.version) : undefined;
  } catch (error) {
    if (errorCode(error) === "EACCES") throw error;
    return undefined;
  }
}

function refuseToReplace(target: string): void {
  const found = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!found || (found.isDirectory() && fs.readdirSync(target).length === 0)) return;
  const refuse = (what: string): never => {
    throw new UserError(`${target} is ${what}, so it was left alone. Move it away and install again.`);
  };
  if (found.isSymbolicLink()) refuse("a link");
  if (fs.existsSync(path.join(target, ".git"))) refuse("a git checkout");
  if (versionIn(target) === undefined) refuse("not a copy of SEP d100");
}

function inUse(target: string): UserError {
  return new UserError(`${target} is in use, most likely by Foundry. Quit Foundry and install again.`);
}

/** Linux and macOS let an open pack be replaced, and Foundry would then write into the new one. So ask its lock. */
async function refuseOpenPacks(target: string): Promise<void> {
  if (!fs.existsSync(target)) return;
  for (const lock of listFiles(target).filter((name) => /^packs\/[^/]+\/LOCK$/.test(name))) {
    const pack = new ClassicLevel(path.join(target, path.dirname(lock)), { createIfMissing: false });
    try {
      await pack.open();
      await pack.close();
    } catch (error) {
      // A pack that is broken in any other way is a good one to replace.
      if (error instanceof Error && errorCode(error.cause) === "LEVEL_LOCKED") throw inUse(target);
    }
  }
}

/** Copies beside the target and then swaps the two, so that a failure leaves the older copy whole. */
function swapIn(source: string, target: string): void {
  const scratch = fs.mkdtempSync(path.join(path.dirname(target), `.${SYSTEM_ID}-`));
  const [fresh, older] = [path.join(scratch, "new"), path.join(scratch, "old")];
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, older);
    fs.renameSync(fresh, target);
  } catch (error) {
    // If this fails too, the scratch folder stays, with the older copy in it.
    if (fs.existsSync(older)) fs.renameSync(older, target);
    fs.rmSync(scratch, { recursive: true, force: true });
    throw error;
  }
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}

function explain(error: unknown, target: string): unknown {
  const code = errorCode(error);
  // Windows answers EPERM for a folder with an open file in it.
  if (code === "EBUSY" || (code === "EPERM" && process.platform === "win32")) return inUse(target);
  if (code === "EACCES" || code === "EPERM") {
    return new UserError(`You may not write to ${target}. Install as the user that runs Foundry.`);
  }
  return code && error instanceof Error ? new UserError(`Could not install in ${target}: ${error.message}`) : error;
}

/** Puts the built system into Foundry's Data/systems, in place of any older copy. */
export async function install(source: string, systems: string): Promise<Installed> {
  if (versionIn(source) === undefined) throw new UserError(`${source} holds no built system. Run: npm run build`);
  const target = path.join(systems, SYSTEM_ID);
  try {
    refuseToReplace(target);
    await refuseOpenPacks(target);
    const replaced = versionIn(target);
    fs.mkdirSync(systems, { recursive: true });
    swapIn(source, target);
    return { target, replaced };
  } catch (error) {
    throw explain(error, target);
  }
}
