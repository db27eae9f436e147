import type { CreationCard } from "../../data/creation-card.ts";
import { listOf, say } from "../../host/language.ts";
import type { RollLine } from "../../rules/creation/review.ts";
import { remarkText, rollName } from "./words.ts";

function lineView(line: RollLine): object {
  const { formula, faces, rolled, typed } = line;
  const dice = faces.length > 1 ? `${formula}: ${faces.join(", ")}` : formula;
  const byHand = rolled === null ? say("SEP.Creation.typed") : say("SEP.Creation.card.typedOver", { rolled });
  return { name: rollName(line), how: typed === null ? dice : byHand, byHand: typed !== null, value: typed ?? rolled };
}

export function creationView({ name, programs, rolls, handiwork, warnings }: CreationCard): object {
  const [used, aside] = [rolls.filter((line) => line.used), rolls.filter((line) => !line.used)];
  const typed = used.filter((line) => line.typed !== null).length;
  return {
    title: say("SEP.Creation.card.title", { name }),
    programs: listOf(programs),
    warnings: warnings.map(remarkText),
    handiwork: handiwork.map(remarkText),
    lists: [
      // A GM who makes a crowd of NPCs does not want the log full of their dice.
      {
        title: say("SEP.Creation.card.rolls", { count: used.length, typed }),
        lines: used.map(lineView),
        open: !handiwork.some(({ kind }) => kind === "random"),
      },
      { title: say("SEP.Creation.card.aside", { count: aside.length }), lines: aside.map(lineView), open: false },
    ].filter(({ lines }) => lines.length > 0),
  };
}
