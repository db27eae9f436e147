import { knownOptions, logged, refuse, report } from "../../data/faults.ts";
import { asData, type Data } from "../../data/operators.ts";
import { closest, h, icon } from "../dom.ts";
import { localizeLabel } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { AppOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

const OPTIONS = "id classes window position form actions content buttons modal rejectClose render close submit".split(
  " ",
);

/** Either way only the markup is kept, so listeners on a given element are lost. */
function contentOf(content: string | HTMLElement = ""): DocumentFragment {
  const holder = h("template");
  if (typeof content !== "string" && (content.tagName !== "DIV" || content.hasAttributes())) {
    refuse("error", "A dialog's content element must be a div without attributes");
  }
  holder.innerHTML = typeof content === "string" ? content : content.innerHTML;
  for (const element of typeof content === "string" ? holder.content.querySelectorAll("*") : []) {
    if (element.matches("script, style") || element.getAttributeNames().some((name) => name.startsWith("on"))) {
      report("template", `A dialog's content would be sanitised: ${element.outerHTML}`);
      element.remove();
    }
  }
  return holder.content;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };
  declare readonly options: Readonly<AppOptions & DialogOptions>;

  constructor(options: DialogOptions) {
    knownOptions("DialogV2", options, OPTIONS);
    if (!options.buttons?.length) refuse("error", "A dialog needs at least one button");
    super(options);
  }

  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...options,
        async submit(result) {
          await options.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener(
        "render",
        (event) => void logged("A dialog's render", () => options.render?.(event, dialog)),
      );
      dialog.addEventListener("close", (event) => {
        const result = options.close?.(event, dialog);
        if (options.rejectClose) reject(new Error("The dialog was dismissed"));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions): Promise<unknown> {
    const callback: DialogButton["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...asData(ok) } });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...asData(no) },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    if (this.element) refuse("error", "A dialog cannot be rendered again");
    const { buttons = [], content } = this.options;
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const controls = buttons.map((entry) => {
      const attributes = { type: entry.type ?? "submit", "data-action": entry.action, class: entry.class ?? "" };
      const control = h(
        "button",
        attributes,
        ...(entry.icon ? [icon(entry.icon)] : []),
        h("span", {}, localizeLabel(entry.label)),
      );
      control.autofocus = entry === preferred;
      return control;
    });
    const body = h("div", { class: "dialog-content standard-form" }, contentOf(content));
    const footer = h("footer", { class: "form-footer" }, ...controls);
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer);
    form.addEventListener("submit", (event) => event.preventDefault());
    return form;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element?.closest("dialog");
    if (this.options.modal) dialog?.showModal();
    else dialog?.show();
    dialog?.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (!dialog?.querySelector("[autofocus]:focus")) dialog?.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  /** Enter in a field clicks the first button, whichever is the default. The browser's own checks do not run. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const entry = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const control = closest(event, "button")?.closest("button");
    if (!entry || !control) return super._onClickAction(event, target);
    event.preventDefault();
    void logged(`The dialog button "${entry.action}"`, async () => {
      await this.options.submit?.((await entry.callback?.(event, control, this)) ?? entry.action, this);
      if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
    });
  }
}
