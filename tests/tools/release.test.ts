import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import project from "../../package.json";
import manifest from "../../system.json";
import { listFiles } from "../../tools/files.ts";
import { layoutOf } from "../../tools/layout.ts";
import { ROOT } from "../../tools/paths.ts";
import { readFiles, scratchFolder } from "../support/folders.ts";

// A build outside the checkout, with only the package's runtime dependencies beside it.
const home = fs.mkdtempSync(path.join(os.tmpdir(), "sep-d100-release-"));
const built = layoutOf(path.join(home, "dist"));
const command = path.join(home, project.bin["sep-d100"]);

beforeAll(() => {
  const env = { ...process.env, SEP_DIST: path.join(home, "dist") };
  const build = spawnSync(process.execPath, ["--import", "tsx", "tools/build.ts"], {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  if (build.status !== 0) throw new Error(build.stderr);
  for (const name of Object.keys(project.dependencies)) {
    const link = path.join(home, "node_modules", name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(path.join(ROOT, "node_modules", name), link, "junction");
  }
});
afterAll(() => fs.rmSync(home, { recursive: true, force: true }));

const run = (...args) =>
  spawnSync(process.execPath, [command, ...args], { cwd: home, encoding: "utf8", timeout: 60_000 });

test("the zip holds the built folder, with all that the manifest names and no template.json", () => {
  const zipped = Object.keys(unzipSync(fs.readFileSync(built.zip))).toSorted();
  expect(zipped).toEqual(listFiles(built.system));
  const named = [
    ...manifest.esmodules,
    ...manifest.styles,
    ...manifest.languages.map((language) => language.path),
    ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
  ];
  expect(zipped).toEqual(expect.arrayContaining(["system.json", manifest.license, ...named]));
  expect(zipped).not.toContain("template.json");
});

describe("the command line", () => {
  test("gives its version and help", () => {
    expect(run("--version")).toMatchObject({ status: 0, stdout: `${project.version}\n` });
    expect(run("install", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("sep-d100 try") });
  });

  test.each([
    [["instal"], /Unknown command "instal"/],
    [["install", "my", "folder"], /in quotes/],
    [["install", "dist"], /not Foundry's data folder/],
    [["try", "--port", "eighty"], /--port takes a number/],
    [["try", "--port", "70000"], /--port takes a number/],
    [["try", "--prot", "1"], /Unknown option '--prot'/],
    [["try", "--data", "dist/sep-d100.zip"], /is a file/],
  ])("explains %j", (args, message) => {
    const { status, stderr } = run(...args);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("installs the build", () => {
    const foundry = scratchFolder({ "Data/systems/": "" });
    expect(run("install", `"${foundry}/"`)).toMatchObject({ status: 0, stderr: "" });
    expect(readFiles(path.join(foundry, "Data/systems/sep-d100"))).toEqual(readFiles(built.system));
  });

  test("serves the practice table, and leaves the build as it was", async () => {
    const before = readFiles(built.system);
    const world = path.join(scratchFolder(), "world");
    const table = spawn(process.execPath, [command, "try", "--port", "0", "--data", world], { cwd: home });
    onTestFinished(() => void table.kill());
    table.stderr.pipe(process.stderr);
    let printed = "";
    table.stdout.on("data", (chunk) => (printed += chunk));
    await expect.poll(() => printed, { timeout: 60_000 }).toContain(world);

    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
    expect((await fetch(`${address}/?seat=gm`)).status).toBe(200);
    expect(await (await fetch(`${address}/systems/sep-d100/system.json`)).json()).toEqual(manifest);
    table.kill();
    await once(table, "exit");
    expect(readFiles(built.system)).toEqual(before);
  });

  test("explains a busy port", async () => {
    const other = net.createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address();
    expect(run("try", "--port", `${port}`, "--data", scratchFolder())).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is in use`),
    });
  });
});
