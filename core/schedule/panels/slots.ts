import { hasStarted } from '../../model/round.ts';
import type { EventRound, ScheduledSlot } from '../../model/schedule.ts';
import { dayAfter, MINUTE, momentOf } from '../../text/clock.ts';
import { memoized } from '../../text/records.ts';
import { DAY_ENDS, dancedOn, estimatesFor } from '../estimates.ts';
import { type PlannedDay, type PlannedSlot, plannedDays, sessionDate, type TimedParts } from '../planned-times.ts';

/** A slot as its judges see it: rounds that have started, or rounds that have not. */
export interface JudgedSlot extends ScheduledSlot {
  readonly rounds: readonly EventRound[];
  readonly isStarted: boolean;
  /** The floor time that it counts for. */
  readonly minutes: number;
  /** In minutes, on one scale for the whole competition, on which the days are far apart. */
  readonly start: number;
  readonly end: number;
  /** Its session's date, or empty if that has none. */
  readonly date: string;
  /** When it started or is expected to. Absent while its day has no start time. */
  readonly moment?: number;
  /** A time of its day, such as `14:30`, as a moment. */
  momentAt(time: string): number;
}

/** More minutes than any date is from 1970. */
const BETWEEN_DAYS = 1e10;

/** Until the day ends, a time that comes before the day opens is after its midnight. */
function clockOf({ date, zone, slots }: PlannedDay): JudgedSlot['momentAt'] {
  const opening = slots.find(({ start }) => start !== undefined)?.start ?? -Infinity;
  const known = new Map<string, number>();
  return (time) => {
    const moment = known.get(time) ?? momentOf(date, time, zone);
    known.set(time, time < DAY_ENDS && moment < opening ? momentOf(dayAfter(date), time, zone) : moment);
    return known.get(time) ?? moment;
  };
}

/** Every slot of rounds in the order of time: by the real starts so far, and then by the estimates. */
export const judgedSlots = memoized((parts: TimedParts): readonly JudgedSlot[] => {
  const days = plannedDays(parts);
  const placed = new Set<PlannedSlot>();
  const judged = (item: PlannedSlot, isStarted: boolean) => ({
    slot: item.slot,
    session: item.session,
    scheduleIndex: item.scheduleIndex,
    rounds: item.rounds.filter(({ round }) => (isStarted ? hasStarted(round) : round.stage === 'waiting')),
    isStarted,
    minutes: item.demand.length / MINUTE,
    date: sessionDate(item.session, parts) ?? '',
  });

  const timed = days.flatMap((day, index): JudgedSlot[] => {
    const momentAt = clockOf(day);
    const between = (start: number, end: number) => ({
      start: index * BETWEEN_DAYS + start / MINUTE,
      end: index * BETWEEN_DAYS + end / MINUTE,
      momentAt,
    });
    const { starts } = estimatesFor(day, days, parts.settings.timing);
    const { danced } = dancedOn(day, days);
    const expected = [...starts.values()][0] ?? Infinity;
    let free = 0;
    const past = danced.map(({ item, start }, at) => {
      placed.add(item);
      free = Math.max(start, Math.min(start + item.demand.length, danced[at + 1]?.start ?? expected));
      return { ...judged(item, true), ...between(start, free), moment: start };
    });
    const coming = day.slots.flatMap((item) => {
      const own = judged(item, false);
      const known = starts.get(item.slot.id) ?? (danced.length > 0 ? free : item.start);
      if (danced.length > 0 && own.rounds.length === 0) return [];
      const start = Math.max(free, known ?? free + (item.wait?.length ?? 0));
      free = start + item.demand.length;
      return { ...own, ...between(start, free), moment: known === undefined ? undefined : start };
    });
    return [...past, ...coming];
  });

  // A round that was rehearsed before the real day is floor time, but part of no shift.
  const rehearsed = days.flatMap((day) =>
    day.slots
      .filter((item) => !placed.has(item))
      .map((item) => ({ ...judged(item, true), start: -BETWEEN_DAYS, end: -BETWEEN_DAYS, momentAt: clockOf(day) })),
  );
  return [...rehearsed, ...timed].filter(({ rounds }) => rounds.length > 0);
});

/** Whether a slot has yet to start, and will take time on the floor. */
export function isToJudge({ isStarted, minutes }: JudgedSlot): boolean {
  return !isStarted && minutes > 0;
}

/** The keys of everyone on a panel of the slot. */
export function panelOfSlot({ rounds }: Pick<JudgedSlot, 'rounds'>): string[] {
  return [...new Set(rounds.flatMap(({ round }) => round.panel))];
}
