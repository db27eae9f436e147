import { mechaData } from "../../data/fight/mecha.ts";
import { Refusal, say } from "../../host/language.ts";
import { inTurn } from "../../host/queue.ts";
import { update } from "../../host/writes.ts";
import { MAIN_BODY, SCALES } from "../../rules/fight/arms.ts";
import { restored } from "../../rules/fight/damage.ts";
import { oneOf, wholeNumber } from "../input.ts";
import type { AnyActor } from "../people.ts";
import { receiverOf, requireExchange } from "./exchange.ts";
import type { Points } from "./harm.ts";
import { orderHarm } from "./keeper.ts";
import { layerNamed, layersOf, locationOf } from "./layers.ts";
import { requireOwner } from "./sides.ts";
import { weaponOf } from "./strike.ts";
import { spendAction } from "./tracker.ts";

export interface DamageOptions {
  /** `sdc` or `md`. Left out, it is the target's own: `md` for a mecha. */
  scale?: string;
  location?: string;
}

function amountOf(typed: unknown): number {
  return wholeNumber(typed, say("SEP.Fight.amount"), { min: 0, max: 999_999 });
}

/** Resolves to the points lost, by `hp`, `sdc`, `mainBody`, or the id of a location or a suit of armour. */
export async function applyDamage(actor: AnyActor, amount: unknown, options: DamageOptions = {}): Promise<Points> {
  const scale = oneOf(options.scale ?? (mechaData(actor) ? "md" : "sdc"), say("SEP.Arms.scaleField"), SCALES);
  const location = locationOf(actor, options.location);
  return orderHarm({ actor: actor.uuid, kind: "damage", amount: amountOf(amount), scale, location, strike: "" });
}

/** Heals or repairs one part, up to its maximum: HP or the main body, unless another is named. */
export async function heal(
  actor: AnyActor,
  amount: unknown,
  { location }: Pick<DamageOptions, "location"> = {},
): Promise<Points> {
  const { id } = layerNamed(actor, location || (mechaData(actor) ? MAIN_BODY : "hp"));
  return orderHarm({ actor: actor.uuid, kind: "heal", points: { [id]: amountOf(amount) } });
}

/** Applies the damage of a strike, given its card's id. `chosen` is the UUID of who takes one that has no target. */
export async function applyStrike(strike: string, chosen?: string): Promise<Points> {
  const exchange = requireExchange(strike);
  const { card, state, damage: amount } = exchange;
  const actor = receiverOf(exchange, chosen);
  if (state === "miss" || state === "stopped") throw new Refusal("SEP.Fight.noHit");
  // A location that has been removed since leaves the main body.
  const location = locationOf(actor, layersOf(actor).find(({ id }) => id === card.location)?.id);
  return orderHarm({ actor: actor.uuid, kind: "damage", amount, scale: card.damage.scale, location, strike });
}

/** Gives back what the strike took, and so keeps later wounds. */
export async function undoStrike(strike: string): Promise<Points> {
  const { target, party } = requireExchange(strike);
  if (party && !target) throw new Refusal("SEP.Fight.gone", { name: party.name });
  return target ? orderHarm({ actor: target.uuid, kind: "undo", strike }) : {};
}

/** Adds rounds to a weapon, up to what it holds. In a combat that takes an action. */
export async function reload(actor: AnyActor, id: string, amount: unknown): Promise<void> {
  requireOwner(actor);
  const rounds = amountOf(amount);
  const loaded = await inTurn(async () => {
    const weapon = weaponOf(actor, id);
    return weapon && update(weapon.parent, { system: { ammo: { value: restored(weapon.stored.ammo, rounds) } } });
  });
  if (loaded) await spendAction(actor);
}
