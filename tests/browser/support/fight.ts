import type { Locator, Page } from "@playwright/test";
import { makeCharacter, openSheet, seatGm, skillOf } from "./play.ts";
import { expect, forceDice, type SEATS, type Table } from "./table.ts";

export type Dice = [face: number, faces: number][];

/**
 * Hand to Hand: Expert at 45%: 2 actions, 19 HP and 19 SDC. With percentile dice +2 to strike and roll and +3 to
 * parry and dodge; with the d20, (10 + 45) ÷ 20 gives +2 to all.
 */
export function makeBrawler(gm: Page, name: string, owner?: keyof typeof SEATS, more = {}): Promise<string> {
  return makeCharacter(gm, name, { owner, skills: { "Hand to Hand: Expert": 45 }, ...more });
}

export async function twoBrawlers(table: Table) {
  const gm = await seatGm(table);
  return { gm, ana: await makeBrawler(gm, "Ana", "player1"), bo: await makeBrawler(gm, "Bo", "player2") };
}

export const punch = (damage: number, face = 10): Dice => [
  [face, 20],
  [damage, 4],
];

export async function pending(page: Page, id: string, skill = "Hand to Hand: Expert"): Promise<number> {
  return (await skillOf(page, id, skill)).pendingSep;
}

export function apply(page: Page, strike: string) {
  return page.evaluate((id) => game.system.api.applyStrike(id), strike);
}

export function giveArms(gm: Page, id: string, ...names: string[]): Promise<void> {
  return gm.evaluate(
    async ([actor, wanted]) => {
      const all = await game.packs.get("sep-d100.arms").getDocuments();
      const data = all.filter(({ name }) => wanted.includes(name)).map((item) => game.items.fromCompendium(item));
      await game.actors.get(actor).createEmbeddedDocuments("Item", data);
    },
    [id, names] as const,
  );
}

export function makeMecha(gm: Page, name: string, pilot = ""): Promise<string> {
  return gm.evaluate(
    async ([wanted, id]) => {
      const all = await game.packs.get("sep-d100.mecha").getDocuments();
      const data = game.actors.fromCompendium(all.find((each) => each.name === wanted));
      if (id) Object.assign(data, { ownership: game.actors.get(id).ownership }).system.pilot = `Actor.${id}`;
      return (await Actor.create(data)).id;
    },
    [name, pilot],
  );
}

export async function openCombatTab(page: Page, name: string): Promise<Locator> {
  await page.locator('#sidebar-tabs [data-tab="actors"]').click();
  const sheet = await openSheet(page, name);
  await sheet.locator('.sep-tabs [data-tab="combat"]').click();
  return sheet;
}

export function strikeCard(page: Page): Locator {
  return page.locator(".sep-exchange").last();
}

/** Fills in the open strike or defence dialog, and rolls these dice. */
export async function rollDialog(page: Page, dice: Dice, fields: Record<string, string> = {}): Promise<void> {
  const dialog = page.locator(".sep-contest");
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name="${name}"]`);
    if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption({ label: value });
    else await control.fill(value);
  }
  await forceDice(page, dice);
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect(dialog).toHaveCount(0);
}

export async function answer(page: Page, defence: string, face: number, fields = {}): Promise<void> {
  await strikeCard(page).getByRole("button", { name: defence, exact: true }).click();
  await rollDialog(page, [[face, 20]], fields);
}

/** A strike by macro. Gives its card's id. */
export async function attack(page: Page, id: string, target: string, dice: Dice, options = {}): Promise<string> {
  await forceDice(page, dice);
  return page.evaluate(async ([actor, given]) => (await game.actors.get(actor).attack(given)).message.id, [
    id,
    { target: target && `Actor.${target}`, ...options },
  ] as const);
}

export async function defend(page: Page, strike: string, defence: string, face: number, options = {}): Promise<string> {
  await page.waitForFunction((id) => game.messages.has(id), strike);
  await forceDice(page, [[face, 20]]);
  return page.evaluate(
    async (given) => (await game.system.api.defend(...given)).message.id,
    [strike, defence, options],
  );
}

/** SDC and HP, of an actor by id or UUID. */
export function vitals(page: Page, id: string): Promise<number[]> {
  return page.evaluate((actor) => {
    const { sdc, hp } = (game.actors.get(actor) ?? fromUuidSync(actor)).system;
    return [sdc.value, hp.value];
  }, id);
}

/** The message with which a macro is refused. */
export function refusal(page: Page, macro: (given) => unknown, given?: unknown): Promise<string> {
  return page.evaluate(macro, given).then(
    () => "not refused",
    (error) => error.message,
  );
}
