import type { Metadata } from '../../model/metadata.ts';
import type { TimeAway } from '../../model/staffing.ts';
import { DAY, dateOf, dayAfter, momentOf, timeOfDay } from '../../text/clock.ts';
import { edited } from '../../text/records.ts';
import { DAY_ENDS } from '../estimates.ts';

/**
 * What is left of a judge's time away: nothing once it is over, and no `from` once it has begun. After the
 * competition's last day the rounds can only be a rehearsal, and the clock says nothing of them.
 */
export function awayAsOf(
  away: TimeAway | undefined,
  now: number,
  { timeZone, startDate, endDate }: Pick<Metadata, 'timeZone' | 'startDate' | 'endDate'>,
): TimeAway | undefined {
  if (!away) return undefined;
  const today = dateOf(timeOfDay(now, timeZone) < DAY_ENDS ? now - DAY / 2 : now, timeZone);
  const date = away.date || today;
  const endOf = (day: string): number => momentOf(dayAfter(day), DAY_ENDS, timeZone);
  if ([date, endDate ?? startDate ?? date].every((day) => now >= endOf(day))) return away;
  const hasPassed = (time?: string): boolean =>
    !!time && now >= momentOf(time < DAY_ENDS ? dayAfter(date) : date, time, timeZone);
  if (hasPassed(away.until) || now >= endOf(date)) return undefined;
  return hasPassed(away.from) ? edited(away, { from: null }) : away;
}

export function isAwayAt(...given: Parameters<typeof awayAsOf>): boolean {
  const left = awayAsOf(...given);
  return left !== undefined && left.from === undefined;
}
