import { actionsOf, saveTally, tallyOf } from "../../documents/combat.ts";
import { notify, Refusal, say } from "../../host/language.ts";
import { inTurn } from "../../host/queue.ts";
import { newId } from "../../host/writes.ts";
import { roundToPay } from "../../rules/fight/turns.ts";
import type { AnyActor } from "../people.ts";
import { requireOwner } from "./sides.ts";

type Seat = Combatant.Implementation;

/** An actor's place in a combat: the one on show, if it is in several. */
export function combatantOf(actor: AnyActor): Seat | undefined {
  const combats = [...(game.combat ? [game.combat] : []), ...game.combats.contents];
  return combats.flatMap((combat) => combat.combatants.contents).find((each) => each.actor?.uuid === actor.uuid);
}

/** Names the round that an actor is fighting in; blank outside a combat. */
export function roundOf(actor: AnyActor): string {
  const combat = combatantOf(actor)?.parent;
  return combat?.started ? `${combat.id}-${combat.round}` : "";
}

/** Takes an action, from a later round if this one has none left. Any but a defence uses up one's own turn. */
export async function spendAction(actor: AnyActor, defence = false): Promise<void> {
  const combatant = combatantOf(actor);
  const combat = combatant?.parent;
  if (!combatant?.isOwner || !combat?.started) return;
  const { all, out } = actionsOf(combatant);
  const paying = out ? combat.round : roundToPay(all, tallyOf(combatant).spent, combat.round);
  if (paying > combat.round) notify("info", say("SEP.Tracker.borrowed", { name: combatant.name ?? "", round: paying }));
  const onTurn = !defence && combat.combatant?.id === combatant.id;
  await saveTally(combatant, {
    spent: { [newId()]: paying },
    ...(onTurn && { acted: combat.round }),
  });
}

/** Corrects the count by one, a borrowed action first. A returned action stays on record, in no round. */
export async function adjustActions(combatant: Seat, back: boolean): Promise<void> {
  const round = combatant.parent?.round ?? 0;
  const taken = Object.entries(tallyOf(combatant).spent).filter(([, each]) => each >= round);
  const [last] = taken.sort(([, a], [, b]) => b - a)[0] ?? [];
  if (back && last) await saveTally(combatant, { spent: { [last]: 0 } });
  if (!back && actionsOf(combatant).left > 0) await saveTally(combatant, { spent: { [newId()]: round } });
}

/** Puts an actor in the combat on show, with or without a token. A GM's click opens a combat if there is none. */
export function joinCombat(actor: AnyActor): Promise<void> {
  return inTurn(async () => {
    requireOwner(actor);
    if (combatantOf(actor)) return;
    const open = game.combat ?? game.combats.contents.find((each) => each.active);
    const combat = open ?? (game.user.isGM ? await Combat.create({ active: true }) : undefined);
    if (!combat) throw new Refusal("SEP.Tracker.noCombat");
    const token = actor.token ?? actor.getActiveTokens(false, true)[0];
    const data = {
      actorId: actor.id,
      ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }),
    };
    await combat.createEmbeddedDocuments("Combatant", [data]);
  });
}

export function rollInitiative(actor: AnyActor): Promise<void> {
  return inTurn(async () => {
    const combatant = combatantOf(actor);
    if (combatant?.id && combatant.initiative === null) await combatant.parent?.rollInitiative([combatant.id]);
  });
}
