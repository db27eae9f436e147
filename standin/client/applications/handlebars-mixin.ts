import { knownOptions, refuse } from "../../data/faults.ts";
import type { Data } from "../../data/operators.ts";
import { deepClone } from "../../data/utils.ts";
import { fromHTML, isElement } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

/** Keeps scroll positions, and the focus by id or name. The caret and unsent text are lost. */
function replacePart(prior: HTMLElement, next: HTMLElement, { scrollable = [] }: Part): void {
  const scroller = (root: HTMLElement, selector: string): Element | null =>
    selector ? root.querySelector(selector) : root;
  const scrolls = scrollable.map((selector) => {
    const { scrollTop = 0, scrollLeft = 0 } = scroller(prior, selector) ?? {};
    return { selector, top: scrollTop, left: scrollLeft };
  });
  const { activeElement } = prior.ownerDocument;
  const focused = activeElement !== prior && prior.contains(activeElement) ? activeElement : null;
  const name = focused?.getAttribute("name");
  const byName = name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
  // Unescaped, as Foundry is known to have had it: an id that is no valid selector throws.
  const focus = focused?.id ? `#${focused.id}` : byName;
  prior.replaceWith(next);
  if (focus) next.querySelector<HTMLElement>(focus)?.focus();
  for (const { selector, top, left } of scrolls) scroller(next, selector)?.scrollTo({ top, left, behavior: "instant" });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    declare readonly ["constructor"]: typeof HandlebarsApplication;
    #configs: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (options.isFirstRender) this.#parts = {};
      this.#configs = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#configs);
    }

    #config(id: string): Part {
      const part = this.#configs[id] ?? refuse("template", `${this.constructor.name} has no part "${id}"`);
      knownOptions(`The part "${id}"`, part, ["template", "templates", "scrollable", "classes"]);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#config(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const { template, classes = [] } = this.#config(id);
        const holder = fromHTML(await renderTemplate(template, await this._preparePartContext(id, context, options)));
        const root = holder.firstElementChild;
        if (holder.childElementCount !== 1 || !isElement(root)) {
          refuse("template", `The part "${id}" of ${this.constructor.name} must render a single root element`);
        }
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    /** The result is a plain object of parts, as dnd5e reads it. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = this.#parts[id];
        if (prior) replacePart(prior, element, this.#config(id));
        else content.append(element);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
