import type { Pool, Scale } from "./arms.ts";

/** Something that takes damage: a suit of armour, SDC, HP or a mecha's location. */
export interface Layer extends Pool {
  id: string;
  scale: Scale;
}

const SDC_PER_MD = 100;

/** What each layer loses, outermost first. Ordinary damage stops at mecha-scale armour that has points left. */
export function spread(amount: number, scale: Scale, layers: readonly Layer[]): Record<string, number> {
  const lost: Record<string, number> = {};
  let left = scale === "md" ? amount * SDC_PER_MD : amount;
  for (const layer of layers) {
    if (layer.value <= 0) continue;
    if (layer.scale === "md" && scale === "sdc") break;
    const worth = layer.scale === "md" ? SDC_PER_MD : 1;
    const points = Math.min(layer.value, Math.floor(left / worth));
    if (points > 0) lost[layer.id] = points;
    left -= points * worth;
    if (points < layer.value) break;
  }
  return lost;
}

/** A pool with a new maximum. One that was full stays full, and none holds more than fits. */
export function resized({ value, max }: Pool, to: number): Pool {
  return { value: value === max ? to : Math.min(value, to), max: to };
}

/** Never past the maximum, and never down to it from above. */
export function restored({ value, max }: Pool, amount: number): number {
  return Math.max(value, Math.min(max, value + amount));
}
