import type { TableTotals } from "./table-at.ts";

// A table's case gives `rows`, its printed thresholds in any order, and under a percent all that it has given by then.
// Dice of one size are pooled and flat points follow them: "ps=2d2+1". A move stands alone or with its amount.

/** The thresholds that most tables share. */
export const LEVELS = [15, 29, 43, 56, 69, 82, 95, 108, 120, 132, 144, 155, 166, 176, 186];

export const steps = (from, to, by) => Array.from({ length: (to - from) / by + 1 }, (_, step) => from + step * by);

function pooled(formulas) {
  const counts = new Map();
  for (const formula of formulas) {
    const [count, faces] = formula.split("d");
    counts.set(faces, (counts.get(faces) ?? 0) + Number(count));
  }
  return [...counts].map(([faces, count]) => `${count}d${faces}`);
}

/** What `tableAt` gives, as the sorted words of that notation. */
export function inNotation({ flat, dice, moves, meditationDie }: TableTotals) {
  const bonuses = Object.keys({ ...flat, ...dice }).map((name) => {
    const terms = [...pooled(dice[name] ?? []), ...(name in flat ? [flat[name]] : [])];
    return `${name}=${terms.join("+")}`;
  });
  const inForce = Object.entries(moves).map(([move, amount]) => (amount ? `${move}=${amount}` : move));
  return [...bonuses, ...inForce, ...(meditationDie ? [`meditationDie=${meditationDie}`] : [])].toSorted();
}
