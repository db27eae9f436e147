import type { Data } from "../../data/operators.ts";
import { JournalEntryPage } from "../documents/journal.ts";
import { button, fromHTML, h } from "../dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

/** A reader: the list of pages, and one page at a time. */
export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["journal-sheet"],
    position: { width: 900, height: 720 },
    window: { resizable: true },
  };
  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<HTMLElement[]> {
    if ("pageId" in options) this.#pageId = options.pageId;
    const pages = this.document.embeddedDocuments().filter((page) => page instanceof JournalEntryPage);
    pages.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map((page) => {
      const turn = async (): Promise<void> => {
        this.#pageId = page.id;
        await this.render();
        this.element?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
      };
      return button({ "aria-current": String(page === shown) }, turn, page.name);
    });
    const html = await TextEditor.enrichHTML(shown?.text.content, { secrets: this.document.isOwner });
    const page = h("article", { tabindex: "0" }, h("h1", {}, shown?.name ?? ""), ...fromHTML(html).childNodes);
    return [h("nav", { "aria-label": "Pages" }, ...links), page];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }

  /** Anyone may turn the pages. Buttons in a page are disabled, as on any other sheet. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const link of this.element?.querySelectorAll("[aria-current]") ?? []) link.removeAttribute("disabled");
  }
}
