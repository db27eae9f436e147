import { SYSTEM_ID } from "../host/language.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";

export function conditionIcon(condition: Condition): string {
  return `systems/${SYSTEM_ID}/assets/conditions/${condition}.svg`;
}

export function registerStatuses(): void {
  // In v14 the list is keyed by id, and splicing or replacing it corrupts it.
  const statuses = CONDITIONS.map((id) => [id, { id, name: `SEP.Condition.${id}`, img: conditionIcon(id) }]);
  Object.assign(CONFIG.statusEffects, Object.fromEntries(statuses));
}
