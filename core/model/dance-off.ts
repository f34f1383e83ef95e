import { type ById, mapValues, without } from '../text/records.ts';
import type { Event } from './event.ts';
import { nameOnCards, type Round } from './round.ts';
import { rulingsOf, withRuling } from './rulings.ts';

/** Tied couples dance again, and the judges place them as in a final. Its cards are the event's, under its own uid. */
export interface DanceOff {
  readonly uid: string;
  /** The uid of the round that it hangs from. */
  readonly round: string;
  /** The number that each entry wore in that round. */
  readonly couples: ById<number>;
  readonly dances: readonly string[];
  readonly panel: readonly string[];
  /** When it started. */
  readonly time: number;
  readonly postedTime?: number;
}

type Ruled = Pick<Event, 'rulings'>;

/** Oldest first. */
export function danceOffsOf(event: Ruled, round?: Round): DanceOff[] {
  return rulingsOf(event, 'danceOffs', round).map(([, danceOff]) => danceOff);
}

/** An event has at most one. */
export function openDanceOff(event: Ruled): DanceOff | undefined {
  return danceOffsOf(event).find(({ postedTime }) => postedTime === undefined);
}

export function parentOf(event: Pick<Event, 'rounds'>, danceOff: DanceOff): Round {
  const parent = event.rounds.find(({ uid }) => uid === danceOff.round);
  if (!parent) throw new Error(`Dance-off ${danceOff.uid} has lost its round.`);
  return parent;
}

/** The dance-off as the straight final of an event of its own, so that whatever reads a final can read it. Never store it. */
export function asFinal<Whole extends Pick<Event, 'rulings' | 'rounds' | 'dances'>>(
  event: Whole,
  danceOff: DanceOff,
): { event: Whole; round: Round } {
  const { uid, panel, dances, time, postedTime } = danceOff;
  const parent = parentOf(event, danceOff);
  const round: Round = {
    uid,
    stage: postedTime === undefined ? 'started' : 'posted',
    name: `${parent.name} dance-off`,
    ...(parent.cardNames && { cardNames: dances.map((dance) => nameOnCards(event, parent, dance)) }),
    recallSize: 0,
    numHeats: 1,
    field: mapValues(danceOff.couples, (number) => ({ number, heat: 1, checkedIn: true })),
    panel,
    actualStartTime: time,
    postedTime,
  };
  // It counts whoever its round counts, so a scratch after the callbacks changes neither.
  const cut = event.rulings.cuts[danceOff.round];
  const rulings = { ...event.rulings, cuts: cut ? { [uid]: cut } : {} };
  return { event: { ...event, dances, rounds: [round], rulings }, round };
}

export function withoutDanceOff(event: Event, { uid }: DanceOff): Event {
  const amended = rulingsOf(event, 'amendments', { uid });
  const rest = amended.reduce((changed, [id]) => withRuling(changed, 'amendments', id), event);
  return { ...withRuling(rest, 'danceOffs', uid), cards: without(event.cards, uid) };
}
