import { type Competition, withEvent } from '../model/competition.ts';
import type { Event } from '../model/event.ts';
import { unseat } from '../model/field.ts';
import { type Person, publicName } from '../model/person.ts';
import { type DanceRole, otherRole } from '../model/registration.ts';
import { isDecided } from '../model/round.ts';
import { withRuling } from '../model/rulings.ts';
import { without } from '../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../text/refusal.ts';
import { hasCode } from './codes.ts';
import { pricedFrom, withNews } from './dancer-records.ts';
import { Enrolment, eventIsOver } from './enrolment.ts';
import { type Participation, participationIn } from './entered.ts';
import { hasTransactions, withoutPerson } from './forget.ts';
import { wasNamedBy } from './identify.ts';
import { resembles } from './likeness.ts';
import { isEntered } from './roster.ts';

// Makes and parts couples. Whoever calls these has settled that it is allowed.

export interface ChangeContext {
  readonly now: number;
  readonly newId: () => string;
}

export interface Pairing {
  readonly dancer: Person;
  readonly role: DanceRole;
  readonly partner?: Person;
}

/** Why a person cannot be a dancer's partner in an event, if they cannot. A partner whom they only named gives way. */
export function blockerToPairing(
  competition: Competition,
  event: Event,
  { dancer, role, partner }: Pairing,
): Refusal | undefined {
  const part = partner && participationIn(event, partner.id);
  if (!partner || !part || part.partnerId === dancer.id) return undefined;
  const isFree = !part.partnerId || wasNamedBy(competition, part.partnerId, partner.id);
  if (isFree && part.role !== role) return undefined;
  const why = isFree ? `is entered to ${part.role}` : 'already has a partner';
  return refuse('partner-taken', `${publicName(partner)} ${why} in ${event.name}, and can dance it only once.`);
}

export function withEntryWithdrawn(event: Event, entryId: string, now: number): Event {
  const entry = event.entries[entryId];
  if (!entry) return event;
  const entries = { ...event.entries, [entryId]: { ...entry, withdrawnTime: now } };
  const rulings = { ...event.rulings, scratches: without(event.rulings.scratches, entryId) };
  return unseat(withRuling({ ...event, entries, rulings }, 'disqualifications', entryId), entryId);
}

/** Entries that were waiting for a partner become one. */
export function enterDancer(
  competition: Competition,
  eventKey: string,
  { dancer, role, partner }: Pairing,
  { now, newId }: ChangeContext,
  affiliation?: string,
): Result<Competition> {
  const event = competition.events[eventKey];
  if (!event) return competition;
  if (isDecided(event)) return eventIsOver(event);
  const enrolment = new Enrolment(competition);
  const pair = { [role]: competition.people[dancer.id], [otherRole(role)]: competition.people[partner?.id ?? ''] };
  const blank = { id: newId(), registeredTime: now, ...(affiliation && { affiliation }) };
  const entered = enrolment.enter(event, {}, blank, pair);
  return isRefusal(entered) ? entered : enrolment.finish();
}

/** Forgets somebody who was only named, once nothing refers to them. */
export function withoutIfUnneeded(competition: Competition, { id, withheld }: Person): Competition {
  const isNeeded =
    isEntered(competition, id) || hasTransactions(competition, id) || withheld || competition.contacts[id]?.claims;
  return isNeeded ? competition : withoutPerson(competition, id);
}

/**
 * A partner who is left behind stays in the event, needing a partner, and is told. One who was only ever named goes too,
 * and is forgotten when that was their last entry.
 */
export function leftBehind(
  before: Competition,
  after: Competition,
  part: Participation,
  context: ChangeContext,
): Result<Competition> {
  const [leaver, partner] = [after.people[part.personId], after.people[part.partnerId ?? '']];
  if (!leaver || !partner) return after;
  if (wasNamedBy(before, partner.id, leaver.id)) return withoutIfUnneeded(after, partner);
  const told = withNews(
    after,
    partner.id,
    context.now,
    `${publicName(leaver)} no longer dances ${part.event.name} with you. You are still entered, and need a partner.`,
  );
  // One who has never given a school stays on the roster and the invoice that they were on.
  const school = partner.school || hasCode(after, partner.id) ? undefined : part.entry.affiliation;
  return enterDancer(told, part.event.key, { dancer: partner, role: otherRole(part.role) }, context, school);
}

export function dropDancer(
  competition: Competition,
  event: Event,
  dancerId: string,
  context: ChangeContext,
): Result<Competition> {
  const part = participationIn(event, dancerId);
  if (!part) return competition;
  return leftBehind(
    competition,
    withEvent(competition, withEntryWithdrawn(event, part.entry.id, context.now)),
    part,
    context,
  );
}

/** A dancer who takes the place of their own name, as a partner typed it, has been entered since then. */
function withPriceHandedOn(
  before: Competition,
  after: Competition,
  { personId, partnerId = '' }: Participation,
  successor: Person | undefined,
): Competition {
  const [named, tab] = [before.people[partnerId], before.billing.tabs[partnerId]];
  return successor && named && tab && wasNamedBy(before, named.id, personId) && resembles(named.name, successor.name)
    ? pricedFrom(after, successor.id, tab.since)
    : after;
}

/** Enters a dancer with a partner or without, in place of whatever entries the two had in the event. */
export function pairDancers(
  competition: Competition,
  event: Event,
  pairing: Pairing,
  context: ChangeContext,
): Result<Competition> {
  const { dancer, role, partner } = pairing;
  const wanted = [
    [dancer.id, role],
    [partner?.id ?? '', otherRole(role)],
  ] as const;
  const ended = wanted.flatMap(([id, as]) => {
    const part = participationIn(event, id);
    return part && (part.partnerId || part.role !== as) ? part : [];
  });
  const cleared = ended.reduce((left, { entry }) => withEntryWithdrawn(left, entry.id, context.now), event);
  let after = enterDancer(withEvent(competition, cleared), event.key, pairing, context);
  for (const part of ended.filter(({ partnerId }) => partnerId !== dancer.id && partnerId !== partner?.id)) {
    if (isRefusal(after)) break;
    const successor = part.personId === dancer.id ? partner : dancer;
    after = leftBehind(competition, withPriceHandedOn(competition, after, part, successor), part, context);
  }
  return after;
}
