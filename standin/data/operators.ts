import { refuse } from "./faults.ts";

export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isPlain(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** JavaScript's own conversion, "[object Object]" included, which is what Foundry would show. */
export const stringify: (value: unknown) => string = String;

const OPERATOR = "$operator";

export class ForcedDeletion {
  toJSON(): Data {
    return { [OPERATOR]: "delete" };
  }
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    if (holdsOperator(value)) refuse("invalid", "An operator inside _replace() would be stored as junk");
    this.value = value;
  }

  toJSON(): Data {
    return { [OPERATOR]: "replace", value: this.value };
  }
}

export const _del = new ForcedDeletion();

export function _replace(value: unknown): ForcedReplacement {
  return new ForcedReplacement(value);
}

export function holdsOperator(value: unknown): boolean {
  if (value instanceof ForcedDeletion || value instanceof ForcedReplacement) return true;
  return (isPlain(value) || Array.isArray(value)) && Object.values(value).some(holdsOperator);
}

/** A JSON reviver that rebuilds operators after the trip between client and server. */
export function reviveOperators(_key: string, value: unknown): unknown {
  if (!isPlain(value) || !(OPERATOR in value)) return value;
  return value[OPERATOR] === "delete" ? _del : _replace(value.value);
}

export function refuseOldOperator(key: string): void {
  if (key.startsWith("-=") || key.startsWith("==")) refuse("deprecated", `"${key}": use _del or _replace()`);
}

/** Objects merge and all else is replaced. Neither argument is changed; untouched branches are shared. */
export function patch(current: unknown, change: unknown): unknown {
  if (change instanceof ForcedDeletion) return undefined;
  if (change instanceof ForcedReplacement) return structuredClone(change.value);
  if (!isPlain(change)) return Array.isArray(change) ? structuredClone(change) : change;
  const next = { ...asData(current) };
  for (const [key, value] of Object.entries(change)) {
    if (key === "__proto__") continue;
    if (value instanceof ForcedDeletion) delete next[key];
    else if (value !== undefined) next[key] = patch(next[key], value);
  }
  return next;
}
