import { asData, asText, type Data } from "../data/operators.ts";
import { randomID } from "../data/utils.ts";
import { COLLECTIONS, EMBEDDED, OWNERSHIP, WORLD_DOCUMENTS, isDocumentName } from "../shared/protocol.ts";
import type { DocumentName, Operation } from "../shared/protocol.ts";
import { ownershipLevel, patchRecord, records, withDelta, withEmbeddedOf } from "../shared/records.ts";

export interface Writer {
  _id: string;
  name: string;
  isGM: boolean;
}

function find(holder: Data, name: DocumentName, id: unknown): Data {
  const record = records(holder[COLLECTIONS[name]]).find(({ _id }) => _id === id);
  if (!record) throw new Error(`${name} "${asText(id)}" does not exist!`);
  return record;
}

function withRecord(holder: Data, name: DocumentName, record: Data): Data {
  const key = COLLECTIONS[name];
  return { ...holder, [key]: records(holder[key]).map((other) => (other._id === record._id ? record : other)) };
}

/** One operation on a world, which is never changed in place: a refusal half way leaves nothing behind. */
class Write {
  readonly done: Operation;
  private readonly world: Data;
  private readonly user: Writer;

  constructor(world: Data, operation: Operation, user: Writer) {
    this.world = world;
    this.user = user;
    this.done = { ...operation };
  }

  /** Walks down the parent's UUID. `owner` is the outermost document, whose ownership its contents follow. */
  descend(holder: Data, holderName: DocumentName | null, path: string[], owner: Data | null): Data {
    const [name = this.done.documentName, id, ...rest] = path;
    if (holderName === "Token" && name === "Actor") return this.throughToken(holder, path);
    const allowed: readonly string[] = holderName ? (EMBEDDED[holderName] ?? []) : WORLD_DOCUMENTS;
    if (!isDocumentName(name) || !allowed.includes(name)) {
      throw new Error(`${holderName ?? "A world"} cannot hold a document of the kind "${name}"`);
    }
    if (id === undefined) return this.writeInto(holder, owner);
    const record = find(holder, name, id);
    return withRecord(holder, name, this.descend(record, name, rest, owner ?? record));
  }

  private throughToken(token: Data, path: string[]): Data {
    if (token.actorLink) throw new Error("A linked token has no actor of its own");
    const base = find(this.world, "Actor", token.actorId);
    let delta = asData(token.delta);
    let actor = withDelta(base, delta);
    if (path.length > 0) actor = this.descend(actor, "Actor", path.slice(2), actor);
    else if (this.done.action !== "update") throw new Error("A token's actor can only be updated");
    else {
      for (const entry of this.done.entries) {
        this.permit(actor, entry, null);
        const { _id, items: _items, effects: _effects, ...change } = entry;
        actor = patchRecord("Actor", actor, entry);
        delta = patchRecord("Actor", delta, change);
      }
    }
    const data = withEmbeddedOf(actor, base, delta);
    this.done.delta = { tokenUuid: asText(this.done.parentUuid).split(".").slice(0, 4).join("."), data };
    return { ...token, delta: data };
  }

  private writeInto(holder: Data, owner: Data | null): Data {
    const { action, documentName: name, entries } = this.done;
    const key = COLLECTIONS[name];
    let next = holder;
    this.done.entries = entries.map((entry) => {
      const record = action === "create" ? entry : find(next, name, entry._id);
      this.permit(record, entry, owner);
      if (action === "update") next = withRecord(next, name, patchRecord(name, record, entry));
      if (action === "delete") next = { ...next, [key]: records(next[key]).filter((other) => other !== record) };
      if (action !== "create") return entry;
      const created = this.stamp(entry, owner);
      if (records(next[key]).some(({ _id }) => _id === created._id)) {
        throw new Error(`The _id [${asText(created._id)}] already exists within the ${name} collection`);
      }
      next = { ...next, [key]: [...records(next[key]), created] };
      return created;
    });
    return next;
  }

  private stamp(entry: Data, owner: Data | null): Data {
    const created: Data = { ...entry, _id: (this.done.options.keepId && entry._id) || randomID() };
    if (!owner && "ownership" in entry) {
      created.ownership = { ...asData(entry.ownership), [this.user._id]: OWNERSHIP.OWNER };
    }
    return created;
  }

  private permit(record: Data, entry: Data, owner: Data | null): void {
    if (this.allowed(record, entry, owner)) return;
    const { action, documentName } = this.done;
    throw new Error(`User ${this.user.name} lacks permission to ${action} ${documentName} [${asText(record._id)}]`);
  }

  private allowed(record: Data, entry: Data, owner: Data | null): boolean {
    const { action, documentName: name } = this.done;
    const { _id: userId, isGM } = this.user;
    const owns = (document: Data): boolean => ownershipLevel(document.ownership, userId) === OWNERSHIP.OWNER;
    if (name === "User") return action === "update" && !("role" in entry) && (isGM || record._id === userId);
    if (isGM) return true;
    if (name === "ChatMessage") return record.author === userId && (entry.author ?? userId) === userId;
    const changesOnly = (...keys: string[]): boolean =>
      action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));
    const ownsActorOf = ({ actorId }: Data): boolean =>
      records(this.world.actors).some((actor) => actor._id === actorId && owns(actor));
    if (name === "Combatant")
      return ownsActorOf(record) && (action === "create" || changesOnly("initiative", "defeated", "flags"));
    if (name === "Combat") return changesOnly("round", "turn") && records(record.combatants).some(ownsActorOf);
    if (name === "Macro") return action === "create" ? record.author === userId : owns(record);
    if (action === "update" && "ownership" in entry) return false;
    return owner ? owns(owner) : action === "update" && owns(record);
  }
}

/** The world after each operation in turn. Throws if any would be refused, so this is also the dry run. */
export function planWrites(world: Data, operations: Operation[], user: Writer): { world: Data; done: Operation }[] {
  let current = world;
  return operations.map((operation) => {
    if (!["create", "update", "delete"].includes(operation.action)) throw new Error("Unknown action");
    const write = new Write(current, operation, user);
    current = write.descend(current, null, operation.parentUuid?.split(".") ?? [], null);
    return { world: current, done: write.done };
  });
}
