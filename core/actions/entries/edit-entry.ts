import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import {
  type Entry,
  entryNumber,
  isComplete,
  numberHolderOf,
  personInRole,
  withMembersReplaced,
} from '../../model/entry.ts';
import { entryNoun, isOneAtATime, takesTeams } from '../../model/event-shape.ts';
import { hasDanced, renumbered, seat, unseat } from '../../model/field.ts';
import { NO_NUMBER, taggedName } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { isDecided } from '../../model/round.ts';
import { schoolName } from '../../model/school.ts';
import { withPerson } from '../../registration/dancer-records.ts';
import { Enrolment, eventIsOver } from '../../registration/enrolment.ts';
import { isCorrectionOf, renamed } from '../../registration/renaming.ts';
import { isTba } from '../../registration/tba.ts';
import { withTeam } from '../../registration/team-entries.ts';
import { type Remark, remark, step } from '../../text/next-step.ts';
import { edited, without } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple } from '../menus/looks.ts';
import type { Values } from '../menus/offer.ts';
import { entryLabel, targetEntry } from '../targets.ts';
import {
  changedResultWarnings,
  ENTRY_LOOKS,
  entryFields,
  lateWarnings,
  misplacedField,
  nameFields,
  reported,
  withPlaceholder,
} from './entry-parts.ts';

/** Respells each member whose name the edit only puts right, so that they keep their number, fee and other entries. */
function withNamesCorrected(
  competition: Competition,
  entry: Entry,
  input: {
    readonly lead?: string;
    readonly follow?: string;
    readonly samePerson?: boolean;
    readonly newPerson?: boolean;
  },
): Result<{ competition: Competition; warnings: Remark[] }> {
  let after = competition;
  const warnings: Remark[] = [];
  for (const role of DANCE_ROLES) {
    const [person, text] = [personInRole(entry, role, after.people), input[role]];
    if (!person || !text || isTba(text) || text === taggedName(person) || input.newPerson) continue;
    if (!input.samePerson && !isCorrectionOf(after, person, text)) continue;
    const corrected = renamed(after, person, text);
    if (isRefusal(corrected)) return corrected;
    after = withPerson(after, corrected);
    const back = step('If that is another dancer, change the name back', 'people.edit', {
      person: text,
      name: taggedName(person),
    });
    warnings.push(remark(`Corrected the name of ${taggedName(person)} to ${text}, in all their entries.`, back));
  }
  return { competition: after, warnings };
}

/** The lead's name and the follow's, as they are typed. */
function partnerNames(entry: Entry, people: Competition['people']): (string | undefined)[] {
  return DANCE_ROLES.map((role) => personInRole(entry, role, people)).map((person) => person && taggedName(person));
}

/** Changes a partner or the school, corrects a name, or names a placeholder. The entry keeps its place in every round. */
export const editEntry = defineAction({
  name: 'entries.edit',
  label: 'Edit an entry',
  roles: ['scrutineer'],
  undo: 'event',
  input: z.object({
    ...entryFields,
    entry: inputs.entryRef,
    school: inputs.removable(inputs.name),
    /** Without either, a name that is close to the old one is a correction, and any other is another dancer. */
    samePerson: z.boolean().optional(),
    newPerson: z.boolean().optional(),
  }),
  form: {
    submit: 'Save',
    looks: {
      ...ENTRY_LOOKS,
      lead: { hint: undefined },
      number: { label: 'Number', hint: undefined },
      samePerson: { label: 'The same dancer, under a very different name', hint: 'A small correction needs no tick.' },
      newPerson: { label: 'Another dancer, with a similar name' },
    },
  },
  offers: {
    incident: ({ event }, competition) => [
      aboutCouple(competition, event, () => true, {
        name: event.kind ? `Name or rename a ${entryNoun(event)}` : 'Name or change a partner',
        shortName: event.kind ? 'Name or rename' : 'Name or change partner',
        note: 'A name left blank stays as it is.',
        fields: ['entry', ...nameFields(event)],
      }),
      aboutCouple(competition, event, ({ placeholder }) => placeholder !== undefined, {
        name: 'Number a placeholder',
        shortName: 'Change a placeholder’s number',
        note: 'It wears this number until it is named.',
        fields: ['entry', 'number'],
        looks: { number: { label: 'Number', hint: undefined, isRequired: true } },
      }),
    ],
    entry({ event, entry, label }, { people }) {
      const [lead, follow] = partnerNames(entry, people);
      const number = entryNumber(entry, people);
      const names: Values = { lead, follow, dancer: lead, team: entry.team };
      const current = {
        ...Object.fromEntries(nameFields(event).map((field) => [field, names[field]])),
        number: number === NO_NUMBER ? undefined : number,
        school: entry.affiliation,
        ...(isOneAtATime(event) && { minutes: entry.minutes }),
      };
      return {
        name: 'Edit',
        title: `${label} in ${event.name}`,
        fixed: { event: event.key, entry: entry.id },
        fields: [...Object.keys(current), ...(takesTeams(event) ? [] : ['samePerson', 'newPerson'])],
        current,
      };
    },
  },
  apply(before, typed) {
    const target = targetEntry(before, typed);
    if (isRefusal(target)) return target;
    const misplaced = misplacedField(target.event, typed);
    if (misplaced) return misplaced;
    if (typed.team ?? target.entry.team) {
      const after = withTeam(before, target.event, target.entry, typed);
      if (isRefusal(after)) return after;
      const now = after.events[target.event.key]?.entries[target.entry.id] ?? target.entry;
      return { ...reported(after, target.event.key, now.id, 'Updated'), warnings: changedResultWarnings(target, now) };
    }
    const isSolo = target.event.kind === 'solo';
    const input =
      isSolo && !(typed.lead && typed.follow)
        ? { ...typed, lead: typed.dancer ?? typed.lead ?? typed.follow, follow: undefined }
        : typed;
    if (input.samePerson && input.newPerson)
      return refuse('invalid-input', 'It is either the same dancer or another one. Choose one.');
    const corrected = withNamesCorrected(before, target.entry, input);
    if (isRefusal(corrected)) return corrected;
    const { competition } = corrected;
    const { event, label } = target;
    const entry = edited(target.entry, {
      affiliation: schoolName(competition.schools, input.school),
      minutes: input.minutes,
    });
    const [currentLead, currentFollow] = partnerNames(entry, competition.people);
    const { lead = currentLead, follow = currentFollow } = input;

    if (entry.placeholder && lead === undefined && follow === undefined) {
      const after = withPlaceholder(competition, event, entry, input.number ?? entry.placeholder.number);
      return isRefusal(after) ? after : reported(after, event.key, entry.id, 'Updated');
    }
    if (hasDanced(event, entry.id) && (isTba(lead) || (!isSolo && isTba(follow)))) {
      return refuse(
        'entry-has-danced',
        `${label} has taken the floor in ${event.name}, so the entry needs ${isSolo ? 'a name' : 'both names. Give the lead and the follow'}.`,
      );
    }

    // Entering the new pair into the register without this entry applies every rule that adding one does.
    const others = { ...event, entries: without(event.entries, entry.id) };
    const enrolment = new Enrolment(competition);
    const worn = entry.placeholder?.number ?? NO_NUMBER;
    const leadNumber = isTba(lead) ? undefined : enrolment.roll.person(lead ?? '').number;
    enrolment.roll.release(worn, entry.id);
    const number = input.number ?? leadNumber ?? (worn === NO_NUMBER ? undefined : worn);
    const blank = edited(
      withMembersReplaced(entry, () => null),
      { placeholder: null },
    );
    const entered = enrolment.enter(others, { lead, follow, number, school: input.school ?? undefined }, blank);
    if (isRefusal(entered)) return entered;
    if (entered.outcome !== 'added') {
      return refuse(
        'already-entered',
        `${entryLabel(competition, event.entries[entered.entry.id] ?? entry)} is already an entry in ${event.name}. Remove that one first.`,
      );
    }
    const after = enrolment.finishPeople();
    // An entry with no school takes one from its partners only when it gains a new lead.
    const inherits = input.school !== null && numberHolderOf(entered.entry) !== numberHolderOf(entry);
    const changed = edited(entered.entry, {
      affiliation: entry.affiliation ?? (inherits ? undefined : null),
    });
    const paired = isComplete(changed) && !isComplete(target.entry);
    if (paired && isDecided(event)) return eventIsOver(event);
    const updated = renumbered({ ...event, entries: { ...event.entries, [entry.id]: changed } }, after.people);
    const placed = paired ? seat(after, updated, [entry.id]) : updated;
    const report = reported(
      withEvent(after, isComplete(changed) ? placed : unseat(updated, entry.id)),
      event.key,
      entry.id,
      'Updated',
    );
    return {
      ...report,
      warnings: [
        ...corrected.warnings,
        ...(paired ? lateWarnings(event) : (report.warnings ?? [])),
        ...changedResultWarnings(target, changed),
      ],
    };
  },
});
