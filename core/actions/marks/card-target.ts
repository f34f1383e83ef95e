import type { Card } from '../../model/card.ts';
import type { Competition } from '../../model/competition.ts';
import { asFinal, openDanceOff, parentOf } from '../../model/dance-off.ts';
import { type Entry, entryNumber } from '../../model/entry.ts';
import { type Event, findEvent } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { fieldOf, numbersIn } from '../../model/field.ts';
import { keyFor } from '../../model/keys.ts';
import { findJudge, type Judge } from '../../model/official.ts';
import { hasStarted, isFinal, type Round, roundDances, roundNumberOf } from '../../model/round.ts';
import { panelFor } from '../../model/rulings.ts';
import { findDance } from '../../registration/find-dance.ts';
import type { CardRules } from '../../scoring/cards.ts';
import { step } from '../../text/next-step.ts';
import { ascending, type ById, lookUp, without } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { type RoundTarget, targetOf, targetRound } from '../targets.ts';

/** Whatever takes cards. For a dance-off, `event` and `round` show it as a final, and only `owner` may be stored. */
export interface JudgedTarget extends RoundTarget {
  readonly owner: Event;
}

/** The round or dance-off that an input names, or else the event's open dance-off, or else its current round. */
export function targetJudged(
  competition: Competition,
  input: { event: string; round?: number | string },
  options?: { orFinal: boolean },
): Result<JudgedTarget> {
  const owner = findEvent(competition.events, input.event);
  if (isRefusal(owner)) return owner;
  const danceOff =
    input.round === undefined ? openDanceOff(owner) : lookUp(owner.rulings.danceOffs ?? {}, String(input.round));
  const final = danceOff && asFinal(owner, danceOff);
  const target = final ? targetOf(competition, final.event, final.round) : targetRound(competition, input, options);
  return isRefusal(target) ? target : { ...target, owner };
}

export interface CardTarget extends JudgedTarget {
  readonly judge: Judge;
  readonly dance: string;
  /** "Judge A's Waltz card for Gold Standard Final". */
  readonly label: string;
}

export function targetCard(
  competition: Competition,
  input: { event: string; round?: number | string; judge: string; dance?: string },
  { evenPosted = false } = {},
): Result<CardTarget> {
  const target = targetJudged(competition, input, { orFinal: true });
  if (isRefusal(target)) return target;
  const { event, round, title, owner } = target;
  const judge = findJudge(competition.officials, input.judge);
  if (isRefusal(judge)) return judge;
  if (round.stage === 'posted' && !evenPosted) {
    const danceOff = lookUp(owner.rulings.danceOffs ?? {}, round.uid);
    const card = {
      event: event.name,
      round: roundNumberOf(owner, danceOff ? parentOf(owner, danceOff) : round),
      ...(danceOff && { danceOff: true }),
      judge: judge.letter,
      dance: input.dance,
    };
    const dance = roundDances(event, round).length > 1 && input.dance === undefined ? ['dance'] : [];
    return refuse(
      'round-posted',
      `${title} is posted.`,
      step('Amend the card', 'marks.amend', card, ...dance, 'reason', 'numbers'),
    );
  }
  if (!hasStarted(round))
    return refuse(
      'round-not-started',
      `${title} has not started.`,
      step('Start the round first', 'rounds.start', { event: event.name }),
    );
  if (!round.panel.includes(judge.key)) {
    const letters = round.panel.map((key) => competition.officials[key]?.letter ?? key);
    const seat = step(`Put Judge ${judge.letter} on the panel`, 'rounds.edit', {
      event: event.name,
      panel: [...letters, judge.letter],
    });
    return refuse(
      'judge-off-panel',
      `Judge ${judge.letter} is not on the panel of ${title}, which is ${listed(letters)}. Check the letter on the card.`,
      ...(event === owner && round.stage === 'started' ? [seat] : []),
    );
  }
  const dance = findDance(event, input.dance, round);
  if (isRefusal(dance)) return dance;
  if (!panelFor(event, round, dance).includes(judge.key)) {
    return refuse(
      'judge-excused',
      `Judge ${judge.letter} does not mark the ${dance} of ${title}.`,
      step('Bring the judge back first', 'rounds.unexcuse', { event: event.name, judge: judge.letter }),
    );
  }
  return { ...target, judge, dance, label: `Judge ${judge.letter}'s ${dance} card for ${title}` };
}

/**
 * A card's numbers as they are stored: recalls in order, and each couple under the number that it started the round
 * with. A judge who writes the number that a lead has been given since is understood, unless it is another couple's here.
 */
export function asMarked({ people }: Competition, { event, round }: RoundTarget, written: readonly number[]): number[] {
  const field = fieldOf(round);
  const numbers = written.map((number) => {
    if (field.some((spot) => spot.number === number)) return number;
    const wears = (entry?: Entry): boolean => !!entry && entryNumber(entry, people) === number;
    return field.find(({ entryId }) => wears(event.entries[entryId]))?.number ?? number;
  });
  return isFinal(event, round) ? numbers : numbers.sort(ascending);
}

/** The rules for a card that is being keyed in, which can also say why a number is not on the floor. */
export function keyedCardRules({ people }: Competition, { event, round }: RoundTarget): CardRules {
  const ruledOut = Object.keys({ ...event.rulings.scratches, ...event.rulings.disqualifications });
  const absent = ruledOut.flatMap((id) => event.entries[id] ?? []).map((entry) => entryNumber(entry, people));
  return { ...cardRules(event, round), absent };
}

export function cardRules(event: Event, round: Round): CardRules {
  const numbers = numbersIn(event, round);
  const scratched = fieldOf(round)
    .map(({ number }) => number)
    .filter((number) => !numbers.includes(number));
  return { numbers, scratched, noun: entryNoun(event), ...(!isFinal(event, round) && { recall: round.recallSize }) };
}

/** Sets one card, or removes it, and leaves no empty record behind. */
export function withCard({ owner: event, round, judge, dance }: CardTarget, card: Card | undefined): Event {
  const put = <T extends object>(record: ById<T> | undefined, key: string, value: T | undefined): ById<T> =>
    value && Object.keys(value).length > 0 ? { ...record, [key]: value } : without(record ?? {}, key);
  const roundCards = event.cards[round.uid];
  const judgeCards = put(roundCards?.[judge.key], keyFor(dance), card);
  return { ...event, cards: put(event.cards, round.uid, put(roundCards, judge.key, judgeCards)) };
}
