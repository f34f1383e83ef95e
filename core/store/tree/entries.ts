import { coupleOf, type Entry, PLACEHOLDER } from '../../model/entry.ts';
import type { Person } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import type { ById } from '../../text/records.ts';
import {
  list,
  mapped,
  number,
  oneOf,
  optional,
  optionalNumber,
  optionalText,
  optionalTrue,
  present,
  record,
  type Shape,
  text,
} from './shapes.ts';

/** An entry with the names and number that its people have now. */
export function entryToStore(entry: Entry, people: ById<Person>): object {
  const { id, placeholder, ...rest } = entry;
  const standIn = placeholder && {
    leadId: PLACEHOLDER.id,
    followId: PLACEHOLDER.id,
    placeholder: { ...placeholder, affiliation: entry.affiliation },
  };
  return { entryId: id, ...rest, ...coupleOf(entry, people), ...standIn };
}

const storedRosterPlace = record({
  id: text,
  role: optional(oneOf(DANCE_ROLES)),
  dance: optionalText,
  substitute: optionalTrue,
});

export const storedEntry: Shape<Entry> = mapped(
  record({
    entryId: text,
    leadId: optionalText,
    followId: optionalText,
    placeholder: optional(record({ number, affiliation: optionalText })),
    team: optionalText,
    number: optionalNumber,
    roster: optional(list(storedRosterPlace)),
    solo: optionalTrue,
    minutes: optionalNumber,
    affiliation: optionalText,
    registeredTime: number,
    withdrawnTime: optionalNumber,
  }),
  ({ entryId: id, placeholder, ...entry }) => {
    if (!placeholder) return { id, ...entry };
    const { number, affiliation } = placeholder;
    return present({ id, ...entry, leadId: undefined, followId: undefined, affiliation, placeholder: { number } });
  },
);
