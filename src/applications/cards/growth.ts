import { playsWithLevels } from "../../actions/levels/mode.ts";
import { personAt } from "../../actions/people.ts";
import { undoReconcile } from "../../actions/undo.ts";
import { type GrowthCard, growthCard } from "../../data/cards.ts";
import { catalogue, loadCatalogue } from "../../data/catalogue.ts";
import { say } from "../../host/language.ts";
import { undoableIds } from "../../rules/experience.ts";
import { milestoneLines } from "../words.ts";
import type { CardKind } from "./cards.ts";

function growthView({ kind, reconcile, reports }: GrowthCard): object {
  const people = kind === "reconcile" ? reports.flatMap(({ actor }) => personAt(actor) ?? []) : [];
  const names = catalogue();
  const standing = people.filter(({ sep }) => sep.history[reconcile]);
  const newest = standing.length > 0 && standing.every(({ sep }) => undoableIds(sep)[0] === reconcile);
  return {
    title: say(`SEP.Growth.title.${kind}`),
    isUndo: kind === "undo" || kind === "levelUndone",
    undone: people.length > 0 && standing.length === 0,
    canUndo: game.user.isGM && newest && !playsWithLevels(),
    reports: reports
      .filter(({ secret, actor }) => !secret || game.user.isGM || personAt(actor)?.parent.isOwner)
      .map(({ name, rows, milestones }) => ({
        name,
        rows: rows.map((row) => ({ ...row, same: row.from === row.to })),
        milestones: milestoneLines(milestones, names),
      })),
  };
}

export const GROWTH_CARD: CardKind = {
  async view(message) {
    await loadCatalogue();
    const card = growthCard(message);
    return card ? growthView(card) : {};
  },
  actors: (message) => growthCard(message)?.reports.map(({ actor }) => actor) ?? [],
  buttons: { undo: (_id, _button, message) => undoReconcile(growthCard(message)?.reconcile) },
};
