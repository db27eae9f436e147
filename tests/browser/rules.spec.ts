import type { Page } from "@playwright/test";
import { lastCard, makeCharacter, openSheet, rollSkill, seatGm, setRules, skillOf } from "./support/play.ts";
import { expect, forceDice, test } from "./support/table.ts";

async function choosePreset(gm: Page, preset: string) {
  await gm.getByRole("button", { name: "Settings" }).click();
  await gm.getByRole("button", { name: "Choose the rules" }).click();
  await gm.locator(`[data-preset=${preset}]`).click();
  await gm.getByRole("button", { name: "Save rules" }).click();
  return gm.locator(".sep-rules");
}

test("the rules menu opens once in a new world", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.getByLabel("Limit per encounter or day").selectOption("none");
  await expect(gm.locator(".sep-rules")).toContainText("earn 4 SEP");
  await gm.getByRole("button", { name: "Save rules" }).click();
  await expect(gm.locator(".sep-rules")).toBeHidden();
  await table.reload(gm);
  expect(await gm.evaluate(() => game.settings.get("sep-d100", "sepLimit"))).toBe("none");
  await expect(gm.locator("[data-period]")).toContainText("Period began");
  await expect(gm.locator(".sep-rules")).toHaveCount(0);
});

test("a change of edition is previewed, open sheets follow it, and going back restores every number", async ({
  table,
}) => {
  const gm = await seatGm(table);
  await makeCharacter(gm, "Ada", {
    owner: "player1",
    skills: { "Automotive Mechanics": 60, "Hand to Hand: Basic": 20 },
  });
  const player = await table.seat("player1");
  const sheet = await openSheet(player, "Ada");
  const shown = () => sheet.locator(".window-content").innerHTML();
  const before = await shown();

  const menu = await choosePreset(gm, "uberSimple2010");
  await expect(menu).toContainText("HP13 → 10");
  await expect(menu.getByLabel("Roll the missing milestone dice now (2)")).toBeChecked();
  await forceDice(gm, [
    [6, 6],
    [5, 6],
  ]);
  await menu.getByRole("button", { name: "Change the rules" }).click();
  await expect(sheet.locator("[data-skill=automotive-mechanics] .sep-rating")).toHaveText("+3 60%");
  await expect(sheet.locator("[data-skill=automotive-mechanics] .sep-targets button")).toHaveText(["2+", "9+", "17+"]);
  // The 6 counts as 0.
  await expect(sheet.locator(".sep-max")).toHaveText(["/ 10", "/ 15"]);
  await expect(menu).toBeHidden();

  await choosePreset(gm, "standard");
  await menu.getByRole("button", { name: "Change the rules" }).click();
  await expect.poll(shown).toBe(before);
});

test("the 2010 list has its own skills, and Scuba rolls at half of Swimming, which earns", async ({ table }) => {
  const gm = await seatGm(table);
  const id = await makeCharacter(gm, "Ada", { skills: { Swimming: 45 } });
  await expect(rollSkill(gm, id, "Kick Boxing", [])).rejects.toThrow("not on the skill list of the 2022 edition");
  await setRules(gm, { edition: "2010" });
  expect(await rollSkill(gm, id, "Scuba Diving", [23])).toMatchObject({ target: 23, outcome: "success" });
  expect((await skillOf(gm, id, "Swimming")).pendingSep).toBe(1);
  expect(await rollSkill(gm, id, "Swimming", [91])).toMatchObject({ outcome: "catastrophic" });
  await (await openSheet(gm, "Ada")).getByRole("button", { name: "Add skill" }).click();
  await expect(gm.getByRole("button", { name: /Add (.*Kick Boxing|Exo-Biology|Sign Language)/ })).toHaveCount(3);
});

test("an unskilled roll uses the rulebook's base, and asks for one that is missing", async ({ table }) => {
  const gm = await seatGm(table);
  await setRules(gm, { untrained: "bookBase", bookFigures: { radio: { base: 45, step: 5 } } });
  const id = await makeCharacter(gm, "Ada", { attributes: { iq: 19 } });
  expect((await rollSkill(gm, id, "Radio", [50]))?.target).toBe(30);
  const sheet = await openSheet(gm, "Ada");
  await sheet.getByRole("searchbox").fill("palming");
  await sheet.getByRole("button", { name: "Palming", exact: true }).click({ modifiers: ["Shift"] });
  await gm.getByLabel("Base % in your rulebook").fill("35");
  await forceDice(gm, [[15, 100]]);
  await gm.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("SuccessNeeded 20 or less");
  await expect(lastCard(gm).locator(".sep-tag")).toContainText(["Untrained"]);
  // The base that was typed is kept: the next roll does not ask, and the skill is learned at 35 − 20.
  expect((await rollSkill(gm, id, "Palming", [50]))?.target).toBe(20);
  const learned = (actor: string) =>
    game.actors
      .get(actor)
      .addSkill("Palming")
      .then(({ system }) => system.learned);
  expect(await gm.evaluate(learned, id)).toBe(15);
});
