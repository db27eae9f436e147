import fs from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, test } from "vitest";
import { buildPack } from "../../tools/build/packs.ts";
import { publishFolder } from "../../tools/build/publish.ts";
import { readFiles, scratchFolder } from "../support/folders.ts";

describe("compiling a pack", () => {
  const STAMP = { coreVersion: "14.366", systemId: "sep-d100", systemVersion: "1.0.0" };
  const [ACTOR, ITEM] = ["a".repeat(16), "b".repeat(16)];
  const rope = { _id: ITEM, _key: `!actors.items!${ACTOR}.${ITEM}`, name: "Rope" };
  const hero = { _id: ACTOR, _key: `!actors!${ACTOR}`, name: "Hero", items: [rope] };

  async function compile(text) {
    const target = scratchFolder();
    await buildPack(scratchFolder({ "party/hero.yml": text }), target, STAMP);
    return target;
  }

  test("stamps every document, embedded ones too", async () => {
    const pack = new ClassicLevel(await compile(JSON.stringify(hero)), { valueEncoding: "json" });
    const stored = await pack.values().all();
    await pack.close();
    expect(stored).toMatchObject([
      { name: "Hero", _stats: STAMP },
      { name: "Rope", _stats: STAMP },
    ]);
  });

  test("gives the same bytes each time", async () => {
    expect(readFiles(await compile(JSON.stringify(hero)))).toEqual(readFiles(await compile(JSON.stringify(hero))));
  });

  test.each([
    [JSON.stringify({ ...hero, _key: undefined }), /hero\.yml: "Hero" has no _key/],
    [JSON.stringify({ ...hero, items: [{ ...rope, _key: undefined }] }), /"Rope" has no _key/],
    [JSON.stringify({ ...hero, _id: ITEM }), /a _key ending in it/],
    ["name: [", /hero\.yml: /],
    ["", /holds no document/],
  ])("refuses bad source %#", async (text, message) => {
    await expect(compile(text)).rejects.toThrow(message);
  });
});

test("publishing replaces what changed, removes what went, and leaves the rest untouched", () => {
  const files = { "same.txt": "same", "changed.txt": "after", "new/added.txt": "added" };
  const target = scratchFolder({ "same.txt": "same", "changed.txt": "before", "old/gone.txt": "gone" });
  const same = path.join(target, "same.txt");
  fs.utimesSync(same, 1000, 1000);
  publishFolder(scratchFolder(files), target);
  expect(readFiles(target)).toEqual(files);
  expect(fs.statSync(same).mtimeMs).toBe(1_000_000);
});
