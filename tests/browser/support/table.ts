import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startTable } from "../../../standin/server/index.ts";
import type { Seat } from "../../../standin/shared/protocol.ts";

export { expect };

const dist = resolve(process.env.SEP_DIST ?? "dist");

/** User ids, for `ownership`. */
export { SEATS } from "../../../standin/shared/protocol.ts";

export interface Table {
  url: string;
  dataDir: string;
  /** A new page for that user, once `game.ready` is true. Closing it disconnects the user. */
  seat(seat: Seat, options?: { theme?: "light" | "dark" }): Promise<Page>;
  reload(page: Page): Promise<void>;
  /** Declares a fault, page error or console error that must occur. Faults read `[kind] message`. */
  expectFault(pattern: RegExp): void;
  /** The same for one that may or may not occur. */
  allowFault(pattern: RegExp): void;
}

export async function whenReady(page: Page): Promise<void> {
  await page.waitForFunction(() => globalThis.game?.ready || document.querySelector("#stopped"));
  const stopped = await page.evaluate(() => document.querySelector("#stopped")?.textContent);
  if (stopped) throw new Error(stopped);
}

/** The next dice rolled in this page, as `[face, faces]`. A roll beyond them throws; a later call replaces them. */
export async function forceDice(page: Page, dice: [face: number, faces: number][]): Promise<void> {
  await page.evaluate((queue) => {
    CONFIG.Dice.randomUniform = () => {
      const next = queue.shift();
      if (!next) throw new Error("More dice were rolled than forceDice was given");
      return 1 - (next[0] - 0.5) / next[1];
    };
  }, dice);
}

function collectProblems(context: BrowserContext, problems: string[]): void {
  context.on("weberror", (error) => problems.push(`[page error] ${error.error().stack ?? error.error().message}`));
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
  });
}

export const test = base.extend<{ table: Table; sample: boolean; savedWorld: string; systemDir: string }>({
  sample: [false, { option: true }],
  savedWorld: ["", { option: true }],
  systemDir: [join(dist, "sep-d100"), { option: true }],

  table: async ({ browser, context, sample, savedWorld, systemDir }, use) => {
    const dataDir = await mkdtemp(join(tmpdir(), "standin-world-"));
    if (savedWorld) await copyFile(savedWorld, join(dataDir, "world.json"));
    const server = await startTable({ systemDir, tableDir: join(dist, "table"), dataDir, port: 0, sample });
    const problems: string[] = [];
    const contexts = [context];
    collectProblems(context, problems);
    const expected: RegExp[] = [];
    const allowed: RegExp[] = [];

    await use({
      url: server.url,
      dataDir,
      async seat(seat, { theme = "light" } = {}) {
        // A browser of its own, as a user has. A tab behind another draws a frame a second, which slows every click.
        const own = await browser.newContext();
        contexts.push(own);
        collectProblems(own, problems);
        const page = await own.newPage();
        await page.goto(`${server.url}?seat=${seat}&theme=${theme}`, { waitUntil: "commit" });
        await whenReady(page);
        return page;
      },
      async reload(page) {
        await page.reload({ waitUntil: "commit" });
        await whenReady(page);
      },
      expectFault: (pattern) => void expected.push(pattern),
      allowFault: (pattern) => void allowed.push(pattern),
    });

    // A round trip to each page brings in what it has logged so far.
    await Promise.allSettled(contexts.flatMap((each) => each.pages()).map((page) => page.evaluate(() => undefined)));
    const seen = [...problems];
    await Promise.all(contexts.slice(1).map((each) => each.close()));
    await server.close();
    await rm(dataDir, { recursive: true, force: true });
    const unexpected = seen.filter((problem) => ![...expected, ...allowed].some((pattern) => pattern.test(problem)));
    expect(unexpected, "faults, page errors and console errors").toEqual([]);
    const missing = expected.filter((pattern) => !seen.some((problem) => pattern.test(problem)));
    expect(missing, "expected faults that never occurred").toEqual([]);
  },
});
