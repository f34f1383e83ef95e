import type { Competition } from '../model/competition.ts';
import {
  type EventRound,
  roundsInSlot,
  type ScheduledSlot,
  type Session,
  type Slot,
  slotsOf,
} from '../model/schedule.ts';
import { dateOf, dayAfter, HOUR, momentOf } from '../text/clock.ts';
import { groupBy } from '../text/records.ts';
import { type Demand, demandOf, FloorTimeline, type Gap } from './demands.ts';

export type TimedParts = Pick<Competition, 'events' | 'schedule' | 'settings' | 'metadata'>;

export interface PlannedSlot extends ScheduledSlot {
  readonly rounds: readonly EventRound[];
  readonly demand: Demand;
  /** Unknown until its day has a start: a session's, a fixed time, or a round that has really begun. */
  readonly start?: number;
  /** Why the floor stands empty before it. */
  readonly wait?: Gap;
  /** Its own fixed time, or the start of the session that it opens. Nothing brings it forward of this. */
  readonly notBefore?: number;
  /** When the first of its rounds really began. */
  readonly actual?: number;
}

/** The sessions of one date. They share a floor, so one can delay the next; nothing carries over to another day. */
export interface PlannedDay {
  /** A placeholder while the edition has no date, so that times of day can still be worked out. */
  readonly date: string;
  readonly zone: string;
  readonly slots: readonly PlannedSlot[];
}

const PLACEHOLDER_DATE = '2001-01-15';

export function sessionDate(session: Session, { metadata }: Pick<Competition, 'metadata'>): string | undefined {
  return session.date ?? metadata.startDate;
}

/** A time of day as a moment. One that is long past by `reached` is after midnight. */
export function momentOn({ date, zone }: Omit<PlannedDay, 'slots'>, time: string, reached = -Infinity): number {
  const moment = momentOf(date, time, zone);
  return time < '06:00' && moment < reached - 6 * HOUR ? momentOf(dayAfter(date), time, zone) : moment;
}

export function earliestOf(moments: readonly (number | undefined)[]): number | undefined {
  const known = moments.filter((moment) => moment !== undefined);
  return known.length > 0 ? known.reduce((a, b) => Math.min(a, b)) : undefined;
}

/** A commit changes few events, so a slot keeps its demand for as long as its own events and the settings last. */
const latestDemands = new WeakMap<Slot, { readonly from: readonly object[]; readonly demand: Demand }>();

function keptDemand(parts: TimedParts, slot: Slot, rounds: readonly EventRound[]): Demand {
  const from = [parts.settings, ...rounds.map(({ event }) => event)];
  const kept = latestDemands.get(slot);
  if (kept?.from.length === from.length && kept.from.every((part, at) => part === from[at])) return kept.demand;
  const demand = demandOf(parts, slot);
  latestDemands.set(slot, { from, demand });
  return demand;
}

function planDay(parts: TimedParts, given: string | undefined, placed: readonly ScheduledSlot[]): PlannedDay {
  const slots = placed.map((item) => {
    const rounds = roundsInSlot(parts.events, item.slot);
    const actual = earliestOf(rounds.map(({ round }) => round.actualStartTime));
    return { ...item, rounds, actual, demand: keptDemand(parts, item.slot, rounds) };
  });
  const zone = parts.metadata.timeZone;
  const began = earliestOf(slots.map(({ actual }) => actual));
  const day = { date: given ?? (began === undefined ? PLACEHOLDER_DATE : dateOf(began, zone)), zone };

  const opening = slots[0]?.slot.startTime ?? slots[0]?.session.startTime;
  let known = opening !== undefined || (began !== undefined && dateOf(began, zone) === day.date);
  const floor = new FloorTimeline(parts.settings.timing, opening ? momentOn(day, opening) : known ? (began ?? 0) : 0);
  const planned = slots.map((item, at): PlannedSlot => {
    const { slot, session, demand } = item;
    const time = slot.startTime ?? (session === slots[at - 1]?.session ? undefined : session.startTime);
    const notBefore = time === undefined ? undefined : momentOn(day, time, floor.free);
    known ||= notBefore !== undefined;
    floor.free = Math.max(floor.free, notBefore ?? floor.free);
    const wait = floor.waitFor(demand);
    const start = floor.free + (wait?.length ?? 0);
    floor.occupy(demand, start + demand.length);
    return { ...item, wait, notBefore, start: known ? start : undefined };
  });
  return { ...day, slots: planned };
}

/** When everything starts if the day goes to plan. */
export function plannedDays(parts: TimedParts): PlannedDay[] {
  const days = groupBy(slotsOf(parts.schedule), ({ session }) => sessionDate(session, parts));
  return [...days].map(([date, slots]) => planDay(parts, date, slots));
}
