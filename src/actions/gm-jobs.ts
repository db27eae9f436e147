// Loaded at start, because any GM may be the active one who is asked to run these. The work itself loads when it is.
import { onActiveGm } from "../host/queue.ts";
import type { ReconcilePlan } from "./reconcile-plan.ts";

export const orderReconcile = onActiveGm("reconcile", async (plan: ReconcilePlan) =>
  (await import("./reconcile.ts")).commitReconcile(plan),
);

export const orderUndo = onActiveGm("undo", async (id: string) => (await import("./undo.ts")).commitUndo(id));
