import { mechaData } from "../../data/fight/mecha.ts";
import { listOf, notify, Refusal, say } from "../../host/language.ts";
import { update } from "../../host/writes.ts";
import { type AnyActor, ownedPerson } from "../people.ts";
import { requireOwner } from "./sides.ts";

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
  if (saved && players.length > 0)
    notify("info", say("SEP.Mecha.handedOver", { name: mecha.name, players: listOf(players.map(({ name }) => name)) }));
}
