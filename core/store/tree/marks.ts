import { CARD_SOURCES, type Card } from '../../model/card.ts';
import type { Event } from '../../model/event.ts';
import { mapValues } from '../../text/records.ts';
import { projectEach } from '../projection.ts';
import { byId, list, mapped, number, oneOf, optional, optionalText, record, text } from './shapes.ts';

/**
 * Cards are stored under their round's index, which can shift, so each also names the round's uid.
 * A dance-off's are under its uid.
 */
export const marksProjection = projectEach({
  path: 'marks',
  each: ({ events }) => events,
  shared: () => null,
  from: ({ rounds, cards }) => ({ rounds, cards }),
  build: ({ rounds, cards }) =>
    Object.fromEntries(
      Object.entries(cards).map(([uid, judges]) => {
        const index = rounds.findIndex((round) => round.uid === uid);
        return [
          index < 0 ? uid : index,
          mapValues(judges, (dances) => mapValues(dances, (card) => ({ ...card, round: uid }))),
        ];
      }),
    ),
});

const marking = {
  numbers: list(number),
  source: oneOf(CARD_SOURCES),
  time: number,
  device: optionalText,
};

const card = record({
  ...marking,
  round: text,
  rivals: optional(list(record(marking))),
  heard: optional(byId(number)),
});

const eventCards = mapped(list(byId(byId(card))), (rounds): Event['cards'] => {
  const cards: Record<string, Record<string, Record<string, Card>>> = {};
  for (const [judge, dances] of rounds.flatMap((judges) => Object.entries(judges))) {
    for (const [dance, { round, ...card }] of Object.entries(dances)) {
      cards[round] = { ...cards[round], [judge]: { ...cards[round]?.[judge], [dance]: card } };
    }
  }
  return cards;
});

export const storedMarks = byId(eventCards);
