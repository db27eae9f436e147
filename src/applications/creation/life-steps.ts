import { say } from "../../host/language.ts";
import { ATTRIBUTE_METHODS, MOST_YEARS } from "../../rules/creation/draft.ts";
import { EDUCATION_FIGURES, EDUCATIONS } from "../../rules/creation/education.ts";
import { BONUS_RANGE } from "../../rules/creation/program.ts";
import { FOCUSES } from "../../rules/creation/starting-percent.ts";
import { isOneOf } from "../../rules/parts.ts";
import { options } from "../words.ts";
import { type Bench, rollsOf } from "./bench.ts";
import { type Line, put, type Section, type Widget } from "./form.ts";

/** A line with one control, which bears the line's name. */
export function single(id: string, make: (widget: Widget) => object, note = ""): Line {
  const label = say(`SEP.Creation.field.${id}`);
  return { label, note, widgets: [make({ id, label })] };
}

export function attributesStep(bench: Bench): Section[] {
  const { form, draft, campaign } = bench;
  const methods = options(ATTRIBUTE_METHODS, "", (method) => say(`SEP.Creation.method.${method}`));
  const focuses = options(FOCUSES, "", (focus) => say(`SEP.Creation.focus.${focus}`));
  const method = single("method", (widget) =>
    form.select(widget, methods, draft.method, (value) => isOneOf(ATTRIBUTE_METHODS, value) && (draft.method = value)),
  );
  const focus = single(
    "focus",
    (widget) => form.select(widget, focuses, draft.focus, (value) => isOneOf(FOCUSES, value) && (draft.focus = value)),
    say("SEP.Creation.hint.focus"),
  );
  return [
    { title: say("SEP.Creation.title.method"), lines: campaign.rules.dice === "d20" ? [method, focus] : [method] },
    {
      title: say("SEP.Creation.step.attributes"),
      hint: say("SEP.Creation.hint.attributes"),
      lines: rollsOf(bench, ["attribute"]),
      paired: true,
    },
  ];
}

function careerSection({ form, draft: { career } }: Bench): Section {
  const figure = (key: "occBonus" | "otherBonus" | "bonusSkills", range = BONUS_RANGE): Line =>
    single(key, (widget) => form.number(widget, career[key], range, (value) => (career[key] = value)));
  return {
    title: say("SEP.Creation.title.career"),
    hint: say("SEP.Creation.hint.career"),
    lines: [
      single("occ", (widget) => form.text(widget, career.occ, [], (text) => (career.occ = text))),
      figure("occBonus"),
      figure("otherBonus"),
      figure("bonusSkills", { min: 0, max: 20 }),
    ],
  };
}

export function educationStep(bench: Bench): Section[] {
  const { form, draft, plan, campaign } = bench;
  const { education, educationScore: score } = plan;
  const rows = EDUCATIONS.map((row, index) => ({
    value: `${index}`,
    label: say("SEP.Creation.row", { ...row, level: say(`SEP.Creation.level.${row.level}`) }),
  }));
  const choices = [{ value: "", label: say("SEP.Creation.byRoll") }, ...rows];
  const source = single("education", (widget) =>
    form.select(widget, choices, `${draft.educationRow ?? ""}`, (value) => {
      draft.educationRow = value ? Number(value) : null;
      draft.educationEdits = {};
    }),
  );
  const modifier = single("modifier", (widget) =>
    form.number(widget, draft.educationModifier, BONUS_RANGE, (value) => (draft.educationModifier = value)),
  );
  const rolling = draft.educationRow === null ? [...rollsOf(bench, ["education"]), modifier] : [];
  const sections: Section[] = [
    {
      title: say("SEP.Creation.step.education"),
      hint: say("SEP.Creation.hint.education"),
      lines: [source, ...rolling],
    },
  ];
  if (education) {
    const lines = EDUCATION_FIGURES.map((figure) => ({
      ...single(figure, (widget) =>
        form.optional(widget, education[figure], { min: 0, max: 99 }, (value) =>
          put(draft.educationEdits, figure, value),
        ),
      ),
      tag: figure in draft.educationEdits ? say("SEP.Creation.edited") : "",
    }));
    const tally = score === undefined ? "" : say("SEP.Creation.score", { score });
    const hint = say("SEP.Creation.hint.figures");
    sections.push({ title: say(`SEP.Creation.level.${education.level}`), tally, hint, lines, paired: true });
  }
  return campaign.rules.growth === "skillPoints" ? [...sections, careerSection(bench)] : sections;
}

export function vitalsStep(bench: Bench): Section[] {
  const { form, draft, plan } = bench;
  const ages = [
    ...["17", "18"].map((age) => ({ value: age, label: age })),
    { value: "", label: say("SEP.Creation.byOption") },
  ];
  const graduation = single("graduation", (widget) =>
    form.select(
      widget,
      ages,
      `${draft.graduation ?? ""}`,
      (value) => (draft.graduation = value ? Number(value) : null),
    ),
  );
  const age = single(
    "age",
    (widget) => form.optional(widget, plan.age, { min: 0, max: 999 }, (value) => (draft.age = value)),
    say("SEP.Creation.ageParts", plan.ageParts),
  );
  return [
    {
      title: say("SEP.Creation.field.age"),
      lines: [
        graduation,
        ...rollsOf(bench, ["graduation"]),
        { ...age, tag: draft.age === null ? "" : say("SEP.Creation.edited") },
      ],
    },
    {
      title: say("SEP.Creation.title.vitals"),
      tally: say("SEP.Creation.baseVitals", plan.vitals),
      hint: say("SEP.Creation.hint.vitals"),
      lines: rollsOf(bench, ["hp", "sdc", "service"]),
    },
  ];
}

export function yearsSection(bench: Bench): Section {
  const { form, draft, plan } = bench;
  const range = { min: 0, max: MOST_YEARS };
  return {
    title: say("SEP.Creation.title.years"),
    tally: say("SEP.Creation.yearCount", { years: plan.years.length }),
    hint: say("SEP.Creation.hint.years"),
    lines: [
      ...rollsOf(bench, ["year"]),
      single("typedYears", (widget) => form.optional(widget, draft.years, range, (value) => (draft.years = value))),
      single(
        "workRule",
        (widget) => form.check(widget, draft.workRule, (on) => (draft.workRule = on)),
        say("SEP.Creation.hint.workRule"),
      ),
    ],
  };
}
