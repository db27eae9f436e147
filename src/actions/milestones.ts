import type { GrowthCard, GrowthReport, GrowthRow } from "../data/cards.ts";
import type { CharacterData } from "../data/character.ts";
import { type Card, postCard } from "../host/chat.ts";
import { facesOfRoll, throwDice } from "../host/dice.ts";
import { Refusal, say } from "../host/language.ts";
import { inTurn } from "../host/queue.ts";
import { actorUpdate, type Changes, changesBetween, newId, type Operation, writeBatch } from "../host/writes.ts";
import { type Character, type Standing, standingOf } from "../rules/character.ts";
import { bonusFromFaces, diceFormula } from "../rules/milestones.ts";
import { type MilestoneReport, owedDice, type RolledDice, settle, type Settlement } from "../rules/reaching.ts";
import { type AnyActor, nameOf, ownedPerson, personOf } from "./people.ts";

export interface Thrown {
  rolled: RolledDice[];
  rolls: Roll[];
}

/** Rolls the dice of every row that is reached and has none on record. */
export async function throwOwedDice(standing: Standing): Promise<Thrown> {
  const thrown: Thrown = { rolled: [], rolls: [] };
  for (const { skill, row, dice } of owedDice(standing)) {
    const roll = await throwDice(diceFormula(dice));
    thrown.rolls.push(roll);
    thrown.rolled.push({ skill: skill.id, row: row.key, value: bonusFromFaces(facesOfRoll(roll), dice, row.edition) });
  }
  return thrown;
}

/** The changes to `system` that store a character's new progress and move its current HP and SDC. */
export function progressChanges(
  person: CharacterData,
  { character, rise }: Pick<Settlement, "character" | "rise">,
): Changes {
  const { progress, levels, hp, sdc } = person.stored;
  const before = { progress, levels, hp: { value: hp.value }, sdc: { value: sdc.value } };
  return changesBetween(before, {
    progress: character.progress,
    levels: character.levels ?? levels,
    ...person.vitalsAfter(rise),
  });
}

export function growthReport(person: CharacterData, rows: GrowthRow[], milestones: MilestoneReport[]): GrowthReport {
  const { uuid, type, hasPlayerOwner } = person.parent;
  return { actor: uuid, name: nameOf(person), secret: `${type}` !== "character" && !hasPlayerOwner, rows, milestones };
}

export function growthCardOf(system: GrowthCard, rolls: Roll[] = []): Card {
  // A card about the GM's own NPCs alone is none of the players' business, not even as hidden dice.
  const secret = system.reports.every((report) => report.secret);
  const title = say(`SEP.Growth.title.${system.kind}`);
  return { id: newId(), type: "growth", title, system, rolls: secret ? [] : rolls, mode: secret ? "gm" : "public" };
}

export interface SkillChange {
  /** The character as it will be. It is asked again after the dice, which a user may take minutes to enter. */
  character(person: CharacterData): Character;
  /** Written after the actor, in the same batch. */
  operations?: Operation[];
  system?: Changes;
  /** False when the rows are only a new reading of old percents, and so heal nothing. */
  heals?: boolean;
}

/** Commits a change to a character's skills with the milestone dice that it calls for. Call it from a queued job. */
export async function commitSkillChange(actor: AnyActor, change: SkillChange): Promise<void> {
  const { rules } = ownedPerson(actor).standing;
  const { rolled, rolls } = await throwOwedDice(standingOf(change.character(personOf(actor)), rules));
  const person = personOf(actor);
  const settlement = settle(person.standing, change.character(person), rules, rolled, person.room);
  if (change.heals === false) settlement.rise = { hp: 0, sdc: 0 };
  const system = { ...progressChanges(person, settlement), ...change.system };
  const own = Object.keys(system).length > 0 ? [actorUpdate(actor, { system })] : [];
  await writeBatch([...own, ...(change.operations ?? [])]);

  const unsaved = changesBetween(personOf(actor).stored.progress, settlement.character.progress);
  const edits = Object.entries(settlement.character.levels?.edits ?? {});
  if (
    Object.keys(settlement.character.progress).some((id) => id in unsaved) ||
    edits.some(([id, edit]) => personOf(actor).stored.levels.edits[id] !== edit)
  ) {
    throw new Refusal("SEP.Refusal.notSaved", { names: actor.name });
  }
  if (rolls.length === 0) return;
  const reports = [growthReport(person, [], settlement.reports)];
  await postCard({ ...growthCardOf({ kind: "milestones", reconcile: "", reports }, rolls), actor });
}

/** Rolls whatever dice a character is still owed, as after a change to a table. */
export function rollOwedDice(actor: AnyActor, heals = true): Promise<void> {
  return inTurn(() => commitSkillChange(actor, { character: (person) => person.character, heals }));
}
