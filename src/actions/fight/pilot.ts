import { mechaData } from "../../data/fight/mecha.ts";
import { listOf, notify, Refusal, say } from "../../host/language.ts";
import { update } from "../../host/writes.ts";
import { combatSkillFor } from "../../rules/fight/machine.ts";
import { pilotSkillFor } from "../../rules/mecha.ts";
import { type AnyActor, ownedPerson } from "../people.ts";
import { ownedSide, requireOwner } from "./sides.ts";

/** A Mecha Combat skill that names no type learns it from the machine, so that the pilot's own sheet agrees. */
export async function pairSkills(mecha: AnyActor): Promise<void> {
  const { person, machine } = ownedSide(mecha);
  const { skills } = person.character;
  const skill = machine && combatSkillFor(person.standing, machine);
  const piloting = machine && pilotSkillFor(skills, machine);
  if (!skill || skill.mechaType || !piloting || piloting === pilotSkillFor(skills, skill)) return;
  const item = person.itemOf(skill.id);
  if (item) await update(item, { system: { mechaType: piloting.specialty } });
}

/** A GM who seats a player's character hands that player the machine as well, or they could not fight in it. */
export async function seatPilot(mecha: AnyActor, pilot: AnyActor | undefined): Promise<void> {
  requireOwner(mecha);
  if (pilot?.pack) throw new Refusal("SEP.Mecha.importFirst", { name: pilot.name });
  if (pilot) ownedPerson(pilot);
  if (!mechaData(mecha)) throw new Refusal("SEP.Mecha.notAMecha", { name: mecha.name });
  const lacking = (user: User.Implementation): boolean =>
    Boolean(pilot?.testUserPermission(user, "OWNER")) && !mecha.testUserPermission(user, "OWNER");
  const players = game.user.isGM && !mecha.isToken ? game.users.filter(lacking) : [];
  const ownership = Object.fromEntries(players.map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  const saved = await update(mecha, { system: { pilot: pilot?.uuid ?? "" }, ...(players.length > 0 && { ownership }) });
  if (saved && pilot) await pairSkills(mecha);
  if (saved && players.length > 0)
    notify("info", say("SEP.Mecha.handedOver", { name: mecha.name, players: listOf(players.map(({ name }) => name)) }));
}
