import { wholeNumber } from "../../actions/input.ts";
import { everyone, nameOf, personAt } from "../../actions/people.ts";
import { approachOf, offersOf, postRequest } from "../../actions/requests.ts";
import { listedSkills, loadCatalogue } from "../../data/catalogue.ts";
import type { CharacterData } from "../../data/character.ts";
import type { Approach, RequestCard } from "../../data/request.ts";
import { Refusal, say } from "../../host/language.ts";
import { requireGm } from "../../host/queue.ts";
import { DIFFICULTIES } from "../../rules/check.ts";
import { actions, dataOf, Dialog, form, parts } from "../base.ts";
import { offerView } from "../cards/request.ts";
import { type Control, isTicked } from "../place.ts";
import { difficultyName, options } from "../words.ts";

interface Typed {
  skill: string;
  difficulty: string;
}

const MOST_APPROACHES = 6;

/** The players' characters, and any NPC who travels with them. */
export function company(): CharacterData[] {
  return everyone().filter(({ stored, parent }) => stored.earnsSep || parent.hasPlayerOwner);
}

class RequestDialog extends Dialog {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["sep-request"],
    position: { width: 500 },
    window: { title: "SEP.Request.title" },
    form: form<RequestDialog>((dialog) => dialog.once(() => dialog.ask())),
    actions: actions<RequestDialog>({
      addSkill(dialog) {
        dialog.typed.push({ skill: "", difficulty: "average" });
        return dialog.render();
      },
    }),
  };

  static PARTS = parts("request", ["task", "skills", "people", "extras", "footer"], ["people"]);

  private readonly left = new Set<string>();

  constructor(
    private readonly typed: Typed[],
    private readonly firstModifier: number,
  ) {
    super();
  }

  private approaches(): Approach[] {
    const people = company();
    return this.typed.flatMap(({ skill, difficulty }) => (skill.trim() ? approachOf(skill, difficulty, people) : []));
  }

  private modifier(): number {
    const typed = this.element.querySelector<HTMLInputElement>("[name=modifier]")?.value.trim();
    return wholeNumber(typed || 0, say("SEP.Roll.modifier"), { min: -999, max: 999 });
  }

  private peopleView(approaches: Approach[], modifier: number): object[] {
    const rows = company().map((person) => ({ person, offer: offersOf(person, approaches, modifier)[0] }));
    const best = Math.max(0, ...rows.map(({ offer }) => offer?.chance ?? 0));
    return rows.map(({ person, offer }) => ({
      uuid: person.parent.uuid,
      name: nameOf(person),
      ticked: !this.left.has(person.parent.uuid),
      offer: offer && offerView(offer),
      best: rows.length > 1 && best > 0 && offer?.chance === best,
    }));
  }

  protected override view(): object {
    const held = company().flatMap(({ character }) => character.skills.map(({ label }) => label));
    const view = {
      approaches: this.typed.map(({ skill, difficulty }) => ({
        skill,
        difficulties: options(DIFFICULTIES, difficulty, difficultyName),
      })),
      modifier: this.firstModifier || "",
      canAdd: this.typed.length < MOST_APPROACHES,
      skills: [...new Set([...held, ...listedSkills().map(({ name }) => name)])].sort((a, b) => a.localeCompare(b)),
      opponents: everyone().map((person) => ({ value: person.parent.uuid, label: nameOf(person) })),
      difficulties: options(DIFFICULTIES, "average", difficultyName),
    };
    try {
      return {
        ...view,
        people: this.peopleView(this.approaches(), this.rendered ? this.modifier() : this.firstModifier),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...view, people: this.peopleView([], 0), problem: error.message };
    }
  }

  protected override opened(): void {
    super.opened();
    this.element.addEventListener("change", () => void this.render());
    this.element.querySelector("input")?.focus();
  }

  protected override saveField(field: string, control: Control): unknown {
    const row = this.typed[Number(dataOf(control, "row"))];
    if (field === "asked") this.left[isTicked(control) ? "delete" : "add"](control.value);
    else if (row) Object.assign(row, { [field]: control.value });
    return this.render();
  }

  private opponent(): RequestCard["opponent"] {
    const person = personAt(this.entered("opponent") ?? "");
    if (!person) return { uuid: "", name: "", approach: { key: "", specialty: "", label: "", difficulty: "average" } };
    const skill = this.entered("opposing")?.trim();
    if (!skill) throw new Refusal("SEP.Request.noOpposingSkill", { name: nameOf(person) });
    const approach = approachOf(skill, this.entered("opposingDifficulty") ?? "", [person]);
    return { uuid: person.parent.uuid, name: nameOf(person), approach };
  }

  private async ask(): Promise<void> {
    const opponent = this.opponent();
    const asked = company()
      .map((person) => ({ uuid: person.parent.uuid, name: nameOf(person) }))
      .filter(({ uuid }) => !this.left.has(uuid) && uuid !== opponent.uuid);
    const task = this.entered("task")?.trim() ?? "";
    const blind = this.entered("blind") !== undefined;
    await postRequest({ task, approaches: this.approaches(), modifier: this.modifier(), blind, asked, opponent });
    await this.close();
  }
}

export async function openRequest({
  skill = "",
  difficulty = "average",
  modifier = 0,
}: Partial<Typed & { modifier: number }> = {}): Promise<void> {
  requireGm();
  await loadCatalogue();
  await new RequestDialog([{ skill, difficulty }], modifier).render({ force: true });
}
