import type { Draft } from "../rules/creation/draft.ts";
import { SYSTEM_ID } from "./language.ts";

interface Drafts {
  list: { actor: string; draft: Draft }[];
}

interface Store {
  get(scope: string, key: "drafts"): Drafts;
  set(scope: string, key: "drafts", value: Drafts): Promise<unknown>;
  register(scope: string, key: "drafts", config: object): void;
}

function store(): Store {
  // The types would want the setting declared a second time.
  return game.settings as unknown as Store;
}

/** A user's unfinished characters. They follow the user to another browser, and touch no actor. */
export function registerDrafts(): void {
  store().register(SYSTEM_ID, "drafts", { scope: "user", config: false, type: Object, default: { list: [] } });
}

export function savedDraft(actor: string): Draft | undefined {
  return structuredClone(
    store()
      .get(SYSTEM_ID, "drafts")
      .list.find((entry) => entry.actor === actor)?.draft,
  );
}

/** Without a draft, drops the actor's. Those of deleted actors go too. Call it from a queued job. */
export async function saveDraft(actor: string, draft?: Draft): Promise<void> {
  const others = store()
    .get(SYSTEM_ID, "drafts")
    .list.filter((entry) => entry.actor !== actor && fromUuidSync(entry.actor, { strict: false }));
  await store().set(SYSTEM_ID, "drafts", {
    list: draft ? [...others, { actor, draft: structuredClone(draft) }] : others,
  });
}
