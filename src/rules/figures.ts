import type { Scores } from "./attributes.ts";
import type { Standing } from "./character.ts";
import { type CombatParts, ownCombat } from "./combat.ts";
import { type Part, part, sum } from "./parts.ts";
import { type Grant, grantsOf, ratingParts } from "./ratings.ts";

/** The numbers that follow from a standing and from the attributes as they are now. */
export interface Figures {
  scores: Scores;
  grants: Grant[];
  ratings: Map<string, Part[]>;
  combat: CombatParts;
}

/** `effectOn` gives what effects have added to a skill's rating. */
export function figuresOf(standing: Standing, scores: Scores, effectOn: (id: string) => number = () => 0): Figures {
  const grants = grantsOf(standing);
  const ratings = new Map<string, Part[]>();
  for (const skill of standing.skills.values()) {
    ratings.set(skill.id, [...ratingParts(standing, skill, scores, grants), ...part("effects", effectOn(skill.id))]);
  }
  return { scores, grants, ratings, combat: ownCombat(standing, scores, sum(ratings.get("perception") ?? [])) };
}

/** Parts that add up to `total`: whatever the rules cannot account for came from an effect. */
export function explained(parts: readonly Part[], total: number): Part[] {
  const known = parts.filter(({ kind }) => kind !== "effects");
  return [...known, ...part("effects", total - sum(known))];
}
