import * as z from 'zod';
import { type Competition, eventsOf, withEvent } from '../../model/competition.ts';
import { type Event, entriesOf, findEvent } from '../../model/event.ts';
import { isOneAtATime, kindOf, typedDances } from '../../model/event-shape.ts';
import { redealt } from '../../model/field.ts';
import { LIMITS } from '../../model/limits.ts';
import { hasStarted } from '../../model/round.ts';
import { withOwnPoints } from '../../model/trophy.ts';
import { fewNotes } from '../../registration/intake/cells.ts';
import { type Definition, defineEvent } from '../../registration/intake/define-event.ts';
import { EventMatcher } from '../../registration/intake/event-matcher.ts';
import { NONE } from '../../registration/intake/saved-answers.ts';
import { withRoundsScheduled } from '../../schedule/arrange.ts';
import { folded } from '../../text/matching.ts';
import type { Remark } from '../../text/next-step.ts';
import { remark, retry, step } from '../../text/next-step.ts';
import { same, without } from '../../text/records.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { eventSummary } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { FieldLook } from '../menus/offer.ts';
import { addEventRows, eventDraft, eventRow, nameTaken, withTermsOf } from './event-rows.ts';
import { rosterMoves, withDancesToCome } from './team-dances.ts';

/** A host's own list imported over a template's leaves two events that no entries file can tell apart. */
function twinNotes(before: Competition, added: readonly Definition[]): Remark[] {
  const matcher = new EventMatcher(before);
  return added.flatMap(({ name, dances }) => {
    const twin = matcher.find(name);
    if (typeof twin !== 'object' || !same(twin.dances.toSorted(), dances.toSorted())) return [];
    return [
      remark(
        `"${name}" may be the same event as "${twin.name}".`,
        step('Remove that one, if it is', 'events.remove', { event: twin.name }),
      ),
    ];
  });
}

export const importEvents = defineAction({
  name: 'events.import',
  label: 'Import events',
  roles: [],
  insteadOfUndo: (event) => step('Remove the event instead', 'events.remove', { event }),
  input: z.object({
    rows: z.array(eventRow).max(LIMITS.importRows),
    /** What reading the file left out, to be passed on as warnings. */
    notes: z.array(z.string()).default([]),
  }),
  apply(competition, { rows, notes }) {
    const result = addEventRows(competition, rows);
    if (isRefusal(result)) return result;
    const { added, skipped, changes } = result;
    return {
      competition: added > 0 ? result.competition : competition,
      summary: `Imported ${count(added, 'event')}${skipped > 0 ? `; skipped ${skipped} already there` : ''}.`,
      value: { added, skipped, changes },
      warnings: fewNotes([...notes, ...twinNotes(competition, changes)]),
    };
  },
});

const FIELDS = ['name', 'dances', 'level', 'style', 'kind', 'minutes', 'rookie'];

const termLook = (kind: 'level' | 'style', hint: string): FieldLook => ({
  control: 'suggest',
  choices: ({ settings }) => [...settings.vocabulary[kind], NONE],
  hint,
});

const LOOKS = {
  level: termLook('level', 'One, several such as Silver/Gold, or none.'),
  style: termLook('style', 'One, several such as Smooth/Rhythm, or none.'),
  kind: { label: 'Entries' },
  minutes: { label: 'Minutes each', hint: 'Only if entries go on one at a time.' },
  rookie: { label: 'Rookie', hint: 'Which partner is new, in a rookie-vet event.' },
};

/** Why an event cannot take a new shape now. */
function obstacleTo(event: Event, changed: Event): Refusal | undefined {
  const entries = Object.keys(event.entries).length;
  if (kindOf(changed) !== kindOf(event) && entries > 0)
    return refuse(
      'event-has-entries',
      `${event.name} has had ${count(entries, 'entry', 'entries')}, so its kind cannot change.`,
      step('Add another event instead', 'events.add', {}, 'name'),
    );
  // Whether a team match can take other dances now is for `withDancesToCome` to say.
  const areOtherDances = event.kind !== 'team' && !same(changed.dances, event.dances);
  if (!event.rounds.some(hasStarted) || !(areOtherDances || isOneAtATime(changed) !== isOneAtATime(event)))
    return undefined;
  return refuse(
    'event-started',
    `${event.name} has started, so ${areOtherDances ? 'its dances' : 'the way its entries go on'} cannot change.`,
    step('Clear the round, to start it again', 'rounds.clear', { event: event.name }),
  );
}

export const addEvent = defineAction({
  name: 'events.add',
  label: 'Add an event',
  roles: [],
  insteadOfUndo: (event) => step('Remove the event instead', 'events.remove', { event }),
  input: eventDraft,
  form: {
    submit: 'Add',
    fields: FIELDS,
    looks: {
      ...LOOKS,
      name: { hint: 'Such as Gold Latin ChaCha/Rumba, or Team Match. What is left blank below is read from it.' },
      dances: { hint: 'Only if the name leaves them out.' },
      kind: { ...LOOKS.kind, blank: 'As its name says' },
      rookie: { ...LOOKS.rookie, blank: 'As its name says' },
    },
  },
  apply(competition, row) {
    const result = addEventRows(competition, [row]);
    if (isRefusal(result)) return result;
    const event = findEvent(result.competition.events, row.name);
    if (isRefusal(event)) return event;
    if (result.added === 0) return nameTaken(event);
    return { competition: result.competition, summary: `Added ${row.name}.`, value: eventSummary(event) };
  },
});

export const editEvent = defineAction({
  name: 'events.edit',
  label: 'Edit an event',
  roles: [],
  undo: 'event',
  input: eventDraft.partial().extend({ event: inputs.eventRef }),
  offers: {
    event: (event) => ({
      name: 'Edit',
      title: `Edit ${event.name}`,
      fixed: { event: event.key },
      fields: FIELDS,
      looks: LOOKS,
      current: {
        name: event.name,
        level: event.level || NONE,
        style: event.style || NONE,
        dances: typedDances(event),
        kind: kindOf(event),
        minutes: event.minutes,
        rookie: event.rookie,
      },
    }),
  },
  apply(competition, input) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const { name = event.name } = input;
    const defined = defineEvent(competition.settings, { ...input, name }, event);
    if (isRefusal(defined)) return defined;
    const namesake = eventsOf(competition).find((other) => other !== event && folded(other.name) === folded(name));
    if (namesake) return nameTaken(namesake);
    const { kind: _kind, danceStyles: _styles, minutes: _minutes, rookie: _rookie, ...kept } = event;
    const reshaped = withDancesToCome(event, { ...kept, ...defined });
    if (isRefusal(reshaped)) return reshaped;
    const changed = redealt(competition, event, reshaped);
    const obstacle = obstacleTo(event, changed);
    if (obstacle) return obstacle;
    return {
      competition: withTermsOf(withEvent(competition, changed), [changed]),
      summary: `Updated ${changed.name}.`,
      warnings: rosterMoves(event, changed),
      value: eventSummary(changed),
    };
  },
});

export const removeEvent = defineAction({
  name: 'events.remove',
  label: 'Remove an event',
  roles: [],
  destructive: true,
  input: z.object({ event: inputs.eventRef, withEntries: z.boolean().default(false) }),
  offers: { event: ({ key, name }) => ({ name: 'Remove', title: `Remove ${name}`, fixed: { event: key } }) },
  apply(competition, input) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    if (event.rounds.some(hasStarted)) {
      return refuse(
        'event-started',
        `${event.name} has started, and removing it would lose its marks.`,
        step('Clear the round first', 'rounds.clear', { event: event.name }),
      );
    }
    const entries = entriesOf(event).length;
    if (entries > 0 && !input.withEntries) {
      return refuse(
        'event-has-entries',
        `${event.name} has ${count(entries, 'entry', 'entries')}.`,
        retry('Remove them with it', { withEntries: true }),
      );
    }
    return {
      competition: withRoundsScheduled({
        ...competition,
        events: without(competition.events, event.key),
        trophy: withOwnPoints(competition.trophy, 'eventPoints', event.key),
      }),
      summary: `Removed ${event.name}.`,
      value: eventSummary(event),
    };
  },
});
