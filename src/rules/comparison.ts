import { ATTRIBUTES } from "./attributes.ts";
import { type Character, standingOf } from "./character.ts";
import { movesOnFoot } from "./combat.ts";
import { figuresOf } from "./figures.ts";
import { grow } from "./growth.ts";
import { hasLevels } from "./levels/kinds.ts";
import { levelOf } from "./levels/record.ts";
import { amountText, COMBAT_BONUSES, type Gift, type Row, VITALS } from "./milestones.ts";
import { sum } from "./parts.ts";
import { owedDice } from "./reaching.ts";
import type { RuleSettings } from "./settings.ts";

export interface Difference<Name = string> {
  name: Name;
  from: number;
  to: number;
}

/** What a character would gain or lose under other rules. */
export interface Comparison {
  figures: Difference<Gift>[];
  ratings: Difference[];
  /** What the pending SEP would add to each skill. */
  gains: Difference[];
  movesGained: Row[];
  movesLost: Row[];
  /** Milestone dice that the other rules call for and that were never rolled. */
  unrolled: number;
  /** When only one of the two has levels: which way it goes, and what is set aside or taken up again. */
  switched?: { toLevels: boolean; level: number; sep: number };
}

/** What only one side has, such as a mini-skill, is no gain or loss. */
function differences<Name>(before: Map<Name, number>, after: Map<Name, number>): Difference<Name>[] {
  return [...before]
    .map(([name, from]) => ({ name, from, to: after.get(name) ?? from }))
    .filter(({ from, to }) => from !== to);
}

interface Numbers {
  figures: Map<Gift, number>;
  ratings: Map<string, number>;
  gains: Map<string, number>;
  moves: Row[];
  unrolled: number;
}

function numbersOf(character: Character, pending: ReadonlyMap<string, number>, rules: RuleSettings): Numbers {
  const standing = standingOf(character, rules);
  const { ratings, combat } = figuresOf(standing, standing.scores);
  const skills = [...standing.skills.values()];
  return {
    figures: new Map<Gift, number>([
      ...[...ATTRIBUTES, ...VITALS].map((gift) => [gift, sum(standing.parts[gift])] as const),
      ...COMBAT_BONUSES.map((bonus) => [bonus, sum(combat[bonus])] as const),
    ]),
    ratings: new Map(skills.map(({ id, label }) => [label, sum(ratings.get(id) ?? [])])),
    gains: new Map(
      (hasLevels(rules) ? [] : skills).map(({ id, label, learned, progress }) => {
        return [label, grow(learned, pending.get(id) ?? 0, progress.fraction, rules).to - learned];
      }),
    ),
    moves: movesOnFoot(standing),
    unrolled: owedDice(standing).length,
  };
}

export function compareRules(
  character: Character,
  pending: ReadonlyMap<string, number>,
  from: RuleSettings,
  to: RuleSettings,
): Comparison {
  const [before, after] = [numbersOf(character, pending, from), numbersOf(character, pending, to)];
  const only = (moves: Row[], others: Row[]): Row[] =>
    moves.filter((a) => !others.some((b) => a.detail === b.detail && amountText(a.amount) === amountText(b.amount)));
  const sep = [...pending.values()].reduce((total, points) => total + Math.max(0, points), 0);
  return {
    ...(hasLevels(from) !== hasLevels(to) && { switched: { toLevels: hasLevels(to), level: levelOf(character), sep } }),
    figures: differences(before.figures, after.figures),
    ratings: differences(before.ratings, after.ratings),
    gains: differences(before.gains, after.gains),
    movesGained: only(after.moves, before.moves),
    movesLost: only(before.moves, after.moves),
    unrolled: after.unrolled,
  };
}
