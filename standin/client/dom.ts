/** Builds an element. Strings among the children stay text. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

export function button(
  attributes: Record<string, string>,
  run: () => unknown,
  ...children: (Node | string)[]
): HTMLElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => void run());
  return element;
}

export function fromHTML(html: string): HTMLElement {
  const holder = h("div");
  holder.innerHTML = html;
  return holder;
}

/** Avoids `instanceof`, which fails for the nodes of a detached window. */
export function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "closest" in target;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return isElement(event.target) ? event.target.closest<HTMLElement>(selector) : null;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
