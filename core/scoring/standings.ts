import { isScratched } from '../model/event.ts';
import { couplesIn, numbersIn } from '../model/field.ts';
import { isDecided, type Round, roundDances } from '../model/round.ts';
import { isDisqualified, panelFor } from '../model/rulings.ts';
import { groupBy } from '../text/records.ts';
import { countedCards, danceOffRanks, finalOf, type Scorable } from './counted-cards.ts';
import { type RecallTotal, tallyRecalls } from './recalls.ts';
import type { ScoredFinal } from './skating/final.ts';

/** Why an eliminated couple has its place. */
export interface ByRecalls {
  readonly rule: 'recalls';
  readonly recalls: number;
  /** The cards that counted in the round. */
  readonly possible: number;
  /** The lowest total that went on. */
  readonly line: number;
  /** How many couples reached a later round. */
  readonly wentFurther: number;
  /** How many went out in the same round with more recalls. */
  readonly moreRecalls: number;
  readonly sharedWith: readonly number[];
}

export interface Standing {
  readonly entryId: string;
  readonly number: number;
  readonly place: number;
  /** The last round the couple danced: 0 for finalists. */
  readonly roundNumber: number;
  readonly dancePlaces?: readonly number[];
  readonly decidedBy: ScoredFinal['places'][number]['decidedBy'] | ByRecalls;
  readonly scratched?: boolean;
  /** Set when the couple was in a dead heat in the final, and danced it off. */
  readonly danceOff?: { readonly rank: number; readonly among: readonly number[] };
}

/** The running or finished tally of a preliminary round, from the cards that count. A dance-off orders equal totals. */
export function tallyOf(event: Scorable, round: Round): RecallTotal[] {
  const cards = roundDances(event, round).flatMap((dance) =>
    countedCards(event, round, dance).map(({ numbers }) => numbers),
  );
  const tally = tallyRecalls(numbersIn(event, round), cards);
  if (!event.rulings.danceOffs) return tally;
  return [...groupBy(tally, ({ recalls }) => recalls).values()].flatMap((level) => {
    const ranks = danceOffRanks(
      event,
      round,
      level.map(({ number }) => number),
    );
    if (!ranks) return level;
    return level
      .map((total) => ({ ...total, danceOffRank: ranks.get(total.number) ?? 1 }))
      .sort((a, b) => a.danceOffRank - b.danceOffRank);
  });
}

/** The places of a final that has all its cards, with any dead heat that was danced off resolved. */
export function finalistsOf(event: Scorable, final: Round): Standing[] {
  const entryIds = new Map(couplesIn(event, final).map(({ number, entryId }) => [number, entryId]));
  return [...groupBy(finalOf(event, final).places, ({ place }) => place).values()].flatMap((level) => {
    const among = level.map(({ number }) => number);
    const ranks = danceOffRanks(event, final, among);
    return level
      .map(({ number, place, dancePlaces, decidedBy }): Standing => {
        const rank = ranks?.get(number);
        const standing = { entryId: entryIds.get(number) ?? '', number, place, roundNumber: 0, dancePlaces, decidedBy };
        return rank ? { ...standing, place: place + rank - 1, danceOff: { rank, among } } : standing;
      })
      .sort((a, b) => a.place - b.place);
  });
}

/** The places that couples still share in a final that has all its cards, the best first. */
export function deadHeatsOf(event: Scorable, final: Round): { place: number; numbers: number[] }[] {
  return [...groupBy(finalistsOf(event, final), ({ place }) => place)].flatMap(([place, level]) =>
    level.length > 1 ? [{ place, numbers: level.map(({ number }) => number) }] : [],
  );
}

function eliminated(event: Scorable, round: Round, roundNumber: number, above: readonly Standing[]): Standing[] {
  const placed = new Set(above.map(({ entryId }) => entryId));
  const recalled = new Set(event.rulings.cuts[round.uid]?.recalled);
  const entryIds = new Map(couplesIn(event, round).map(({ number, entryId }) => [number, entryId]));
  const tally = tallyOf(event, round).map((total) => ({ ...total, entryId: entryIds.get(total.number) ?? '' }));
  const line = tally.findLast(({ entryId }) => recalled.has(entryId))?.recalls ?? 0;
  const out = tally
    .filter(({ entryId }) => !placed.has(entryId) && !isDisqualified(event, entryId))
    .sort((a, b) => b.recalls - a.recalls || a.number - b.number);
  const possible = roundDances(event, round).flatMap((dance) => panelFor(event, round, dance)).length;

  return out.map(({ entryId, number, recalls }) => {
    const moreRecalls = out.findIndex((other) => other.recalls === recalls);
    const sharedWith = out.filter((other) => other.recalls === recalls && other.number !== number);
    return {
      entryId,
      number,
      place: above.length + moreRecalls + 1,
      roundNumber,
      decidedBy: {
        rule: 'recalls',
        recalls,
        possible,
        line,
        wentFurther: above.length,
        moreRecalls,
        sharedWith: sharedWith.map((other) => other.number),
      },
      ...(isScratched(event, entryId) && { scratched: true }),
    };
  });
}

/**
 * Every couple's place, once the final is posted. A later round ranks higher; within a round, more recalls do, and
 * equal totals share the better place. A scratched couple ranks by the last round that it completed, and a
 * disqualified one has no place.
 */
export function standingsOf(event: Scorable): Standing[] {
  const [final] = event.rounds;
  if (!final || !isDecided(event)) return [];
  const standings = finalistsOf(event, final);
  for (const [roundNumber, round] of event.rounds.entries()) {
    if (roundNumber > 0 && round.stage === 'posted')
      standings.push(...eliminated(event, round, roundNumber, standings));
  }
  return standings;
}
