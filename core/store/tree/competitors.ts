import type { Competition } from '../../model/competition.ts';
import type { Contact, Person } from '../../model/person.ts';
import { mapValues } from '../../text/records.ts';
import { projectEach } from '../projection.ts';
import {
  byId,
  fields,
  list,
  mapped,
  optional,
  optionalNumber,
  optionalText,
  record,
  type Shape,
  text,
} from './shapes.ts';

export const competitorsProjection = projectEach({
  path: 'competitors',
  each: ({ people }) => people,
  shared: ({ contacts }) => contacts,
  sharedByKey: true,
  from: (person, contacts) => ({ ...person, contact: contacts[person.id] }),
  build: (competitor) => competitor,
});

const reach = { email: optionalText, phone: optionalText, code: optionalText };

export const storedContact: Shape<Contact> = fields({
  ...reach,
  claims: optional(byId(record(reach))),
});

const competitor = record({
  id: text,
  name: text,
  tag: optionalText,
  number: optionalNumber,
  school: optionalText,
  age: optionalText,
  began: optionalText,
  aliases: optional(list(text)),
  distinctFrom: optional(list(text)),
  withheld: optionalText,
  contact: optional(storedContact),
});

export const storedCompetitors = mapped(byId(competitor), (competitors): Pick<Competition, 'people' | 'contacts'> => {
  const contacts = Object.values(competitors).flatMap(({ id, contact }) => (contact ? [[id, contact] as const] : []));
  return {
    people: mapValues(competitors, ({ contact: _, ...person }): Person => person),
    contacts: Object.fromEntries(contacts),
  };
});
