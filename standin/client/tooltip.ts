import { knownOptions, strict } from "../data/faults.ts";
import { clamp, closest, h } from "./dom.ts";
import { localizeLabel } from "./i18n.ts";

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

const HOVER_DELAY = 500;
const GAP = 6;
let shown: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function deactivate(): void {
  clearTimeout(timer);
  shown?.remove();
  shown = undefined;
}

function activate(element: HTMLElement, options: TooltipOptions = {}): void {
  knownOptions("game.tooltip.activate", options, ["text", "html", "direction", "cssClass"]);
  deactivate();
  if (!element.isConnected) return;
  const inherited = (name: string): string => element.closest(`[${name}]`)?.getAttribute(name) ?? "";
  const classes = `active themed theme-dark ${options.cssClass ?? inherited("data-tooltip-class")}`;
  const tip = h("aside", { id: "tooltip", role: "tooltip", class: classes });
  const { tooltip: plain = "", tooltipHtml, tooltipText } = element.dataset;
  const content = options.html ?? (options.text === undefined ? tooltipHtml : undefined);
  const text = options.text ?? tooltipText;
  if (typeof content === "object") tip.append(content);
  else if (content === undefined && text !== undefined) tip.textContent = text;
  else tip.innerHTML = content ?? localizeLabel(plain || (element.getAttribute("aria-label") ?? ""));
  if (!tip.hasChildNodes()) return;
  const { body, documentElement: page } = element.ownerDocument;
  body.append(tip);
  shown = tip;
  const [box, own] = [element.getBoundingClientRect(), tip.getBoundingClientRect()];
  const fits = box.bottom + GAP + own.height < page.clientHeight;
  const direction = options.direction ?? (inherited("data-tooltip-direction") || (fits ? "DOWN" : "UP"));
  const lefts: Record<string, number> = { LEFT: box.left - own.width - GAP, RIGHT: box.right + GAP };
  const tops: Record<string, number> = { UP: box.top - own.height - GAP, DOWN: box.bottom + GAP };
  const left = lefts[direction] ?? box.left + (box.width - own.width) / 2;
  const top = tops[direction] ?? box.top + (box.height - own.height) / 2;
  tip.style.left = `${clamp(left, 0, page.clientWidth - own.width)}px`;
  tip.style.top = `${clamp(top, 0, page.clientHeight - own.height)}px`;
}

/** Tooltips answer the pointer only, never the keyboard. */
export function watchTooltips(page: Document): void {
  let hovered: HTMLElement | null = null;
  page.addEventListener("pointerover", (event) => {
    const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element === hovered) return;
    hovered = element;
    deactivate();
    if (element) timer = setTimeout(() => activate(element), HOVER_DELAY);
  });
  page.addEventListener("pointerup", deactivate);
}

export const tooltip = strict("game.tooltip", { activate, deactivate });
