import path from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { errorCode, UserError } from "../errors.ts";
import type { Machine } from "../machine.ts";

/** Node's argument parser, with its complaints followed by the usage. */
export function readArguments<T extends ParseArgsConfig>(config: T, usage: string): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    if (!(error instanceof Error) || !errorCode(error).startsWith("ERR_PARSE_ARGS")) throw error;
    throw new UserError(`${error.message}\n\n${usage}`);
  }
}

/** A folder as people paste it: in quotes, or with a `~` or `%LOCALAPPDATA%` that the shell left alone. */
export function readFolder(text: string, { platform, env, home }: Machine, cwd: string): string {
  // The quotes need not pair up: Windows passes "C:\Data\" as C:\Data".
  let folder = text.trim().replaceAll(/^["'“‘]+|["'”’]+$/g, "");
  if (folder === "") throw new UserError("The folder's name is empty.");
  folder = folder.replace(/^~(?=$|[\\/])/, () => home);
  if (platform !== "win32") return path.posix.resolve(cwd, folder);
  folder = folder.replaceAll(/%(\w+)%/g, (whole, name: string) => env[name.toUpperCase()] ?? whole);
  return path.win32.resolve(cwd, folder);
}
