#!/usr/bin/env node
import path from "node:path";
import { version } from "../../package.json" with { type: "json" };
import { runCommand, UserError } from "../errors.ts";
import { layoutOf, SYSTEM_ID } from "../layout.ts";
import { appDataFolder, thisMachine } from "../machine.ts";
import { readArguments, readFolder } from "./arguments.ts";
import { findDestination, usualFolders } from "./foundry-folder.ts";
import { install } from "./install.ts";
import { serve } from "./serve.ts";
import { DEFAULT_PORT, readTableOptions } from "./table-options.ts";

// This file runs bundled, from cli/ in the build's output folder.
const DIST = path.resolve(import.meta.dirname, "..");
const MACHINE = thisMachine();
const WORLD = path.join(appDataFolder(MACHINE, SYSTEM_ID), "world");

const USAGE = `SEP d100, a game system for Foundry VTT v14

sep-d100 install [folder]
    Copy the system into Foundry, in place of any older copy. The folder is
    Foundry's user data folder, its Data folder or Data/systems.
    Default: ${usualFolders(MACHINE)[0]}

sep-d100 try [--port N] [--data DIR]
    Serve the practice table on this computer. It needs no Foundry.
    Default: port ${DEFAULT_PORT}, with the world in ${WORLD}

sep-d100 --help | --version`;

async function installCommand(args: string[]): Promise<void> {
  const [folder, ...rest] = readArguments({ args, allowPositionals: true }, USAGE).positionals;
  if (rest.length > 0) throw new UserError("install takes one folder. Put a name with spaces in quotes.");
  const given = folder === undefined ? undefined : readFolder(folder, MACHINE, process.cwd());
  const { systems, note } = findDestination(given, MACHINE);
  const { target, replaced } = await install(layoutOf(DIST).system, systems);
  console.log(`Installed SEP d100 ${version} in ${target}${replaced ? `, in place of ${replaced}` : ""}.`);
  if (note) console.log(note);
  console.log("Start or restart Foundry, and choose SEP d100 as a world's game system.");
}

await runCommand(async () => {
  const all = process.argv.slice(2);
  const [command, ...args] = all;
  if (command === undefined || command === "help" || all.includes("--help") || all.includes("-h")) console.log(USAGE);
  else if (command === "--version" || command === "-v") console.log(version);
  else if (command === "install") await installCommand(args);
  else if (command === "try") {
    await serve(DIST, readTableOptions(args, { dataDir: WORLD, cwd: process.cwd(), usage: USAGE }));
  } else throw new UserError(`Unknown command "${command}".\n\n${USAGE}`);
});
