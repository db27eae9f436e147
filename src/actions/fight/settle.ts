import type { CheckCard } from "../../data/cards.ts";
import { strikeCard } from "../../data/fight/cards.ts";
import { isFromNewerRelease } from "../../data/format.ts";
import { inTurn, keeperOf } from "../../host/queue.ts";
import { update } from "../../host/writes.ts";
import { succeeded } from "../../rules/check.ts";
import type { LedgerEntry } from "../../rules/ledger.ts";
import { sepFor, type Setback, type Worth } from "../../rules/sep.ts";
import { announceAwards, changedEntries, ledgerChanges } from "../entries.ts";
import { personAt } from "../people.ts";
import { type Exchange, exchangeAt } from "./exchange.ts";

function setbackOf({ id, card, state, target, overruled }: Exchange): Setback | null {
  if (state !== "open") return state === "stopped" ? "stopped" : null;
  // Undo or a deleted answer opens a strike again, but takes nothing back and gives nothing either.
  const recorded = personAt(card.actor)?.sep.ledger[id]?.reason ?? "";
  if (succeeded(recorded)) return null;
  if (recorded === "stopped" && !overruled) return "stopped";
  // One whose target is gone before answering has hit.
  return target ? "unanswered" : null;
}

/** What the strike is worth as things stand. */
export function strikeWorth(exchange: Exchange): Worth {
  const { check, faces, stakes } = exchange.card;
  return sepFor(check, faces, stakes, setbackOf(exchange));
}

/** Two owners can answer at the same moment, and only the first answer counts. */
export function defenceWorth(exchange: Exchange | undefined, id: string, card: CheckCard): Worth {
  const late = exchange?.replies.some((reply) => reply.id === id && !exchange.counted.includes(reply));
  return sepFor(card.check, card.faces, card.stakes, late ? "secondAnswer" : null);
}

/** Only a new reason rewrites the points, so a GM's correction stays. */
async function mend(roller: string, id: string, worth: Worth, hidden: boolean): Promise<void> {
  const person = personAt(roller);
  const entry = person?.sep.ledger[id];
  if (!person || !entry || !keeperOf(person.parent)?.isSelf || isFromNewerRelease(person.parent)) return;
  const regraded = entry.reason !== worth.reason;
  if (!regraded && entry.hidden === hidden) return;
  const change: Partial<LedgerEntry> = { ...(regraded && worth), hidden };
  const ledger = changedEntries(person, id, change);
  const written = await update(person.parent, { system: ledgerChanges(person, ledger) });
  if (written && regraded && !entry.struck) announceAwards(person, ledger);
}

/**
 * Brings the ledger entries of an exchange into line with it. A defender may not write to the attacker, so every
 * client calls this, and each entry is written by its actor's keeper, whenever there is one.
 */
export function settleStrike(id: string): Promise<void> {
  return inTurn(async () => {
    const exchange = exchangeAt(id);
    if (!exchange) return;
    const { card, message, secret, replies } = exchange;
    await mend(card.actor, id, strikeWorth(exchange), message.blind || secret);
    for (const reply of replies)
      await mend(reply.card.actor, reply.id, defenceWorth(exchange, reply.id, reply.card), reply.message.blind);
  });
}

/** Catches up with what happened while nobody who could write was online. */
export async function settleAll(): Promise<void> {
  for (const message of game.messages.contents) {
    const card = strikeCard(message);
    const id = message.id ?? "";
    if (card && personAt(card.actor)?.sep.ledger[id]) await settleStrike(id);
  }
}
