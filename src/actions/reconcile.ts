import type { GrowthReport } from "../data/cards.ts";
import { loadCatalogue } from "../data/catalogue.ts";
import type { CharacterData } from "../data/character.ts";
import { announce } from "../host/hooks.ts";
import { actorUpdate, changesBetween, itemCreation, newId, type Operation } from "../host/writes.ts";
import { standingOf } from "../rules/character.ts";
import { settle } from "../rules/reaching.ts";
import { grown, recorded } from "../rules/reconcile.ts";
import { orderReconcile } from "./gm-jobs.ts";
import { requireSep } from "./levels/mode.ts";
import { growthReport, progressChanges, throwOwedDice, type Thrown } from "./milestones.ts";
import { type PartyChange, writePartyChange } from "./party-change.ts";
import { everyone, personAt } from "./people.ts";
import { type CharacterPlan, hasChanges, type ReconcilePlan, reconciling, stillHolds } from "./reconcile-plan.ts";
import { itemFor } from "./skills.ts";

export interface ReconcileResult {
  id: string;
  /**
   * `partial`: the batch stopped half way, and those in `missed` keep their SEP. `outdated`: something changed since
   * the preview, and nothing was written. `nothing`: there was nothing to apply, or it had been applied already.
   */
  status: "applied" | "partial" | "outdated" | "nothing";
  characters: GrowthReport[];
  missed: string[];
}

function changeFor(person: CharacterData, plan: CharacterPlan, thrown: Thrown, id: string, order: number): PartyChange {
  const subject = reconciling(person);
  const actor = person.parent;
  const character = grown(subject, plan.rows);
  const settlement = settle(person.standing, character, person.standing.rules, thrown.rolled, person.room);
  const learned = character.skills.slice(person.character.skills.length).map((skill) => ({ skill, item: newId() }));
  const items = Object.fromEntries(learned.map(({ skill, item }) => [skill.id, item]));
  const experience = recorded(subject, plan.basis.seen, plan.rows, settlement, { id, order, time: Date.now(), items });
  const system = {
    ...progressChanges(person, settlement),
    [person.experienceKey]: changesBetween(person.sep, experience),
  };
  // A skill is learned before its SEP are spent, so a batch that stops between the two leaves them pending on it.
  const operations: Operation[] = [
    ...itemCreation(
      actor,
      learned.map(({ skill, item }) => itemFor(skill, item)),
    ),
    actorUpdate(actor, { system }),
  ];
  const rows = plan.rows
    .filter(({ include, sep, state }) => include && (sep > 0 || state === "new"))
    .map(({ label, sep, kept, from, to, state }) => ({ label, sep: sep - kept, from, to, learned: state === "new" }));
  return { operations, rolls: thrown.rolls, report: growthReport(person, rows, settlement.reports) };
}

export function newestOrder(people: readonly CharacterData[]): number {
  const orders = people.flatMap(({ sep }) => Object.values(sep.history).map(({ order }) => order));
  return orders.reduce((a, b) => Math.max(a, b), 0);
}

export async function commitReconcile({ id, characters }: ReconcilePlan): Promise<ReconcileResult> {
  requireSep();
  await loadCatalogue();
  const result = (status: ReconcileResult["status"]): ReconcileResult => ({ id, status, characters: [], missed: [] });
  const isApplied = (actor: string): boolean => Boolean(personAt(actor)?.sep.history[id]);
  const stillDue = (): [CharacterData, CharacterPlan][] =>
    characters.flatMap((plan) => {
      const person = personAt(plan.actor);
      return person && !isApplied(plan.actor) && plan.rows.some((row) => row.include) ? [[person, plan]] : [];
    });
  const holds = (): boolean => stillDue().every(([person, plan]) => stillHolds(person, plan));
  if (!hasChanges({ id, characters: stillDue().map(([, plan]) => plan) })) return result("nothing");
  if (!holds()) return result("outdated");

  const dice = new Map<CharacterPlan, Thrown>();
  for (const [person, plan] of stillDue()) {
    dice.set(plan, await throwOwedDice(standingOf(grown(reconciling(person), plan.rows), person.standing.rules)));
  }
  // A GM who enters dice by hand may have taken minutes.
  if (!holds()) return result("outdated");

  const order = newestOrder(everyone()) + 1;
  const none: Thrown = { rolled: [], rolls: [] };
  const changes = stillDue().map(([person, plan]) => changeFor(person, plan, dice.get(plan) ?? none, id, order));
  const { done, missed } = await writePartyChange(changes, { kind: "reconcile", reconcile: id }, isApplied);
  return { id, status: missed.length > 0 ? "partial" : "applied", characters: done, missed };
}

export async function applyReconcile(plan: ReconcilePlan): Promise<ReconcileResult> {
  const result = await orderReconcile(plan);
  if (result.characters.length > 0) announce("reconciled", result);
  return result;
}
