import { once } from "node:events";
import { mkdir, mkdtemp, readFile, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../standin/server/index.ts";
import { SEATS } from "../../standin/shared/protocol.ts";
import { buildFixture } from "./build-fixture.ts";

let root;
let running;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "standin-test-"));
  await buildFixture(join(root, "system"));
  await mkdir(join(root, "table"));
  await writeFile(join(root, "table/seat.html"), "A seat");
  await writeFile(join(root, "outside.txt"), "Not for serving");
  await symlink(root, join(root, "table/link"), "junction");
});
afterEach(stop);
afterAll(() => rm(root, { recursive: true, force: true }));

async function stop() {
  await running?.close();
  running = undefined;
}

async function start(world, sample = false) {
  const folders = { systemDir: join(root, "system"), tableDir: join(root, "table"), dataDir: join(root, world) };
  running = await startTable({ ...folders, port: 0, sample });
}

async function status(path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(running.url).port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

function sit(seat, options) {
  const socket = new WebSocket(`${running.url.replace("http", "ws")}?seat=${seat}`, options);
  const next = (type) =>
    new Promise((resolve) =>
      socket.on("message", (bytes) => JSON.parse(bytes).type === type && resolve(JSON.parse(bytes))),
    );
  const ask = async (request) => {
    socket.send(JSON.stringify({ ...request, id: 1 }));
    return (await next("reply")).error;
  };
  return { socket, ask, welcome: next("welcome"), write: (...operations) => ask({ type: "write", operations }) };
}

async function seated(seat) {
  const client = sit(seat);
  return { ...client, ...(await client.welcome) };
}

const op = (action, documentName, entry, parentUuid = null) => ({
  action,
  documentName,
  parentUuid,
  entries: [entry],
  options: { keepId: true },
});
const hero = (_id, ownership = {}) => op("create", "Actor", { _id, name: _id, items: [], ownership });

it("serves its own folders and nothing beside them", async () => {
  await start("files");
  expect(await status("/?seat=gm")).toBe(200);
  expect(await status("/systems/fixture/lang/en.json")).toBe(200);
  for (const path of [
    "/?seat=king",
    "/../outside.txt",
    "/systems/fixture/..%2foutside.txt",
    "/link/outside.txt",
    "/%",
  ]) {
    expect(await status(path), path).toBe(404);
  }
});

it("refuses other sites' pages", async () => {
  await start("hosts");
  expect(await status("/?seat=gm", { host: "elsewhere.invalid" })).toBe(403);
  const [error] = await once(sit("gm", { origin: "http://elsewhere.invalid" }).socket, "error");
  expect(error.message).toContain("403");
});

it("checks permissions, and writes nothing of a batch that holds a forbidden operation", async () => {
  await start("permissions");
  const gm = await seated("gm");
  await gm.write(hero("mine", { [SEATS.player1._id]: 3 }), hero("theirs", { default: 2 }));
  await gm.write(op("create", "ChatMessage", { _id: "card", author: SEATS.gm._id }));
  const player = await seated("player1");
  for (const forbidden of [
    hero("new"),
    op("update", "Actor", { _id: "theirs", name: "x" }),
    op("update", "Actor", { _id: "mine", ownership: { default: 3 } }),
    op("create", "Item", { name: "x" }, "Actor.theirs"),
    op("update", "ChatMessage", { _id: "card", content: "x" }),
    op("create", "ChatMessage", { author: SEATS.gm._id }),
  ]) {
    expect(await player.write(op("update", "Actor", { _id: "mine", name: "x" }), forbidden)).toContain(
      "lacks permission",
    );
  }
  expect(await player.ask({ type: "setting", key: "a.b", value: 1 })).toContain("lacks permission");
  expect(await player.write(op("create", "Item", { name: "Rope" }, "Actor.mine"))).toBeUndefined();
  expect((await seated("player2")).world.actors).toMatchObject([
    { name: "mine", items: [{ name: "Rope" }] },
    { name: "theirs", items: [] },
  ]);
});

it("keeps the world across a restart", async () => {
  await start("restart");
  await (await seated("gm")).write(hero("kept"));
  await stop();
  await start("restart", true);
  expect(await seated("gm")).toMatchObject({ seed: false, world: { actors: [{ name: "kept" }] } });
  expect(await readdir(join(root, "restart"))).toEqual(["world.json"]);
});

it.each(['{"format": 1, "act', "[]", '{"format": 1, "settings": {}, "users": 3}'])(
  "leaves the damaged world %s alone",
  async (text) => {
    const file = join(root, "damaged/world.json");
    await mkdir(join(root, "damaged"), { recursive: true });
    await writeFile(file, text);
    await expect(start("damaged")).rejects.toThrow(/world\.json cannot be read/);
    expect(await readFile(file, "utf8")).toBe(text);
  },
);

it("hands the sample party to the next page if the first leaves half way", async () => {
  await start("sample", true);
  const first = await seated("player1");
  expect(first).toMatchObject({ seed: true, userId: SEATS.gm._id });
  await first.write(hero("half"));
  const second = sit("player2");
  first.socket.close();
  expect(await second.welcome).toMatchObject({ seed: true, world: { actors: [] } });
  await second.write(hero("whole"));
  await second.ask({ type: "seeded" });
  expect(await seated("player2")).toMatchObject({
    seed: false,
    userId: SEATS.player2._id,
    world: { actors: [{ name: "whole" }] },
  });
});
