import { type Armor, FIRE_MODES, type Pool, SCALES, type Weapon, WEAPON_KINDS } from "../../rules/fight/arms.ts";
import { choice, count, flag, richText, type SchemaOf, shape, text } from "../fields.ts";

interface Described {
  description: string;
}

class ArmsData<Stored> extends foundry.abstract.TypeDataModel<Record<never, never>, Item.Implementation> {
  get stored(): Stored & Described {
    // Each subclass checks its schema against this shape.
    return this._source as Stored & Described;
  }
}

export class WeaponData extends ArmsData<Weapon> {
  static override defineSchema(): SchemaOf<Weapon & Described> {
    return {
      kind: choice(WEAPON_KINDS),
      skill: text(),
      damage: text("1d6"),
      scale: choice(SCALES),
      range: count(),
      fire: choice(FIRE_MODES),
      burstDamage: text(),
      burstRounds: count(3),
      rateOfFire: count(),
      ammo: shape<Pool>({ value: count(), max: count() }),
      description: richText(),
    };
  }
}

export class ArmorData extends ArmsData<Armor> {
  static override defineSchema(): SchemaOf<Armor & Described> {
    return { scale: choice(SCALES), points: count(20), worn: flag(true), description: richText() };
  }
}

export function weaponsOf(actor: Actor.Implementation): WeaponData[] {
  return actor.items.contents.flatMap(({ system }) => (system instanceof WeaponData ? system : []));
}

export function armorOf(actor: Actor.Implementation): ArmorData[] {
  return actor.items.contents.flatMap(({ system }) => (system instanceof ArmorData ? system : []));
}
