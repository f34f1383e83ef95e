import { type Competition, withEvent } from '../model/competition.ts';
import { newTab } from '../model/ledger.ts';
import { LIMITS } from '../model/limits.ts';
import { type Contact, identityOf, type Person, type PersonName } from '../model/person.ts';
import type { Registration } from '../model/registration.ts';
import { DAY } from '../text/clock.ts';
import { type Edits, edited, without, withValue } from '../text/records.ts';
import { participationsOf } from './entered.ts';

export function withPerson(competition: Competition, person: Person): Competition {
  return { ...competition, people: withValue(competition.people, person.id, person) };
}

/** The database keeps no empty record, so neither does the model. */
function withEdits<T extends object>(all: Readonly<Record<string, T>>, id: string, edits: Edits<T>): typeof all {
  const record = edited(all[id] ?? ({} as T), edits);
  return Object.keys(record).length > 0 ? withValue(all, id, record) : without(all, id);
}

export function withContact(competition: Competition, id: string, edits: Edits<Contact>): Competition {
  return { ...competition, contacts: withEdits(competition.contacts, id, edits) };
}

export function withRegistration(competition: Competition, id: string, edits: Edits<Registration>): Competition {
  return { ...competition, registrations: withEdits(competition.registrations, id, edits) };
}

/** Prices a dancer from a moment, unless they are priced from an earlier one. */
export function pricedFrom(competition: Competition, id: string, since: number): Competition {
  const { billing } = competition;
  const tab = billing.tabs[id] ?? newTab(since);
  if (tab.since < since) return competition;
  return { ...competition, billing: { ...billing, tabs: withValue(billing.tabs, id, { ...tab, since }) } };
}

/** Leaves word for a dancer. They read it with their code, and by email where that is set up. */
export function withNews(competition: Competition, personId: string, time: number, text: string): Competition {
  const { news = [], namedOnly } = competition.registrations[personId] ?? {};
  if (namedOnly || !competition.people[personId]) return competition;
  return withRegistration(competition, personId, { news: [...news, { time, text }].slice(-LIMITS.newsPerDancer) });
}

/** The person under another name. The old one still finds them, so an old list imported again adds nobody. */
export function respelled(person: Person, { name, tag }: PersonName): Person {
  const known = new Set([...(person.aliases ?? []), identityOf(person)]);
  known.delete(identityOf({ name, tag }));
  return edited(person, { name, tag: tag ?? null, aliases: known.size > 0 ? [...known].sort() : null });
}

/** An entry is for its lead's school, or a lone follow's, so it moves with them unless it was entered for another. */
export function followSchool(competition: Competition, was: Person, { id, school }: Person): Competition {
  if (was.school === school) return competition;
  let after = competition;
  for (const { event: listing, entry, role, partnerId } of participationsOf(competition, id)) {
    const event = after.events[listing.key];
    const isTheirs = (role === 'lead' || !partnerId) && (!was.school || entry.affiliation === was.school);
    if (!event || !isTheirs || listing.started) continue;
    const entries = { ...event.entries, [entry.id]: edited(entry, { affiliation: school ?? null }) };
    after = withEvent(after, { ...event, entries });
  }
  return after;
}

/** Whether a date has come, in some time zone, and is within living memory. */
export function couldHaveBegun(date: string, now: number): boolean {
  return date >= '1900' && Date.parse(date) <= now + DAY;
}
