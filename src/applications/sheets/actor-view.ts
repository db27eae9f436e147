import { wizardOffer } from "../../actions/creation/newcomer.ts";
import { playsWithLevels } from "../../actions/levels/mode.ts";
import type { CharacterData } from "../../data/character.ts";
import { GearData } from "../../data/gear.ts";
import { fighterView } from "../fight/fighter-view.ts";
import { combatView } from "./combat-view.ts";
import { experienceView } from "./experience-view.ts";
import type { Explanations } from "./explanations.ts";
import { headerView } from "./header-view.ts";
import { skillsView } from "./skills-view.ts";

/** All of a character's sheet that a user with limited sight does not get. It loads with the first sheet. */
export async function numbersView(person: CharacterData, explanations: Explanations, pages: number): Promise<object> {
  const actor = person.parent;
  return {
    wizard: wizardOffer(person),
    isGm: game.user.isGM,
    ...headerView(person, explanations),
    ...skillsView(person, explanations),
    ...combatView(person, explanations),
    ...fighterView(actor, explanations),
    ...(playsWithLevels()
      ? (await import("../levels/sheet-view.ts")).levelsView(person)
      : experienceView(person, pages)),
    gear: actor.items.contents.flatMap(({ id, name, img, system }) =>
      system instanceof GearData ? { id, name, img, quantity: system.quantity } : [],
    ),
  };
}
