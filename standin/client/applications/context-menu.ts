import { logged, refuse } from "../../data/faults.ts";
import { button, clamp, closest, h, icon } from "../dom.ts";
import { localizeLabel } from "../i18n.ts";

export interface MenuEntry {
  label: string;
  icon?: string;
  visible?: boolean | ((target: HTMLElement) => unknown);
  onClick(event: Event, target: HTMLElement): unknown;
}

let openMenu: HTMLElement | undefined;

/** Says whether a menu was open. */
export function closeContextMenu(): boolean {
  const wasOpen = openMenu?.isConnected ?? false;
  openMenu?.remove();
  return wasOpen;
}

function show(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  const items = entries
    .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible))
    .map((entry) => {
      const run = (): unknown => logged(`The menu entry ${entry.label}`, () => entry.onClick(event, target));
      const control = button({ role: "menuitem" }, run, icon(`${entry.icon ?? ""} fa-fw`), localizeLabel(entry.label));
      return h("li", { class: "context-item", role: "none" }, control);
    });
  if (items.length === 0) return;
  const { body, documentElement: page } = target.ownerDocument;
  const menu = h("menu", { id: "context-menu", role: "menu", class: "themed theme-dark" }, ...items);
  body.append(menu);
  menu.style.left = `${clamp(event.clientX, 0, page.clientWidth - menu.offsetWidth)}px`;
  menu.style.top = `${clamp(event.clientY, 0, page.clientHeight - menu.offsetHeight)}px`;
  page.addEventListener("click", () => menu.remove(), { once: true });
  openMenu = menu;
}

export function bindContextMenu(container: HTMLElement, selector: string, entries: MenuEntry[]): void {
  for (const key of ["name", "condition", "callback"]) {
    if (entries.some((entry) => key in entry)) refuse("deprecated", `"${key}" in a context menu entry`);
  }
  container.addEventListener("contextmenu", (event) => {
    const target = closest(event, selector);
    if (!target) return;
    event.preventDefault();
    closeContextMenu();
    show(event, target, entries);
  });
}
