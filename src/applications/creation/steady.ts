import { closest } from "../place.ts";

const CONTROLS = "button, input, select";

/** Keeps a form usable though each change redraws it. */
export class Steady {
  private pressed: Promise<unknown> = Promise.resolve();

  /** Leaving a field saves it, and a redraw just then would swallow the click that left it. */
  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => {
      const control = closest(event, "button:enabled, select:enabled, label.sep-check");
      if (!control) return;
      const ends = control.matches("select") ? ["input", "blur"] : ["pointerup", "pointerleave", "pointercancel"];
      this.pressed = new Promise((done) => {
        for (const type of ends) control.addEventListener(type, () => setTimeout(done), { once: true });
        // A control that another redraw takes away reports nothing.
        setTimeout(done, 5000);
      });
    });
  }

  /** If the focused control does not come back, the one that stands in its place gets the focus. */
  async redraw(root: () => HTMLElement | null, render: () => Promise<unknown>): Promise<void> {
    await this.pressed;
    const controls = (): HTMLElement[] => [...(root()?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
    const place = controls().findIndex((control) => control.matches(":focus"));
    await render();
    const page = root()?.ownerDocument;
    if (place >= 0 && page && page.activeElement === page.body) (controls()[place] ?? controls().at(-1))?.focus();
  }
}
