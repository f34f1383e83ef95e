import * as z from 'zod';
import { withEvent } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { seat, unseat } from '../../model/field.ts';
import { advancesTo, hasStarted } from '../../model/round.ts';
import { admittedAfter, isDisqualified, isRuledOut, rulingsOf, wentOut, withRuling } from '../../model/rulings.ts';
import { see, step } from '../../text/next-step.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { entrySummary } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple } from '../menus/looks.ts';
import { targetEntry, targetOf } from '../targets.ts';

const couple = z.object({ event: inputs.eventRef, entry: inputs.entryRef });

function awaitsAdmission(event: Event, entryId: string): boolean {
  const latest = event.rounds.find(hasStarted);
  return latest !== undefined && admittedAfter(event, latest).includes(entryId);
}

/** Adds a couple that is out to the next round not yet started. A round on the floor goes on without it. */
export const admitEntry = defineAction({
  name: 'rounds.admit',
  label: 'Admit a couple that went out',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: couple.extend({ reason: inputs.name.optional() }),
  form: { shortName: 'Admit', submit: 'Admit', note: 'It joins the next round not yet started.' },
  offers: {
    incident: ({ event }, competition) =>
      !event.rounds.slice(0, 1).some(hasStarted) &&
      aboutCouple(
        competition,
        event,
        ({ id }) => wentOut(event, id) && !isRuledOut(event, id) && !awaitsAdmission(event, id),
        { name: `Admit a ${entryNoun(event)} that went out`, fields: ['entry', 'reason'] },
      ),
  },
  apply(competition, { reason, ...input }, { now, newId }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (isRuledOut(event, entry.id)) {
      return isDisqualified(event, entry.id)
        ? refuse(
            'ruled-out',
            `${label} is disqualified.`,
            step('Lift the disqualification first', 'entries.requalify', target.named),
          )
        : refuse(
            'ruled-out',
            `${label} is scratched.`,
            step(`Reinstate the ${entryNoun(event)} first`, 'entries.reinstate', target.named),
          );
    }
    const latest = event.rounds.find(hasStarted);
    if (!latest || !wentOut(event, entry.id) || awaitsAdmission(event, entry.id))
      return refuse(
        'not-out',
        `${label} is not out of ${event.name}, so needs no admitting.`,
        see('rounds.list', { event: event.name }),
      );
    const next = advancesTo(event, latest);
    if (!next) {
      return refuse(
        'no-round-left',
        `The final of ${event.name} has started, so there is no round left to join.`,
        step('Clear the final, to dance it again', 'rounds.clear', { event: event.name }),
      );
    }
    const admission = { round: latest.uid, entryId: entry.id, time: now, ...(reason && { reason }) };
    const ruled = withRuling(event, 'admissions', newId(), admission);
    const changed = latest.stage === 'posted' ? seat(competition, ruled, [entry.id]) : ruled;
    const { title } = targetOf(competition, event, next);
    return {
      competition: withEvent(competition, changed),
      summary: `Admitted ${label} to ${title}${reason ? ` (${reason})` : ''}.`,
      value: entrySummary(competition, changed, entry),
      warnings: [
        latest.stage === 'posted'
          ? `The ${entryNoun(event)} is not in the callbacks, so tell it and the deck captain.`
          : `The ${entryNoun(event)} sits out the ${latest.name}, which is on the floor, and joins when that is posted.`,
      ],
    };
  },
});

export const unadmitEntry = defineAction({
  name: 'rounds.unadmit',
  label: 'Take an admission back',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: couple,
  form: { shortName: 'Unadmit' },
  offers: {
    incident: ({ event }, competition) =>
      aboutCouple(competition, event, ({ id }) => awaitsAdmission(event, id), {
        note: `Unadmitted, the ${entryNoun(event)} is out again.`,
      }),
  },
  apply(competition, input) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    const latest = event.rounds.find(hasStarted);
    const [id] =
      (latest && rulingsOf(event, 'admissions', latest).find(([, { entryId }]) => entryId === entry.id)) ?? [];
    if (!id || !latest) {
      return refuse(
        'not-admitted',
        `${label} is not admitted to a round that has yet to start.`,
        step(`Scratch the ${entryNoun(event)}`, 'entries.scratch', target.named),
      );
    }
    const ruled = withRuling(event, 'admissions', id);
    const changed = event.rulings.cuts[latest.uid]?.recalled.includes(entry.id) ? ruled : unseat(ruled, entry.id);
    if (!(entry.id in latest.field) && !wentOut(changed, entry.id)) {
      return refuse(
        'not-admitted',
        `${label} joined ${event.name} late, and no round has put it out.`,
        step(`Scratch the ${entryNoun(event)}`, 'entries.scratch', target.named),
      );
    }
    return {
      competition: withEvent(competition, changed),
      summary: `Took back the admission of ${label} in ${event.name}.`,
      value: entrySummary(competition, changed, entry),
    };
  },
});
