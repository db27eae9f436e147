import { byKey, count, type Field, shape } from "../fields.ts";

/** A hit that has been applied. The record makes it count once, and lets it be undone. */
export interface Wound {
  amount: number;
  /** What it took from each layer. */
  lost: Record<string, number>;
}

export type Wounds = Record<string, Wound>;

export function woundsField(): Field {
  return byKey(shape<Wound>({ amount: count(), lost: byKey(count()) }));
}

/** An unlinked token inherits its actor's wounds, so its own bear its id. */
export function woundKey(actor: Actor.Implementation, strike: string): string {
  return actor.token ? `${strike}-${actor.token.id}` : strike;
}

export function strikeOfWound(key: string): string {
  return key.split("-")[0] ?? key;
}
