import { see, step } from '../text/next-step.ts';
import type { ById } from '../text/records.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { ordinal } from '../text/words.ts';
import type { Event } from './event.ts';
import type { FloorSettings, RoundNaming } from './settings.ts';

export const ROUND_STAGES = ['waiting', 'started', 'posted', 'skipped'] as const;

/** A couple's spot in a round. Once the round starts, its number is the one on the cards, and stays. */
export interface Spot {
  readonly number: number;
  /** From 1. */
  readonly heat: number;
  readonly checkedIn: boolean;
}

export interface Round {
  /** What cards, rulings and the schedule refer to. Clearing the round renews it. */
  readonly uid: string;
  /** What has been done to the round. `roundState` refines it by looking at the field and the cards. */
  readonly stage: (typeof ROUND_STAGES)[number];
  /** Fixed when the round starts. Until then the name follows its position: see `roundName`. */
  readonly name?: string;
  /** What a team match danced in this round, where the event's dances have changed since. Read it with `roundDances`. */
  readonly dances?: readonly string[];
  /** What the judges' cards call its dances, where those were named after it started. */
  readonly cardNames?: readonly string[];
  /** How many couples to recall from this round; 0 in a final. */
  readonly recallSize: number;
  readonly numHeats: number;
  /** An official chose `numHeats`, so the heat size does not change it. */
  readonly heatsByHand?: true;
  /** How many entries it had when it was filled, or when an official last chose its recall size. */
  readonly plannedFor?: number;
  /** Who dances, by entry id. */
  readonly field: ById<Spot>;
  /** The judges' keys. Empty until a panel is named or the round starts. */
  readonly panel: readonly string[];
  /** Planning chose the panel, and may change it. Any other was set by hand. */
  readonly panelPlanned?: boolean;
  readonly actualStartTime?: number;
  readonly postedTime?: number;
}

type Rounds = Pick<Event, 'rounds'>;

export function newRound(uid: string, recallSize: number): Round {
  return { uid, stage: 'waiting', recallSize, numHeats: 1, field: {}, panel: [] };
}

/** The round's index: 0 for the Final. It shifts when a round is inserted, so it is never used as a reference. */
export function roundNumberOf(event: Rounds, round: Round): number {
  return event.rounds.findIndex(({ uid }) => uid === round.uid);
}

export function isFinal(event: Rounds, round: Round): boolean {
  return event.rounds[0]?.uid === round.uid;
}

export function hasStarted(round: Round): boolean {
  return round.stage === 'started' || round.stage === 'posted';
}

export function roundDances(event: Pick<Event, 'dances'>, round: Pick<Round, 'dances'>): readonly string[] {
  return round.dances ?? event.dances;
}

/** A dance as the round's cards name it. A judge's phone keeps its taps under that name, so it never changes. */
export function nameOnCards(event: Pick<Event, 'dances'>, round: Round, dance: string): string {
  return round.cardNames?.[roundDances(event, round).indexOf(dance)] ?? dance;
}

export function inDanceOrder(event: Rounds): Round[] {
  return event.rounds.toReversed();
}

export function isOver(round: Round): boolean {
  return round.stage === 'posted' || round.stage === 'skipped';
}

/** The round on the floor, or else the next to be danced. None once the final is posted. */
export function currentRound(event: Rounds): Round | undefined {
  return event.rounds.findLast((round) => !isOver(round));
}

/** The round that this one's couples go on to, past any that are skipped. */
export function advancesTo(event: Rounds, round: Round): Round | undefined {
  return event.rounds.slice(0, roundNumberOf(event, round)).findLast(({ stage }) => stage !== 'skipped');
}

export function isDecided(event: Rounds): boolean {
  return event.rounds[0]?.stage === 'posted';
}

export function roundName(event: Rounds, round: Round, naming: FloorSettings['roundNames']): string {
  if (round.name) return round.name;
  const index = roundNumberOf(event, round);
  const name =
    ['Final', 'Semi-Final', 'Quarter-Final'][index] ??
    (naming === 'fraction' ? `1/${2 ** index} Final` : `${ordinal(event.rounds.length - index)} Round`);
  // A round inserted after the Semi-Final was danced cannot be the Semi-Final too.
  const namesakes = event.rounds.filter((other) => other.name?.replace(/ \d+$/, '') === name).length;
  return namesakes > 0 ? `${name} ${namesakes + 1}` : name;
}

/** "Gold Latin Semi-Final". */
export function roundTitle(event: Event, round: Round, { roundNames }: RoundNaming): string {
  return `${event.name} ${roundName(event, round, roundNames)}`;
}

/** The round with this `roundNumber` or `uid`, or the current one when neither is given. */
export function findRound(event: Event, roundNumber?: number | string): Result<Round> {
  if (typeof roundNumber === 'string') {
    return (
      event.rounds.find(({ uid }) => uid === roundNumber) ??
      refuse('round-gone', `That round of ${event.name} has been cleared or deleted since. Open its current round.`)
    );
  }
  const round = roundNumber === undefined ? currentRound(event) : event.rounds[roundNumber];
  if (round) return round;
  if (event.rounds.length === 0) {
    return refuse(
      'no-rounds',
      `${event.name} has no rounds yet.`,
      step('Generate rounds', 'rounds.generate', { event: event.name }),
    );
  }
  if (roundNumber === undefined) {
    return refuse(
      'event-over',
      `${event.name} is over: its final is posted.`,
      see('results.show', { event: event.name }),
    );
  }
  const range =
    event.rounds.length > 1
      ? `Its rounds are 0 (the Final) to ${event.rounds.length - 1}`
      : 'It has only round 0, the Final';
  return refuse(
    'unknown-round',
    `${event.name} has no round ${roundNumber}. ${range}.`,
    see('rounds.list', { event: event.name }),
  );
}
