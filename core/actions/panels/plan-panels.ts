import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { LIMITS } from '../../model/limits.ts';
import { ADD_JUDGE, defaultPanel } from '../../model/official.ts';
import { scheduledRounds } from '../../model/schedule.ts';
import { staffingOf } from '../../model/staffing.ts';
import { isSamePanel, type PlanOptions, withPanelsPlanned } from '../../schedule/panels/plan.ts';
import { isSetByHand, largestPanel } from '../../schedule/panels/seating.ts';
import { remark, retry, see, step } from '../../text/next-step.ts';
import { type Refusal, refuse, refuseAll } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { type PanelFault, panelFaults } from '../../views/panels/faults.ts';
import { type JudgeLoad, judgeLoads, type PanelRun, panelRuns } from '../../views/panels/lists.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';

const USUAL_SIZE = 5;

export interface PlannedPanels {
  /** Absent until panels have been planned. */
  readonly size?: number;
  /** How many rounds have another panel than before. */
  readonly changed: number;
  readonly judges: readonly JudgeLoad[];
  readonly panels: readonly PanelRun[];
  /** The constraints that are not met. Each is also a warning. */
  readonly unmet: readonly PanelFault[];
}

export const panelSize = inputs.wholeNumber(1, LIMITS.officials);

/** `most` is the largest size that is worth suggesting. */
export function evenSize(size: number, most: number): Refusal | undefined {
  if (size % 2 === 1) return undefined;
  const odd = [size - 1, size + 1].filter((other) => other < size || other <= most);
  return refuse(
    'even-panel',
    `A panel of ${size} can split evenly, so panels are odd.`,
    ...odd.map((other) => retry(`Use panels of ${other}`, { size: other })),
  );
}

const waitingRounds = (competition: Competition) =>
  scheduledRounds(competition).flatMap(({ round }) => (round.stage === 'waiting' ? round : []));

function outcomeOf(before: Competition, after: Competition): Omit<Applied<PlannedPanels>, 'summary'> {
  const old = waitingRounds(before);
  const changed = waitingRounds(after).filter(({ panel }, at) => !isSamePanel(panel, old[at]?.panel ?? [])).length;
  const unmet = panelFaults(after);
  const { size } = staffingOf(after);
  return {
    competition: after,
    value: { size, changed, judges: judgeLoads(after), panels: panelRuns(after), unmet },
    warnings: unmet.map(({ message, steps }) => remark(message, ...steps)),
  };
}

/** Follows a change to the judges with as few changes as it can to the panels to come, if they have been planned. */
export function replanned(
  competition: Competition,
  summary: string,
  options: Pick<PlanOptions, 'replace' | 'returning'> = {},
): Applied<PlannedPanels> {
  const { size } = staffingOf(competition);
  if (!size) {
    const steps = [step('Plan the panels, for this to count', 'panels.plan', {}, 'size')];
    return { ...outcomeOf(competition, competition), summary, steps };
  }
  const outcome = outcomeOf(competition, withPanelsPlanned(competition, { ...options, size, keep: true }));
  const { changed } = outcome.value;
  const effect = changed === 0 ? 'No panel changed.' : `Changed the panel of ${count(changed, 'round')}.`;
  return { ...outcome, summary: `${summary} ${effect}` };
}

/** The size last planned with, or else five, or as many as there are judges for. */
function usualSize(competition: Competition): number {
  const most = Math.min(USUAL_SIZE, Math.max(1, defaultPanel(competition.officials).length));
  return staffingOf(competition).size ?? largestPanel(most);
}

const REPLACE_LOOK = { label: 'Change panels set by hand too' };

function planning(competition: Competition): Offer | false {
  return waitingRounds(competition).length > 0 && { initial: { size: usualSize(competition) } };
}

export const planPanels = defineAction({
  name: 'panels.plan',
  label: 'Plan the panels',
  roles: ['scrutineer', 'chairman'],
  destructive: true,
  insteadOfUndo: (event) => step('Set its panel by hand instead', 'rounds.edit', { event }, 'panel'),
  input: z.object({
    size: panelSize.optional(),
    replace: z.boolean().optional(),
    allowSmaller: z.boolean().optional(),
  }),
  form: {
    shortName: 'Staff the floor',
    note: 'Gives every round to come a panel, with even work and breaks for the judges.',
    submit: 'Plan',
    fields: ['size', 'replace'],
    looks: { size: { label: 'Judges on a panel', hint: 'An odd number.', isRequired: true }, replace: REPLACE_LOOK },
    danger: false,
  },
  offers: { day: (_, competition) => planning(competition), incident: (_, competition) => planning(competition) },
  apply(competition, { size = usualSize(competition), replace, allowSmaller }) {
    const judges = defaultPanel(competition.officials).length;
    const even = evenSize(size, judges);
    if (even) return even;
    const waiting = waitingRounds(competition);
    if (waiting.length === 0)
      return scheduledRounds(competition).length > 0
        ? refuse('no-rounds', 'Every round has started, so there is nothing to plan.', see('rounds.list'))
        : refuse('no-rounds', 'There are no rounds yet.', step('Generate rounds first', 'rounds.generate'));
    if (size > judges && !allowSmaller && !staffingOf(competition).named) {
      const most = largestPanel(judges);
      return refuse(
        'too-few-judges',
        `A panel of ${size} needs more than the ${count(judges, 'judge')} that there ${judges === 1 ? 'is' : 'are'}. The chairman sits only when named.`,
        ...(most > 0 ? [retry(`Use panels of ${most}`, { size: most })] : []),
        ADD_JUDGE,
      );
    }

    const outcome = outcomeOf(competition, withPanelsPlanned(competition, { size, replace }));
    const short = outcome.value.unmet.filter(({ code }) => code === 'too-few-judges');
    if (short.length > 0 && !allowSmaller)
      return refuseAll(
        'The panels were not planned.',
        short.map(({ code, message, steps }) => ({ code, message, steps })),
        retry('Accept smaller panels where judges are short', { allowSmaller: true }),
      );
    const after = waitingRounds(outcome.competition);
    const [planned, kept] = [after.filter(({ panelPlanned }) => panelPlanned), after.filter(isSetByHand)];
    const byHand = kept.length > 0 ? ` Kept ${count(kept.length, 'panel')} set by hand.` : '';
    return { ...outcome, summary: `Planned panels of ${size} for ${count(planned.length, 'round')}.${byHand}` };
  },
});

export const updatePanels = defineAction({
  name: 'panels.update',
  label: 'Replan the panels that need it',
  roles: ['scrutineer', 'chairman'],
  input: z.object({ replace: z.boolean().optional() }),
  form: {
    note: 'Changes as few panels as it can to fit the schedule, the hours and the shifts.',
    submit: 'Replan',
    fields: ['replace'],
    looks: { replace: REPLACE_LOOK },
    isCertain: true,
  },
  offers: { day: (_, competition) => staffingOf(competition).size !== undefined && {} },
  apply(competition, { replace }) {
    return staffingOf(competition).size
      ? replanned(competition, 'Replanned the rounds to come.', { replace })
      : refuse('not-planned', 'Panels have not been planned yet.', step('Plan them', 'panels.plan', {}, 'size'));
  },
});
