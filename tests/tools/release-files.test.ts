import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { readFiles, scratchFolder } from "../support/folders.ts";

const BUILD = { "sep-d100/system.json": '{"id":"sep-d100","version":"1.2.3"}', "sep-d100/lang/en.json": "{}" };
const GITHUB = {
  GITHUB_SERVER_URL: "https://git.example.org",
  GITHUB_REPOSITORY: "club/sep",
  GITHUB_REF_NAME: "v1.2.3",
};

function release(dist, changes = {}) {
  const env = { ...process.env, SEP_DIST: dist, ...GITHUB, ...changes };
  return spawnSync(process.execPath, ["--import", "tsx", "tools/release.ts"], { cwd: ROOT, env, encoding: "utf8" });
}

test("a release is a manifest with its repository's addresses, and a zip that holds the same one", () => {
  const dist = scratchFolder(BUILD);
  expect(release(dist)).toMatchObject({ status: 0 });
  const files = readFiles(path.join(dist, "release"));
  expect(Object.keys(files)).toEqual(["sep-d100.zip", "system.json"]);
  expect(JSON.parse(files["system.json"])).toEqual({
    id: "sep-d100",
    version: "1.2.3",
    url: "https://git.example.org/club/sep",
    manifest: "https://git.example.org/club/sep/releases/latest/download/system.json",
    download: "https://git.example.org/club/sep/releases/download/v1.2.3/sep-d100.zip",
  });
  const zipped = Object.entries(unzipSync(fs.readFileSync(path.join(dist, "release/sep-d100.zip"))));
  expect(Object.fromEntries(zipped.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual({
    "lang/en.json": "{}",
    "system.json": files["system.json"],
  });
  expect(readFiles(dist)).toMatchObject(BUILD);
});

test.each([
  [BUILD, { GITHUB_REF_NAME: "v1.2.4" }, /The tag is v1\.2\.4, but the system's version is 1\.2\.3/],
  [BUILD, { GITHUB_REPOSITORY: "" }, /GITHUB_REPOSITORY is not set/],
  [{}, {}, /There is no build/],
])("refuses, and writes nothing: %#", (files, env, message) => {
  const dist = scratchFolder(files);
  expect(release(dist, env)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(readFiles(dist)).toEqual(files);
});
