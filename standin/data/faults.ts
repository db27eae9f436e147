export type FaultKind =
  | "clamp"
  | "dropped-key"
  | "invalid"
  | "translation"
  | "unmodelled"
  | "deprecated"
  | "template"
  | "permission"
  | "error";

export interface Fault {
  kind: FaultKind;
  message: string;
}

/** Everything that Foundry would pass over in silence or merely log. */
export const faults: Fault[] = [];
export const faultListeners: ((fault: Fault) => void)[] = [];
const recorded = new WeakSet<Error>();

export function report(kind: FaultKind, message: string): void {
  const fault = { kind, message };
  faults.push(fault);
  for (const listener of faultListeners) listener(fault);
}

/** Records before throwing, so that a `catch` in the system cannot hide the fault. */
export function refuse(kind: FaultKind, message: string): never {
  report(kind, message);
  const error = new Error(message);
  recorded.add(error);
  throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reportError(where: string, error: unknown): void {
  if (error instanceof Error && recorded.has(error)) return;
  const frames = error instanceof Error ? (error.stack?.split("\n").slice(1, 4) ?? []) : [];
  report("error", [`${where}: ${messageOf(error)}`, ...frames].join("\n"));
}

/** Runs code whose errors Foundry logs and survives. */
export function logged<T>(where: string, run: () => T): T | undefined {
  try {
    const result = run();
    if (result instanceof Promise) result.catch((error: unknown) => reportError(where, error));
    return result;
  } catch (error) {
    reportError(where, error);
    return undefined;
  }
}

/** Names that promises, JSON, Handlebars and test runners try on any object. */
const PROBES = new Set([
  "then",
  "name",
  "toJSON",
  "toHTML",
  "nodeType",
  "length",
  "asymmetricMatch",
  "$$typeof",
  "__esModule",
]);

/** Makes reading a member that is not modelled an error. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key)) {
        refuse("unmodelled", `${name}.${key} is not modelled by the stand-in`);
      }
      return Reflect.get(object, key, receiver);
    },
  });
}

/** The same for every instance of a class and its subclasses, by guarding the far end of the prototype chain. */
export function strictInstances(name: string, prototype: object): void {
  Object.setPrototypeOf(prototype, strict<object>(name, Object.create(Object.getPrototypeOf(prototype))));
}

export function knownOptions(name: string, options: object, known: readonly string[]): void {
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) refuse("unmodelled", `${name}: the option "${key}" is not modelled by the stand-in`);
  }
}
