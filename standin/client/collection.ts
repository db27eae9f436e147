import { strictInstances } from "../data/faults.ts";

/** A map by id that iterates over its values and has only some of an array's methods. */
export class Collection<T> {
  readonly #members = new Map<string, T>();

  get size(): number {
    return this.#members.size;
  }

  get contents(): T[] {
    return [...this.#members.values()];
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#members.values();
  }

  values(): IterableIterator<T> {
    return this.#members.values();
  }

  keys(): IterableIterator<string> {
    return this.#members.keys();
  }

  has(id: string): boolean {
    return this.#members.has(id);
  }

  get(id: string, { strict = false }: { strict?: boolean } = {}): T | undefined {
    if (strict && !this.has(id)) throw new Error(`The id "${id}" does not exist in this collection`);
    return this.#members.get(id);
  }

  getName(name: string): T | undefined {
    return this.find((member) => Reflect.get(Object(member), "name") === name);
  }

  set(id: string, member: T): void {
    this.#members.set(id, member);
  }

  delete(id: string): boolean {
    return this.#members.delete(id);
  }

  clear(): void {
    this.#members.clear();
  }

  find(test: (member: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (member: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (member: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<R>(transform: (member: T, index: number) => R): R[] {
    return this.contents.map(transform);
  }

  reduce<R>(step: (sum: R, member: T) => R, initial: R): R {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (member: T) => void): void {
    for (const member of this) visit(member);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
strictInstances("Collection", Collection.prototype);
