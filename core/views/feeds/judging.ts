import type { Card } from '../../model/card.ts';
import { asFinal, danceOffsOf, parentOf } from '../../model/dance-off.ts';
import type { Event } from '../../model/event.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { hasStarted, isFinal, nameOnCards, type Round, roundNumberOf } from '../../model/round.ts';
import type { RoundNaming } from '../../model/settings.ts';
import type { ById } from '../../text/records.ts';
import { type CardStatus, cardStatuses, type DanceCard } from '../../workflow/card-status.ts';
import { type Heat, numbersByHeat } from './live.ts';
import { type RoundLabel, roundLabel } from './parts.ts';

export interface JudgeCard extends Pick<Card, 'numbers' | 'source' | 'time' | 'device'> {
  /** Two versions differ, and the scrutineer has yet to choose. */
  readonly conflict: boolean;
}

export interface JudgeDance {
  readonly name: string;
  readonly status: CardStatus;
  readonly card?: JudgeCard;
}

/** A round as one judge sees it: numbers only, but for the titles of formations, and their own cards. */
export interface JudgeRound extends RoundLabel {
  /** The couples are placed, and not recalled. So it is also true of a dance-off. */
  readonly final: boolean;
  /** A dance-off has its own uid, and the `roundNumber` of the round that it hangs from. */
  readonly danceOff?: true;
  readonly recallSize: number;
  readonly startedTime: number;
  readonly heats: readonly Heat[];
  /** The dances that this judge marks, in order, each with its card once that is in. */
  readonly dances: readonly JudgeDance[];
  /** The others: the judge was excused from them, or has been taken off the panel since handing in a card. */
  readonly uncounted: readonly JudgeDance[];
}

function judgeDance({ dance, status, card }: DanceCard): JudgeDance {
  if (!card) return { name: dance, status };
  const { numbers, source, time, device, rivals } = card;
  return { name: dance, status, card: { numbers, source, time, device, conflict: rivals !== undefined } };
}

export interface JudgingParts {
  readonly event: Event;
  readonly floor: RoundNaming;
}

/** One event's rounds and dance-offs for each of their judges, by path below `judging`. */
export function judgeRounds({ event: whole, floor }: JudgingParts, shelf: 'open' | 'past'): ById<JudgeRound> {
  const onShelf = (round: Round): boolean => hasStarted(round) && (round.stage === 'posted') === (shelf === 'past');
  const danceOffs = danceOffsOf(whole).map((danceOff) => ({
    ...asFinal(whole, danceOff),
    label: { danceOff: true as const, roundNumber: roundNumberOf(whole, parentOf(whole, danceOff)) },
  }));
  const judged = [...whole.rounds.map((round) => ({ event: whole, round, label: {} })), ...danceOffs];
  return Object.fromEntries(
    judged
      .filter(({ round }) => onShelf(round))
      .flatMap(({ event, round, label }) => {
        const shared = {
          ...roundLabel(event, round, floor),
          ...label,
          final: isFinal(event, round),
          recallSize: round.recallSize,
          startedTime: round.actualStartTime ?? 0,
          heats: numbersByHeat(event, round).map((heat) =>
            isOneAtATime(event) ? heat : { heat: heat.heat, numbers: heat.numbers },
          ),
        };
        const judges = new Set([...round.panel, ...Object.keys(event.cards[round.uid] ?? {})]);
        return [...judges].map((judge) => {
          const all = cardStatuses(event, round, judge).map((card) =>
            judgeDance({ ...card, dance: nameOnCards(event, round, card.dance) }),
          );
          const uncounted = all.filter(({ status }) => status === 'off-panel' || status === 'excused');
          const dances = all.filter((dance) => !uncounted.includes(dance));
          return [`${judge}/${shelf}/${round.uid}`, { ...shared, dances, uncounted }];
        });
      }),
  );
}
