import type { Part } from "../../rules/parts.ts";
import { signed } from "../../text/numbers.ts";
import { draw } from "../base.ts";
import { closest } from "../place.ts";
import { partLines, plain, type Working } from "../words.ts";

export interface Explanation {
  workings?: Working[];
  note?: string;
}

export function sumOf(name: string, parts: readonly Part[], bonus = false): Explanation {
  const total = parts.reduce((all, { amount }) => all + amount, 0);
  return {
    workings: [{ lines: partLines(parts, bonus), total: { name, value: bonus ? signed(total) : plain(total) } }],
  };
}

/** The reasons behind a sheet's numbers. Each is put into words only when its number is hovered or focused. */
export class Explanations {
  private readonly reasons = new Map<string, () => Explanation>();

  /** Gives back the key, for the element's `data-explain`. */
  add(key: string, explain: () => Explanation): string {
    this.reasons.set(key, explain);
    return key;
  }

  listen(root: HTMLElement): void {
    let shown: HTMLElement | null = null;
    const show = async (event: Event): Promise<void> => {
      const element = closest(event, "[data-explain]");
      const explain = this.reasons.get(element?.dataset.explain ?? "");
      if (!element || !explain || element === shown) return;
      shown = element;
      const html = await draw("shared/explanation", explain());
      if (shown === element && element.isConnected) game.tooltip.activate(element, { html });
    };
    const hide = (event: FocusEvent | PointerEvent): void => {
      // A related target of these events is always a node.
      if (!shown || (event.type !== "click" && shown.contains(event.relatedTarget as Node | null))) return;
      shown = null;
      game.tooltip.deactivate();
    };
    for (const type of ["pointerover", "focusin"] as const) root.addEventListener(type, (event) => void show(event));
    for (const type of ["pointerout", "focusout", "click"] as const) root.addEventListener(type, hide);
  }
}
