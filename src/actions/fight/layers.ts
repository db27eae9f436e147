import { armorOf } from "../../data/fight/arms.ts";
import { mechaData } from "../../data/fight/mecha.ts";
import { woundKey, type Wound, type Wounds } from "../../data/fight/wounds.ts";
import { characterData } from "../../data/character.ts";
import { listOf, Refusal, say } from "../../host/language.ts";
import type { Changes } from "../../host/writes.ts";
import { MAIN_BODY } from "../../rules/fight/arms.ts";
import type { Layer } from "../../rules/fight/damage.ts";
import { fold } from "../../rules/names.ts";
import { type AnyActor, personOf } from "../people.ts";

export interface NamedLayer extends Layer {
  name: string;
  /** False for armour that is only carried. */
  exposed: boolean;
  /** The update that sets its points. */
  set(value: number): Changes;
}

/** All of an actor that can be damaged. A character's come outermost first. */
export function layersOf(actor: AnyActor): NamedLayer[] {
  const machine = mechaData(actor)?.stored;
  if (machine) {
    const body = { ...machine.mainBody, name: say("SEP.Mecha.mainBody") };
    return Object.entries({ [MAIN_BODY]: body, ...machine.locations }).map(([id, location]) => ({
      ...location,
      id,
      scale: "md",
      exposed: true,
      set: (value) => ({ [`system.${id === MAIN_BODY ? id : `locations.${id}`}.value`]: value }),
    }));
  }
  const person = personOf(actor);
  const suits = armorOf(actor).map(({ stored: { points: max, scale, worn }, parent: item }): NamedLayer => {
    const id = item.id ?? "";
    const value = Math.max(0, max - (person.stored.armorDamage[id] ?? 0));
    return {
      id,
      name: item.name,
      value,
      max,
      scale,
      exposed: worn,
      set: (left) => ({ [`system.armorDamage.${id}`]: max - left }),
    };
  });
  const vitals = (["sdc", "hp"] as const).map((id): NamedLayer => ({
    id,
    name: say(`SEP.Gift.${id}`),
    value: person.stored[id].value,
    max: person[id].max,
    scale: "sdc",
    exposed: true,
    set: (value) => ({ [`system.${id}.value`]: value }),
  }));
  return [...suits.sort((a, b) => Number(b.scale === "md") - Number(a.scale === "md")), ...vitals];
}

export function layerNamed(actor: AnyActor, text: string): NamedLayer {
  const layers = layersOf(actor);
  const found = layers.find(({ id }) => id === text) ?? layers.find(({ name }) => fold(name) === fold(`${text}`));
  if (found) return found;
  const choices = listOf(layers.map(({ name }) => name));
  throw new Refusal("SEP.Refusal.notAChoice", {
    field: say("SEP.Fight.location"),
    text: `${text}`.slice(0, 40),
    choices,
  });
}

/** The id of the location that is named, or of the main body. People have no locations. */
export function locationOf(actor: AnyActor, named: string | undefined): string {
  return mechaData(actor) ? layerNamed(actor, named || MAIN_BODY).id : "";
}

export function woundsOf(actor: AnyActor): Wounds {
  return (characterData(actor) ?? mechaData(actor))?.stored.wounds ?? {};
}

export function woundOf(actor: AnyActor, strike: string): Wound | undefined {
  return woundsOf(actor)[woundKey(actor, strike)];
}
