import type { Competition } from '../model/competition.ts';
import { entriesOf } from '../model/event.ts';
import { identityOf, type Person } from '../model/person.ts';
import { hasCode } from './codes.ts';
import { pricedFrom, withPerson } from './dancer-records.ts';
import { dancersReentered, type Participation, participationIn, participationsOf } from './entered.ts';
import { hasTransactions, withoutPerson } from './forget.ts';
import { resembles } from './likeness.ts';
import { requestsOf } from './request-index.ts';
import { isEntered, rosterPlacesOf } from './roster.ts';

/** Who has newly taken a dancer's place in an event, beside the same partner. */
function successorsIn(before: Competition, after: Competition, { event, role, partnerId }: Participation): string[] {
  const [old, now] = [before.events[event.key], after.events[event.key]];
  if (!old || !now) return [];
  return entriesOf(now).flatMap((entry) => {
    const id = entry[`${role}Id`];
    const isNew = id && participationIn(old, id)?.entry.id !== entry.id;
    return isNew && participationIn(now, id)?.partnerId === partnerId ? id : [];
  });
}

/** The dancer of a like name who has taken every place of one who never registered, paid or asked for anything. */
function meantBy(
  before: Competition,
  after: Competition,
  { id, name, tag, withheld, distinctFrom }: Person,
): Person | undefined {
  const isOwn = hasCode(after, id) || hasTransactions(after, id) || requestsOf(after, id).length > 0;
  if (isOwn || tag || withheld || rosterPlacesOf(before, id).length > 0) return undefined;
  const [first = [], ...rest] = participationsOf(before, id).map((part) => successorsIn(before, after, part));
  return first
    .filter((one) => rest.every((others) => others.includes(one)) && !distinctFrom?.includes(one))
    .flatMap((one) => after.people[one] ?? [])
    .find((one) => !one.tag && resembles(one.name, name));
}

/**
 * Forgets each record that a change has shown to be another dancer's name misspelt. It is not billed as a drop, and that
 * dancer takes its price and is found by its spelling.
 */
export function withoutMisspellings(before: Competition, changed: Competition): Competition {
  return [...new Set(dancersReentered(before.events, changed.events))].reduce((after, id) => {
    const person = after.people[id];
    const meant = person && !isEntered(after, id) && meantBy(before, after, person);
    if (!meant) return after;
    const aliases = [...new Set([...(meant.aliases ?? []), identityOf(person)])].sort();
    const joined = withPerson(withoutPerson(after, id), { ...meant, aliases });
    const since = before.billing.tabs[id]?.since;
    return since === undefined ? joined : pricedFrom(joined, meant.id, since);
  }, changed);
}
