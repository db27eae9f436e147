import AxeBuilder from "@axe-core/playwright";
import {
  answer,
  attack,
  defend,
  type Dice,
  giveArms,
  makeBrawler,
  makeMecha,
  openCombatTab,
  refusal,
  strikeCard,
  vitals,
} from "./support/fight.ts";
import { caughtUp, makeCharacter, notices, seatGm, setRules, skillOf } from "./support/play.ts";
import { expect, forceDice, SEATS, test } from "./support/table.ts";

const STYLE = "Hand to Hand: Expert";
const punch = (damage: number, face = 10): Dice => [
  [face, 20],
  [damage, 4],
];
const pending = async (page, id, skill = STYLE) => (await skillOf(page, id, skill)).pendingSep;
const apply = (page, strike) => page.evaluate((id) => game.system.api.applyStrike(id), strike);

async function twoBrawlers(table) {
  const gm = await seatGm(table);
  return { gm, ana: await makeBrawler(gm, "Ana", "player1"), bo: await makeBrawler(gm, "Bo", "player2") };
}

for (const withGm of [true, false]) {
  test(`two owners at once apply a hit once, and two hits both count, ${withGm ? "with" : "without"} a GM`, async ({
    table,
  }) => {
    const { gm, ana, bo } = await twoBrawlers(table);
    await gm.evaluate(
      ([id, user]) =>
        game.actors
          .get(id)
          .update({ ownership: { [user]: 3 } })
          .then(() => 0),
      [bo, SEATS.player1._id],
    );
    if (!withGm) await gm.close();
    const [one, two] = [await table.seat("player1"), await table.seat("player2")];
    const hits = [];
    for (const damage of [1, 2, 4]) hits.push(await attack(one, ana, bo, punch(damage)));
    await caughtUp(two, one);
    for (const page of [one, two]) await page.evaluate(() => void (standin.latency = 60));

    await Promise.all([apply(one, hits[0]), apply(two, hits[0])]);
    expect(await vitals(one, bo)).toEqual([18, 19]);
    await Promise.all([apply(one, hits[1]), apply(two, hits[2])]);
    await expect.poll(() => vitals(one, bo)).toEqual([12, 19]);
    await Promise.all([one, two].map((page) => page.evaluate((id) => game.system.api.undoStrike(id), hits[1])));
    await expect.poll(() => vitals(one, bo)).toEqual([14, 19]);

    // Both answer the same strike, and one answer counts.
    const strike = await attack(one, ana, bo, punch(1));
    await caughtUp(two, one);
    await Promise.all([defend(one, strike, "parry", 15), defend(two, strike, "dodge", 15)]);
    const reasons = () =>
      one.evaluate(
        (id) =>
          Object.values(game.actors.get(id).system.experience.ledger)
            .map(({ reason }) => reason)
            .sort((a, b) => a.localeCompare(b)),
        bo,
      );
    await expect.poll(reasons).toEqual(["secondAnswer", "success"]);
  });
}

test("by post: nobody is online with anybody else, and the attacker's SEP arrive on return", async ({ table }) => {
  const { gm, ana, bo } = await twoBrawlers(table);
  await gm.close();
  let one = await table.seat("player1");
  await attack(one, ana, bo, punch(3));
  expect(await pending(one, ana)).toBe(0);
  expect(await refusal(one, (id) => game.actors.get(id).applyDamage(5), bo)).toContain("You do not own Bo");
  await one.close();

  const two = await table.seat("player2");
  await answer(two, "Dodge", 1);
  await strikeCard(two).getByRole("button", { name: "Apply damage" }).click();
  await expect.poll(() => vitals(two, bo)).toEqual([16, 19]);
  await expect(strikeCard(two)).toContainText("next online");
  await two.close();

  one = await table.seat("player1");
  await expect.poll(() => pending(one, ana)).toBe(1);
  await expect(strikeCard(one)).toContainText("+1 SEP");
});

test("a strike at nobody counts at once, until someone stops it; the GM can void either roll", async ({ table }) => {
  const { gm, ana, bo } = await twoBrawlers(table);
  const [one, two] = [await table.seat("player1"), await table.seat("player2")];
  await one.evaluate(
    () =>
      void Hooks.on(
        "sep-d100.preRoll",
        (_actor, options) => void (options.modifier = options.kind === "strike" ? 3 : 0),
      ),
  );
  await attack(one, ana, "", punch(3));
  expect(await pending(one, ana)).toBe(1);
  await expect(strikeCard(two).locator(".sep-die")).toHaveText("15");
  await strikeCard(two).getByRole("button", { name: "Parry" }).click();
  await expect.poll(() => notices(two)).toContain("Choose who is struck");
  await strikeCard(two).getByLabel("Target").selectOption({ label: "Bo" });
  await answer(two, "Parry", 12);
  await expect.poll(() => pending(one, ana)).toBe(0);
  expect(await pending(two, bo)).toBe(1);

  const voidCard = async (card) => {
    await card.getByText("Breakdown and rulings").click();
    await card.getByRole("button", { name: "Void" }).click();
  };
  await voidCard(gm.locator(".sep-card").last());
  await expect.poll(() => pending(two, bo)).toBe(0);
  await strikeCard(two).getByLabel("Target").selectOption({ label: "Bo" });
  await answer(two, "Dodge", 2);
  await expect.poll(() => pending(one, ana)).toBe(1);
  await voidCard(strikeCard(gm));
  await expect.poll(() => pending(one, ana)).toBe(0);
  await expect(strikeCard(two).locator("[data-answer]")).toHaveCount(0);
});

test("a blind strike or defence tells no player anything until it is revealed", async ({ table }) => {
  const { gm, ana, bo } = await twoBrawlers(table);
  await setRules(gm, { sepLimit: "none" });
  const [one, two] = [await table.seat("player1"), await table.seat("player2")];
  const reveal = (id) =>
    gm.evaluate(
      (card) =>
        game.messages
          .get(card)
          .update({ whisper: [], blind: false })
          .then(() => 0),
      id,
    );

  const open = await attack(one, ana, bo, punch(3));
  const dodge = await defend(two, open, "dodge", 2, { messageMode: "blind" });
  await expect.poll(() => pending(gm, ana)).toBe(1);
  await caughtUp(one, gm);
  expect(await pending(one, ana)).toBe(0);
  for (const page of [one, two]) {
    await expect(strikeCard(page)).toHaveAttribute("data-state", "secret");
    await expect(strikeCard(page)).not.toContainText(/SEP|Damage|failed/);
  }
  expect(await refusal(two, (id) => game.system.api.applyStrike(id), open)).toContain("secret");
  await reveal(dodge);
  await expect.poll(() => pending(one, ana)).toBe(1);
  await expect(strikeCard(two).getByRole("button", { name: "Apply damage" })).toBeVisible();

  const blind = await attack(one, ana, bo, punch(3), { messageMode: "blind" });
  expect(await one.evaluate((id) => game.messages.get(id).rolls.length, blind)).toBe(1);
  await caughtUp(gm, one);
  await apply(gm, blind);
  await expect.poll(() => pending(gm, ana)).toBe(2);
  await caughtUp(one, gm);
  expect(await pending(one, ana)).toBe(1);
  await expect(one.locator(".sep-exchange")).toHaveCount(1);
  await reveal(blind);
  await expect.poll(() => pending(one, ana)).toBe(2);
});

test("a deleted attacker, target or pilot gives a message", async ({ table }) => {
  const { gm, ana, bo } = await twoBrawlers(table);
  const remove = (id) =>
    gm.evaluate(
      (actor) =>
        game.actors
          .get(actor)
          .delete()
          .then(() => 0),
      id,
    );
  const petrel = await makeMecha(gm, "Petrel", ana);
  const sheet = await openCombatTab(gm, "Petrel");
  const strike = await attack(gm, ana, bo, punch(3));
  await remove(ana);
  await expect(strikeCard(gm)).toContainText("Ana is no longer in this world.");
  await expect(sheet).toContainText("The pilot of Petrel is no longer in this world");
  expect(await refusal(gm, (id) => game.actors.get(id).attack(), petrel)).toContain("The pilot of Petrel");
  await answer(gm, "Parry", 1);
  await remove(bo);
  await expect(strikeCard(gm)).toContainText("Bo is no longer in this world.");
  await expect(strikeCard(gm).locator("[data-answer]")).toHaveCount(0);
  expect(await refusal(gm, (id) => game.system.api.applyStrike(id), strike)).toContain("Bo is no longer");
});

test("weapons: a bad formula, ammunition, range, Sniper, no skill, and parrying", async ({ table }) => {
  const gm = await seatGm(table);
  const ana = await makeCharacter(gm, "Ana", { skills: { "WP Heavy": 10, Sniper: 20, "WP Knife": 50 } });
  await giveArms(gm, ana, "Rocket launcher", "Knife", "Club");
  const sheet = await openCombatTab(gm, "Ana");
  await sheet.getByRole("button", { name: "Club", exact: true }).click();
  const field = gm.locator(".sep-arms").getByLabel("Damage", { exact: true });
  await field.fill("2d6+lots");
  await field.press("Enter");
  await expect(gm.locator(".sep-arms").getByRole("alert")).toContainText("“2d6+lots” is not dice and whole numbers");
  await expect(sheet.locator("li", { hasText: "Club" })).toContainText("1d6+1");
  await field.fill("2D4 x 10");
  await field.press("Enter");
  await expect(sheet.locator("li", { hasText: "Club" })).toContainText("2d4×10");
  await expect(gm.locator(".sep-arms").getByRole("alert")).toHaveCount(0);

  const fire = ([id, distance]) => game.actors.get(id).attack({ weapon: "Rocket launcher", distance });
  expect(await refusal(gm, fire, [ana, 376])).toContain("reaches 375 m at most");
  await attack(
    gm,
    ana,
    "",
    [
      [7, 20],
      [1, 8],
      [1, 8],
      [1, 8],
    ],
    { weapon: "Rocket launcher", distance: 21 },
  );
  expect([await pending(gm, ana, "WP Heavy"), await pending(gm, ana, "Sniper")]).toEqual([1, 1]);
  expect(await refusal(gm, fire, [ana, 0])).toContain("Reload it first");
  await attack(
    gm,
    ana,
    "",
    [
      [4, 20],
      [1, 4],
      [1, 4],
    ],
    { weapon: "Club" },
  );
  expect(await gm.evaluate((id) => game.actors.get(id).system.pending().get("wp-blunt"), ana)).toBe(1);

  const bo = await makeBrawler(gm, "Bo");
  await defend(gm, await attack(gm, bo, ana, punch(1)), "parry", 11);
  await expect(gm.locator(".sep-card").last()).toContainText("Parry with Knife");
  expect(await pending(gm, ana, "WP Knife")).toBe(1);

  await gm.evaluate((id) => void game.system.api.useItem(game.actors.get(id).items.getName("Knife").uuid), ana);
  await expect(gm.locator('.sep-contest [name="mode"] option')).toHaveText(["Strike", "Throw"]);
});

test("damage and healing by macro, and being down", async ({ table }) => {
  const gm = await seatGm(table);
  const ana = await makeCharacter(gm, "Ana");
  const petrel = await makeMecha(gm, "Petrel");
  const call = (id, method, ...given) =>
    gm.evaluate(([actor, name, rest]) => game.actors.get(actor)[name](...rest), [id, method, given]);
  const down = (id) => gm.evaluate((actor) => game.actors.get(actor).statuses.has("down"), id);
  expect(await call(ana, "applyDamage", 1, { scale: "md" })).toEqual({ sdc: 10, hp: 10 });
  expect(await down(ana)).toBe(true);
  expect(await call(ana, "heal", 50)).toEqual({ hp: 10 });
  expect(await down(ana)).toBe(false);
  await gm.evaluate((id) => void game.actors.get(id).update({ "system.hp.value": 0 }), ana);
  await expect.poll(() => down(ana)).toBe(true);

  expect(await call(petrel, "applyDamage", 500, { scale: "sdc" })).toEqual({});
  expect(await call(petrel, "applyDamage", 60, { scale: "md", location: "left arm" })).toEqual({ leftArm: 45 });
  expect(await call(petrel, "applyDamage", 140, { scale: "md" })).toEqual({ mainBody: 140 });
  expect(await down(petrel)).toBe(true);
  expect(await refusal(gm, (id) => game.actors.get(id).applyDamage(5, { location: "tail" }), petrel)).toContain(
    "Sensor mast",
  );
  expect(await refusal(gm, (id) => game.actors.get(id).applyDamage(-5), ana)).toContain("whole number");
  const token = await gm.evaluate(async () => (await Actor.create({ name: "New", type: "mecha" })).prototypeToken);
  expect(token).toMatchObject({ actorLink: true, bar1: { attribute: "mainBody" } });
});

test("the tracker: free defences, borrowed actions, corrections, and those who are down", async ({ table }) => {
  const { gm, ana, bo } = await twoBrawlers(table);
  for (const name of ["Ana", "Bo"])
    await (await openCombatTab(gm, name)).getByRole("button", { name: "Join combat" }).dblclick();
  await gm.locator('#sidebar-tabs [data-tab="combat"]').click();
  await expect(gm.locator(".combatant")).toHaveCount(2);
  for (const [name, face] of [
    ["Ana", 15],
    ["Bo", 5],
  ] as const) {
    await forceDice(gm, [[face, 20]]);
    await gm.getByRole("button", { name: `Roll initiative for ${name}` }).click();
    await expect(gm.locator(".combatant", { hasText: name })).toContainText(`${face + 2}`);
  }
  await gm.getByRole("button", { name: "Begin combat" }).click();
  const actions = gm.locator("[data-actions-left]");
  await defend(gm, await attack(gm, ana, bo, punch(1)), "dodge", 15);
  await setRules(gm, { freeDefence: true });
  await defend(gm, await attack(gm, ana, bo, punch(1)), "dodge", 15);
  await expect(actions).toHaveText(["0 of 2 actions", "1 of 2 actions"]);
  await gm.getByRole("button", { name: "Give Bo an action back" }).click();
  await attack(gm, ana, bo, [[1, 20]]);
  expect(await notices(gm)).toContain("comes off the next round");

  const next = gm.getByRole("button", { name: "Next turn" });
  await next.click();
  await expect(gm.locator(".combatant.active")).toContainText("Bo");
  await next.click();
  await expect(actions).toHaveText(["0 of 2 actions", "1 of 2 actions"]);
  await next.click();
  await expect(gm.locator(".encounter-title")).toHaveText("Round 2");
  await expect(actions).toHaveText(["1 of 2 actions", "2 of 2 actions"]);
  await gm.evaluate((id) => game.actors.get(id).applyDamage(99), bo);
  await expect(actions.last()).toHaveText("Out of the fight");
  await next.click();
  await expect(gm.locator(".encounter-title")).toHaveText("Round 3");
});

test.describe("the sample party", () => {
  test.use({ sample: true });

  for (const theme of ["light", "dark"] as const) {
    test(`can fight, with names kept as text and no accessibility fault, in the ${theme} theme`, async ({ table }) => {
      const page = await table.seat("player1", { theme });
      const check = async (name, selector) => {
        await page.locator(selector).first().waitFor();
        if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${theme}.png` });
        expect((await new AxeBuilder({ page }).include(selector).analyze()).violations).toEqual([]);
        await expect(page.locator('img[src="x"]')).toHaveCount(0);
      };
      const hostile = "<img src=x onerror=alert(1)>";
      await page.evaluate(
        (name) =>
          game.actors
            .getName("Ilsa Varrow")
            .items.getName("Pistol")
            .update({ name })
            .then(() => 0),
        hostile,
      );
      const ilsa = await openCombatTab(page, "Ilsa Varrow");
      await ilsa.getByRole("button", { name: hostile, exact: true }).click();
      await check("weapon", ".sep-arms .window-content");
      await page.evaluate(() =>
        foundry.applications.instances
          .get(document.querySelector(".sep-arms").id)
          .close()
          .then(() => 0),
      );
      await attack(
        page,
        "sampleActor00001",
        "",
        [
          [20, 20],
          [2, 6],
          [5, 6],
        ],
        { weapon: hostile },
      );
      await attack(page, "sampleActor00001", "sampleActor00002", punch(2));
      await strikeCard(page).getByRole("button", { name: "Parry" }).click();
      await check("defence", ".sep-contest .window-content");
      await check("foot", '.sep-sheet .tab[data-tab="combat"]');
      await forceDice(page, [[2, 20]]);
      await page.keyboard.press("Enter");
      await strikeCard(page).getByRole("button", { name: "Apply damage" }).click();
      await check("cards", ".sep-card");

      const petrel = await openCombatTab(page, "Petrel");
      await petrel.getByRole("button", { name: /^Burst/ }).click();
      await page.locator('.sep-contest [name="target"]').selectOption({ label: "Stevedore" });
      await check("strike", ".sep-contest .window-content");
      await check("mecha", ".sep-mecha .window-content");
      await petrel.locator('.sep-tabs [data-tab="details"]').click();
      await petrel.getByRole("button", { name: "Add location" }).click();
      await petrel.getByLabel("Maximum New location").fill("70");
      await page.keyboard.press("Enter");
      await expect(petrel.locator(".sep-locations input").last()).toHaveValue("70");
      await check("details", ".sep-mecha .window-content");
    });
  }
});
