import { campaign, freshDraft, loadPrograms, shippedPrograms, thrower } from "../../actions/creation/campaign.ts";
import { finishDraft, newcomer } from "../../actions/creation/finish.ts";
import { madeFrom } from "../../actions/creation/newcomer.ts";
import { randomDraft } from "../../actions/creation/random.ts";
import { type AnyActor, personOf } from "../../actions/people.ts";
import { savedDraft, saveDraft } from "../../host/drafts.ts";
import { notify, Refusal, say, SYSTEM_ID } from "../../host/language.ts";
import { inTurn } from "../../host/queue.ts";
import { type Call, rollOpen } from "../../rules/creation/dice.ts";
import { type Draft, type Step, STEPS } from "../../rules/creation/draft.ts";
import { planOf } from "../../rules/creation/plan.ts";
import { type Program, take } from "../../rules/creation/program.ts";
import { openCalls, openChoices, STEP_OF_ROLL, warningsOf } from "../../rules/creation/review.ts";
import { isOneOf } from "../../rules/parts.ts";
import { actions, confirmed, dataOf, Dialog, openOnce, parts } from "../base.ts";
import type { Control } from "../place.ts";
import type { Bench } from "./bench.ts";
import { Form, type Section } from "./form.ts";
import { finishStep, percentsStep, summaryView } from "./last-steps.ts";
import { attributesStep, educationStep, vitalsStep } from "./life-steps.ts";
import { experienceStep, programsStep, secondaryStep } from "./skill-steps.ts";
import { Steady } from "./steady.ts";
import { programChoices, prompt } from "./words.ts";

const SECTIONS: Record<Step, (bench: Bench) => Section[]> = {
  attributes: attributesStep,
  education: educationStep,
  programs: programsStep,
  secondary: secondaryStep,
  experience: experienceStep,
  vitals: vitalsStep,
  percents: percentsStep,
  finish: finishStep,
};

function stepsView({ draft, plan, campaign: world }: Bench): object[] {
  const open = new Set([
    ...openCalls(draft, plan).map(({ kind }) => STEP_OF_ROLL[kind]),
    ...[...openChoices(draft, plan), ...warningsOf(draft, plan, world)].map(({ step }) => step),
  ]);
  // Until these are known, no later step can be judged.
  const judged = open.has("attributes") ? 0 : open.has("education") ? 1 : open.has("experience") ? 6 : 7;
  return STEPS.map((step, index) => ({
    step,
    number: index + 1,
    name: say(`SEP.Creation.step.${step}`),
    current: step === draft.step,
    done: index < judged && !open.has(step),
  }));
}

class Wizard extends Dialog {
  static override DEFAULT_OPTIONS: object = {
    classes: ["sep-wizard"],
    position: { width: 940, height: 720 },
    window: { resizable: true },
    actions: actions<Wizard>({
      press: (wizard, target, event) => event.detail < 2 && wizard.press(dataOf(target, "press")),
      step: (wizard, target) => wizard.goTo(dataOf(target, "step")),
      rollStep: (wizard) => wizard.rollStep(),
      restart: (wizard) => wizard.once(() => wizard.replace(() => Promise.resolve(freshDraft()))),
      finish: (wizard, _target, event) => event.detail < 2 && wizard.finish(),
    }),
  };

  static PARTS = parts("creation", ["steps", "form", "summary", "footer"], ["form", "summary"]);

  private controls = new Form();
  private readonly steady = new Steady();
  /** Fetched once, since each change redraws the window. */
  private shipped: Program[] | undefined;
  private shown: Step | undefined;
  private finished = false;

  constructor(
    id: string,
    private readonly actor: AnyActor,
    private draft: Draft,
  ) {
    super({ id });
  }

  override get title(): string {
    return say("SEP.Creation.window", { name: this.actor.name });
  }

  protected override async view(): Promise<object> {
    const programs = await loadPrograms((this.shipped ??= await shippedPrograms()));
    const { draft, actor } = this;
    const world = campaign();
    const bench: Bench = { form: new Form(), draft, plan: planOf(draft, world), campaign: world, programs };
    const sections = SECTIONS[draft.step](bench);
    const index = STEPS.indexOf(draft.step);
    const open = openCalls(draft, bench.plan);
    this.controls = bench.form;
    return {
      name: actor.name,
      steps: stepsView(bench),
      formName: say(`SEP.Creation.step.${draft.step}`),
      sections: index === 0 ? [...sections, this.randomSection(bench)] : sections,
      summary: summaryView(bench),
      back: STEPS[index - 1],
      next: STEPS[index + 1],
      canRoll: open.some(({ kind }) => STEP_OF_ROLL[kind] === draft.step),
    };
  }

  private randomSection({ form, programs }: Bench): Section {
    const choices = [prompt("SEP.Creation.choose"), ...programChoices(programs)];
    const menu = form.select({ id: "random-program", label: say("SEP.Creation.random.program") }, choices);
    const label = say("SEP.Creation.random.fill");
    const button = form.button({ id: "random", label, caption: label }, (chosen) => {
      const uuid = chosen("random-program");
      if (!uuid) throw new Refusal("SEP.Creation.refusal.nothingChosen");
      return this.replace(() => randomDraft(uuid));
    });
    return {
      title: say("SEP.Creation.random.hurry"),
      hint: say("SEP.Creation.random.hint"),
      lines: [{ widgets: [menu, button] }],
    };
  }

  protected override opened(): void {
    super.opened();
    this.steady.listen(this.element);
  }

  protected override drawn(): void {
    this.steady.restore(this.element);
    if (this.shown !== this.draft.step) this.element.querySelector(".sep-form")?.scrollTo(0, 0);
    this.shown = this.draft.step;
  }

  protected override saveField(field: string, control: Control): Promise<void> {
    this.controls.save(field, control);
    return this.keep();
  }

  private async keep(): Promise<void> {
    const { actor } = this;
    const first = !savedDraft(actor.uuid);
    await Promise.all([
      inTurn(async () => (this.finished ? undefined : saveDraft(actor.uuid, this.draft))),
      this.steady.redraw(
        () => this.element,
        () => this.render(),
      ),
    ]);
    // Its sheet now offers to go on rather than to begin.
    if (first) actor.render();
  }

  /** Dice that were thrown before a failure are kept all the same. */
  private async change(work: () => unknown): Promise<void> {
    let ran = false;
    try {
      await this.once(async () => {
        ran = true;
        await work();
      });
    } finally {
      if (ran) await this.keep();
    }
  }

  private press(id: string): Promise<void> {
    return this.change(() => this.controls.press(id, this.element));
  }

  private goTo(step: string): Promise<void> {
    if (isOneOf(STEPS, step)) this.draft.step = step;
    return this.keep();
  }

  private rollStep(): Promise<void> {
    const { draft } = this;
    const { step } = draft;
    const calls = (): Call[] => planOf(draft, campaign()).calls.filter(({ kind }) => STEP_OF_ROLL[kind] === step);
    return this.change(() => rollOpen(draft, calls, thrower()));
  }

  private async replace(make: () => Promise<Draft>): Promise<void> {
    const { id, restarts, rolled, typed, programs } = this.draft;
    if (madeFrom(personOf(this.actor)) === id)
      throw new Refusal("SEP.Creation.refusal.notSaved", { name: this.actor.name });
    const hasDice = Object.keys(rolled).length > 0;
    const begun = hasDice || Object.keys(typed).length + programs.length > 0;
    if (begun && !(await confirmed(say("SEP.Creation.restart"), say("SEP.Creation.restartQuestion")))) return;
    this.draft = { ...(await make()), restarts: restarts + Number(hasDice) };
    await this.keep();
  }

  private finish(): Promise<void> {
    return this.once(async () => {
      await finishDraft(this.actor, this.draft);
      this.finished = true;
      this.actor.render();
      notify("info", say("SEP.Creation.done", { name: this.actor.name }));
      await this.close();
    });
  }

  enrol(program: Program): Promise<void> {
    const { draft } = this;
    if (program.kind === "mos") Object.assign(draft, { enlisted: true, mos: take(program) });
    else if (draft.programs.every(({ uuid }) => uuid !== program.uuid)) draft.programs.push(take(program));
    return this.goTo("programs");
  }
}

/** A program that was dropped on the sheet joins the draft. */
export async function openWizard(actor: AnyActor, program?: Program): Promise<void> {
  const draft = savedDraft(actor.uuid);
  newcomer(actor, draft);
  const id = `${SYSTEM_ID}-wizard-${actor.uuid.replaceAll(".", "-")}`;
  await openOnce(id, () => new Wizard(id, actor, draft ?? freshDraft()));
  const wizard: unknown = foundry.applications.instances.get(id);
  if (program && wizard instanceof Wizard) await wizard.enrol(program);
}
