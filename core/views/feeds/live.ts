import type { Competition } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { takesTeams } from '../../model/event-shape.ts';
import { type FieldEntry, fieldOf, lineUpOf } from '../../model/field.ts';
import type { Notice } from '../../model/hall.ts';
import { advancesTo, isFinal, type Round, roundDances, roundName } from '../../model/round.ts';
import { type EventRound, scheduledRounds, scheduleIndexOf } from '../../model/schedule.ts';
import type { EventSettings, RoundNaming } from '../../model/settings.ts';
import { alphabetical, type ById } from '../../text/records.ts';
import { type FloorParts, floorOf, onDeck } from '../../workflow/floor.ts';
import { beingJudged } from '../../workflow/round-status.ts';
import { type RoundLabel, roundLabel } from './parts.ts';

export interface Numbered {
  readonly numbers: readonly number[];
  /** Beside each number, the name of its team or formation. Absent for couples and solos. */
  readonly titles?: readonly string[];
}

export interface Heat extends Numbered {
  readonly heat: number;
}

export interface LiveRound extends RoundLabel {
  readonly scheduleIndex: number;
  readonly level: string;
  readonly style: string;
  readonly dances: readonly string[];
  /** 0 in a final. */
  readonly recallSize: number;
  /** None while it waits for an earlier round's callbacks. */
  readonly heats: readonly Heat[];
  readonly startedTime?: number;
}

export interface LiveCallbacks extends RoundLabel, Numbered {
  /** The name of the round that they go on to. */
  readonly to: string;
  readonly postedTime: number;
}

/** A dance-off goes by its round's `uid` and `roundNumber`, with its own name, dances and couples. */
export interface FloorRound extends LiveRound {
  readonly danceOff?: true;
}

/** The workflow's floor, as every screen shows it. Its times are in `public/schedule`. */
export interface LiveFloor {
  /** Any dance-off that is called, and then the rounds being danced. */
  readonly now: readonly FloorRound[];
  readonly scoring: readonly RoundLabel[];
  /** The breaks and awards that come before any other round. */
  readonly pause?: string;
  /** The next few slots. Only the first has its heats. */
  readonly next: readonly { readonly after?: string; readonly rounds: readonly LiveRound[] }[];
  /** The uids of the rounds to start next. */
  readonly onDeck: readonly string[];
}

/** `public/live`: what is on now, what is next and who was just recalled. Every phone in the hall follows it. */
export interface LiveFeed {
  readonly floor: LiveFloor;
  /** Started and not posted, the latest first. */
  readonly running: readonly LiveRound[];
  /** Not started, in running order. */
  readonly upcoming: readonly LiveRound[];
  /** The latest first. */
  readonly callbacks: readonly LiveCallbacks[];
  readonly rounds: number;
  readonly roundsLeft: number;
  readonly settings: EventSettings;
}

export type DayParts = Pick<Competition, 'events' | 'schedule'> & {
  readonly settings: Pick<Competition['settings'], 'floor'>;
};

const SHOWN = { running: 4, upcoming: 4, callbacks: 4 };

function numberedOf(event: Event, spots: readonly FieldEntry[]): Numbered {
  return {
    numbers: spots.map(({ number }) => number),
    ...(takesTeams(event) && { titles: spots.map(({ entryId }) => event.entries[entryId]?.team ?? '') }),
  };
}

export function numbersByHeat(event: Event, round: Round): Heat[] {
  return lineUpOf(event, round).map(({ heat, couples }) => ({ heat, ...numberedOf(event, couples) }));
}

export function liveRound({ schedule, settings }: Omit<DayParts, 'events'>, { event, round }: EventRound): LiveRound {
  return {
    ...roundLabel(event, round, settings.floor),
    scheduleIndex: scheduleIndexOf(schedule, round.uid),
    level: event.level,
    style: event.style,
    dances: roundDances(event, round),
    recallSize: round.recallSize,
    heats: numbersByHeat(event, round),
    startedTime: round.actualStartTime,
  };
}

/** In number order, which says nothing of the marks. */
export function liveCallbacks(event: Event, round: Round, floor: RoundNaming): LiveCallbacks {
  const recalled = new Set(event.rulings.cuts[round.uid]?.recalled);
  return {
    ...roundLabel(event, round, floor),
    to: roundName(event, advancesTo(event, round) ?? round, floor.roundNames),
    ...numberedOf(
      event,
      fieldOf(round).filter(({ entryId }) => recalled.has(entryId)),
    ),
    postedTime: round.postedTime ?? 0,
  };
}

function liveFloor(parts: DayParts & FloorParts): LiveFloor {
  const floor = floorOf(parts);
  const danceOffs = floor.danceOffs.map((item): FloorRound => {
    const { roundName, dances, heats, startedTime } = liveRound(parts, beingJudged(item.event, item.round));
    return { ...liveRound(parts, item), roundName, dances, heats, startedTime, recallSize: 0, danceOff: true };
  });
  return {
    now: [...danceOffs, ...floor.dancing.map((item) => liveRound(parts, item))],
    scoring: floor.scoring.map(({ event, round }) => roundLabel(event, round, parts.settings.floor)),
    pause: floor.pause,
    next: floor.next.slice(0, SHOWN.upcoming).map(({ after, rounds }, at) => ({
      after,
      rounds: rounds.map((item) => ({ ...liveRound(parts, item), ...(at > 0 && { heats: [] }) })),
    })),
    onDeck: onDeck(floor).map(({ round }) => round.uid),
  };
}

export function liveFeed(parts: Pick<Competition, 'settings'> & FloorParts): LiveFeed {
  const rounds = scheduledRounds(parts);
  const latestFirst = (stage: Round['stage'], time: 'actualStartTime' | 'postedTime'): EventRound[] =>
    rounds
      .filter(({ round }) => round.stage === stage)
      .reverse()
      .sort((a, b) => (b.round[time] ?? 0) - (a.round[time] ?? 0));
  const running = latestFirst('started', 'actualStartTime');
  const waiting = rounds.filter(({ round }) => round.stage === 'waiting');
  return {
    floor: liveFloor(parts),
    running: running.slice(0, SHOWN.running).map((item) => liveRound(parts, item)),
    upcoming: waiting.slice(0, SHOWN.upcoming).map((item) => liveRound(parts, item)),
    callbacks: latestFirst('posted', 'postedTime')
      .filter(({ event, round }) => !isFinal(event, round))
      .slice(0, SHOWN.callbacks)
      .map(({ event, round }) => liveCallbacks(event, round, parts.settings.floor)),
    rounds: rounds.length,
    roundsLeft: running.length + waiting.length,
    settings: parts.settings.events,
  };
}

/** `public/notices`, the latest first. */
export function noticesInOrder(notices: ById<Notice>): Notice[] {
  return Object.values(notices).sort((a, b) => b.time - a.time || alphabetical(a.id, b.id));
}
