import { type Check, OUTCOMES, outcomeOf, shortfall, totalOf } from "./check.ts";

export interface Thrown {
  check: Check;
  faces: readonly number[];
}

/** Best first: what is compared, in turn, between two opposed rolls. */
function standing({ check, faces }: Thrown): number[] {
  const [face = 0] = faces;
  // Only a natural 20 stops a natural 20, whatever the totals.
  if (check.method === "d20") return face === 20 ? [1, 0] : [0, totalOf(check, face)];
  return [-OUTCOMES.indexOf(outcomeOf(check, faces)), -shortfall(check, face)];
}

/** Whether a roll beats the one that opposes it. A tie goes to the defender. */
export function overcomes(challenger: Thrown, defender: Thrown): boolean {
  const theirs = standing(defender);
  const leads = standing(challenger).map((value, index) => value - (theirs[index] ?? 0));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}
