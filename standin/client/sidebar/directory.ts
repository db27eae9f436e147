import { logged, strictInstances } from "../../data/faults.ts";
import { asData, asText, type Data } from "../../data/operators.ts";
import { COLLECTIONS } from "../../shared/protocol.ts";
import { bindContextMenu, type MenuEntry } from "../applications/context-menu.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { typeLabel } from "../applications/document-sheet.ts";
import type { ClientDocument } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { button, h, icon } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { configOf, currentUser, state, worldCollection } from "../state.ts";

/** Rows that open a sheet when clicked and can be dragged onto one. Each entry has `_id`, `uuid`, `name` and `img`. */
export function directoryList(type: string, entries: Data[]): HTMLElement {
  const rows = entries
    .toSorted((a, b) => asText(a.name).localeCompare(asText(b.name), "en"))
    .map(({ _id, uuid, name, img }) => {
      const open = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet.render({ force: true });
      const link = h("a", { class: "entry-name", role: "button", tabindex: "0" }, asText(name));
      const picture = h("img", {
        src: asText(img ?? "icons/svg/book.svg"),
        alt: "",
        loading: "lazy",
        draggable: "false",
      });
      const row = h("li", { class: "directory-item", "data-entry-id": asText(_id), draggable: "true" }, picture, link);
      row.addEventListener("click", () => void logged("Opening a sheet", open));
      link.addEventListener("keydown", (event) => event.key === "Enter" && link.click());
      row.addEventListener("dragstart", (event) =>
        event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid })),
      );
      return row;
    });
  return h("ol", { class: "directory-list" }, ...rows);
}

export class Directory {
  readonly element: HTMLElement;
  readonly #name: "Actor" | "Item";
  readonly #footer = h("footer", { class: "directory-footer action-buttons flexcol" });
  #list: HTMLElement = h("ol");

  constructor(name: "Actor" | "Item") {
    this.#name = name;
    this.element = h("section", { id: COLLECTIONS[name], class: "sidebar-tab directory" });
  }

  async start(): Promise<void> {
    const header = h("header", { class: "directory-header" });
    const create = (): unknown => logged("Create", () => this.#create());
    if (currentUser().isGM)
      header.append(button({ class: "create-entry" }, create, icon("fa-solid fa-plus"), `Create ${this.#name}`));
    this.element.append(header, this.#list, this.#footer);
    const entries: MenuEntry[] = [
      {
        label: "Delete",
        icon: "fa-solid fa-trash",
        visible: currentUser().isGM,
        onClick: (_event, li) => this.#delete(li),
      },
    ];
    Hooks.callAll(`get${this.#name}ContextOptions`, this, entries);
    bindContextMenu(this.element, ".directory-item", entries);
    // Only what the list shows redraws it, so a system must ask for any other render that it needs.
    state.watchers.push(({ documentName, parentUuid, action, entries: written }) => {
      const listed =
        action !== "update" || written.some((entry) => ["name", "img", "ownership"].some((key) => key in entry));
      if (documentName === this.#name && parentUuid === null && listed) void this.render();
    });
    await this.render();
  }

  /** The footer outlives a render, so whatever a hook added to it is still there. */
  async render(): Promise<this> {
    await Promise.resolve();
    const visible = worldCollection(this.#name).filter((document) => document.visible);
    const list = directoryList(
      this.#name,
      visible.map(({ _source, uuid }) => ({ ..._source, uuid })),
    );
    this.#list.replaceWith(list);
    this.#list = list;
    Hooks.callAll(`render${this.#name}Directory`, this, this.element, {}, {});
    return this;
  }

  async #create(): Promise<void> {
    const { documentClass } = configOf(this.#name);
    const types = documentClass.TYPES.map((value) => h("option", { value }, typeLabel(this.#name, value)));
    const content = h(
      "div",
      {},
      h("label", {}, "Name", h("input", { type: "text", name: "name", autofocus: "" })),
      h("label", {}, "Type", h("select", { name: "type" }, ...types)),
    );
    const title = `Create ${this.#name}`;
    const { name, type } = asData(await DialogV2.input({ window: { title }, content, ok: { label: title } }));
    if (type)
      await documentClass.create({ name: asText(name).trim() || `New ${this.#name}`, type }, { renderSheet: true });
  }

  async #delete(row: HTMLElement): Promise<ClientDocument | undefined> {
    const document = worldCollection(this.#name).get(row.dataset.entryId ?? "");
    const content = h("div", {}, h("p", {}, `Delete ${document?.name} for good?`));
    return (await DialogV2.confirm({ window: { title: `Delete ${this.#name}` }, content }))
      ? document?.delete()
      : undefined;
  }
}
strictInstances("Directory", Directory.prototype);
