import * as z from 'zod';
import { taggedName } from '../../model/person.ts';
import { withContact, withPerson } from '../../registration/dancer-records.ts';
import { claimsOn } from '../../registration/first-form.ts';
import { withoutRequests } from '../../registration/requests.ts';
import { findPerson } from '../../registration/roll.ts';
import { edited } from '../../text/records.ts';
import { isRefusal } from '../../text/refusal.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';

export const withholdName = defineAction({
  name: 'people.withhold',
  label: 'Withhold a name',
  roles: [],
  input: z.object({ person: inputs.name, undo: z.boolean().default(false) }),
  offers: {
    person: ({ id, withheld }) => ({
      name: withheld ? 'Show their name in public again' : 'Withhold their name from public pages',
      fixed: { person: id, undo: withheld !== undefined },
    }),
  },
  apply(competition, { person: text, undo }, { newId }) {
    const old = findPerson(competition.people, text);
    if (isRefusal(old)) return old;
    const name = taggedName(old);
    const { code, email } = competition.contacts[old.id] ?? {};
    const warnings = [
      "Officials' screens and printed sheets still show the name.",
      ...(code || email
        ? []
        : [
            `${name} has no code or email, so a form in that name would make a second, public record. Give them a code.`,
          ]),
    ];
    return {
      competition: withPerson(competition, edited(old, { withheld: undo ? null : (old.withheld ?? newId()) })),
      summary: undo ? `${name} is named on public pages again.` : `${name} is "Name withheld" on every public page.`,
      value: { name, withheld: !undo },
      warnings: undo ? [] : warnings,
    };
  },
});

/** The code stays, since it says nothing about them and keeps strangers out of their record. */
export const eraseContacts = defineAction({
  name: 'people.erase',
  label: 'Erase contact details',
  roles: [],
  input: z.object({ person: inputs.name }),
  offers: {
    person: (person, { contacts }) =>
      (contacts[person.id]?.email ?? contacts[person.id]?.phone) !== undefined && {
        name: 'Erase their contacts',
        title: `Erase the contacts of ${taggedName(person)}`,
        submit: 'Erase',
        note: 'Their email and phone cannot be brought back.',
        fixed: { person: person.id },
        danger: true,
      },
  },
  apply(competition, input) {
    const person = findPerson(competition.people, input.person);
    if (isRefusal(person)) return person;
    return {
      competition: withContact(withoutRequests(competition, claimsOn(competition, person.id)), person.id, {
        email: null,
        phone: null,
      }),
      summary: `Erased the email and phone of ${taggedName(person)}.`,
      value: { name: taggedName(person) },
      warnings: ['Backups and exports made before now still hold them.'],
    };
  },
});
