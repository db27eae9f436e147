import { onKeeper } from "../../host/queue.ts";
import type { Harm } from "./harm.ts";

/** Loaded at start, because any client may be the keeper that is asked to run it. */
export const orderHarm = onKeeper("harm", async (harm: Harm) => (await import("./harm.ts")).runHarm(harm));
