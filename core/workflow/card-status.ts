import type { Card, Marking } from '../model/card.ts';
import { cardOf, type Event } from '../model/event.ts';
import { type Round, roundDances } from '../model/round.ts';
import { awaitedCards } from '../model/round-state.ts';
import { dancesOf } from '../model/rulings.ts';
import { same } from '../text/records.ts';

/**
 * How one judge's card for one dance stands. In a `conflict` two versions differ, and the scrutineer has yet to choose.
 * An `incomplete` card lacks a couple who joined the final after it was marked.
 */
export type CardStatus = 'counts' | 'missing' | 'conflict' | 'incomplete' | 'off-panel' | 'excused';

export interface DanceCard {
  readonly dance: string;
  readonly status: CardStatus;
  readonly card?: Card;
  /** The round cannot be scored on what is in. That holds in a conflict too, while the card that counts lacks a finalist. */
  readonly isAwaited: boolean;
}

/** Each dance of a round, in order, with the judge's card and whether it counts. */
export function cardStatuses(event: Event, round: Round, judge: string): DanceCard[] {
  const marked = dancesOf(event, round, judge);
  const awaited = awaitedCards(event, { ...round, panel: [judge] });
  const isAwaited = (dance: string): boolean =>
    round.panel.includes(judge) && awaited.some((other) => other.dance === dance);
  const statusOf = (dance: string, card?: Card): CardStatus => {
    if (!round.panel.includes(judge)) return 'off-panel';
    if (!marked.includes(dance)) return 'excused';
    if (!card) return 'missing';
    if (card.rivals) return 'conflict';
    return round.stage === 'started' && isAwaited(dance) ? 'incomplete' : 'counts';
  };
  return roundDances(event, round).map((dance) => {
    const card = cardOf(event, round, judge, dance);
    return { dance, status: statusOf(dance, card), card, isAwaited: isAwaited(dance) };
  });
}

/** How many of the round's cards are no longer awaited. */
export function cardsIn(event: Event, round: Round): number {
  return round.panel.flatMap((judge) => dancesOf(event, round, judge)).length - awaitedCards(event, round).length;
}

/** Why a card that the server once accepted from a phone does not count, in words for its judge. */
export const NOT_COUNTED = {
  conflict: 'Another phone or a paper card differs. Tell the scrutineer which is right.',
  incomplete: 'Someone joined the final. Place them and send it again.',
  'off-panel': 'You were taken off the panel.',
  excused: 'You were excused from this dance.',
  removed: 'The scrutineer took it out.',
  paper: 'A paper card counts instead.',
  amended: 'The scrutineer amended it, and that version counts.',
  phone: 'A card from another phone counts instead.',
  cleared: 'The round was cleared.',
} as const;

export type SentCardStatus = 'counts' | keyof typeof NOT_COUNTED;

/** The card that the server holds for a dance, as a judge's feed gives it. */
export interface HeldCard {
  readonly status: CardStatus;
  readonly card?: Pick<Marking, 'numbers' | 'source'>;
}

/**
 * Whether the version that a phone sent is the one that counts. Nothing is `held` once the round has been cleared.
 * Only the `couples` still in the round are compared, since a paper card leaves out one that was scratched.
 */
export function sentCardStatus(
  held: HeldCard | undefined,
  sent: readonly number[],
  couples: readonly number[],
): SentCardStatus {
  if (!held) return 'cleared';
  const { status, card } = held;
  if (status !== 'counts' && status !== 'missing') return status;
  if (!card) return 'removed';
  const scored = (numbers: readonly number[]): number[] => numbers.filter((number) => couples.includes(number));
  return same(scored(card.numbers), scored(sent)) ? 'counts' : card.source;
}
