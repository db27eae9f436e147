import fs from "node:fs";
import { UserError } from "../errors.ts";
import { thisMachine } from "../machine.ts";
import { readArguments, readFolder } from "./arguments.ts";

/** Near Foundry's 30000, and clear of it. */
export const DEFAULT_PORT = 30100;

export interface TableOptions {
  port: number;
  dataDir: string;
}

export interface TableDefaults {
  dataDir: string;
  /** What a relative --data starts from. */
  cwd: string;
  usage: string;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UserError(`--port takes a number from 1 to 65535, or 0 for any free port, not "${text}".`);
}

export function readTableOptions(args: string[], defaults: TableDefaults): TableOptions {
  const options = { port: { type: "string" }, data: { type: "string" } } as const;
  const { port, data } = readArguments({ args, options }, defaults.usage).values;
  const dataDir = data === undefined ? defaults.dataDir : readFolder(data, thisMachine(), defaults.cwd);
  if (fs.existsSync(dataDir) && !fs.statSync(dataDir).isDirectory()) {
    throw new UserError(`--data takes a folder, but ${dataDir} is a file.`);
  }
  return { port: port === undefined ? DEFAULT_PORT : readPort(port), dataDir };
}
