import { knownOptions } from "./faults.ts";
import { ForcedDeletion, ForcedReplacement, isPlain, refuseOldOperator, stringify, type Data } from "./operators.ts";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS.charAt(n % 62)).join("");
}

/** Copies arrays and plain objects. An instance of any other class is returned as it is. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object !== null && path in object) return Reflect.get(object, path);
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  if (UNSAFE_KEYS.has(key)) return false;
  const current: unknown = key in object ? Reflect.get(object, key) : undefined;
  if (rest.length === 0) return (current !== value || !(key in object)) && Reflect.set(object, key, value);
  const branch = current ?? {};
  if (typeof branch !== "object") throw new Error(`Cannot set "${path}": "${key}" is not an object`);
  if (branch !== current) Reflect.set(object, key, branch);
  return setProperty(branch, rest.join("."), value);
}

export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlain(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expand(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

const MERGE_DEFAULTS = {
  insertKeys: true,
  insertValues: true,
  overwrite: true,
  recursive: true,
  inplace: true,
  applyOperators: false,
};

export function mergeObject(original: Data, other: Data = {}, options: Partial<typeof MERGE_DEFAULTS> = {}): Data {
  knownOptions("mergeObject", options, Object.keys(MERGE_DEFAULTS));
  const { insertKeys, insertValues, overwrite, recursive, inplace, applyOperators } = { ...MERGE_DEFAULTS, ...options };
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      refuseOldOperator(key);
      const current = target[key];
      if (applyOperators && value instanceof ForcedDeletion) delete target[key];
      else if (applyOperators && value instanceof ForcedReplacement) target[key] = value.value;
      else if (recursive && isPlain(current) && isPlain(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = isPlain(value) ? merge({}, value, true) : value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equals(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (isPlain(value) || Array.isArray(value)) && Object.keys(value).length === 0;
}

/** The part of `changes` that would alter `source`. */
export function diffChanges(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const current = source[key];
    if (change instanceof ForcedDeletion) {
      if (key in source) diff[key] = change;
    } else if (isPlain(change) && isPlain(current)) {
      const inner = diffChanges(current, change);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (change !== undefined && !equals(current, change instanceof ForcedReplacement ? change.value : change)) {
      diff[key] = change;
    }
  }
  return diff;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return stringify(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}
