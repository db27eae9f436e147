import { logged, strict } from "../data/faults.ts";
import { asData, asText } from "../data/operators.ts";
import { bindContextMenu } from "./applications/context-menu.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { Macro } from "./documents/macro.ts";
import { button, h } from "./dom.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./notifications.ts";
import { currentUser, state, worldCollection } from "./state.ts";

const SLOTS = 10;
const bar = h("nav", { id: "hotbar", "aria-label": "Hotbar" });

function macroIn(slot: number): Macro | undefined {
  const macro = worldCollection("Macro").get(asText(asData(currentUser()._source.hotbar)[slot]));
  return macro instanceof Macro ? macro : undefined;
}

function drawSlot(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const name = macro?.name ?? `Empty slot ${slot}`;
  const face = macro?.img ? h("img", { src: macro.img, alt: "", draggable: "false" }) : String(slot % SLOTS);
  const attributes = { "data-slot": String(slot), "aria-label": name, "data-tooltip-text": name };
  const element = button(attributes, () => logged("A macro", () => macro?.execute()), face);
  if (!macro) element.tabIndex = -1;
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    // A slot may come as text, read from the page.
    if (Hooks.call("hotbarDrop", strict("ui.hotbar", {}), TextEditor.getDragEventData(event), String(slot)))
      notifications.info("Here Foundry would make a macro that opens the sheet.");
  });
  return element;
}

export function startHotbar(): void {
  const draw = (): void => bar.replaceChildren(...Array.from({ length: SLOTS }, (_, index) => drawSlot(index + 1)));
  draw();
  state.watchers.push(({ documentName }) => (documentName === "Macro" || documentName === "User") && draw());
  bindContextMenu(bar, "[data-slot]:has(img)", [
    {
      label: "Remove",
      icon: "fa-solid fa-xmark",
      onClick: (_event, slot) => currentUser().assignHotbarMacro(null, Number(slot.dataset.slot)),
    },
  ]);
  document.body.append(bar);
}
