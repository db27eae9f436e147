import fs from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readFolder } from "../../tools/cli/arguments.ts";
import { findDestination, usualFolders } from "../../tools/cli/foundry-folder.ts";
import { install } from "../../tools/cli/install.ts";
import { readFiles, scratchFolder, writeFiles } from "../support/folders.ts";

const manifest = (version, id = "sep-d100") => JSON.stringify({ id, version });
const NEW = { "system.json": manifest("2.0.0"), "packs/skills/000004.log": "" };
const OLD = { "sep-d100/system.json": manifest("1.0.0"), "sep-d100/gone.js": "old" };
const FOUNDRY = { "Data/systems/": "", "Data/worlds/": "", "Config/options.json": "{}" };

afterEach(() => vi.restoreAllMocks());

describe("a pasted folder", () => {
  const mac = { platform: "darwin", env: {}, home: "/Users/ann" };
  const windows = {
    platform: "win32",
    env: { LOCALAPPDATA: "C:\\Users\\ann\\AppData\\Local" },
    home: "C:\\Users\\ann",
  };

  test.each([
    ['"/srv/my foundry/"', "/srv/my foundry"],
    [" '~/Foundry' ", "/Users/ann/Foundry"],
    ["~backup", "/here/~backup"],
    ["ann's/Data", "/here/ann's/Data"],
  ])("%s is %s", (text, folder) => expect(readFolder(text, mac, "/here")).toBe(folder));

  test.each([
    ['D:\\My Foundry"', "D:\\My Foundry"],
    ["%localappdata%/FoundryVTT/", "C:\\Users\\ann\\AppData\\Local\\FoundryVTT"],
    ["~\\Foundry", "C:\\Users\\ann\\Foundry"],
  ])("%s is %s on Windows", (text, folder) => expect(readFolder(text, windows, "C:\\")).toBe(folder));

  test("may not be empty", () => expect(() => readFolder('""', mac, "/here")).toThrow(/empty/));

  test("can be left out, for the place that Foundry uses on each system", () => {
    expect(usualFolders(mac)).toEqual(["/Users/ann/Library/Application Support/FoundryVTT"]);
    expect(usualFolders(windows)).toEqual(["C:\\Users\\ann\\AppData\\Local\\FoundryVTT"]);
    expect(usualFolders({ platform: "linux", env: {}, home: "/home/ann" })).toEqual([
      "/home/ann/.local/share/FoundryVTT",
      "/home/ann/FoundryVTT",
      "/local/FoundryVTT",
    ]);
  });
});

describe("finding Data/systems", () => {
  const newMachine = () => ({ platform: process.platform, env: {}, home: scratchFolder() });
  const movedTo = (dataPath) => ({ ...FOUNDRY, "Config/options.json": JSON.stringify({ dataPath }) });

  test.each([".", "Data", "Data/systems"])("from %s", (part) => {
    const folder = scratchFolder(FOUNDRY);
    expect(findDestination(path.join(folder, part), newMachine())).toEqual({
      systems: path.join(folder, "Data/systems"),
    });
  });

  test.each([".", "Data", "systems", "absent"])("refuses %s in a folder that is not Foundry's", (part) => {
    const folder = scratchFolder({ "Data/taxes.csv": "", "systems/": "" });
    expect(() => findDestination(path.join(folder, part), newMachine())).toThrow(/User Data Path/);
  });

  test("from the usual folder, and from there to where its options point", () => {
    const machine = newMachine();
    const [usual] = usualFolders(machine);
    writeFiles(usual, movedTo(usual));
    expect(findDestination(undefined, machine)).toEqual({ systems: path.join(usual, "Data/systems") });

    const moved = scratchFolder(FOUNDRY);
    writeFiles(usual, movedTo(moved));
    expect(findDestination(undefined, machine).systems).toBe(path.join(moved, "Data/systems"));
    expect(findDestination(usual, machine).systems).toBe(path.join(moved, "Data/systems"));

    writeFiles(usual, movedTo(path.join(moved, "unplugged")));
    expect(() => findDestination(undefined, machine)).toThrow(/unplugged, but Foundry's data is not there/);
    writeFiles(usual, { "Config/options.json": "{" });
    expect(() => findDestination(undefined, machine)).toThrow(/not valid JSON/);
  });

  test("stays in a named copy whose options still point at the original", () => {
    const original = scratchFolder(FOUNDRY);
    const copy = scratchFolder(movedTo(original));
    expect(findDestination(copy, newMachine())).toEqual({
      systems: path.join(copy, "Data/systems"),
      note: expect.stringContaining(original),
    });
  });
});

describe("installing", () => {
  test("replaces an older copy whole, and touches nothing else", async () => {
    const systems = scratchFolder({ ...OLD, "other/system.json": "theirs" });
    expect(await install(scratchFolder(NEW), systems)).toMatchObject({ replaced: "1.0.0" });
    expect(fs.readdirSync(systems).toSorted()).toEqual(["other", "sep-d100"]);
    expect(readFiles(path.join(systems, "sep-d100"))).toEqual(NEW);
    expect(readFiles(path.join(systems, "other"))).toEqual({ "system.json": "theirs" });
  });

  test.each([
    ["someone's notes", { "sep-d100/notes.txt": "mine" }],
    ["another system", { "sep-d100/system.json": manifest("1.0.0", "other") }],
    ["a git checkout", { ...OLD, "sep-d100/.git/HEAD": "main" }],
  ])("leaves %s alone", async (_, files) => {
    const systems = scratchFolder(files);
    await expect(install(scratchFolder(NEW), systems)).rejects.toThrow(/left alone/);
    expect(readFiles(systems)).toEqual(files);
  });

  test("leaves a developer's link alone", async () => {
    const systems = scratchFolder();
    fs.symlinkSync(path.join(scratchFolder(OLD), "sep-d100"), path.join(systems, "sep-d100"), "junction");
    await expect(install(scratchFolder(NEW), systems)).rejects.toThrow(/is a link/);
  });

  test("waits for Foundry to close the packs", async () => {
    const systems = scratchFolder({ ...OLD, "sep-d100/packs/skills/": "" });
    const pack = new ClassicLevel(path.join(systems, "sep-d100/packs/skills"));
    await pack.open();
    await expect(install(scratchFolder(NEW), systems)).rejects.toThrow(/Quit Foundry/);
    await pack.close();
    expect(await install(scratchFolder(NEW), systems)).toMatchObject({ replaced: "1.0.0" });
  });

  test.each([
    [1, "EBUSY", /Quit Foundry/],
    [2, "EACCES", /may not write/],
    [2, "ENOSPC", /Could not install/],
  ])("keeps the older copy when move %i fails with %s", async (failing, code, message) => {
    const systems = scratchFolder(OLD);
    const rename = fs.renameSync;
    let moves = 0;
    vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (++moves === failing) throw Object.assign(new Error(code), { code });
      rename(from, to);
    });
    await expect(install(scratchFolder(NEW), systems)).rejects.toThrow(message);
    expect(readFiles(systems)).toEqual(OLD);
  });
});
