import {
  type ChangeRequest,
  type Claim,
  isLateRequest,
  referenceOf,
  type TeamRequest,
} from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { type Person, publicName, taggedName } from '../model/person.ts';
import { isSameSchool } from '../model/school.ts';
import { type Authority, OFFICIAL } from '../registration/authority.ts';
import { hasCode } from '../registration/codes.ts';
import { mayDecide } from '../registration/deciding.ts';
import { participationIn } from '../registration/entered.ts';
import { claimsOn } from '../registration/first-form.ts';
import { described, isOnlyNamed, partnersOf } from '../registration/identify.ts';
import { likeness } from '../registration/likeness.ts';
import { askedPartnerOf, type EntryRequest, partnerIdOf } from '../registration/request-index.ts';
import { askedFor, openRequests } from '../registration/requests.ts';
import { isTba } from '../registration/tba.ts';
import { entryWished } from '../registration/team-wish.ts';
import { folded } from '../text/matching.ts';
import { memoized } from '../text/records.ts';
import { count, listed } from '../text/words.ts';
import { teamChanges } from './roster-lines.ts';

export interface RequestLine {
  readonly id: string;
  readonly reference: string;
  /** One about a team is `late`. */
  readonly kind: Exclude<ChangeRequest['kind'], 'team'>;
  readonly time: number;
  readonly text: string;
  /** The dancers who can answer it themselves. With none, it needs a captain or the organizer. */
  readonly awaits: readonly string[];
  /** For a claim on a record that has an email: whether the claimant gave the same one. */
  readonly sameEmail?: boolean;
  /** Why it must be looked at by itself. */
  readonly caution?: string;
}

function claimLine(
  competition: Competition,
  nameOf: (person: Person) => string,
  { id, to, form }: Claim,
): Pick<RequestLine, 'text' | 'awaits' | 'sameEmail' | 'caution'> {
  const { people, contacts } = competition;
  const [record, known, given] = [people[to], contacts[to]?.email, contacts[to]?.claims?.[id]?.email];
  const partners = isOnlyNamed(competition, to) ? partnersOf(competition, to) : [];
  const lost = hasCode(competition, to) ? ', and wants a new code' : '';
  const events = form.entries.length > 0 ? ` The form lists ${listed(form.entries.map(({ event }) => event))}.` : '';
  const had = partnersOf(competition, to);
  const named = [...new Set(form.entries.flatMap(({ partner }) => (partner && !isTba(partner) ? partner : [])))];
  const others = named.filter((name) => !had.some((partner) => likeness(name, partner.name)));
  const partnering =
    others.length > 0 ? ` It names ${listed(others)} as ${others.length > 1 ? 'new partners' : 'a new partner'}.` : '';
  const moves = record?.school && form.school && !isSameSchool(record.school, form.school);
  const move = moves ? ` That moves them, and their fee, to ${form.school}.` : '';
  const sameEmail = known && given ? folded(known) === folded(given) : undefined;
  const cautions = [
    sameEmail === false && 'The email is not the one on record.',
    sameEmail === undefined && lost && 'That dancer has a code, which would stop working.',
    !sameEmail && moves && 'The school is not the one on record.',
    !sameEmail &&
      claimsOn(competition, to).some((other) => other.id !== id && !other.isDeclined) &&
      'Somebody else has claimed that dancer too.',
  ].filter(Boolean);
  return {
    text: `${form.name}${form.school ? ` of ${form.school}` : ''} says that they are ${record ? described(competition, record) : to}${lost}.${move}${events}${partnering}`,
    awaits: partners.filter((partner) => hasCode(competition, partner.id)).map(nameOf),
    ...(sameEmail !== undefined && { sameEmail }),
    ...(cautions.length > 0 && { caution: cautions.join(' ') }),
  };
}

/** A withheld name is shown only to whoever speaks for that dancer. */
export function namerFor(competition: Competition, authority: Authority): (person: Person) => string {
  return (person) => (authority.speaksFor(competition, person) ? taggedName(person) : publicName(person));
}

function teamRequestText(competition: Competition, request: TeamRequest, nameOf: (person: Person) => string): string {
  const { school, team, roster, eventKey } = request;
  const [old, event] = [entryWished(competition, request), competition.events[eventKey]?.name ?? eventKey];
  if (!team) return `${school} asks to drop ${old?.team ?? 'a team'} from ${event}.`;
  if (!old) return `${school} asks to enter ${team} in ${event}, with ${count(roster.length, 'dancer')}.`;
  const changes = teamChanges(competition, old, request, nameOf).join('; ') || 'nothing';
  return `${school} asks to change ${old.team} in ${event}: ${changes}.`;
}

/** It names each couple that approving would part. */
function entryLine(
  competition: Competition,
  nameOf: (person: Person) => string,
  request: EntryRequest,
): Pick<RequestLine, 'text' | 'awaits' | 'caution'> {
  const { people, events } = competition;
  const { kind, captainOf } = request;
  const [event, from, to] = [events[request.eventKey], people[request.from], people[partnerIdOf(request) ?? '']];
  if (!event || !from) return { text: 'A request that has lapsed.', awaits: [] };
  const parted = [from, ...(to ? [to] : [])].flatMap((one) => {
    const left = people[participationIn(event, one.id)?.partnerId ?? ''];
    return left && left !== from && left !== to ? `${nameOf(one)} from ${nameOf(left)}` : [];
  });
  const asks = captainOf ? `The captain of ${captainOf} asks for ${nameOf(from)}` : `${nameOf(from)} asks`;
  const asked = people[askedPartnerOf(request) ?? ''];
  return {
    text: `${asks} to ${askedFor(competition, request, nameOf)}.${parted.length > 0 ? ` That parts ${listed(parted)}.` : ''}`,
    awaits: asked && hasCode(competition, asked.id) ? [nameOf(asked)] : [],
    ...(asked && kind === 'late' && { caution: `${nameOf(asked)} has not agreed yet.` }),
  };
}

export function requestLine(competition: Competition, request: ChangeRequest, authority = OFFICIAL): RequestLine {
  const nameOf = namerFor(competition, authority);
  const { id, time } = request;
  const about = { id, reference: referenceOf(request), kind: request.kind === 'team' ? 'late' : request.kind, time };
  if (request.kind === 'team') return { ...about, text: teamRequestText(competition, request, nameOf), awaits: [] };
  if (request.kind === 'claim') return { ...about, ...claimLine(competition, nameOf, request) };
  return { ...about, ...entryLine(competition, nameOf, request) };
}

export function takenBackLine(competition: Competition, request: ChangeRequest, authority = OFFICIAL): string {
  return `The sheet takes back this request: ${requestLine(competition, request, authority).text}`;
}

/** The open requests that somebody may decide, oldest first. */
export function requestLines(competition: Competition, authority: Authority = OFFICIAL): RequestLine[] {
  return openRequests(competition, (request) => mayDecide(competition, request, authority)).map((request) =>
    requestLine(competition, request, authority),
  );
}

const allLines = memoized((competition: Competition) => requestLines(competition));

/** What an official's screen lists, with those that no dancer can answer first. A scrutineer has only adds and drops. */
export function requestsForRole(competition: Competition, role: string): RequestLine[] {
  return allLines(competition)
    .filter(({ kind }) => role === 'organizer' || (role === 'scrutineer' && kind === 'late'))
    .sort((a, b) => Number(needsOfficial(b)) - Number(needsOfficial(a)));
}

export function needsOfficial({ awaits }: RequestLine): boolean {
  return awaits.length === 0;
}

/** Whether "approve all" takes it. That never answers for a dancer who can, or takes one that has a caution. */
export function isRoutine(line: RequestLine): boolean {
  return needsOfficial(line) && !line.caution;
}

export function lateRequestCount(competition: Competition): number {
  return openRequests(competition, isLateRequest).length;
}

export function lateRequestsInWords(total: number): string {
  return `${count(total, 'late add or drop', 'late adds or drops')} ${total === 1 ? 'waits' : 'wait'} for approval.`;
}
