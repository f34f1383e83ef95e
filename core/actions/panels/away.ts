import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { findJudge, type Judge, judgesOf } from '../../model/official.ts';
import { roundTitle } from '../../model/round.ts';
import { awaitedCards } from '../../model/round-state.ts';
import { scheduledRounds } from '../../model/schedule.ts';
import { availabilityOf, type TimeAway } from '../../model/staffing.ts';
import { slotsOfJudge } from '../../schedule/panels/shifts.ts';
import { judgedSlots } from '../../schedule/panels/slots.ts';
import { awayAsOf, isAwayAt } from '../../schedule/panels/time-away.ts';
import { timeOfDay } from '../../text/clock.ts';
import { type Remark, remark, retry, see, step } from '../../text/next-step.ts';
import { edited } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { awayInWords } from '../../views/panels/words.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { judgeChoices } from '../menus/looks.ts';
import { aboutJudge, backwardsSpan, timeSpan, withJudgeChanged } from './availability.ts';

const isAway = (competition: Competition, key: string): boolean => availabilityOf(competition, key).away !== undefined;

/** A round that has started is never replanned. */
function cardsOwed(competition: Competition, { key, letter }: Judge): Remark[] {
  return scheduledRounds(competition)
    .filter(
      ({ event, round }) =>
        round.stage === 'started' && awaitedCards(event, round).some(({ judgeKey }) => judgeKey === key),
    )
    .map(({ event, round }) =>
      remark(
        `${roundTitle(event, round, competition.settings.floor)} has started, and still awaits Judge ${letter}’s cards.`,
        step('Excuse the judge from it', 'rounds.excuse', { event: event.name, judge: letter }),
      ),
    );
}

export const markAway = defineAction({
  name: 'panels.away',
  label: 'A judge is late or leaves',
  roles: ['scrutineer', 'chairman'],
  input: z.object({ judge: inputs.name, ...timeSpan }),
  form: {
    shortName: 'Late or leaving judge',
    note: 'Others take their rounds to come.',
    submit: 'Replan',
    fields: ['judge', 'from', 'until'],
    looks: {
      from: { label: 'Away from', control: 'time', hint: 'Leave it blank for now.' },
      until: { label: 'Away until', control: 'time', hint: 'Leave it blank for the rest of the day.' },
    },
  },
  offers: {
    incident: () => ({}),
    official: (official, competition) =>
      scheduledRounds(competition).some(({ round }) => round.stage === 'waiting') &&
      aboutJudge(official, 'late or leaving', { name: 'Late or leaving', fields: ['from', 'until'], isCertain: true }),
  },
  apply(competition, { from, until, ...input }, { now }) {
    const judge = findJudge(competition.officials, input.judge);
    if (isRefusal(judge)) return judge;
    const slots = judgedSlots(competition);
    // Today is the day of the next round, which a round left over from an earlier day does not hold back.
    const coming = slots.filter(({ isStarted }) => !isStarted);
    const reached = slots.findLast(({ isStarted }) => isStarted)?.start ?? -Infinity;
    const next = coming.find(({ start, minutes }) => minutes > 0 && start >= reached) ?? coming[0];
    if (!next)
      return refuse('no-rounds', 'No round is still to start, so there is nothing to replan.', see('rounds.list'));
    if ((from ?? until) && next.moment === undefined)
      return refuse(
        'no-start-time',
        `${next.session.name} has no start time, so its rounds have no times to compare with.`,
        step('Give it one', 'sessions.edit', { session: next.session.name }, 'start'),
        step('Mark the judge away until they are back', 'panels.away', { judge: judge.letter }),
      );
    const backwards = backwardsSpan({ from, until });
    if (backwards) return backwards;

    const away = edited<TimeAway>({ date: next.date }, { from, until });
    const { metadata } = competition;
    if (until && !awayAsOf(away, now, metadata))
      return refuse(
        'time-passed',
        `${until} has passed: it is ${timeOfDay(now, metadata.timeZone)}.`,
        retry('Give a later time, on the 24-hour clock', {}, 'until'),
        step('For another day, set their hours', 'panels.hours', { judge: judge.letter }, 'date', 'from'),
      );
    const old = awayAsOf(availabilityOf(competition, judge.key).away, now, metadata);
    const summary = `Judge ${judge.letter} is ${awayInWords(away)}${old ? `, and no longer ${awayInWords(old)}` : ''}.`;
    const done = withJudgeChanged(competition, judge, { away }, summary);
    const own = slotsOfJudge(done.competition, judgedSlots(done.competition), judge.key);
    const later = until ? undefined : own.find(({ date }) => date > next.date)?.date;
    const steps = later
      ? [step(`If they will miss ${later} too`, 'panels.hours', { judge: judge.letter, date: later, off: true })]
      : [];
    return {
      ...done,
      warnings: [
        ...(!from || isAwayAt(away, now, metadata) ? cardsOwed(competition, judge) : []),
        ...(done.warnings ?? []),
      ],
      steps: [...(done.steps ?? []), ...steps],
    };
  },
});

export const markBack = defineAction({
  name: 'panels.back',
  label: 'A judge is back',
  roles: ['scrutineer', 'chairman'],
  input: z.object({ judge: inputs.name }),
  form: {
    shortName: 'Back on the floor: a judge',
    submit: 'Replan',
    fields: ['judge'],
    looks: { judge: { choices: (competition) => judgeChoices(competition, (key) => isAway(competition, key)) } },
  },
  offers: {
    incident: (_, competition) => judgesOf(competition.officials).some(({ key }) => isAway(competition, key)) && {},
    official: (official, competition) =>
      isAway(competition, official.key) &&
      aboutJudge(official, 'back', { name: 'Is back', fields: [], isCertain: true }),
  },
  apply(competition, input) {
    const judge = findJudge(competition.officials, input.judge);
    if (isRefusal(judge)) return judge;
    if (!isAway(competition, judge.key))
      return refuse('not-away', `Judge ${judge.letter} is not marked as away.`, see('panels.judges'));
    return withJudgeChanged(competition, judge, { away: undefined }, `Judge ${judge.letter} is back.`);
  },
});
