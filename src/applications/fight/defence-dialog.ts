import { type DefenceOptions, defend, planDefence } from "../../actions/fight/defend.ts";
import { guardsFor, partyOf } from "../../actions/fight/sides.ts";
import type { RollResult } from "../../actions/roll.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { say } from "../../host/language.ts";
import { options } from "../words.ts";
import { askContest, fitnessNote } from "./contest-dialog.ts";

export async function askAndDefend(
  strike: string,
  asked: string,
  given: DefenceOptions = {},
): Promise<RollResult | null> {
  await loadCatalogue();
  const { side, defence, weapon, terms } = planDefence(strike, asked, given);
  const names = new Map(guardsFor(side, defence).map((guard) => [guard.weapon, guard.name]));
  const list = options([...names.keys()], weapon, (id) => names.get(id) ?? "");
  return askContest<DefenceOptions>({
    title: `${partyOf(side.actor).name}: ${say(`SEP.Fight.defence.${defence}`)}`,
    given: { ...given, messageMode: terms.messageMode },
    choices: names.size > 1 ? [{ name: "weapon", label: say("SEP.Fight.parryingWith"), list, wide: true }] : [],
    asksDistance: false,
    further: () => [],
    read: (entered) => ({ defender: given.defender, weapon: entered("weapon") }),
    foresee(chosen) {
      const plan = planDefence(strike, defence, chosen);
      const cost = say(plan.costs ? "SEP.Fight.costsAction" : "SEP.Fight.free");
      return { plan, notes: [cost, fitnessNote(plan.side, plan.costs)] };
    },
    roll: (chosen) => defend(strike, defence, chosen),
  });
}
