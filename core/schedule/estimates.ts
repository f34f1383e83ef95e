import { publishedTime, type Session } from '../model/schedule.ts';
import type { TimingSettings } from '../model/settings.ts';
import { dateOf, dayAfter, HOUR, MINUTE, momentOf, SECOND } from '../text/clock.ts';
import { groupBy, memoized } from '../text/records.ts';
import { FloorTimeline } from './demands.ts';
import { momentOn, type PlannedDay, type PlannedSlot } from './planned-times.ts';
import { slotsToCome } from './to-come.ts';

export interface DayEstimates {
  /** By slot id, for whatever is still to come. */
  readonly starts: ReadonlyMap<string, number>;
  /** Milliseconds behind the published time, or else the plan; negative when ahead. Absent until the day begins. */
  readonly behind?: number;
}

/** A competition's day may run past midnight, until this time. */
export const DAY_ENDS = '05:00';

const spanOf = memoized(({ date, zone }: PlannedDay) => ({
  start: momentOf(date, '00:00', zone),
  end: momentOf(dayAfter(date), DAY_ENDS, zone),
}));

function isDuring(day: PlannedDay, moment: number): boolean {
  const { start, end } = spanOf(day);
  return moment >= start && moment < end;
}

/** The time that people have been told, or else the plan's. */
function announcedStart(day: PlannedDay, { slot, start }: PlannedSlot): number | undefined {
  const time = publishedTime(slot);
  return time === undefined ? start : momentOn(day, time, start);
}

interface Danced {
  readonly item: PlannedSlot;
  readonly start: number;
  readonly posted?: number;
}

/**
 * What has taken the floor on this day, whichever session it was listed in. A rehearsal, held on none of the
 * competition's days, counts by its time of day until the real day begins.
 */
export function dancedOn(day: PlannedDay, days: readonly PlannedDay[]): { danced: Danced[]; shift: number } {
  const started = days.flatMap(({ slots }) =>
    slots.flatMap((item) => (item.actual === undefined ? [] : [{ item, start: item.actual }])),
  );
  const dayOf = (moment: number): PlannedDay | undefined => days.find((other) => isDuring(other, moment));
  const real = started.filter(({ start }) => dayOf(start) === day);
  const chosen =
    real.length > 0 ? real : started.filter(({ item, start }) => !dayOf(start) && day.slots.includes(item));
  const latest = chosen.sort((a, b) => a.start - b.start).at(-1);
  const noon = (date: string): number => momentOf(date, '12:00', day.zone);
  const shift = real.length > 0 || !latest ? 0 : noon(day.date) - noon(dateOf(latest.start, day.zone));
  const danced = chosen.map(({ item, start }) => {
    const posted = item.rounds.flatMap(({ round }) => round.postedTime ?? []).sort((a, b) => b - a)[0];
    const known = posted !== undefined && posted >= start && posted < start + 12 * HOUR;
    return { item, start: start + shift, posted: known ? posted + shift : undefined };
  });
  return { danced, shift };
}

/** When each session opens, until it has begun. That holds even if its first round is skipped or has no couples. */
function sessionStarts({ slots }: PlannedDay): Map<Session, number | undefined> {
  const waiting = [...groupBy(slots, ({ session }) => session)].filter(([, own]) =>
    own.every(({ actual }) => actual === undefined),
  );
  return new Map(waiting.map(([session, own]) => [session, own[0]?.notBefore]));
}

/** Estimates the rest of a day from the latest round that really started. `now` delays a round that is overdue. */
export function estimatesFor(
  day: PlannedDay,
  days: readonly PlannedDay[],
  timing: TimingSettings,
  now?: number,
): DayEstimates {
  const { danced, shift } = dancedOn(day, days);
  const coming = slotsToCome(day.slots).filter(({ actual }) => actual === undefined);
  const starts = new Map<string, number>();
  const latest = danced.at(-1);
  if (!latest) {
    for (const { slot, start } of coming) if (start !== undefined) starts.set(slot.id, start);
    return { starts };
  }

  const floor = new FloorTimeline(timing, latest.start);
  for (const [at, { item, start, posted = Infinity }] of danced.entries()) {
    const cleared = Math.min(danced[at + 1]?.start ?? Infinity, posted + timing.roundChangeSeconds * SECOND);
    floor.occupy(item.demand, Math.min(start + item.demand.length, cleared));
  }
  // Without a clock, the latest posting is the latest moment known to have passed.
  const passed = [...danced.map(({ posted }) => posted), now === undefined ? undefined : now + shift];
  const reached = Math.max(...passed.map((moment) => (moment !== undefined && isDuring(day, moment) ? moment : 0)));

  const due = day.slots.includes(latest.item) ? announcedStart(day, latest.item) : undefined;
  let behind = due === undefined ? undefined : latest.start - due;
  let measured = false;
  const opens = sessionStarts(day);
  for (const item of coming) {
    const { slot, demand, notBefore = 0 } = item;
    const announced = announcedStart(day, item);
    const ready = Math.max(
      floor.earliest(demand),
      notBefore,
      opens.get(item.session) ?? 0,
      slot.kind === 'rounds' ? reached : 0,
    );
    const soonest = publishedTime(slot) === undefined ? 0 : (announced ?? 0) - timing.earliestMinutes * MINUTE;
    const start = Math.max(ready, soonest);
    starts.set(slot.id, start);
    floor.occupy(demand, start + demand.length);
    if (measured || slot.kind !== 'rounds' || announced === undefined) continue;
    behind = start - announced;
    measured = true;
  }
  return { starts, behind };
}
