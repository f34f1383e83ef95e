import { lineUpOf } from '../../model/field.ts';
import { isFinal, type Round, roundDances } from '../../model/round.ts';
import type { NamedCouple } from '../results.ts';
import { type LiveCallbacks, liveCallbacks } from './live.ts';
import { type EventParts, namedCouple, type RoundLabel, roundLabel } from './parts.ts';

/** `public/rounds/{eventKey}/{roundNumber}`: who dances in which heat and, once it is posted, who went on. */
export interface PublicRound extends RoundLabel {
  readonly stage: Round['stage'];
  readonly level: string;
  readonly style: string;
  readonly dances: readonly string[];
  readonly recallSize: number;
  /** How many rounds the event has. */
  readonly rounds: number;
  readonly heats: readonly { readonly heat: number; readonly couples: readonly NamedCouple[] }[];
  readonly callbacks?: Pick<LiveCallbacks, 'to' | 'numbers' | 'titles'>;
}

export function publicRounds({ event, people, floor }: EventParts): PublicRound[] {
  return event.rounds.map((round) => {
    const { to, numbers, titles } = liveCallbacks(event, round, floor);
    return {
      ...roundLabel(event, round, floor),
      stage: round.stage,
      level: event.level,
      style: event.style,
      dances: roundDances(event, round),
      recallSize: round.recallSize,
      rounds: event.rounds.length,
      heats: lineUpOf(event, round).map(({ heat, couples }) => ({
        heat,
        couples: couples.map((spot) => namedCouple(event, people, spot)),
      })),
      callbacks: round.stage === 'posted' && !isFinal(event, round) ? { to, numbers, titles } : undefined,
    };
  });
}
