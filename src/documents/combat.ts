import { characterData } from "../data/character.ts";
import { mechaData } from "../data/fight/mecha.ts";
import { SYSTEM_ID } from "../host/language.ts";
import { newId, update } from "../host/writes.ts";
import { DOWN } from "../rules/fight/arms.ts";
import { actionsLeft, type Spent, turnAfter } from "../rules/fight/turns.ts";

type Seat = Combatant.Implementation;

interface Tally {
  spent: Spent;
  /** The round, while the combatant has already used the turn that it is in. */
  acted: number;
}

/** On the combatant, which a player may write, where the combat itself is the GM's. */
export function tallyOf(combatant: Seat): Tally {
  // Only `saveTally` writes these flags.
  const flags = foundry.utils.getProperty(combatant, `flags.${SYSTEM_ID}`) as Partial<Tally> | undefined;
  return { spent: {}, acted: 0, ...flags };
}

export async function saveTally(combatant: Seat, change: Partial<Tally>): Promise<void> {
  await update(combatant, { flags: { [SYSTEM_ID]: change } });
}

export function actionsOf(
  combatant: Seat,
  round = combatant.parent?.round ?? 0,
): { left: number; all: number; out: boolean } {
  const { actor } = combatant;
  // A combatant without an actor, such as a hazard, acts once.
  const all = actor ? Math.max(0, (characterData(actor) ?? mechaData(actor))?.combat.actions ?? 1) : 1;
  const out = combatant.isDefeated || Boolean(actor?.statuses.has(DOWN));
  return { all, out, left: out ? 0 : actionsLeft(all, tallyOf(combatant).spent, round) };
}

const turning = new WeakSet<object>();

export class SepCombat extends Combat {
  /** However a round begins, it opens with the first who can act in it. */
  protected override async _preUpdate(...details: Parameters<Combat["_preUpdate"]>): Promise<boolean | void> {
    const [changed] = details;
    const { round, turn } = changed;
    if (typeof round === "number" && round > this.round && typeof turn === "number") {
      const left = this.turns.map((combatant) => actionsOf(combatant, round).left);
      changed.turn = turnAfter(turn - 1, left) ?? turn;
    }
    return super._preUpdate(...details);
  }

  /** Turns go round until every action is spent. A turn costs one, whether or not anything was rolled in it. */
  override async nextTurn(): Promise<this> {
    const current = this.combatant;
    if (turning.has(this) || !(game.user.isGM || current?.isOwner)) return this;
    turning.add(this);
    try {
      if (current && this.started) {
        const idle = tallyOf(current).acted !== this.round && actionsOf(current).left > 0;
        await saveTally(current, { acted: 0, ...(idle && { spent: { [newId()]: this.round } }) });
      }
      const turn = turnAfter(
        this.turn ?? -1,
        this.turns.map((combatant) => actionsOf(combatant).left),
      );
      if (turn === undefined || !this.started) await this.nextRound();
      else if (turn !== this.turn) {
        const [changes, options] = [{ round: this.round, turn }, { direction: 1 }];
        // The v13 types want more options than v14 systems pass.
        Hooks.callAll("combatTurn", this, changes, options as never);
        await update(this, changes, options);
      }
    } finally {
      turning.delete(this);
    }
    return this;
  }
}
