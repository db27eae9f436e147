import { skillSubject } from "../../actions/lookup.ts";
import { type AnyActor, ownedPerson } from "../../actions/people.ts";
import { roll } from "../../actions/roll.ts";
import { lacksBookBase } from "../../actions/roll-terms.ts";
import type { CharacterData } from "../../data/character.ts";
import { Refusal } from "../../host/language.ts";
import type { Subject } from "../../rules/attempt.ts";
import { RESISTANCES, ROLLED_ATTRIBUTES, SAVES } from "../../rules/attributes.ts";
import { isOneOf } from "../../rules/parts.ts";
import { dataOf } from "../base.ts";
import { askAndRoll } from "../dialogs/roll.ts";
import { skillOfRow } from "./skills-view.ts";

function subjectAt(person: CharacterData, target: HTMLElement): Subject {
  const [kind, key] = (target.dataset.roll ?? "").split(":");
  if (kind === "attribute" && isOneOf(ROLLED_ATTRIBUTES, key)) return { kind, attribute: key };
  if (kind === "save" && isOneOf(SAVES, key)) return { kind, save: key };
  if (kind === "resistance" && isOneOf(RESISTANCES, key)) return { kind, resistance: key };
  const found = skillOfRow(person, dataOf(target, "skill"), dataOf(target, "specialty"));
  if (!found) throw new Refusal("SEP.Refusal.skillGone");
  return skillSubject(person, found);
}

export function rollFromSheet(actor: AnyActor, target: HTMLElement, skipDialog: boolean): Promise<unknown> {
  const person = ownedPerson(actor);
  const subject = subjectAt(person, target);
  const options = { difficulty: target.dataset.difficulty };
  // These have a question that no default answers.
  const mustAsk = subject.kind === "save" || lacksBookBase(person, subject);
  return skipDialog && !mustAsk ? roll(actor, subject, options) : askAndRoll(actor, subject, options);
}
