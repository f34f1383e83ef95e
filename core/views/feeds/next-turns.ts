import type { Competition } from '../../model/competition.ts';
import { judgesOf } from '../../model/official.ts';
import { scheduledRounds } from '../../model/schedule.ts';
import { availabilityOf, type TimeAway } from '../../model/staffing.ts';
import { slotsOfJudge } from '../../schedule/panels/shifts.ts';
import { isToJudge, judgedSlots } from '../../schedule/panels/slots.ts';
import type { TimedParts } from '../../schedule/planned-times.ts';
import { MINUTE, timeOfDay } from '../../text/clock.ts';
import type { ById } from '../../text/records.ts';
import { turnsOf } from '../panels/lists.ts';
import { titleOfSlot } from '../panels/words.ts';

/** A judge's rounds from their next one until their next break. */
export interface NextTurn {
  /** They have no round to come, and every other field is absent. */
  readonly isDone?: true;
  readonly first?: string;
  /** Absent when the turn is one round. */
  readonly last?: string;
  /** The next round on the floor is theirs. */
  readonly isNext?: true;
  /** Estimates, such as `14:30`. Absent while the day has no start time. */
  readonly from?: string;
  readonly until?: string;
  /** Without times: how many rounds come before it. */
  readonly after?: number;
  /** Given when it is not the date of the round on the floor, or of the next. */
  readonly date?: string;
}

export type TurnParts = TimedParts & Pick<Competition, 'officials'>;

/** Times are rounded outward to this, so that a delay of a minute seldom changes a judge's feed. */
const STEP = 5 * MINUTE;

/** By judge. There are none while no round to come has a panel, since every judge then marks everything. */
export function nextTurns(parts: TurnParts): ById<NextTurn> {
  const isPlanned = parts.settings.staffing?.size !== undefined;
  if (!isPlanned && !scheduledRounds(parts).some(({ round }) => round.stage === 'waiting' && round.panel.length > 0))
    return {};
  const slots = judgedSlots(parts);
  const latest = slots.findLast(({ isStarted }) => isStarted);
  const coming = slots.filter(isToJudge);
  const clock = (moment: number, round: (steps: number) => number): string =>
    timeOfDay(round(moment / STEP) * STEP, parts.metadata.timeZone);

  const turnOf = (judge: string): NextTurn => {
    const [turn] = turnsOf(slotsOfJudge(parts, coming, judge), parts.settings);
    if (!turn) return { isDone: true };
    const [first, last = first] = [turn[0], turn.at(-1)];
    const { moment, date } = first;
    const times =
      moment === undefined
        ? { after: coming.indexOf(first) }
        : { from: clock(moment, Math.floor), until: clock(moment + (last.end - first.start) * MINUTE - 1, Math.ceil) };
    return {
      first: titleOfSlot(parts, first),
      last: last === first ? undefined : titleOfSlot(parts, last),
      isNext: first === coming[0] || undefined,
      date: date && date !== (latest ?? coming[0])?.date ? date : undefined,
      ...times,
    };
  };
  return Object.fromEntries(judgesOf(parts.officials).map(({ key }) => [key, turnOf(key)]));
}

/** By judge. A feed has no clock, so a screen asks `awayAsOf` what is left of each. */
export function judgesAway(parts: Pick<Competition, 'officials' | 'settings'>): ById<TimeAway> {
  return Object.fromEntries(
    judgesOf(parts.officials).flatMap(({ key }) => {
      const { away } = availabilityOf(parts, key);
      return away ? [[key, away]] : [];
    }),
  );
}
