import type { Members } from "./foundry-members.ts";

export interface ListReport {
  /** Touched by the system, and not listed. */
  missing: string[];
  /** Listed, and not touched. */
  stale: string[];
}

/** What stands in backticks in the first column of a page's tables. */
export function listedMembers(markdown: string): string[] {
  const cells = markdown.split("\n").flatMap((line) => /^\|([^|]*)\|/.exec(line)?.[1] ?? []);
  return cells.flatMap((cell) => [...cell.matchAll(/`([^`]+)`/g)].flatMap((match) => match[1] ?? []));
}

/** `Actor#update(changes)` gives Actor and update. */
function namesIn(entry: string): string[] {
  return entry.replace(/\(.*$/, "").match(/[\w$]+/g) ?? [];
}

/** An entry covers every name in it, and is stale when the system does not touch its last. */
export function compareList(listed: string[], touched: Members): ListReport {
  const covered = new Set(listed.flatMap(namesIn));
  return {
    missing: [...touched.keys()].filter((name) => !covered.has(name)).toSorted(),
    stale: listed.filter((entry) => !touched.has(namesIn(entry).at(-1) ?? "")),
  };
}
