import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect } from "./table.ts";

export async function violations(page: Page, selector: string): Promise<string[]> {
  // The print preview is a sandboxed frame, in which axe cannot run.
  const axe = new AxeBuilder({ page }).include(selector).exclude("iframe").setLegacyMode();
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function expectAccessible(page: Page, selector: string): Promise<void> {
  expect(await violations(page, selector)).toEqual([]);
}

/** What a mouse can use and a keyboard cannot, and what is cut off at the side. */
export function outOfReach(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((roots) =>
    roots.flatMap((root) => {
      const edge = root.getBoundingClientRect().right + 1;
      const scrollsAside = (each) =>
        each !== root && (getComputedStyle(each).overflowX === "auto" || scrollsAside(each.parentElement));
      const controls = [...root.querySelectorAll("[data-action], [data-card], [data-open], input, select, button")];
      return (
        controls
          // A skill's three targets are a mouse's short cut to what its name opens.
          .filter((each) => each.checkVisibility() && !each.disabled && !each.closest(".sep-targets"))
          .flatMap((each) => [
            ...(each.tabIndex < 0 ? [`no focus: ${each.outerHTML.slice(0, 120)}`] : []),
            ...(each.getBoundingClientRect().right > edge && !scrollsAside(each)
              ? [`cut off: ${each.outerHTML.slice(0, 120)}`]
              : []),
          ])
      );
    }),
  );
}
