import type { ChangeRequest, Claim, TeamRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import type { Event } from '../model/event.ts';
import { isOpenAt } from '../model/fees.ts';
import { hasDanced } from '../model/field.ts';
import { LIMITS } from '../model/limits.ts';
import { type Person, publicName } from '../model/person.ts';
import { type DanceRole, otherRole } from '../model/registration.ts';
import { hasStarted } from '../model/round.ts';
import { alphabetical, edited, without, withValue, withValues } from '../text/records.ts';
import { asProblems, isRefusal, type Refusal, type Result, refuse } from '../text/refusal.ts';
import { withContact, withNews } from './dancer-records.ts';
import { deadlinesOf } from './deadlines.ts';
import { participationIn, participationsOf } from './entered.ts';
import { blockerToPairing } from './partnering.ts';
import { type EntryRequest, isEntryRequest, partnerIdOf, requestsFrom } from './request-index.ts';
import { rosterPlacesOf } from './roster.ts';
import { grantTeamWish } from './team-wish.ts';

// The requests that are waiting: which can still be approved, and how one ends.

/** From now on a change of entries needs the organizer: registration has closed, or the dancing has begun. */
export function isLateAt({ metadata, events }: Competition, time: number): boolean {
  return (
    !isOpenAt(metadata.registrationStatus, deadlinesOf(metadata), time) ||
    Object.values(events).some(({ rounds }) => rounds.some(hasStarted))
  );
}

export function hasTakenTheFloor(competition: Competition, personId: string): boolean {
  return [...participationsOf(competition, personId), ...rosterPlacesOf(competition, personId)].some(
    ({ event, entry }) => {
      const whole = competition.events[event.key];
      return whole && hasDanced(whole, entry.id);
    },
  );
}

/** No request alters what has been danced, or adds to an event that is past its opening round. */
export function blockerToChanging(event: Event, personIds: readonly string[]): Refusal | undefined {
  const entries = personIds.flatMap((id) => participationIn(event, id)?.entry ?? []);
  if (!event.rounds.some(({ stage }) => stage === 'posted') && !entries.some(({ id }) => hasDanced(event, id)))
    return undefined;
  return refuse(
    'event-started',
    `${event.name} has started, so its entries cannot be changed here. Ask the organizer.`,
  );
}

function isFulfilled(event: Event, request: EntryRequest): boolean {
  const part = participationIn(event, request.from);
  const isNewPartner = request.kind === 'late' && request.partner && !request.partner.id;
  return !isNewPartner && part?.role === request.role && part?.partnerId === partnerIdOf(request);
}

/** Why a request can no longer be approved, or '' if it has come about another way. Undefined while it is open. */
function whyClosed(competition: Competition, request: EntryRequest): string | undefined {
  const { events, people } = competition;
  const [event, dancer, partnerId] = [events[request.eventKey], people[request.from], partnerIdOf(request)];
  if (!event) return 'The event is no longer held.';
  if (!dancer || isFulfilled(event, request)) return '';
  const partner = people[partnerId ?? ''];
  if (partnerId && !partner) return 'That dancer is no longer entered.';
  if (blockerToChanging(event, [dancer.id, partnerId ?? ''])) return `${event.name} has started.`;
  const current = participationIn(event, dancer.id)?.partnerId;
  if (request.kind === 'partner' && current && current !== request.replaces) return 'You have another partner.';
  return request.role && blockerToPairing(competition, event, { dancer, role: request.role, partner })?.message;
}

/** Why a request about a team can no longer be approved. Undefined while it is open. */
export function whyTeamRequestClosed(competition: Competition, request: TeamRequest): string | undefined {
  if (request.declined) return request.declined;
  const granted = grantTeamWish(competition, request, request.time);
  return isRefusal(granted) ? `It has lapsed. ${asProblems(granted)[0]?.message}` : undefined;
}

export function isOpen(competition: Competition, request: ChangeRequest): boolean {
  if (request.kind === 'team') return whyTeamRequestClosed(competition, request) === undefined;
  if (request.kind !== 'claim') return whyClosed(competition, request) === undefined;
  return !request.isDeclined && competition.contacts[request.to]?.claims?.[request.id] !== undefined;
}

/** Those that could still be approved, oldest first. `keep` narrows them before that is worked out. */
export function openRequests(
  competition: Competition,
  keep: (request: ChangeRequest) => boolean = () => true,
): ChangeRequest[] {
  return Object.values(competition.requests)
    .filter((request) => keep(request) && isOpen(competition, request))
    .sort(oldestFirst);
}

export function oldestFirst(a: ChangeRequest, b: ChangeRequest): number {
  return a.time - b.time || alphabetical(a.id, b.id);
}

/** Whether a dancer is waiting to dance an event with somebody who would take a role. */
export function hasAskedFor(
  competition: Competition,
  event: Event,
  askerId: string,
  { id, role }: { readonly id: string; readonly role: DanceRole },
): boolean {
  const current = participationIn(event, askerId)?.partnerId;
  return requestsFrom(competition, askerId, event.key).some(
    (theirs) =>
      partnerIdOf(theirs) === id &&
      theirs.role === otherRole(role) &&
      (theirs.kind === 'late' || !current || theirs.replaces === current),
  );
}

/** Records a partner's yes to a dancer's late request for an event, which then waits only for the organizer. */
export function withConsent(competition: Competition, askerId: string, eventKey: string): Competition {
  const agreed = requestsFrom(competition, askerId, eventKey).flatMap((one) =>
    one.kind === 'late' && one.needsConsent ? [[one.id, edited(one, { needsConsent: null })] as const] : [],
  );
  if (agreed.length === 0) return competition;
  return { ...competition, requests: withValues(competition.requests, Object.fromEntries(agreed)) };
}

/** What is asked, to follow "to": "lead Gold Latin with Bo Park". */
export function askedFor(
  { events, people }: Competition,
  request: EntryRequest,
  nameOf: (person: Person) => string = publicName,
): string {
  const event = events[request.eventKey]?.name ?? request.eventKey;
  if (!request.role) return `drop ${event}`;
  if (events[request.eventKey]?.kind === 'solo') return `enter ${event}`;
  const known = people[partnerIdOf(request) ?? ''];
  const partner = known ? nameOf(known) : request.kind === 'late' && request.partner?.name;
  return `${request.role} in ${event}${partner ? ` with ${partner}` : ''}`;
}

/** What a dancer is told of a request of theirs that can no longer be approved. */
export function lapseNews(competition: Competition, request: ChangeRequest): string | undefined {
  const why = isEntryRequest(request) && whyClosed(competition, request);
  return why ? `Your request to ${askedFor(competition, request as EntryRequest)} has lapsed. ${why}` : undefined;
}

export function withoutRequests(competition: Competition, ended: readonly ChangeRequest[]): Competition {
  let after = {
    ...competition,
    requests: withValues(competition.requests, Object.fromEntries(ended.map(({ id }) => [id, undefined]))),
  };
  for (const { id, to } of ended.filter((request): request is Claim => request.kind === 'claim')) {
    const claims = without(after.contacts[to]?.claims ?? {}, id);
    after = withContact(after, to, { claims: Object.keys(claims).length > 0 ? claims : null });
  }
  return after;
}

/** Ends the requests about some events that can no longer be approved, and tells those who made them. */
export function withoutLapsed(competition: Competition, eventKeys: readonly string[], now: number): Competition {
  const lapsed = Object.values(competition.requests)
    .filter(
      (one): one is EntryRequest =>
        isEntryRequest(one) && eventKeys.includes(one.eventKey) && !isOpen(competition, one),
    )
    .sort((a, b) => alphabetical(a.id, b.id));
  let after = withoutRequests(competition, lapsed);
  for (const request of lapsed) {
    const news = lapseNews(competition, request);
    if (news) after = withNews(after, request.from, now, news);
  }
  return after;
}

export function withRequest(competition: Competition, request: ChangeRequest): Result<Competition> {
  if (isEntryRequest(request) && requestsFrom(competition, request.from).length >= LIMITS.requestsPerDancer)
    return refuse('too-many-offers', `You have ${LIMITS.requestsPerDancer} requests waiting. Take one back first.`);
  return { ...competition, requests: withValue(competition.requests, request.id, request) };
}
