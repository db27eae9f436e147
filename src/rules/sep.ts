import { type Check, outcomeOf, shortfall, succeeded } from "./check.ts";
import { roundHalfUp } from "./parts.ts";

/** Why a roll cannot earn, whatever its dice. */
export const BARS = ["noSkill", "notEarning", "selfRoll", "mastered"] as const;
export type Bar = (typeof BARS)[number];

/** Why a good roll in a fight earns nothing, for now or for good. */
export const SETBACKS = ["unanswered", "stopped", "secondAnswer"] as const;
export type Setback = (typeof SETBACKS)[number];

export const REASONS = [
  "outstanding",
  "success",
  "nearMiss",
  "failure",
  "catastrophic",
  "tooEasy",
  "watching",
  "schooling",
  "award",
  "imported",
  ...BARS,
  ...SETBACKS,
] as const;
export type Reason = (typeof REASONS)[number];

/** The roller's side of the question, as it stood when the dice were thrown. */
export interface Stakes {
  rating: number;
  nearMiss: number;
  bar: Bar | null;
  /** A strike at a named target, who has yet to answer. */
  opposed?: boolean;
}

export interface Worth {
  points: number;
  reason: Reason;
}

/** What a roll is worth before the limit. Nothing else decides this. */
export function sepFor(
  check: Check,
  faces: readonly number[],
  { rating, nearMiss, bar, opposed }: Stakes,
  setback: Setback | null = opposed ? "unanswered" : null,
): Worth {
  if (bar) return { points: 0, reason: bar };
  if (check.difficulty === "easy" && rating > 50) return { points: 0, reason: "tooEasy" };
  const outcome = outcomeOf(check, faces);
  if (setback && succeeded(outcome)) return { points: 0, reason: setback };
  if (outcome === "outstanding") return { points: 2, reason: outcome };
  if (outcome === "success") return { points: 1, reason: outcome };
  const margin = check.method === "d20" ? roundHalfUp(nearMiss / 5) : nearMiss;
  const close = margin > 0 && shortfall(check, faces[0] ?? 0) <= margin;
  if (outcome === "failure" && check.difficulty === "difficult" && close) return { points: 1, reason: "nearMiss" };
  return { points: 0, reason: outcome };
}

export function isRoll(reason: Reason): boolean {
  return reason !== "watching" && isLimited(reason);
}

export function isLimited(reason: Reason): boolean {
  return reason !== "schooling" && reason !== "award" && reason !== "imported";
}
