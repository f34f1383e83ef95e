import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { type Entry, entryNumber } from '../../model/entry.ts';
import { type Event, findEvent, isScratched } from '../../model/event.ts';
import { entryNoun, isOneAtATime, takesTeams } from '../../model/event-shape.ts';
import { hasDanced } from '../../model/field.ts';
import { NO_NUMBER, taggedName } from '../../model/person.ts';
import { isDecided } from '../../model/round.ts';
import { wentOut } from '../../model/rulings.ts';
import { schoolName } from '../../model/school.ts';
import { Enrolment, eventIsOver } from '../../registration/enrolment.ts';
import { withEntryWithdrawn } from '../../registration/partnering.ts';
import { teamsNamed, withTeam } from '../../registration/team-entries.ts';
import { retry, see, step } from '../../text/next-step.ts';
import { edited } from '../../text/records.ts';
import { isRefusal, type Refusal, refuse } from '../../text/refusal.ts';
import { type EntrySummary, entrySummary } from '../../views/lists.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { entryLabel, targetEntry } from '../targets.ts';
import {
  ENTRY_LOOKS,
  entryFields,
  lateWarnings,
  misplacedField,
  nameFields,
  reported,
  withMinutes,
  withPlaceholder,
} from './entry-parts.ts';

const OWN_NUMBER = { label: 'Number', hint: 'Without one, the next that is free.' };

export const addEntry = defineAction({
  name: 'entries.add',
  label: 'Add an entry',
  roles: ['scrutineer'],
  undo: 'event',
  insteadOfUndo: (event) => step('Withdraw the entry instead', 'entries.remove', { event }, 'entry'),
  input: z.object({ ...entryFields, school: inputs.name.optional(), placeholder: z.boolean().default(false) }),
  form: { submit: 'Add', fields: ['event', 'school', 'lead', 'follow', 'number'], looks: ENTRY_LOOKS },
  offers: {
    incident: ({ event }) =>
      !isDecided(event) && {
        name: `Add a late ${entryNoun(event)}`,
        shortName: 'Late add',
        title: `Add a late ${entryNoun(event)} to ${event.name}`,
        note: 'With no names, it is a placeholder.',
        fixed: { event: event.key },
        fields: [...nameFields(event), 'number', 'school'],
        looks: { ...ENTRY_LOOKS, lead: { hint: undefined }, ...(event.kind && { number: OWN_NUMBER }) },
        implied: (chosen) => ({ placeholder: nameFields(event).every((field) => !chosen[field]) }),
      },
    event: (event) =>
      event.kind &&
      !isDecided(event) && {
        name: `Enter a ${entryNoun(event)}`,
        title: `Enter a ${entryNoun(event)} in ${event.name}`,
        fixed: { event: event.key },
        fields: [...nameFields(event), 'school', 'number', ...(isOneAtATime(event) ? ['minutes'] : [])],
        looks: { ...ENTRY_LOOKS, number: OWN_NUMBER },
      },
    person: (person) => ({
      name: 'Enter them in an event',
      title: `Enter ${taggedName(person)} in an event`,
      fields: ['event', 'lead', 'follow'],
      initial: { [person.number ? 'lead' : 'follow']: taggedName(person) },
    }),
  },
  apply(competition, { placeholder, ...input }, { now, newId }) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    if (isDecided(event)) return eventIsOver(event);
    const misplaced = misplacedField(event, input);
    if (misplaced) return misplaced;
    const signup = { ...input, lead: input.dancer || input.lead };
    const blank = { id: newId(), registeredTime: now };
    const added = (after: Competition, id: string): Applied<EntrySummary> => {
      const report = reported(withMinutes(after, event.key, id, input.minutes), event.key, id, 'Entered');
      return report.warnings?.length ? report : { ...report, warnings: lateWarnings(event) };
    };

    if (placeholder) {
      if (signup.lead || signup.follow || signup.team)
        return refuse(
          'invalid-input',
          'A placeholder has no names.',
          retry('Enter them by name', { placeholder: null }),
        );
      const entry = edited<Entry>(blank, { affiliation: schoolName(competition.schools, signup.school) });
      const after = withPlaceholder(competition, event, entry, signup.number ?? NO_NUMBER);
      return isRefusal(after) ? after : added(after, blank.id);
    }

    if (takesTeams(event)) {
      const [known] = teamsNamed(event, signup.team ?? '', signup.school);
      const after = known ? alreadyEntered(competition, event, known) : withTeam(competition, event, blank, signup);
      return isRefusal(after) ? after : added(after, blank.id);
    }

    const enrolment = new Enrolment(competition);
    const entered = enrolment.enter(event, signup, blank);
    if (isRefusal(entered)) return entered;
    return entered.outcome === 'present'
      ? alreadyEntered(competition, event, entered.entry)
      : added(enrolment.finish(), entered.entry.id);
  },
});

function alreadyEntered(competition: Competition, event: Event, entry: Entry): Refusal {
  const couple = { event: event.name, entry: entryNumber(entry, competition.people) };
  const already = `${entryLabel(competition, entry)} ${event.kind ? 'is' : 'are'} already entered in ${event.name}.`;
  if (isScratched(event, entry.id))
    return refuse(
      'already-entered',
      `${already} They were scratched.`,
      step('Reinstate them', 'entries.reinstate', couple),
    );
  if (wentOut(event, entry.id))
    return refuse(
      'already-entered',
      `${already} They are out.`,
      step('Admit them to its next round', 'rounds.admit', couple),
    );
  return refuse('already-entered', already, see('entries.list', { event: event.name }));
}

export const removeEntry = defineAction({
  name: 'entries.remove',
  label: 'Withdraw an entry',
  roles: ['scrutineer'],
  destructive: true,
  undo: 'event',
  insteadOfUndo: (event) => step('Enter the couple again instead', 'entries.add', { event }, 'lead', 'follow'),
  input: z.object({ event: inputs.eventRef, entry: inputs.entryRef }),
  offers: {
    entry: ({ event, entry, label }) => ({
      name: 'Withdraw',
      title: `Withdraw ${label} from ${event.name}`,
      note: 'They leave the event.',
      fixed: { event: event.key, entry: entry.id },
    }),
  },
  apply(competition, input, { now }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (hasDanced(event, entry.id)) {
      return refuse(
        'entry-has-danced',
        `${label} has taken the floor in ${event.name}.`,
        step('Scratch them instead', 'entries.scratch', target.named),
      );
    }
    return {
      competition: withEvent(competition, withEntryWithdrawn(event, entry.id, now)),
      summary: `Withdrew ${label} from ${event.name}.`,
      value: entrySummary(competition, event, entry),
    };
  },
});
