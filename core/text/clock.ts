import { tzOffset } from '@date-fns/tz/tzOffset';
import QuickLRU from 'quick-lru';

// Moments are milliseconds since 1970, so a length of time is the same on the night that the clocks change.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Clocks change only on a quarter of an hour. A timetable asks about the same few quarters a thousand times. */
const QUARTER = 15 * MINUTE;
let offsets: QuickLRU<string, number> | undefined;

function offsetAt(moment: number, zone: string): number {
  offsets ??= new QuickLRU({ maxSize: 1000 });
  const key = `${zone} ${Math.floor(moment / QUARTER)}`;
  const offset = offsets.get(key) ?? tzOffset(zone, new Date(moment)) * MINUTE;
  offsets.set(key, offset);
  return offset;
}

const localIsoString = (moment: number, zone: string): string =>
  new Date(moment + offsetAt(moment, zone)).toISOString();

/** `14:30`, to the nearest minute. */
export function timeOfDay(moment: number, zone: string): string {
  return localIsoString(moment + MINUTE / 2, zone).slice(-13, -8);
}

/** `2027-02-06 14:30:05`. */
export function preciseTime(moment: number, zone: string): string {
  return localIsoString(moment, zone).slice(0, -5).replace('T', ' ');
}

/** `2027-02-06`. */
export function dateOf(moment: number, zone: string): string {
  return localIsoString(moment, zone).slice(0, -14);
}

/** A time that happens twice means the first, and one that the clocks skip means an hour later. */
export function momentOf(date: string, time: string, zone: string): number {
  const wall = Date.parse(`${date}T${time}:00Z`);
  const [earlier, later] = [wall - offsetAt(wall - DAY, zone), wall - offsetAt(wall + DAY, zone)];
  return [earlier, later].find((moment) => moment + offsetAt(moment, zone) === wall) ?? earlier;
}

export function dayAfter(date: string): string {
  return new Date(Date.parse(date) + DAY).toISOString().slice(0, -14);
}

/** "Saturday 6 February 2027". */
function dateInWords(date: string): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' })
    .format(Date.parse(date))
    .replace(',', '');
}

/** "Evening, Saturday 6 February 2027", without the weekday if the name has it. */
export function datedName(name: string, date: string | null | undefined): string {
  if (!date) return name;
  const [weekday = '', ...rest] = dateInWords(date).split(' ');
  return `${name}, ${[...(name.includes(weekday) ? [] : [weekday]), ...rest].join(' ')}`;
}

/** "45 min", or "2 h 5 min". */
export function minutesInWords(minutes: number): string {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}
