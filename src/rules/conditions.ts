import type { Standing } from "./character.ts";
import { type Part, part, sum } from "./parts.ts";
import type { Role } from "./skill.ts";

export const CONDITIONS = ["zeroGravity", "inWater", "onHorseback", "swayed"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** How a character's conditions bear on it, given its skills. */
export interface Footing {
  adrift: boolean;
  floundering: boolean;
  mounted: "no" | "skilled" | "unskilled";
}

export function footingOf({ skills }: Standing, statuses: ReadonlySet<string>): Footing {
  const knows = (role: Role): boolean => [...skills.values()].some((skill) => skill.definition.role === role);
  const riding = statuses.has("onHorseback") && (knows("riding") ? "skilled" : "unskilled");
  return {
    adrift: statuses.has("zeroGravity") && !knows("zeroGravity"),
    floundering: statuses.has("inWater") && !knows("swimming"),
    mounted: riding || "no",
  };
}

/** The part that takes away a share of what the parts so far add up to. A penalty is never eased by it. */
export function reduction(parts: readonly Part[], share: number, condition: Condition): Part[] {
  return part("condition", -Math.max(0, sum(parts)) * share, condition);
}

/** A percent's parts with its conditions after them, unrounded. */
export function underConditions(percent: readonly Part[], footing: Footing): Part[] {
  const parts = [...percent];
  if (footing.adrift) parts.push(...part("condition", -15, "zeroGravity"));
  if (footing.floundering) parts.push(...reduction(parts, 1 / 2, "inWater"));
  return parts;
}
