import { playsWithLevels } from "../../actions/levels/mode.ts";
import { openSheet } from "../../applications/base.ts";
import { openWizard } from "../../applications/creation/wizard.ts";
import { openRandom } from "../../applications/creation/random-dialog.ts";
import { openAward } from "../../applications/dialogs/award.ts";
import { openBookFigures } from "../../applications/dialogs/book-figures.ts";
import { openParty } from "../../applications/dialogs/party.ts";
import { openReconcile } from "../../applications/dialogs/reconcile.ts";
import { openRefresh } from "../../applications/dialogs/refresh.ts";
import { openRequest } from "../../applications/dialogs/request.ts";
import { RulesMenu } from "../../applications/dialogs/rules-menu.ts";
import { openPicker } from "../../applications/dialogs/skill-picker.ts";
import { askAmount } from "../../applications/fight/amount-dialog.ts";
import { askAndDefend } from "../../applications/fight/defence-dialog.ts";
import { openGrant } from "../../applications/levels/grant.ts";
import { openLevelUp } from "../../applications/levels/level-up.ts";
import { chooseAmong } from "../../applications/links/roller.ts";
import { openExport } from "../../applications/text/export.ts";
import { openImport } from "../../applications/text/import.ts";
import { personOf } from "../../actions/people.ts";
import { SYSTEM_ID } from "../../host/language.ts";
import type { SepActor } from "../actor.ts";
import { SKILL } from "./play.ts";
import { makeActor, propData } from "./props.ts";
import { eventually, expectEqual, expectTranslated, required, Skipped, type Step, type Steps } from "./step.ts";

type Window = foundry.applications.api.ApplicationV2;

function windows(): Window[] {
  return [...foundry.applications.instances.values()].filter((each) => each.rendered);
}

function inspect({ element }: Window): void {
  expectTranslated(element);
  const content = required(element.querySelector(".window-content"));
  expectEqual(content.textContent.trim().length > 0 && content.clientHeight > 0, true);
}

/** Opens a window, looks at it and closes it. `only` is the id of a window that the GM may have open already. */
function opens(open: () => unknown, only = ""): Step {
  return async () => {
    const before = windows();
    const own = before.find(({ id }) => id === `${SYSTEM_ID}-${only}`);
    if (own) return inspect(own);
    const isNew = (each: Window): boolean => !before.includes(each) && each.element.classList.contains(SYSTEM_ID);
    const shown = eventually(() => windows().find(isNew));
    // A dialog that asks a question resolves only once it is closed.
    const opening = Promise.resolve().then(open);
    const window = await Promise.race([shown, opening.then(() => shown)]);
    try {
      inspect(window);
    } finally {
      await window.close();
    }
    await opening;
  };
}

function onlyIf(applies: boolean, step: Step): Step {
  return applies ? step : () => Promise.reject(new Skipped());
}

function sheetSteps(hero: SepActor): Steps {
  const actor = (type: string): Step => opens(async () => openSheet(await makeActor(type)));
  const item = (type: string): Step =>
    opens(async () => openSheet((await hero.createEmbeddedDocuments("Item", [propData({ type })]))?.[0]));
  return {
    characterSheet: actor("character"),
    npcSheet: opens(() => openSheet(hero)),
    mechaSheet: actor("mecha"),
    skillSheet: opens(() => openSheet(hero.getSkill(SKILL))),
    gearSheet: item("gear"),
    weaponSheet: item("weapon"),
    armorSheet: item("armor"),
    async programSheet() {
      const programs = (await game.packs.get(`${SYSTEM_ID}.programs`)?.getDocuments()) ?? [];
      // The GM may be reading one.
      const unread = programs.find(({ sheet }) => !sheet?.rendered);
      return opens(() => openSheet(required(unread)))();
    },
  };
}

function dialogSteps(hero: SepActor): Steps {
  const levels = playsWithLevels();
  const defence = async (): Promise<unknown> => {
    const target = (await makeActor("npc")).uuid;
    const strike = await hero.attack({ target, typed: [15], messageMode: "gm" });
    return askAndDefend(required(strike?.message?.id), "dodge");
  };
  return {
    rollDialog: opens(() => hero.rollSkill(SKILL, { dialog: true })),
    roller: opens(() => chooseAmong(hero.name, [personOf(hero)])),
    picker: opens(() => openPicker(hero)),
    strikeDialog: opens(() => hero.attack({ dialog: true })),
    defenceDialog: opens(defence),
    amount: opens(() => askAmount(hero, "damage")),
    wizard: opens(async () => openWizard(await makeActor("character"))),
    random: opens(openRandom, "random"),
    import: opens(openImport, "import"),
    export: opens(() => openExport(hero)),
    requestDialog: opens(openRequest),
    party: opens(openParty, "party"),
    refresh: opens(openRefresh, "refresh"),
    rules: opens(() => new RulesMenu().render({ force: true }), "rules"),
    book: opens(openBookFigures, "book"),
    award: onlyIf(
      !levels,
      opens(() => openAward([hero])),
    ),
    reconcileDialog: onlyIf(!levels, opens(openReconcile, "reconcile")),
    grant: onlyIf(levels, opens(openGrant, "grant")),
    levelUp: onlyIf(
      levels,
      opens(() => openLevelUp(hero)),
    ),
  };
}

/** Every sheet and dialog, opened and closed with nothing changed in it. */
export function windowSteps(hero: SepActor): Steps {
  return { ...sheetSteps(hero), ...dialogSteps(hero) };
}
