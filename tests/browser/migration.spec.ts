import type { Page } from "@playwright/test";
import fs from "node:fs";
import path from "node:path";
import { lastCard, makeCharacter, notices, seatGm, writeCount } from "./support/play.ts";
import { expect, test } from "./support/table.ts";

/** No migration has been needed yet, so the runner is given one: occupations in capitals, and gear by the dozen. */
function migrate(gm: Page, systemDir: string, breaksOn = "") {
  const chunk = fs.readdirSync(path.join(systemDir, "chunks")).find((file) => file.startsWith("migrate-"));
  return gm.evaluate(
    async ([file, bad]) => {
      const { migrateWorld } = await import(`/systems/sep-d100/chunks/${file}`);
      const step = {
        to: 1,
        actor(system) {
          if (system.occupation === bad) throw new Error("unreadable");
          system.occupation = system.occupation.toUpperCase();
        },
        item: (system, type) => type === "gear" && (system.quantity = Math.max(12, system.quantity)),
      };
      return migrateWorld([step]);
    },
    [chunk, breaksOn],
  );
}

test("the runner visits tokens and items, lets one actor fail alone, and is safe to repeat", async ({
  table,
  systemDir,
}) => {
  const gm = await seatGm(table);
  const old = (occupation: string) => ({ type: "npc", system: { formatVersion: 0, occupation } });
  await makeCharacter(gm, "Bad", old("spy"));
  const id = await makeCharacter(gm, "Good", old("cook"));
  await gm.evaluate(async (actorId) => {
    await game.settings.set("sep-d100", "formatVersion", 0);
    await game.actors.get(actorId).createEmbeddedDocuments("Item", [{ name: "Eggs", type: "gear" }]);
    const scene = await Scene.create({ name: "Galley", tokens: [{ actorId, name: "Twin" }] });
    await scene.createEmbeddedDocuments("Token", [{ actorId: game.actors.getName("Bad").id, name: "Double" }]);
    await scene.tokens.contents[0].actor.update({ "system.occupation": "baker" });
  }, id);
  const state = () =>
    gm.evaluate(() => {
      const actors = [...game.actors.contents, game.scenes.contents[0].tokens.contents[0].actor];
      const eggs = game.actors.getName("Good").items.getName("Eggs").system.quantity;
      return [...actors.map(({ system }) => system.occupation), eggs, game.settings.get("sep-d100", "formatVersion")];
    });

  expect(await migrate(gm, systemDir, "spy")).toEqual({
    changed: ["Good", "Twin"],
    failed: ["Bad: unreadable", "Double: This token waits for its actor."],
  });
  await expect(lastCard(gm)).toContainText("Bad: unreadable");
  expect(await state()).toEqual(["spy", "COOK", "BAKER", 12, 0]);
  expect(await migrate(gm, systemDir)).toEqual({ changed: ["Bad"], failed: [] });
  expect(await state()).toEqual(["SPY", "COOK", "BAKER", 12, 1]);
  const writes = await writeCount(gm);
  expect(await migrate(gm, systemDir)).toEqual({ changed: [], failed: [] });
  expect(await writeCount(gm)).toBe(writes);
});

test("an older actor is brought up to date when the GM enters, and a newer world is left alone", async ({ table }) => {
  const gm = await seatGm(table);
  const id = await makeCharacter(gm, "Ada", { system: { formatVersion: 0 } });
  await table.reload(gm);
  await expect.poll(() => gm.evaluate((actor) => game.actors.get(actor).system.formatVersion, id)).toBe(1);
  await gm.evaluate(() => game.settings.set("sep-d100", "formatVersion", 99));
  await table.reload(gm);
  await expect.poll(() => notices(gm)).toContain("newer release");
  expect(await writeCount(gm)).toBe(0);
});
