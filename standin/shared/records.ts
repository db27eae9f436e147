import { ForcedReplacement, asData, asList, isPlain, patch, type Data } from "../data/operators.ts";
import { deepClone, equals } from "../data/utils.ts";
import { COLLECTIONS, EMBEDDED, OWNERSHIP, type DocumentName } from "./protocol.ts";

export function records(value: unknown): Data[] {
  return asList(value).filter(isPlain);
}

export function ownershipLevel(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  const own = Number(levels[userId] ?? OWNERSHIP.INHERIT);
  return own === OWNERSHIP.INHERIT ? Number(levels.default ?? OWNERSHIP.NONE) : own;
}

/** Embedded documents in a parent's update merge by id, unlike any other array. */
export function patchEmbedded(name: DocumentName, current: unknown, change: unknown): Data[] {
  if (change instanceof ForcedReplacement) return deepClone(records(change.value));
  const merged = new Map(records(current).map((record) => [record._id, record]));
  for (const entry of records(change)) merged.set(entry._id, patchRecord(name, merged.get(entry._id) ?? {}, entry));
  return [...merged.values()];
}

export function patchRecord(name: DocumentName, record: Data, change: Data): Data {
  const next = asData(patch(record, change));
  for (const child of EMBEDDED[name] ?? []) {
    const key = COLLECTIONS[child];
    if (key in change) next[key] = patchEmbedded(child, record[key], change[key]);
  }
  return next;
}

const DELTA_LISTS = ["items", "effects"];

/** An unlinked token's actor. Whatever the delta does not mention shows through from the base actor. */
export function withDelta(base: Data, delta: Data): Data {
  const actor = asData(patch(base, delta));
  for (const key of DELTA_LISTS) {
    const merged = new Map([...records(base[key]), ...records(delta[key])].map((record) => [record._id, record]));
    actor[key] = [...merged.values()].filter((record) => !record._tombstone);
  }
  return deepClone({ ...actor, _id: base._id });
}

/** The delta that gives `actor` its embedded documents: each changed one whole, each removed one as a tombstone. */
export function withEmbeddedOf(actor: Data, base: Data, delta: Data): Data {
  const next = { ...delta };
  for (const key of DELTA_LISTS) {
    const [inherited, own, held] = [records(base[key]), records(delta[key]), records(actor[key])];
    const adopted = held.filter(
      (record) => own.some(({ _id }) => _id === record._id) || !inherited.some((other) => equals(other, record)),
    );
    const removed = inherited.filter(({ _id }) => !held.some((record) => record._id === _id));
    next[key] = [...adopted, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
  return next;
}
