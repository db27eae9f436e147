import { knownOptions, logged, refuse, reportError } from "../../data/faults.ts";
import type { Data } from "../../data/operators.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, h, icon } from "../dom.ts";

type Replacer = (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: Replacer;
  onRender?: (element: HTMLElement) => unknown;
}

/** `CONFIG.TextEditor.enrichers`. */
export const enrichers: Enricher[] = [];

/** Each text node is searched by itself, and those inside `<code>` too. */
async function replaceText(root: Node, pattern: RegExp, replace: Replacer, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].toReversed()) {
      try {
        const element = await replace(match, options);
        if (!element) continue;
        const matched = node.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(element);
      } catch (error) {
        reportError("An enricher", error);
      }
    }
  }
}

async function contentLink([, uuid = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  const attributes = {
    class: `content-link${target ? "" : " broken"}`,
    "data-uuid": uuid,
    role: "link",
    tabindex: "0",
  };
  return h("a", attributes, icon(`fa-solid fa-${target ? "file-lines" : "link-slash"}`), label ?? target?.name ?? uuid);
}

export async function enrich(root: Node, options: Data): Promise<void> {
  await replaceText(root, /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g, contentLink, options);
  for (const config of enrichers) {
    knownOptions("An enricher", config, ["id", "pattern", "enricher", "onRender"]);
    const { id, pattern, enricher, onRender } = config;
    if (!pattern.global) refuse("error", "An enricher's pattern needs the g flag");
    if (onRender && !id) refuse("error", "An enricher with onRender needs an id");
    const wrapped: Replacer = async (match) => {
      const element = await enricher(match, options);
      if (!element || !id || !onRender) return element;
      const wrapper = document.createElement("enriched-content");
      wrapper.setAttribute("enricher", id);
      wrapper.append(element);
      return wrapper;
    };
    await replaceText(root, pattern, wrapped, options);
  }
}

/** Calls `onRender` each time that it is put on a page, so a move calls it again. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    const config = enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    logged("An enricher's onRender", () => config?.onRender?.(this));
  }
}

async function openLinked(uuid: string | undefined): Promise<void> {
  const target = await fromUuid(uuid);
  if (target?.documentName === "JournalEntryPage")
    await target.parent?.sheet.render({ force: true, pageId: target.id });
  else await target?.sheet.render({ force: true });
}

export function startEnrichers(): void {
  customElements.define("enriched-content", EnrichedContent);
  const follow = (event: Event): void => {
    const link = closest(event, "a.content-link");
    if (link) void logged("A content link", () => openLinked(link.dataset.uuid));
  };
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
}
