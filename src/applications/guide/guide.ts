import { Refusal, SYSTEM_ID } from "../../host/language.ts";
import { openSheet } from "../base.ts";

export async function openGuide(): Promise<void> {
  const [guide] = (await game.packs.get(`${SYSTEM_ID}.guide`)?.getDocuments()) ?? [];
  if (!guide) throw new Refusal("SEP.Guide.missing");
  await openSheet(guide);
}
