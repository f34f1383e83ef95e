import type { Competition } from '../../model/competition.ts';
import type { Judge } from '../../model/official.ts';
import type { EventRound } from '../../model/schedule.ts';
import { availabilityOf, staffingOf } from '../../model/staffing.ts';
import { obstacleTo } from '../../schedule/panels/seating.ts';
import { slotsOfJudge } from '../../schedule/panels/shifts.ts';
import { isToJudge, judgedSlots } from '../../schedule/panels/slots.ts';
import { awayAsOf, isAwayAt } from '../../schedule/panels/time-away.ts';
import { type Remark, remark, step } from '../../text/next-step.ts';
import { OBSTACLES } from '../../views/panels/words.ts';

/** Those of `judges` who have just been put on a round, and should not be on it. */
export function absentJudges(
  competition: Competition,
  { event, round }: EventRound,
  judges: readonly string[],
  now: number,
  fix = step('Change the panel', 'rounds.edit', { event: event.name }, 'panel'),
): Remark[] {
  if (!staffingOf(competition).judges || judges.length === 0) return [];
  const slot = judgedSlots(competition).find(({ rounds }) => rounds.some((other) => other.round.uid === round.uid));
  return judges.flatMap((key) => {
    const own = availabilityOf(competition, key);
    const obstacle = slot && obstacleTo({ ...own, away: awayAsOf(own.away, now, competition.metadata) }, slot);
    return obstacle
      ? remark(`Judge ${competition.officials[key]?.letter} is on the panel, but ${OBSTACLES[obstacle]}.`, fix)
      : [];
  });
}

/** For a judge who has left a round, is not marked as away, and has more to judge. */
export function stillExpected(competition: Competition, { key, letter }: Judge, now: number): Remark[] {
  if (isAwayAt(availabilityOf(competition, key).away, now, competition.metadata)) return [];
  if (slotsOfJudge(competition, judgedSlots(competition).filter(isToJudge), key).length === 0) return [];
  return [
    remark(
      `Judge ${letter} is still down for later rounds.`,
      step('If they have left, mark them away', 'panels.away', { judge: letter }),
    ),
  ];
}
