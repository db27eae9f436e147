import { seatPilot } from "../../actions/fight/pilot.ts";
import { damageFormula } from "../../actions/fight/strike.ts";
import type { AnyActor } from "../../actions/people.ts";
import { G_LIMITS } from "../../actions/roll-terms.ts";
import { WeaponData } from "../../data/fight/arms.ts";
import { notify, say } from "../../host/language.ts";
import { actorAt } from "../../host/queue.ts";
import { type Changes, update } from "../../host/writes.ts";
import { countIn, nameIn } from "../fields.ts";
import type { Control } from "../place.ts";

export function mayMount(item: Item.Implementation): boolean {
  const mounts = item.system instanceof WeaponData;
  if (!mounts) notify("warn", say("SEP.Mecha.weaponsOnly"));
  return mounts;
}

function valueOf(actor: AnyActor, key: string, control: Control): unknown {
  switch (key) {
    case "name":
      return nameIn(control);
    case "punch":
    case "kick":
      return control.value.trim() && damageFormula(control.value, actor.name);
    case "gLimit":
      return countIn(control, G_LIMITS);
    case "amount":
      return countIn(control, { min: -99, max: 99 });
    case "value":
    case "max":
      return countIn(control);
    default:
      return control.value;
  }
}

export function saveMechaField(actor: AnyActor, field: string, control: Control): Promise<unknown> {
  if (field === "name") return update(actor, { name: nameIn(control) });
  if (field === "pilot") return seatPilot(actor, actorAt(control.value));
  const key = field.split(".").at(-1) ?? "";
  const value = valueOf(actor, key, control);
  const changes: Changes = { [`system.${field}`]: value };
  if (key === "max") {
    // A location that is whole stays whole.
    const points = `system.${field.replace(/max$/, "value")}`;
    const stored = (path: string): unknown => foundry.utils.getProperty(actor._source, path);
    if (stored(points) === stored(`system.${field}`)) changes[points] = value;
  }
  return update(actor, changes);
}
