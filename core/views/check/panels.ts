import type { Competition } from '../../model/competition.ts';
import { judgesOf } from '../../model/official.ts';
import { availabilityOf, staffingOf } from '../../model/staffing.ts';
import { isSamePanel } from '../../schedule/panels/plan.ts';
import { appliesTo, fitsSeating, isSetByHand, seatingOf } from '../../schedule/panels/seating.ts';
import { type JudgedSlot, judgedSlots, panelOfSlot } from '../../schedule/panels/slots.ts';
import { sessionDate } from '../../schedule/planned-times.ts';
import { step } from '../../text/next-step.ts';
import { type PanelFault, panelFaults } from '../panels/faults.ts';
import { hoursInWords, placeInWords, scopeInWords } from '../panels/words.ts';
import { type Finding, note, problem } from './finding.ts';

const UPDATE = step('Replan the panels that need it', 'panels.update');

/** Slots whose panels planning would have to change. */
function staleSlots(competition: Competition, coming: readonly JudgedSlot[], size: number): JudgedSlot[] {
  return coming.filter((slot) => {
    const rounds = slot.rounds.map(({ round }) => round);
    const seating = rounds.some(isSetByHand) ? undefined : seatingOf(competition, slot, size);
    if (seating?.size === 0) return false;
    const isShared = rounds.every((round) => isSetByHand(round) || isSamePanel(round.panel, panelOfSlot(slot)));
    return !isShared || (seating !== undefined && !fitsSeating(panelOfSlot(slot), seating));
  });
}

/** Slots that have been moved away from their block, so that its panel comes back for them. */
function strayedSlots(competition: Competition, coming: readonly JudgedSlot[]): JudgedSlot[] {
  const blockOf = new Map(staffingOf(competition).blocks?.flatMap((ids) => ids.map((id) => [id, ids] as const)));
  const planned = coming.filter(({ rounds }) => rounds.every(({ round }) => round.panelPlanned));
  return planned.filter((slot, at) => {
    const [block, previous] = [blockOf.get(slot.slot.id), planned[at - 1]];
    if (!block || !previous || isSamePanel(panelOfSlot(previous), panelOfSlot(slot))) return false;
    return !block.includes(previous.slot.id) && planned.slice(0, at).some((other) => block.includes(other.slot.id));
  });
}

/** Hours and named panels for a date, session or event that the schedule does not have. */
function unusedFindings(competition: Competition, slots: readonly JudgedSlot[]): Finding[] {
  const dates = competition.schedule.map((session) => sessionDate(session, competition));
  const hours = judgesOf(competition.officials).flatMap(({ key, letter }) =>
    (availabilityOf(competition, key).hours ?? [])
      .filter(({ date, session }) =>
        date ? !dates.includes(date) : session && !competition.schedule.some(({ id }) => id === session),
      )
      .map((line) =>
        note(
          'stale-panel',
          undefined,
          `Judge ${letter}’s hours (${hoursInWords(competition, line)}) match no session.`,
          step('Clear their hours, to give them again', 'panels.hours', { judge: letter, clear: true }),
        ),
      ),
  );
  const named = (staffingOf(competition).named ?? [])
    .filter((one) => !slots.some(({ rounds, session }) => rounds.some((item) => appliesTo(one, item, session))))
    .map((one) =>
      note(
        'stale-panel',
        undefined,
        `The named panel ${one.name} is for ${scopeInWords(competition, one)}, which has no rounds.`,
        step('Remove it', 'panels.remove', { name: one.name }),
      ),
    );
  return [...hours, ...named];
}

/** Panels that no longer fit the schedule or the judges, and constraints that no plan has met. */
export function staffingFindings(competition: Competition): Finding[] {
  if (!competition.settings.staffing) return [];
  const { size } = staffingOf(competition);
  const slots = judgedSlots(competition);
  const coming = slots.filter(({ isStarted }) => !isStarted);
  const stale = size ? staleSlots(competition, coming, size) : [];
  const strayed = strayedSlots(competition, coming);
  const isStale = (number: number): boolean => stale.some(({ scheduleIndex }) => scheduleIndex === number);
  const faults = panelFaults(competition);
  const named = faults.flatMap(({ code, slots: numbers }) => (code === 'judge-unavailable' ? numbers : []));
  const others = stale.filter(({ scheduleIndex }) => !named.includes(scheduleIndex));

  const findingOf = ({ code, message, steps, slots: numbers }: PanelFault): Finding => {
    const mayHelp = code === 'long-shift' || (code === 'judge-unavailable' && numbers.some(isStale));
    const make = code === 'judge-unavailable' || code === 'untimed-hours' ? problem : note;
    return { ...make(code, undefined, message, UPDATE), steps: mayHelp ? [UPDATE, ...steps] : steps };
  };
  const findings = faults.map(findingOf);
  if (others.length > 0) {
    const message = `The panel is missing, or no longer fits the plan, in ${placeInWords(competition, others)}.`;
    findings.push(problem('stale-panel', undefined, message, UPDATE));
  }
  if (strayed.length > 0) {
    const message = `The running order has changed since panels were planned, so they change within a block at ${placeInWords(competition, strayed)}.`;
    findings.push(
      note('stale-panel', undefined, message, step('Plan the panels again', 'panels.plan', { allowSmaller: true })),
    );
  }
  return [...findings, ...unusedFindings(competition, slots)];
}
