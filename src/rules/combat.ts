import { type Scores, statBonuses } from "./attributes.ts";
import { givenBy, isInForce, type SkillStanding, type Standing } from "./character.ts";
import type { Condition, Footing } from "./conditions.ts";
import { COMBAT_BONUSES, type CombatBonus, type Gift, movesOf, type Row } from "./milestones.ts";
import { type Part, part, recordOf, sum } from "./parts.ts";
import type { Edition } from "./settings.ts";
import type { Role } from "./skill.ts";

export type CombatParts = Record<CombatBonus, Part[]>;

/** Skills whose bonuses apply only with their weapon or in their machine. */
const SPECIAL_ROLES: ReadonlySet<Role> = new Set(["meleeWeapon", "bow", "gun", "sniper", "mechaCombat"]);

function onFoot(standing: Standing): SkillStanding[] {
  return [...standing.skills.values()].filter(
    (skill) => skill.reached.length > 0 && !SPECIAL_ROLES.has(skill.definition.role) && isInForce(standing, skill),
  );
}

function fromAll(skills: readonly SkillStanding[], gift: Gift): Part[] {
  return skills.flatMap((skill) => givenBy(skill, gift));
}

/** A character's own bonuses, before effects and conditions. */
export function ownCombat(standing: Standing, scores: Scores, perception: number): CombatParts {
  const bonuses = statBonuses(standing.rules);
  const fight = part("attribute", bonuses.fight(scores.pp), "pp");
  const finesse = part("attribute", bonuses.finesse(scores.pp), "pp");
  const fromAttributes: CombatParts = {
    actions: [],
    initiative: part("initiative", bonuses.initiative(scores, perception)),
    strike: fight,
    parry: fight,
    dodge: fight,
    pull: finesse,
    roll: finesse,
    damage: part("attribute", bonuses.damage(scores.ps), "ps"),
  };
  const skills = onFoot(standing);
  return recordOf(COMBAT_BONUSES, (bonus) => [...fromAttributes[bonus], ...fromAll(skills, bonus)]);
}

type Adjustments = Partial<Record<CombatBonus, number>>;

const MOUNTED: Record<Edition, Record<Footing["mounted"], Adjustments>> = {
  2022: { no: {}, skilled: { parry: 1, dodge: 1, damage: 4 }, unskilled: { parry: -4, dodge: -4, damage: 1 } },
  2010: { no: {}, skilled: { strike: 1, parry: 1, dodge: 1, pull: 1, roll: 1, damage: 4 }, unskilled: {} },
};
const ADRIFT: Adjustments = { actions: -1, initiative: -2 };

/** Halves round up, so the part taken away rounds down. */
function halved(parts: Part[], condition: Condition): Part[] {
  return [...parts, ...part("condition", -Math.floor(Math.max(0, sum(parts)) / 2), condition)];
}

export function inConditions(own: readonly Part[], bonus: CombatBonus, footing: Footing, edition: Edition): Part[] {
  let parts = [...own, ...part("condition", MOUNTED[edition][footing.mounted][bonus] ?? 0, "onHorseback")];
  if (footing.adrift) parts.push(...part("condition", ADRIFT[bonus] ?? 0, "zeroGravity"));
  if (bonus === "actions") return parts;
  if (footing.adrift) parts = halved(parts, "zeroGravity");
  return footing.floundering ? halved(parts, "inWater") : parts;
}

export interface Fighter {
  standing: Standing;
  scores: Scores;
  footing: Footing;
  /** `ownCombat`, with effects. */
  own: CombatParts;
}

/** One way of fighting. A figure of `null` is something that cannot be done now. */
export interface Stance {
  skill: SkillStanding | undefined;
  figures: Partial<Record<Gift | "burst", Part[] | null>>;
  moves: Row[];
}

function optional(gifts: readonly Gift[], skills: readonly SkillStanding[]): Stance["figures"] {
  return Object.fromEntries(gifts.map((gift) => [gift, fromAll(skills, gift)] as const).filter(([, of]) => of.length));
}

export function movesOnFoot(standing: Standing): Row[] {
  return movesOf(onFoot(standing).flatMap((skill) => skill.reached));
}

export function footStance({ standing, footing, own }: Fighter): Stance {
  const skills = onFoot(standing);
  const figures = recordOf(COMBAT_BONUSES, (bonus) => inConditions(own[bonus], bonus, footing, standing.rules.edition));
  return {
    skill: standing.styles.inForce,
    figures: { ...figures, ...optional(["grapple", "throw"], skills) },
    moves: movesOnFoot(standing),
  };
}

function aimedShot(parts: Part[], { footing, standing }: Fighter): Part[] | null {
  if (footing.mounted === "no") return parts;
  return footing.mounted === "skilled" && standing.rules.edition === "2022" ? halved(parts, "onHorseback") : null;
}

/** With a weapon of that role, whether or not the fighter has a skill for it. */
export function weaponStance(fighter: Fighter, skill: SkillStanding | undefined, role: Role): Stance {
  const held = skill ? [skill] : [];
  const { standing, scores, footing, own } = fighter;
  const bonuses = statBonuses(standing.rules);
  const final = (bonus: CombatBonus, parts: Part[]): Part[] =>
    inConditions(parts, bonus, footing, standing.rules.edition);
  const inHand = (bonus: CombatBonus): Part[] => final(bonus, [...own[bonus], ...fromAll(held, bonus)]);
  // At range a style and physical training add nothing, but an effect on strikes does.
  const atRange = (pp: number, skills: SkillStanding[], ...more: Part[]): Part[] =>
    final("strike", [
      ...part("attribute", pp, "pp"),
      ...fromAll(skills, "strike"),
      ...more,
      ...own.strike.filter(({ kind }) => kind === "effects"),
    ]);
  const hurled = (...more: Part[]): Part[] =>
    atRange(bonuses.fight(scores.pp), held, ...fromAll([...held, ...onFoot(standing)], "throw"), ...more);

  // A GM's own table may give any bonus; those that the sources never do are shown once it does.
  const rest = COMBAT_BONUSES.filter((bonus) => bonus !== "strike" && fromAll(held, bonus).length > 0);
  const figures: Stance["figures"] = {};
  if (role === "gun") {
    const aids = [...held, ...[...standing.skills.values()].filter(({ definition }) => definition.role === "sniper")];
    figures.aimed = aimedShot(atRange(bonuses.finesse(scores.pp), aids, ...fromAll(aids, "aimed")), fighter);
    figures.burst = atRange(bonuses.finesse(scores.pp), aids);
  } else {
    if (role === "bow") figures.aimed = aimedShot(hurled(...fromAll(held, "aimed")), fighter);
    else Object.assign(figures, { strike: inHand("strike"), throw: hurled() });
    Object.assign(figures, { parry: inHand("parry"), damage: inHand("damage") });
  }
  for (const bonus of rest) figures[bonus] = bonus === "damage" && figures.burst ? fromAll(held, bonus) : inHand(bonus);
  return {
    skill,
    figures: { ...figures, ...optional(["rateOfFire", "range"], held) },
    moves: movesOf(skill?.reached ?? []),
  };
}

export function weaponStances(fighter: Fighter): Stance[] {
  return [...fighter.standing.skills.values()]
    .filter(({ definition }) => ["meleeWeapon", "bow", "gun"].includes(definition.role))
    .map((skill) => weaponStance(fighter, skill, skill.definition.role));
}

/** In a machine its table adds to the pilot's own bonuses. Conditions belong to someone on foot. */
export function mechaStance({ standing, own }: Fighter, skill: SkillStanding | undefined): Stance {
  return {
    skill,
    figures: recordOf(COMBAT_BONUSES, (bonus) => [...own[bonus], ...(skill ? givenBy(skill, bonus) : [])]),
    moves: movesOf([...movesOnFoot(standing), ...(skill?.reached ?? [])]),
  };
}

export function mechaStances(fighter: Fighter): Stance[] {
  return [...fighter.standing.skills.values()]
    .filter(({ definition }) => definition.role === "mechaCombat")
    .map((skill) => mechaStance(fighter, skill));
}

/** The lowest natural roll that is a critical strike. */
export function criticalFrom(moves: readonly Row[]): number {
  const amount = moves.find((move) => move.detail === "critical")?.amount;
  return amount?.form === "natural" ? amount.from : 20;
}
