import { orNotify } from "../../host/language.ts";
import { afterTheBurst, draw } from "../base.ts";
import { closest } from "../place.ts";

export type Message = ChatMessage.Implementation;

/** How one type of message is drawn. Its template is `cards/<type>`. */
export interface CardKind {
  /** The template's context for this viewer, as plain data. */
  view(message: Message): object | Promise<object>;
  /** The UUIDs of the actors whose changes it must follow. */
  actors(message: Message): string[];
  /** By the `data-card` attribute of each button. */
  buttons: Record<string, (id: string, button: HTMLElement, message: Message) => unknown>;
}

/** Each is loaded when its first card is drawn. */
const kinds = new Map<string, () => Promise<CardKind>>();

export function registerCards(byType: Record<string, () => Promise<CardKind>>): void {
  for (const [type, kind] of Object.entries(byType)) kinds.set(type, kind);
}

interface Shown {
  message: Message;
  kind: CardKind;
  /** The view last drawn, so that a card that would look the same is left alone. */
  drawn: string;
  /** A card is drawn before core puts it in the log. */
  seenInLog: boolean;
}

const shown = new Map<HTMLElement, Shown>();

/** Someone else's move must not take the focus, a menu's choice or an open fold from what is still there. */
function redraw(body: HTMLElement, html: string): void {
  const controls = (): (HTMLSelectElement | HTMLButtonElement)[] => [
    ...body.querySelectorAll("select"),
    ...body.querySelectorAll("button"),
  ];
  const old = new Map(
    controls().map((each) => [each.outerHTML, { value: each.value, focused: each.matches(":focus") }]),
  );
  const open = [...body.querySelectorAll("details")].map((each) => each.open);
  body.innerHTML = html;
  const folds = body.querySelectorAll("details");
  if (folds.length === open.length) folds.forEach((each, index) => (each.open ||= Boolean(open[index])));
  for (const control of controls()) {
    const was = old.get(control.outerHTML);
    if (was && control.value !== was.value) control.value = was.value;
    if (was?.focused) control.focus({ preventScroll: true });
  }
}

async function fill(body: HTMLElement, state: Shown): Promise<void> {
  const view = await state.kind.view(state.message);
  const drawn = JSON.stringify(view);
  if (drawn === state.drawn) return;
  state.drawn = drawn;
  const html = await draw(`cards/${state.message.type}`, view);
  if (drawn === state.drawn) redraw(body, html);
}

const changedActors = new Set<string>();

const redrawChanged = afterTheBurst(() => {
  for (const [body, state] of shown) {
    if (!body.isConnected && (state.seenInLog || !game.messages.has(state.message.id ?? ""))) shown.delete(body);
    else if (state.kind.actors(state.message).some((actor) => changedActors.has(actor))) void fill(body, state);
    state.seenInLog ||= body.isConnected;
  }
  changedActors.clear();
});

/** A card tells how things stand now, so it follows its actors. */
export function redrawCards(actor: string): void {
  changedActors.add(actor);
  redrawChanged();
}

export class SepChatMessage extends ChatMessage {
  override async renderHTML(...details: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...details);
    const body = html.querySelector<HTMLElement>(".message-content");
    const kind = await kinds.get(this.type)?.();
    // Where the content is hidden from this user, core's own placeholder stays.
    if (!body || !kind || !this.isContentVisible) return html;
    const state: Shown = { message: this, kind, drawn: "", seenInLog: false };
    shown.set(body, state);
    await fill(body, state);
    // On the card itself, since a popped-out message is outside the log.
    body.addEventListener("click", (event) => {
      const button = closest(event, "[data-card]");
      const run = kind.buttons[button?.dataset.card ?? ""];
      if (button && run && event.detail < 2) void orNotify(() => run(this.id ?? "", button, this));
    });
    return html;
  }
}
