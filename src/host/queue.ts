import { Refusal, SYSTEM_ID } from "./language.ts";
import { newId } from "./writes.ts";

let tail: Promise<unknown> = Promise.resolve();

/** Runs this client's read-then-write jobs one after another. A job must not wait for another queued job. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

const RUN = `${SYSTEM_ID}.run`;
const COLLECT = `${SYSTEM_ID}.collect`;
/** Long enough for a GM to type in a party's milestone dice. */
const PATIENCE = { timeout: 10 * 60_000 };

interface Order {
  job: string;
  data: unknown;
}
type Reply = { result: unknown } | { refusal: string };

interface Job<Data, Result> {
  run(data: Data): Promise<Result>;
  /** Whether that user may order it. */
  permits(user: User.Implementation, data: Data): boolean;
}

const jobs = new Map<string, Job<unknown, unknown>>();
const orders = new Map<string, Order>();

function ask<Answer>(user: User.Implementation, query: string, data: object): Promise<Answer> {
  // The types know only core's queries; both ends of these two are in this file.
  return user.query(query as never, data as never, PATIENCE) as Promise<Answer>;
}

/**
 * Any player can send a query, and its handler may not learn who did. So a query carries only a ticket, and the
 * runner collects the order itself from the user who is named on it.
 */
async function runOrder({ from, ticket }: { from: string; ticket: string }): Promise<Reply> {
  try {
    const sender = game.users.get(from);
    const order = sender && !sender.isSelf ? await ask<Order | null>(sender, COLLECT, { ticket }) : null;
    const job = order && jobs.get(order.job);
    if (!sender || !job?.permits(sender, order?.data)) throw new Refusal("SEP.Refusal.gmOnly");
    return { result: await inTurn(() => job.run(order?.data)) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export function registerQueries(): void {
  Object.assign(CONFIG.queries, {
    [RUN]: runOrder,
    [COLLECT]: ({ ticket }: { ticket: string }) => Promise.resolve(orders.get(ticket) ?? null),
  });
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("SEP.Refusal.gmOnly");
}

async function runOn<Data, Result>(
  runner: User.Implementation | null | undefined,
  job: string,
  run: (data: Data) => Promise<Result>,
  data: Data,
): Promise<Result> {
  if (!runner || runner.isSelf) return inTurn(() => run(data));
  const ticket = newId();
  orders.set(ticket, { job, data });
  const reply = await ask<Reply>(runner, RUN, { from: game.user.id, ticket })
    .catch((): never => {
      throw new Refusal(runner.isGM ? "SEP.Refusal.noAnswer" : "SEP.Fight.noAnswer", { name: runner.name });
    })
    .finally(() => orders.delete(ticket));
  if ("refusal" in reply) throw new Refusal("SEP.Refusal.relayed", { reason: reply.refusal });
  // It is what `run` returned on the other client.
  return reply.result as Result;
}

/** Makes a GM's job run in the active GM's queue, whichever GM asks. Its data and result must be JSON. */
export function onActiveGm<Data, Result>(
  job: string,
  run: (data: Data) => Promise<Result>,
): (data: Data) => Promise<Result> {
  jobs.set(job, { run, permits: (user) => user.isGM });
  return async (data) => {
    requireGm();
    return runOn(game.users.activeGM, job, run, data);
  };
}

/** The one user whose queue writes to an actor that several own: the active GM, else the first connected owner. */
export function keeperOf(actor: Actor.Implementation): User.Implementation | undefined {
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return game.users.activeGM ?? owners.sort((a, b) => (`${a.id}` < `${b.id}` ? -1 : 1))[0];
}

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found: unknown = uuid ? fromUuidSync(uuid, { strict: false }) : undefined;
  return found instanceof Actor && !found.pack ? found : undefined;
}

/** Makes an owner's job on an actor run in its keeper's queue. Every client must register it at start. */
export function onKeeper<Data extends { actor: string }, Result>(
  job: string,
  run: (data: Data) => Promise<Result>,
): (data: Data) => Promise<Result> {
  // The job itself says so when its actor is gone.
  const permits = (user: User.Implementation, { actor }: Data): boolean =>
    actorAt(actor)?.testUserPermission(user, "OWNER") ?? true;
  jobs.set(job, { run, permits });
  return async (data) => {
    const actor = actorAt(data.actor);
    if (actor && !actor.isOwner) throw new Refusal("SEP.Refusal.notYours", { name: actor.name });
    return runOn(actor && keeperOf(actor), job, run, data);
  };
}
