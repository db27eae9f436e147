import { definitionOf } from "../../packs/skills.ts";
import { programs } from "./campaign.ts";

// Judges a character from the faces of its dice and its choices. It shares no code with src/rules.

/** Highest score, programs, bonus, Secondary Skill picks, years. */
const SCHOOLS = [
  [1, 1, 5, 10, 0],
  [21, 2, 20, 8, 2],
  [41, 2, 10, 8, 1],
  [56, 2, 15, 8, 2],
  [66, 3, 15, 8, 3],
  [75, 3, 20, 8, 4],
  [84, 3, 25, 10, 4],
  [92, 4, 30, 10, 6],
  [100, 4, 35, 10, 8],
  [109, 5, 35, 10, 8],
  [119, 6, 35, 10, 8],
  [999, 7, 35, 10, 8],
];
const FIGHTING = /^(wp-|hand-to-hand-|sniper$)/;

const add = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const idOf = ({ key, specialty }) => (specialty ? `${key}:${specialty.toLowerCase().replaceAll(" ", "")}` : key);

function skillsOf(taken, check) {
  const { slots } = programs.find(({ uuid }) => uuid === taken.uuid);
  return slots.map(({ options, bonus, extraPicks }, index) => {
    const { chosen, specialty } = taken.slots[index];
    check(options[chosen], `${taken.name} has an open choice`);
    return { key: options[chosen].key, specialty, bonus, extraPicks, trained: true };
  });
}

/** Every breach of the rules of creation, in words. */
export function breaches(draft, { character, age }, wanted, { dice, edition }) {
  const found = [];
  const check = (holds, breach) => holds || found.push(breach);
  const same = (got, due, what) => check(got === due, `${what} is ${got}, not ${due}`);
  const facesOf = (key, formula) => draft.rolled[`${key} ${formula}`]?.faces;
  const thrown = (key, formula) => add(facesOf(key, formula) ?? [NaN]);
  same(Object.keys({ ...draft.typed, ...draft.edits, ...draft.educationEdits }).length, 0, "what was set by hand");

  const scores = character.attributes;
  for (const key of ["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd"]) {
    const faces = facesOf(`attribute-${key}`, "3d6");
    same(faces.length, add(faces.slice(0, 3)) < 16 ? 3 : faces[3] === 6 ? 5 : 4, `the dice of ${key}`);
    same(scores[key], add(faces), key);
  }

  const score = wanted.kind === "highSchool" ? 1 : thrown("education", "1d100") + scores.iq;
  const [, programCount, bonus, picks, study] = SCHOOLS.find(([highest]) => score <= highest);
  const taken = [...draft.programs, ...(draft.mos ? [draft.mos] : [])];
  const ofKind = (kind) => draft.programs.filter((program) => program.kind === kind).length;
  check(
    taken.some(({ uuid }) => uuid === wanted.uuid),
    "the chosen program is missing",
  );
  same(new Set(taken.map(({ uuid }) => uuid)).size, taken.length, "the number of different programs");
  same(ofKind("general"), programCount, "the number of programs");
  same(ofKind("highSchool"), score <= 1 ? 1 : 0, "High School");
  same(ofKind("mos"), 0, "MOS among the programs");
  same(draft.mos?.kind === "mos", draft.enlisted, "having an MOS");

  const costs = draft.secondary.map(({ key }) => {
    const { secondaryCost, category } = definitionOf(key);
    return secondaryCost || (category === "military" && draft.enlisted ? 1 : NaN);
  });
  same(add(costs), picks, "the cost of the Secondary Skills");

  const gains = [];
  while (thrown(`year-${gains.length + 1}`, "1d100") <= 50) gains.push(thrown(`gain-${gains.length + 1}`, "1d10"));
  check(thrown(`year-${gains.length + 1}`, "1d100") > 50, "the experience rolls stop early");
  const yearIds = gains.map((_, index) => idOf(draft.yearSkills[index + 1]));
  same(age, (thrown("graduation", "1d6") % 2 ? 17 : 18) + study + (draft.enlisted ? 2 : 0) + gains.length, "age");
  same(character.vitals.hp, scores.pe + thrown("hp", "1d6"), "HP");
  const drill = draft.enlisted ? [5, 5, 10, 10, 15, 15][thrown("service", "1d6") - 1] : 0;
  same(character.vitals.sdc, thrown("sdc", "5d6") + drill, "SDC");

  const entries = [...taken.flatMap((each) => skillsOf(each, check)), ...draft.secondary];
  const learned = character.skills.filter(
    ({ id, definition }) => definition.category !== "derived" && id !== "hand-to-hand-none",
  );
  const due = [...new Set(["language:english", ...entries.map(idOf), ...yearIds])].toSorted((a, b) =>
    a.localeCompare(b),
  );
  same(
    learned
      .map(({ id }) => id)
      .toSorted((a, b) => a.localeCompare(b))
      .join(),
    due.join(),
    "the list of skills",
  );

  for (const { id, start, definition } of learned) {
    const { key, attribute, category, prerequisites, editions } = definitionOf(definition.key);
    check(editions[edition].listed && !editions[edition].needsApproval, `${id} needs the GM's leave`);
    for (const needed of prerequisites)
      check(
        learned.some((other) => other.definition.key === needed),
        `${id} lacks ${needed}`,
      );
    const own = entries.filter((entry) => idOf(entry) === id);
    const extra = Math.max(0, own.length - 1) + add(own.map(({ extraPicks = 0 }) => extraPicks));
    const d12s = Array.from({ length: extra }, (_, index) => thrown(`extraPick-${id}-${index + 1}`, "1d12"));
    const fights = category === "piloting" || FIGHTING.test(key);
    const percent = add([
      dice === "d20"
        ? fights === (draft.focus === "combat")
          ? 60
          : 40
        : scores[attribute] * (key === "zero-gravity-movement" ? 5 : 1),
      own.length > 0 ? bonus : 0,
      ...own.map((entry) => entry.bonus ?? 0),
      dice === "d20" ? Math.min(extra, 1) * 5 : add(d12s.map((face) => (face >= 11 ? 0 : face))),
      ...gains
        .slice(own.length > 0 ? 0 : yearIds.indexOf(id) + 1)
        .map((gain) => (own.some(({ trained }) => trained) ? gain : Math.ceil(gain / 2))),
      ...yearIds.map((each, index) => (each === id ? thrown(`boost-${index + 1}`, "1d20") : 0)),
    ]);
    same(start, id === "language:english" ? 98 : Math.min(196, percent), id);

    // A later style gives only some of its rows, which the tests of hand to hand cover.
    if (key.startsWith("hand-to-hand") && prerequisites.length > 0) continue;
    const rows = editions[edition].milestones.filter(
      ({ at, gives, amount }) => at <= start && ["hp", "sdc"].includes(gives) && amount.includes("d"),
    );
    for (const { at, gives, amount } of rows) {
      const faces = facesOf(`milestone-${id}-${edition}-${at}-${gives}`, amount) ?? [NaN];
      const counted = faces.filter((face) => edition === "2022" || face !== Number(amount.split("d")[1]));
      same(character.progress[id]?.dice[`${edition}-${at}-${gives}`], add(counted), `${id}'s ${gives} at ${at}`);
    }
  }
  const halves = add(gains.map((gain) => Math.ceil(gain / 2)));
  same(character.progress.perception?.edited ?? 0, halves, "Perception's experience");
  return found;
}
