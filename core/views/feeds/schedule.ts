import type { Competition } from '../../model/competition.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { type Round, roundName, roundNumberOf } from '../../model/round.ts';
import type { EventRound } from '../../model/schedule.ts';
import { timeOfDay } from '../../text/clock.ts';
import { type ById, mapValues } from '../../text/records.ts';
import { type FloorParts, floorOf, phaseOf } from '../../workflow/floor.ts';
import { type Phase, phaseOfRow } from '../../workflow/floor-words.ts';
import { timetable } from '../timetable.ts';

/** A round, a break or awards. Rounds that share the floor share an `index`. */
export interface ScheduleRow {
  readonly index: number;
  /** The round's name, or the break's. */
  readonly name: string;
  /** A key of `events`. A break and awards have none. */
  readonly event?: string;
  /** The `roundNumber`. */
  readonly round?: number;
  readonly state: Round['stage'] | 'break' | 'awards';
  /** Absent when `state` implies it. Read it with `phaseOfRow`. */
  readonly phase?: Phase;
  /** The breaks and awards just before it, while it is still to come. */
  readonly after?: string;
  /** The published start, such as `14:30`. */
  readonly time?: string;
  /** When it is now expected, in the edition's zone. Absent if that is `time`, and once it has started. */
  readonly estimate?: string;
  /** When it really started, while its entries are going on one at a time. */
  readonly began?: string;
}

export interface ScheduleEvent {
  /** Absent when it is the same as the key. */
  readonly name?: string;
  readonly level: string;
  readonly style: string;
}

/** `public/schedule`. Estimated times live here alone, so a delay changes one feed. */
export interface ScheduleFeed {
  readonly events: ById<ScheduleEvent>;
  readonly sessions: readonly {
    readonly name: string;
    readonly date?: string;
    readonly rows: readonly ScheduleRow[];
  }[];
}

export type ScheduleParts = FloorParts & Pick<Competition, 'settings' | 'metadata'>;

export function scheduleFeed(parts: ScheduleParts): ScheduleFeed {
  const { events, settings } = parts;
  const floor = floorOf(parts);
  const after = new Map(floor.next.flatMap((slot) => slot.rounds.map(({ round }) => [round.uid, slot.after] as const)));
  const placed = (id: string, state: ScheduleRow['state']): Pick<ScheduleRow, 'state' | 'phase' | 'after'> => {
    const phase = phaseOf(floor, id);
    return { state, phase: phase === phaseOfRow({ state }) ? undefined : phase, after: after.get(id) };
  };
  const began = ({ event, round: { stage, actualStartTime } }: EventRound): string | undefined =>
    isOneAtATime(event) && stage === 'started' ? timeOfDay(actualStartTime ?? 0, parts.metadata.timeZone) : undefined;
  const sessions = timetable(parts).sessions.map(({ session, date, slots }) => ({
    name: session.name,
    date,
    rows: slots.flatMap(({ slot, rounds, scheduleIndex: index, published, estimate }): ScheduleRow[] => {
      const times = { time: published, estimate: estimate === published ? undefined : estimate };
      if (slot.kind !== 'rounds') return [{ index, name: slot.name, ...placed(slot.id, slot.kind), ...times }];
      return rounds.map(({ event, round }) => ({
        index,
        name: roundName(event, round, settings.floor.roundNames),
        event: event.key,
        round: roundNumberOf(event, round),
        ...placed(round.uid, round.stage),
        began: began({ event, round }),
        ...times,
      }));
    }),
  }));
  return {
    events: mapValues(events, ({ key, name, level, style }) => ({
      name: name === key ? undefined : name,
      level,
      style,
    })),
    sessions,
  };
}
