import { placeInWords } from '../../core/text.ts';
import {
  type EntryProgress,
  PHASE_LABELS,
  type Phase,
  timeInWords,
  turnInWords,
  type Wait,
  waitInWords,
} from '../../core/views.ts';
import type { Stored } from '../data/stored.ts';
import { type Live, numbersOf, openPhase, type Schedule, timeInRound, waitFor } from './floor.ts';
import { dotted } from './words.ts';

export type Progress = Stored<EntryProgress>;

/** As much of an entry as places it in the day. */
export type Entrant = Pick<Progress, 'eventKey' | 'eventName' | 'kind' | 'number' | 'next'>;

/** A couple's next round or dance-off, placed in the day. */
export interface Turn<Entry extends Entrant = Progress> {
  readonly entry: Entry;
  readonly next: NonNullable<Progress['next']>;
  readonly phase: Phase;
  readonly wait?: Wait;
  /** When their own turn is due, in a round that is going on one at a time. */
  readonly due?: string;
}

const MOST_URGENT_FIRST: readonly Phase[] = ['danceOff', 'onFloor', 'toCome', 'scoring'];

function turnOf<Entry extends Entrant>(
  entry: Entry,
  live: Live | undefined,
  schedule: Schedule | undefined,
): Turn<Entry> | undefined {
  const { next, eventKey, number } = entry;
  const danceOff = live?.floor?.now?.find((round) => round.danceOff && round.eventKey === eventKey);
  if (danceOff && numbersOf(danceOff).includes(number)) {
    const { roundNumber, roundName } = danceOff;
    return { entry, next: { roundNumber, roundName, heat: 1, heats: 1 }, phase: 'danceOff' };
  }
  if (!next) return undefined;
  const round = { eventKey, roundNumber: next.roundNumber };
  // The couples who are not in their round's dance-off have only to wait for the result.
  const phase = danceOff ? 'scoring' : (openPhase(live, round) ?? 'toCome');
  const minutes = next.minutesBefore ?? 0;
  return { entry, next, phase, wait: waitFor(schedule, round, minutes), due: timeInRound(schedule, round, minutes) };
}

/** A dance-off, then what is on the floor, then what is to come in the day's order, then what awaits its marks. */
export function turnsOf<Entry extends Entrant>(
  entries: readonly Entry[],
  live: Live | undefined,
  schedule: Schedule | undefined,
): Turn<Entry>[] {
  const position = ({ wait }: Turn<Entry>): number => wait?.ahead ?? Number.MAX_SAFE_INTEGER;
  return entries
    .flatMap((entry) => turnOf(entry, live, schedule) ?? [])
    .sort(
      (a, b) =>
        MOST_URGENT_FIRST.indexOf(a.phase) - MOST_URGENT_FIRST.indexOf(b.phase) ||
        position(a) - position(b) ||
        a.next.heat - b.next.heat ||
        a.entry.number - b.entry.number,
    );
}

export function heatInWords({ next }: Turn): string {
  if (next.minutesBefore !== undefined) return dotted(next.roundName, turnInWords(next.heat, next.heats));
  return dotted(next.roundName, next.heats > 1 && `Heat ${next.heat} of ${next.heats}`);
}

/** An organizer who hides the schedule hides its times too, and all but the next round's place in it. */
export function whenInWords({ phase, wait, next, due }: Turn<Entrant>, withTimes: boolean): string {
  if (phase === 'danceOff') return 'Dance-off: go to the floor';
  if (phase === 'onFloor' && next.minutesBefore) return dotted('Under way', withTimes && due && `on about ${due}`);
  if (phase === 'onFloor') return 'On the floor now';
  if (phase === 'scoring') return 'Danced, and being scored';
  // A round may be up next while their own turn in it is half an hour off.
  if (wait?.ahead === 0 && wait.time && withTimes && next.minutesBefore) return timeInWords(wait) ?? '';
  if (wait && withTimes) return waitInWords(wait);
  return wait?.ahead === 0 ? waitInWords({ ahead: 0, after: wait.after }) : PHASE_LABELS.toCome;
}

/** What a couple wants to know of an event that it has danced. */
export interface Answer {
  readonly words: string;
  readonly detail?: string;
  readonly tone?: 'good' | 'accent' | 'warn' | 'bad';
}

export function answerOf({ status, place, tied, callback, disqualified }: Progress): Answer | undefined {
  if (place !== undefined) {
    const detail = callback?.recalled === false ? `Not recalled from the ${callback.roundName}` : undefined;
    return { words: `${placeInWords(place, tied)} place`, detail, tone: 'accent' };
  }
  if (disqualified) return { words: 'Disqualified', detail: 'Ask the chairman of judges', tone: 'bad' };
  if (status === 'finalist') return { words: 'Finalist', detail: 'Places come at the awards', tone: 'good' };
  if (status === 'scratched' && callback?.recalled !== false)
    return { words: 'Scratched', detail: callback && `After the ${callback.roundName}` };
  if (!callback) return undefined;
  const detail = `From the ${callback.roundName}`;
  if (callback.recalled) return { words: 'Recalled', detail, tone: 'good' };
  // The chairman may admit a couple that the judges did not recall.
  return status === 'dancing'
    ? { words: 'Admitted', detail: `After the ${callback.roundName}`, tone: 'good' }
    : { words: 'Not recalled', detail, tone: 'warn' };
}

/** The entries that have an answer: those without a place yet, the latest first, and those with one, the best first. */
export function answered(entries: readonly Progress[]): { called: Progress[]; placed: Progress[] } {
  const all = entries.filter(answerOf).sort((a, b) => a.number - b.number);
  return {
    called: all.filter(({ place }) => !place).sort((a, b) => (b.callback?.time ?? 0) - (a.callback?.time ?? 0)),
    placed: all.filter(({ place }) => place).sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  };
}

/** A dancer's part in a team or a formation: "Waltz for Larch A", "With Larch A" or "Substitute for Larch A". */
export function partInWords({ team, roster }: Progress, dancer: string): string | undefined {
  const place = roster?.find(({ id }) => id === dancer);
  if (!place) return undefined;
  const part = place.substitute ? 'Substitute' : place.dance;
  return part ? `${part} for ${team}` : `With ${team}`;
}
