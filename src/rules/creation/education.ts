export const EDUCATION_FIGURES = ["programs", "bonus", "secondary", "years"] as const;
export type EducationFigure = (typeof EDUCATION_FIGURES)[number];

export interface Education extends Record<EducationFigure, number> {
  /** The lowest score that gives it. */
  from: number;
  level: string;
}

const ROWS: [from: number, level: string, programs: number, bonus: number, secondary: number, years: number][] = [
  [-Infinity, "highSchool", 1, 5, 10, 0],
  [2, "trade", 2, 20, 8, 2],
  [22, "college", 2, 10, 8, 1],
  [42, "college", 2, 15, 8, 2],
  [57, "university", 3, 15, 8, 3],
  [67, "university", 3, 20, 8, 4],
  [76, "bachelor", 3, 25, 10, 4],
  [85, "master", 4, 30, 10, 6],
  [93, "doctorate", 4, 35, 10, 8],
  [101, "beyond", 5, 35, 10, 8],
  [110, "beyond", 6, 35, 10, 8],
  [120, "beyond", 7, 35, 10, 8],
];

export const EDUCATIONS: readonly Education[] = ROWS.map(([from, level, programs, bonus, secondary, years]) => ({
  from,
  level,
  programs,
  bonus,
  secondary,
  years,
}));

/** The row for 1d100 + IQ + the GM's modifier. */
export function educationFor(score: number): Education | undefined {
  return EDUCATIONS.findLast(({ from }) => score >= from);
}
