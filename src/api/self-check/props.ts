import { say } from "../../host/language.ts";
import { isTemporary, TEMPORARY } from "../../host/temporary.ts";
import type { Changes } from "../../host/writes.ts";
import { SepActor } from "../actor.ts";
import { expectEqual } from "./step.ts";

interface Prop {
  id: string | null;
  delete(): Promise<unknown>;
}

/** The data of a temporary document. The mark lets the next check remove what an interrupted one left. */
export function marked(data: Changes): never {
  // The types know no subtype or flag of ours.
  return { flags: structuredClone(TEMPORARY), ...data } as never;
}

export function propData(data: Changes = {}): never {
  return marked({ name: say("SEP.SelfCheck.actor"), ...data });
}

/** No player owns it, so its cards go to GMs alone. */
export async function makeActor(type: string, data: Changes = {}): Promise<SepActor> {
  const actor: unknown = await Actor.create(propData({ type, ownership: { default: 0 }, ...data }));
  if (!(actor instanceof SepActor)) throw new Error(say("SEP.SelfCheck.missing"));
  return actor;
}

function props(): Prop[] {
  const all: Prop[] = [...game.combats.contents, ...game.scenes.contents, ...game.actors.contents];
  return all.filter(isTemporary);
}

/** `older` holds the ids of the messages from before the check, which are the world's whomever they mention. */
export async function removeProps(older: ReadonlySet<unknown>): Promise<void> {
  const ids = props().flatMap(({ id }) => id ?? []);
  const isOurs = ({ id, speaker, system }: ChatMessage.Implementation): boolean =>
    ids.includes(speaker.actor ?? "") || (!older.has(id) && ids.some((prop) => JSON.stringify(system).includes(prop)));
  // Oldest first: a strike that lost its defence would be settled anew.
  for (const message of game.messages.filter(isOurs)) await message.delete();
  for (const prop of props()) await prop.delete();
  expectEqual(props().length + game.messages.filter(isOurs).length, 0);
}
