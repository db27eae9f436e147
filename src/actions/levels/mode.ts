import { Refusal } from "../../host/language.ts";
import { rules } from "../../host/settings.ts";
import { hasLevels } from "../../rules/levels/kinds.ts";
import type { RuleSettings } from "../../rules/settings.ts";

export function playsWithLevels(): boolean {
  return hasLevels(rules());
}

/** SEP are kept as they are while the world plays with levels. */
export function requireSep(): void {
  if (playsWithLevels()) throw new Refusal("SEP.Levels.refusal.noSep");
}

export function levelRules(): RuleSettings {
  if (!playsWithLevels()) throw new Refusal("SEP.Levels.refusal.noLevels");
  return rules();
}
