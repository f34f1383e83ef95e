import { count, groupBy, listed } from '../../../core/text.ts';
import { NOT_COUNTED } from '../../../core/views.ts';
import type { Tone } from '../../design/badge.tsx';
import { isUnderWay, stateOf } from '../../requests/queued-request.ts';
import { type ReceiptWords, receiptWords } from '../../requests/receipt.tsx';
import { type CardState, topicOf } from './card-state.ts';
import type { Cards, ListedCard } from './use-cards.ts';

const BADGES: Partial<Record<CardState, readonly [string, Tone?]>> = {
  missing: ['To mark'],
  saved: ['Not sent', 'warn'],
  sent: ['Sending', 'warn'],
  unanswered: ['Waiting', 'warn'],
  counts: ['In', 'good'],
  in: ['In', 'good'],
  conflict: ['Conflict', 'bad'],
  refused: ['Refused', 'bad'],
  incomplete: ['To finish', 'warn'],
  removed: ['Resend', 'bad'],
};

export function badgeOf({ state, isChanged }: ListedCard): readonly [string, Tone?] {
  return isChanged ? ['Changed', 'warn'] : (BADGES[state] ?? ['Replaced', 'bad']);
}

const REFUSALS: Readonly<Record<string, string>> = {
  'round-gone': 'That round was cleared before the card arrived.',
  'round-posted': 'That round was posted before the card arrived. Tell the scrutineer.',
  'round-not-started': 'That round is not running. Tell the chairman.',
  'judge-off-panel': NOT_COUNTED['off-panel'],
  'judge-excused': NOT_COUNTED.excused,
  'wrong-count': 'The number to recall has changed. Check the card and send it again.',
  'missing-number': NOT_COUNTED.incomplete,
  'unknown-number': 'The field has changed. Check the card and send it again.',
};

/** The refusals that no longer hold once the judge has the card open. */
const LIFTED_WHEN_OPEN = ['round-posted', 'round-not-started', 'judge-off-panel', 'judge-excused'];

/** A heading and a reason, if what the judge marked does not count. */
function faultOf({ state, request, isChanged, isClosed, isDue }: ListedCard): readonly [string, string] | undefined {
  const reply = request?.reply;
  if (state === 'refused' && !isClosed && LIFTED_WHEN_OPEN.includes(reply?.code ?? ''))
    return ['Not counted', 'You can mark this dance again. Send the card again.'];
  if (state === 'refused') return ['Not counted', REFUSALS[reply?.code ?? ''] ?? reply?.message ?? ''];
  if (state === 'conflict') return ['Conflict', NOT_COUNTED.conflict];
  if (state === 'removed' && isDue && !isClosed) return ['Not counted', `${NOT_COUNTED.removed} Send it again.`];
  if (state in NOT_COUNTED && (request || !isClosed))
    return ['Not counted', NOT_COUNTED[state as keyof typeof NOT_COUNTED]];
  if (isChanged && isClosed && (state === 'counts' || state === 'in'))
    return ['Change not counted', 'The round was posted before you submitted the change. The earlier card counts.'];
  return undefined;
}

export interface CardProblem extends ReceiptWords {
  readonly cards: readonly ListedCard[];
  /** False while the judge or the scrutineer has still to act on it. */
  readonly isFinal: boolean;
}

/** Why these cards do not count. Dances of one round with the same reason are told together. */
export function problemsWith(cards: readonly ListedCard[]): CardProblem[] {
  const groups = groupBy(cards.filter(faultOf), (card) => `${card.round} ${faultOf(card)}`);
  return [...groups.values()].map((group) => {
    const [first] = group as [ListedCard];
    const [heading, detail = ''] = faultOf(first) ?? [];
    const headline = `${heading}: ${listed(group.map(({ dance }) => dance))}, ${first.title}`;
    const isFinal = first.isClosed || (!first.isDue && first.state !== 'conflict');
    return { tone: 'bad', headline, detail, cards: group, isFinal };
  });
}

/** One card's own state. Only a card that counts as the judge last marked it is "Received". */
function cardWords(card: ListedCard, now: number, isOnline: boolean): ReceiptWords {
  const detail = `${card.dance}, ${card.title}`;
  const fault = faultOf(card);
  if (card.isChanged && !card.isClosed) return { tone: 'waiting', headline: 'Changed, not sent', detail };
  if (fault) return { tone: 'bad', headline: fault[0], detail };
  if (card.request && card.state !== 'in') {
    const request = card.state === 'sent' ? { ...card.request, reply: undefined } : card.request;
    return { ...receiptWords(request, now, isOnline), detail };
  }
  return { tone: 'plain', headline: card.state === 'in' ? 'Already in' : 'Not sent yet', detail };
}

/** The line at the foot of the screen. It is about the card on screen, and says so when it is about an earlier one. */
export function footerWords(all: Cards, current: ListedCard | undefined, isOnline: boolean): ReceiptWords | undefined {
  const { sent, cards, closed, now } = all;
  if (current && current.state !== 'missing') return cardWords(current, now, isOnline);
  const underWay = sent.filter((request) => isUnderWay(stateOf(request, now)));
  const request = underWay.at(-1) ?? sent.at(-1);
  const last = [...cards, ...closed].find((card) => topicOf(card) === request?.topic);
  const words =
    request && (underWay.length > 0 ? receiptWords(request, now, isOnline) : last && cardWords(last, now, isOnline));
  if (!words) return undefined;
  const several = underWay.length > 1 && `${count(underWay.length, 'card')}, which will go by themselves`;
  if (!current) return { ...words, detail: several || words.detail };
  return {
    tone: words.tone === 'waiting' ? 'waiting' : 'plain',
    headline: `${current.dance} is not sent yet`,
    detail: `${several ? count(underWay.length, 'earlier card') : `Earlier card, ${last?.dance ?? words.detail}`}: ${words.headline.toLowerCase()}.`,
  };
}
