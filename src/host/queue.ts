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

const jobs = new Map<string, (data: never) => Promise<unknown>>();
const orders = new Map<string, Order>();

function ask<Answer>(user: User.Implementation, query: string, data: object): Promise<Answer> {
  // The types know only core's queries; both ends of these two are in this file.
  return user.query(query as never, data as never, PATIENCE) as Promise<Answer>;
}

/**
 * Any player can send a query, and its handler may not learn who did. So a query carries only a ticket, and the
 * active GM collects the order itself from the GM who is named on it.
 */
async function runOrder({ from, ticket }: { from: string; ticket: string }): Promise<Reply> {
  try {
    const sender = game.users.get(from);
    const order = sender?.isGM && !sender.isSelf ? await ask<Order | null>(sender, COLLECT, { ticket }) : null;
    const job = order && jobs.get(order.job);
    if (!job) throw new Refusal("SEP.Refusal.gmOnly");
    // The order was made by the same job's wrapper below, with data of its type.
    return { result: await inTurn(() => job(order.data as never)) };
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

/** Makes a GM's job run in the active GM's queue, whichever GM asks. Its data and result must be JSON. */
export function onActiveGm<Data, Result>(
  job: string,
  run: (data: Data) => Promise<Result>,
): (data: Data) => Promise<Result> {
  jobs.set(job, run);
  return async (data) => {
    requireGm();
    const runner = game.users.activeGM;
    if (!runner || runner.isSelf) return inTurn(() => run(data));
    const ticket = newId();
    orders.set(ticket, { job, data });
    const reply = await ask<Reply>(runner, RUN, { from: game.user.id, ticket })
      .catch((): never => {
        throw new Refusal("SEP.Refusal.noAnswer", { name: runner.name });
      })
      .finally(() => orders.delete(ticket));
    if ("refusal" in reply) throw new Refusal("SEP.Refusal.relayed", { reason: reply.refusal });
    // It is what `run` returned on the other client.
    return reply.result as Result;
  };
}
