import type { ChangeRequest, PartnerRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { type Person, publicName } from '../model/person.ts';
import { otherRole } from '../model/registration.ts';
import { withValue } from '../text/records.ts';
import { isRefusal, type Result, refuse } from '../text/refusal.ts';
import { type Authority, OFFICIAL, ownAuthority } from './authority.ts';
import { withNews } from './dancer-records.ts';
import { participationIn, participationsOf } from './entered.ts';
import { withClaimApproved, withClaimsDeclined } from './first-form.ts';
import { isOnlyNamed, newPerson, partnersOf, wasNamedBy } from './identify.ts';
import { nameKey, resembles } from './likeness.ts';
import type { ChangeContext } from './partnering.ts';
import { askedPartnerOf, type EntryRequest, isEntryRequest } from './request-index.ts';
import { askedFor, isLateAt, isOpen, openRequests, withConsent, withoutLapsed, withoutRequests } from './requests.ts';
import { isEntered } from './roster.ts';
import { grantTeamWish } from './team-wish.ts';
import { grantWish, makeWish } from './wishes.ts';

/**
 * Whose yes counts: that of the dancer concerned, or of whoever speaks for them. A late change also needs the
 * organizer's. A dancer who was only named has nobody but their partners to say who they are.
 */
export function mayDecide(competition: Competition, request: ChangeRequest, authority: Authority): boolean {
  if (authority.isOfficial) return true;
  const person = competition.people[(request.kind === 'claim' ? request.to : askedPartnerOf(request)) ?? ''];
  if (!person) return false;
  const vouchers =
    request.kind === 'claim' && isOnlyNamed(competition, person.id) ? partnersOf(competition, person.id) : [];
  return [person, ...vouchers].some((one) => authority.speaksFor(competition, one));
}

/** A request is taken back by the dancer whose it is, or by whoever speaks for them. An official declines it instead. */
export function mayTakeBack(competition: Competition, request: ChangeRequest, authority: Authority): boolean {
  const asker = isEntryRequest(request) && competition.people[request.from];
  return !!asker && !authority.isOfficial && authority.speaksFor(competition, asker);
}

export const REQUEST_GONE = refuse('offer-gone', 'That request is no longer open. Look again to see those that are.');

/** Someone who accepts the dancer whom they had only named has surely meant them in their other events too, and asks. */
function askingForTheRest(
  before: Competition,
  after: Competition,
  request: PartnerRequest,
  context: ChangeContext,
): Competition {
  const [dancer, partner, event] = [
    after.people[request.to],
    after.people[request.from],
    before.events[request.eventKey],
  ];
  const named = event && before.people[participationIn(event, request.to)?.partnerId ?? ''];
  if (!dancer || !partner || !named || !wasNamedBy(before, named.id, dancer.id) || !resembles(named.name, partner.name))
    return after;
  const chooser = { ...context, dancer, partners: [], authority: ownAuthority(dancer.id), isLate: false };
  return participationsOf(after, named.id).reduce((now, { event: { key }, role }) => {
    const other = now.events[key];
    const asked = other && makeWish(now, other, { role: otherRole(role), partner }, chooser);
    return !asked || isRefusal(asked) ? now : asked;
  }, after);
}

/** `who` begins a sentence: "The organizer". */
export interface Decider extends ChangeContext {
  readonly authority: Authority;
  readonly who: string;
}

/** As its asker is told of it by `who`, whose name is then not said twice. */
function yourRequest(competition: Competition, request: EntryRequest, who: string): string {
  const nameOf = (partner: Person): string => (publicName(partner) === who ? 'them' : publicName(partner));
  return `your request to ${askedFor(competition, request, nameOf)}`;
}

export function withApproval(competition: Competition, request: ChangeRequest, decider: Decider): Result<Competition> {
  const { authority, who, now } = decider;
  if (!isOpen(competition, request) || !mayDecide(competition, request, authority)) return REQUEST_GONE;
  if (request.kind === 'claim') return withClaimApproved(competition, request, decider, authority.isOfficial);
  // A team is entered, and a drop refunded, as of when it was asked for.
  if (request.kind === 'team') return grantTeamWish(withoutRequests(competition, [request]), request, request.time);
  const [event, dancer] = [competition.events[request.eventKey], competition.people[request.from]];
  if (!event || !dancer) return REQUEST_GONE;
  const named = request.kind === 'partner' ? { name: '', id: request.to, school: undefined } : request.partner;
  // A new partner for several events is one person, whom the first approval adds.
  const added = named && partnersOf(competition, dancer.id).find(({ name }) => nameKey(name) === nameKey(named.name));
  const partner =
    named && (named.id ? competition.people[named.id] : (added ?? newPerson(competition, named.name, named.school)));
  const wish = { role: request.role, partner };
  const chooser = { ...decider, dancer, partners: [], isLate: false };

  if (!authority.isOfficial && (request.kind === 'late' || isLateAt(competition, now))) {
    // The request stays the asker's, though another school's captain has said yes to it.
    const asker = { ...authority, school: request.captainOf };
    const late =
      request.kind === 'late'
        ? withConsent(competition, dancer.id, event.key)
        : makeWish(competition, event, wish, { ...chooser, authority: asker, isLate: true });
    return isRefusal(late)
      ? late
      : withNews(
          late,
          dancer.id,
          now,
          `${who} accepted ${yourRequest(competition, request, who)}. It now waits for the organizer.`,
        );
  }
  const granted = grantWish(competition, event, wish, { ...chooser, authority: OFFICIAL });
  if (isRefusal(granted)) return granted;
  let after = withNews(granted, dancer.id, now, `${who} accepted ${yourRequest(competition, request, who)}.`);
  if (partner && request.role && who !== publicName(partner))
    after = withNews(
      after,
      partner.id,
      now,
      `${who} entered you to ${otherRole(request.role)} in ${event.name} with ${publicName(dancer)}.`,
    );
  if (request.kind === 'partner' && !authority.isOfficial)
    after = askingForTheRest(competition, after, request, decider);
  return withoutLapsed(after, [event.key], now);
}

export function withRefusal(
  competition: Competition,
  request: ChangeRequest,
  { who, now, authority }: Decider,
  reason?: string,
): Competition {
  if (request.kind === 'claim') return withClaimsDeclined(competition, [request]);
  if (request.kind === 'team') {
    const declined = `${who} declined it${reason ? `: “${reason}”` : '.'}`;
    return { ...competition, requests: withValue(competition.requests, request.id, { ...request, declined }) };
  }
  const verb = mayTakeBack(competition, request, authority) ? 'took back' : 'declined';
  const news = `${who} ${verb} ${yourRequest(competition, request, who)}${reason ? `: “${reason}”` : '.'}`;
  return withNews(withoutRequests(competition, [request]), request.from, now, news);
}

/** A record that was only named, and has since been dropped from everything, is nobody else's. Its first claimant has it. */
export function withUncontestedClaims(competition: Competition, context: ChangeContext): Competition {
  const isUncontested = (now: Competition, request: ChangeRequest): boolean =>
    request.kind === 'claim' &&
    isOnlyNamed(now, request.to) &&
    !now.people[request.to]?.withheld &&
    !isEntered(now, request.to);
  return openRequests(competition, (request) => isUncontested(competition, request)).reduce(
    (now, request) =>
      request.kind === 'claim' && isUncontested(now, request) ? withClaimApproved(now, request, context) : now,
    competition,
  );
}
