import { playsWithLevels } from "../../actions/levels/mode.ts";
import { waitingDie } from "../../actions/meditation.ts";
import { barOf } from "../../actions/roll.ts";
import type { ChosenTerms } from "../../actions/roll-terms.ts";
import type { CharacterData } from "../../data/character.ts";
import { say } from "../../host/language.ts";
import { attemptOf, type Subject } from "../../rules/attempt.ts";
import { bonusOf, type Check, isGraded, oddsOf, OUTCOMES, succeeded, targetOf } from "../../rules/check.ts";
import { type Dice, diceFormula } from "../../rules/milestones.ts";
import { signed } from "../../text/numbers.ts";
import { plain, workings } from "../words.ts";

/** Each total that some dice can give, with its chance. */
function totalsOf(dice: Dice | undefined): Map<number, number> {
  let totals = new Map([[0, 1]]);
  for (let die = 0; dice && die < dice.count; die++) {
    const next = new Map<number, number>();
    for (const [total, chance] of totals) {
      for (let face = 1; face <= dice.faces; face++)
        next.set(total + face, (next.get(total + face) ?? 0) + chance / dice.faces);
    }
    totals = next;
  }
  return totals;
}

function span(checks: Check[], text: (check: Check) => string): string {
  const texts = [...new Set(checks.map(text))];
  return texts.length > 1 ? say("SEP.Roll.span", { from: texts[0] ?? "", to: texts.at(-1) ?? "" }) : (texts[0] ?? "");
}

/** The live half of the roll dialog: target, breakdown and odds. */
export function rollPreview(person: CharacterData, subject: Subject, terms: ChosenTerms): object {
  const { roller } = person;
  const { check, percent, bonus, rating } = attemptOf(roller, subject, terms);
  const die = waitingDie(person, subject);
  const cases = [...totalsOf(die)].map(([total, chance]) => {
    const made = attemptOf(roller, subject, terms, total).check;
    return { check: made, chance, odds: oddsOf(made) };
  });
  const checks = cases.map((each) => each.check);
  const target = span(checks, (each) => plain(targetOf(each)));
  const graded = isGraded(check.method);
  const odds = OUTCOMES.filter((outcome) => graded || outcome === "success" || outcome === "failure").map((outcome) => {
    const share = Math.round(cases.reduce((total, each) => total + each.odds[outcome] * each.chance, 0)) / 100;
    return { outcome, name: say(`SEP.Outcome.${outcome}`), share, good: succeeded(outcome) };
  });
  const bar = barOf(person, subject, terms) ?? (check.difficulty === "easy" && rating > 50 ? "tooEasy" : undefined);
  return {
    how: say(check.method === "percentile" ? "SEP.Roll.under" : "SEP.Roll.over", {
      bonus: span(checks, (each) => signed(bonusOf(each))),
    }),
    target,
    workings: workings(check, percent, bonus),
    odds,
    notes: [
      die && say("SEP.Roll.meditationDie", { die: diceFormula(die) }),
      bar && bar !== "noSkill" && !playsWithLevels() && say("SEP.Card.none", { reason: say(`SEP.Reason.${bar}`) }),
    ].filter(Boolean),
  };
}
