import { creationCard } from "../../data/creation-card.ts";
import type { CardKind } from "./cards.ts";

export const CREATION_CARD: CardKind = {
  async view(message) {
    const card = creationCard(message);
    return card ? (await import("../creation/card-view.ts")).creationView(card) : {};
  },
  actors: () => [],
  buttons: {},
};
