import { personOf } from "../actions/people.ts";
import { applyReconcile } from "../actions/reconcile.ts";
import { planReconcile } from "../actions/reconcile-plan.ts";
import { undoReconcile } from "../actions/undo.ts";
import { checkCard, growthCard } from "../data/cards.ts";
import { notify, say } from "../host/language.ts";
import { requireGm } from "../host/queue.ts";
import { rules } from "../host/settings.ts";
import { SepActor } from "./actor.ts";

/** The names of the steps that passed, and those that failed with the reason. */
export interface SelfCheckReport {
  passed: string[];
  failed: string[];
}

const SKILL = "automotive-mechanics";

function expectEqual(found: unknown, expected: unknown): void {
  if (found !== expected)
    throw new Error(say("SEP.SelfCheck.mismatch", { expected: String(expected), found: String(found) }));
}

function stepsFor(actor: SepActor): Record<string, () => Promise<void>> {
  const skill = (): { learned?: number; pending?: number } => {
    const person = personOf(actor);
    return { learned: person.standing.skills.get(SKILL)?.learned, pending: person.pending().get(SKILL) ?? 0 };
  };
  let reconcile = "";
  return {
    async skill() {
      await actor.addSkill(SKILL, { learned: 43 });
      expectEqual(skill().learned, 43);
      expectEqual(personOf(actor).ratings.perception !== undefined, true);
    },
    async sheet() {
      // Our sheets are ApplicationV2; the types still allow the older kind.
      const sheet = actor.sheet as foundry.applications.api.ApplicationV2;
      await sheet.render({ force: true });
      expectEqual(sheet.element.querySelectorAll(`[data-skill="${SKILL}"]`).length, 1);
      await sheet.close();
    },
    async roll() {
      const result = await actor.rollSkill(SKILL, { difficulty: "average", messageMode: "gm" });
      const id = result?.message?.id ?? "";
      expectEqual(personOf(actor).sep.ledger[id]?.points, result?.sep);
      expectEqual((await result?.message?.renderHTML())?.querySelectorAll(".sep-card").length, 1);
    },
    async reconcile() {
      const entries = Object.values(personOf(actor).sep.ledger);
      const earned = rules().sepLimit === "onePoint" ? Math.min(1, entries[0]?.points ?? 0) : (entries[0]?.points ?? 0);
      await actor.awardSep(SKILL, 6 - earned);
      const result = await applyReconcile(planReconcile([personOf(actor)]));
      reconcile = result.id;
      expectEqual(result.status, "applied");
      expectEqual(skill().learned, rules().growth === "playByPost" ? 49 : 46);
    },
    async undo() {
      await undoReconcile(reconcile);
      expectEqual(skill().learned, 43);
      expectEqual(personOf(actor).sep.history[reconcile], undefined);
    },
  };
}

async function cleanUp(actor: SepActor): Promise<void> {
  const isOurs = (message: ChatMessage.Implementation): boolean =>
    (checkCard(message) ?? growthCard(message)?.reports[0])?.actor === actor.uuid;
  for (const message of game.messages.contents.filter(isOurs)) await message.delete();
  await actor.delete();
  expectEqual(game.actors.has(actor.id ?? ""), false);
}

/** Takes a temporary actor through the system's main job, and removes it and its cards again. */
export async function selfCheck(): Promise<SelfCheckReport> {
  requireGm();
  const report: SelfCheckReport = { passed: [], failed: [] };
  const attempt = async (step: string, run: () => Promise<void>): Promise<void> => {
    const name = say(`SEP.SelfCheck.step.${step}`);
    try {
      await run();
      report.passed.push(name);
    } catch (error) {
      report.failed.push(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  };
  let actor: unknown;
  await attempt("actor", async () => {
    // An NPC's cards are whispered to GMs, so players see nothing of this. The types know no subtype of ours.
    actor = await Actor.create({ name: say("SEP.SelfCheck.actor"), type: "npc", system: { earnsSep: true } } as never);
    expectEqual(actor instanceof SepActor, true);
  });
  if (actor instanceof SepActor) {
    const made = actor;
    for (const [step, run] of Object.entries(stepsFor(made))) await attempt(step, run);
    await attempt("cleanUp", () => cleanUp(made));
  }
  const counts = { passed: report.passed.length, failed: report.failed.length };
  notify(counts.failed > 0 ? "error" : "info", say("SEP.SelfCheck.done", counts));
  return report;
}
