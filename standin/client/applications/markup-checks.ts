import { refuse } from "../../data/faults.ts";

/** Mistakes that Foundry would let through, to go wrong later. `actions` is null when the class handles any action. */
export function checkMarkup(name: string, content: HTMLElement, actions: string[] | null): void {
  const seen = new Set<string>();
  for (const input of content.querySelectorAll(":is(input, select, textarea, prose-mirror)[name]:not([type=radio])")) {
    const inputName = input.getAttribute("name") ?? "";
    if (inputName && seen.has(inputName)) refuse("template", `${name} has two inputs named "${inputName}"`);
    seen.add(inputName);
  }
  for (const element of content.querySelectorAll<HTMLElement>("[data-action]")) {
    const { action = "" } = element.dataset;
    if (actions && !actions.includes(action)) refuse("template", `${name} has no action "${action}"`);
  }
  if (content.closest("form") && content.querySelector("form"))
    refuse("template", `${name} has a form inside its form`);
}
