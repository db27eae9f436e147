import { personAt } from "../../actions/people.ts";
import { type Answer, answer, answersTo, type Offer, offerKey, offersTo } from "../../actions/requests.ts";
import { roll } from "../../actions/roll.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { type Asked, type RequestCard, requestCard } from "../../data/request.ts";
import { say } from "../../host/language.ts";
import { outcomeOf, totalOf } from "../../rules/check.ts";
import { overcomes } from "../../rules/contest.ts";
import { signed } from "../../text/numbers.ts";
import { askAndRoll } from "../dialogs/roll.ts";
import { difficultyName } from "../words.ts";
import type { CardKind } from "./cards.ts";

export function offerView(offer: Offer): object {
  const { subject, difficulty, untrained, chance } = offer;
  const how = [difficultyName(difficulty), untrained && say("SEP.Skill.untrained")].filter(Boolean).join(", ");
  return { key: offerKey(offer), label: subject.label, how, chance: chance === null ? "?" : `${chance}%` };
}

function answerView({ message, card }: Answer, opposing: Answer | undefined): object {
  if (!message.isContentVisible) return { label: card.label };
  const outcome = outcomeOf(card.check, card.faces);
  const contest = opposing?.message.isContentVisible && (overcomes(card, opposing.card) ? "won" : "lost");
  return {
    label: card.label,
    outcome,
    total: totalOf(card.check, card.faces[0] ?? 0),
    // On a d20 an opposed roll's target is the other roll.
    result: opposing && card.check.method === "d20" ? "" : say(`SEP.Outcome.${outcome}`),
    contest: contest && say(`SEP.Request.contest.${contest}`),
  };
}

function requestView(id: string, request: RequestCard): object {
  const { task, approaches, modifier, blind, asked, opponent } = request;
  const answers = answersTo(id);
  const offers = (uuid: string): Offer[] => (personAt(uuid)?.parent.isOwner ? offersTo(uuid, request) : []);
  const chances = asked.map(({ uuid }) => (game.user.isGM && offers(uuid)[0]?.chance) || 0);
  const best = asked.length > 1 ? Math.max(...chances) : 0;
  const row = ({ uuid, name }: Asked, isBest: boolean): object => {
    const given = answers.get(uuid);
    const opposes = uuid === opponent.uuid;
    return {
      uuid,
      name,
      opposes,
      best: isBest,
      gone: !personAt(uuid),
      answer: given && answerView(given, opposes ? undefined : answers.get(opponent.uuid)),
      offers: given ? [] : offers(uuid).map(offerView),
    };
  };
  return {
    task: task || say("SEP.Request.untitled"),
    tags: [
      ...approaches.map(({ label, difficulty }) => `${label} · ${difficultyName(difficulty)}`),
      modifier !== 0 && `${say("SEP.Roll.modifier")} ${signed(modifier)}`,
      blind && say("SEP.Ledger.tag.hidden"),
    ].filter(Boolean),
    rows: [
      ...asked.map((each, index) => row(each, best > 0 && chances[index] === best)),
      ...(opponent.uuid ? [row(opponent, false)] : []),
    ],
  };
}

export const REQUEST_CARD: CardKind = {
  async view(message) {
    await loadCatalogue();
    const request = requestCard(message);
    return request ? requestView(message.id ?? "", request) : {};
  },
  actors(message) {
    const request = requestCard(message);
    return request ? [...request.asked, request.opponent].map(({ uuid }) => uuid) : [];
  },
  buttons: {
    answer: (id, { dataset }) =>
      answer(id, dataset.actor ?? "", dataset.offer ?? "", ({ chance }) => (chance === null ? askAndRoll : roll)),
    adjust: (id, { dataset }) => answer(id, dataset.actor ?? "", dataset.offer ?? "", () => askAndRoll),
  },
};
