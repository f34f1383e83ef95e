import { asFinal, type DanceOff, danceOffsOf } from '../model/dance-off.ts';
import { cardOf, type Event } from '../model/event.ts';
import { numbersIn } from '../model/field.ts';
import { isFinal, type Round, roundDances } from '../model/round.ts';
import { panelFor, penalizedIn } from '../model/rulings.ts';
import { memoized } from '../text/records.ts';
import { type ScoredFinal, scoreFinal } from './skating/final.ts';

/** The parts of an event that its result depends on. */
export type Scorable = Pick<Event, 'dances' | 'rounds' | 'cards' | 'rulings'>;

export interface CountedCard {
  readonly judge: string;
  readonly numbers: readonly number[];
}

/** One dance's cards with the rulings applied. A penalized couple loses its recalls or, in a final, goes to the end. */
export function countedCards(event: Scorable, round: Round, dance: string): CountedCard[] {
  const penalized = penalizedIn(event, round, dance);
  return panelFor(event, round, dance).flatMap((judge) => {
    const numbers = cardOf(event, round, judge, dance)?.numbers;
    if (!numbers) return [];
    if (penalized.length === 0) return [{ judge, numbers }];
    const last = isFinal(event, round) ? numbers.filter((number) => penalized.includes(number)) : [];
    return [{ judge, numbers: [...numbers.filter((number) => !penalized.includes(number)), ...last] }];
  });
}

/** Scores the final. A scratched or disqualified number is taken out of every card, so the places close up. */
export function finalOf(event: Scorable, round: Round, letterOf: (judgeKey: string) => string = String): ScoredFinal {
  const dances = roundDances(event, round).map((name) => ({ name, cards: countedCards(event, round, name) }));
  // A couple reinstated after a dance-off was judged is on none of its cards.
  const finalists = new Set(
    numbersIn(event, round).filter((n) =>
      dances.every(({ cards }) => cards.every(({ numbers }) => numbers.includes(n))),
    ),
  );
  return scoreFinal(
    dances.map(({ name, cards }) => ({
      name,
      cards: cards.map(({ judge, numbers }) => ({
        judge: letterOf(judge),
        numbers: numbers.filter((number) => finalists.has(number)),
      })),
    })),
  );
}

// Cached, because a tally needs it once for each of its totals.
const danceOffPlaces = memoized((event: Scorable) => memoized((danceOff: DanceOff) => scoreDanceOff(event, danceOff)));

function scoreDanceOff(event: Scorable, danceOff: DanceOff): Map<number, number> {
  const final = asFinal(event, danceOff);
  return new Map(finalOf(final.event, final.round).places.map(({ number, place }) => [number, place]));
}

/**
 * Each level couple's rank among the others, from 1, by the latest posted dance-off that they all danced. So if a
 * correction brings another couple level with them, the dance-off decides nothing.
 */
export function danceOffRanks(
  event: Scorable,
  round: Round,
  level: readonly number[],
): Map<number, number> | undefined {
  if (level.length < 2) return undefined;
  const places = danceOffsOf(event, round)
    .filter(({ postedTime }) => postedTime !== undefined)
    .map((danceOff) => danceOffPlaces(event)(danceOff))
    .findLast((places) => level.every((number) => places.has(number)));
  if (!places) return undefined;
  const ahead = (number: number): number[] => level.filter((n) => (places.get(n) ?? 0) < (places.get(number) ?? 0));
  return new Map(level.map((number) => [number, ahead(number).length + 1]));
}
