import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { isDisqualified, withRuling, withScratch } from '../../model/rulings.ts';
import { onItsMarks } from '../../scoring/on-its-marks.ts';
import { type PlaceChange, placeChanges } from '../../scoring/rescoring.ts';
import type { Remark } from '../../text/next-step.ts';
import { see, step } from '../../text/next-step.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { type EntrySummary, entrySummary } from '../../views/lists.ts';
import { type Applied, defineAction } from '../action.ts';
import { returnToEvent } from '../entries/scratch.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple } from '../menus/looks.ts';
import { announce, describeMoves } from '../place-moves.ts';
import { type EntryTarget, isDancing, targetEntry } from '../targets.ts';

const couple = z.object({ event: inputs.eventRef, entry: inputs.entryRef });

export interface Disqualified extends EntrySummary {
  readonly placeChanges: readonly PlaceChange[];
  readonly effects: readonly string[];
}

function ruled(
  competition: Competition,
  { event, entry }: EntryTarget,
  changed: Event,
  summary: string,
  warnings: readonly (string | Remark)[] = [],
): Applied<Disqualified> {
  const changes = placeChanges(event, changed);
  return {
    competition: withEvent(competition, changed),
    summary,
    value: { ...entrySummary(competition, changed, entry), placeChanges: changes, effects: describeMoves(changes) },
    warnings: [...warnings, ...announce(changed, changes)],
  };
}

/** The couple dances no more and has no place, whichever round it reached. Posted callbacks stay as announced. */
export const disqualifyEntry = defineAction({
  name: 'entries.disqualify',
  label: 'Disqualify a couple',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: couple.extend({ reason: inputs.name }),
  form: {
    shortName: 'Disqualify',
    submit: 'Disqualify',
    note: 'It dances no more in the event, and has no place.',
    danger: true,
  },
  offers: {
    incident: (target, competition) =>
      aboutCouple(competition, target.event, isDancing(target), {
        name: `Disqualify a ${entryNoun(target.event)}`,
        fields: ['entry', 'reason'],
      }),
  },
  apply(competition, { reason, ...input }, { now }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (isDisqualified(event, entry.id)) {
      return refuse(
        'already-disqualified',
        `${label} is already disqualified from ${event.name}.`,
        step('Lift the disqualification', 'entries.requalify', target.named),
      );
    }
    const changed = withRuling(event, 'disqualifications', entry.id, { reason, time: now });
    return ruled(competition, target, changed, `Disqualified ${label} from ${event.name} (${reason}).`);
  },
});

export const requalifyEntry = defineAction({
  name: 'entries.requalify',
  label: 'Lift a disqualification',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: couple.extend({ reason: inputs.name.optional() }),
  form: { shortName: 'Requalify', submit: 'Lift it' },
  offers: {
    incident: ({ event }, competition) =>
      aboutCouple(competition, event, ({ id }) => isDisqualified(event, id), {
        note: `The ${entryNoun(event)} is requalified.`,
        fields: ['entry', 'reason'],
      }),
  },
  apply(competition, { reason, ...input }, { now }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (!isDisqualified(event, entry.id))
      return refuse(
        'not-disqualified',
        `${label} is not disqualified from ${event.name}.`,
        see('penalties.list', { event: event.name }),
      );
    const summary = `Lifted the disqualification of ${label} from ${event.name}${reason ? ` (${reason})` : ''}.`;
    const cleared = withRuling(event, 'disqualifications', entry.id);
    const back = returnToEvent(competition, target, cleared);
    if (!isRefusal(back)) return ruled(competition, target, back.event, summary, back.warnings);
    if (back.code !== 'event-over') return back;
    // A final cannot place a couple that it never saw, but the disqualification can still be lifted.
    const counted = onItsMarks(cleared, entry.id)?.counted ?? cleared;
    return ruled(competition, target, withScratch(counted, entry.id, now), summary, [
      `The final was judged without the ${entryNoun(event)}, so it now counts as scratched, and ranks by the last round that it completed.`,
    ]);
  },
});
