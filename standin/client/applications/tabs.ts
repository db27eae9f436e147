import { refuse } from "../../data/faults.ts";
import type { Data } from "../../data/operators.ts";

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function prepareTabs({ tabs, labelPrefix }: TabGroup, group: string, current: unknown): Record<string, Data> {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

/** Only classes change. A link is found only inside an element of class `tabs`. */
export function showTab(root: HTMLElement | null, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  if (!root?.querySelector(`.tabs ${inGroup}[data-tab="${CSS.escape(tab)}"]`)) {
    refuse("template", `No link inside ".tabs" matches the tab "${tab}" of the group "${group}"`);
  }
  for (const element of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
