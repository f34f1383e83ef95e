import type { LateRequest, PartnerRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import type { Event } from '../model/event.ts';
import { hasDanced } from '../model/field.ts';
import { type Person, publicName } from '../model/person.ts';
import type { DanceRole } from '../model/registration.ts';
import { isSameSchool } from '../model/school.ts';
import { edited, same } from '../text/records.ts';
import { isRefusal, type Result, refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import type { Authority } from './authority.ts';
import { hasCode } from './codes.ts';
import { withNews, withPerson, withRegistration } from './dancer-records.ts';
import { participationIn } from './entered.ts';
import type { Naming } from './identify.ts';
import { blockerToPairing, type ChangeContext, dropDancer, pairDancers } from './partnering.ts';
import { askedPartnerOf, type EntryRequest, requestsFrom } from './request-index.ts';
import { blockerToChanging, hasAskedFor, withConsent, withoutRequests, withRequest } from './requests.ts';

export interface Chooser extends ChangeContext, Pick<Naming, 'dancer' | 'partners'> {
  readonly authority: Authority;
  /** Every change then waits for the organizer. */
  readonly isLate: boolean;
  /** A first registration never undoes an entry that a partner or a team has made. */
  readonly keepsEntries?: boolean;
}

/** A place in an event, with its partner found. No role is a drop. A partner may be new, and not stored yet. */
export interface Wish {
  readonly role?: DanceRole;
  readonly partner?: Person;
}

function withNewPartner(competition: Competition, partner: Person | undefined, { authority }: Chooser): Competition {
  if (!partner || competition.people[partner.id]) return competition;
  if (authority.isOfficial) return withPerson(competition, partner);
  const { school } = authority;
  if (school && isSameSchool(partner.school ?? school, school)) return withPerson(competition, { ...partner, school });
  // A captain adds nobody to another school's invoice, so a guest is billed with their entry until they register.
  return withRegistration(withPerson(competition, edited(partner, { school: school ? null : undefined })), partner.id, {
    namedOnly: true,
    saidSchool: school && partner.school,
  });
}

/** Carries out a wish that needs nobody's consent, or has it. */
export function grantWish(
  competition: Competition,
  event: Event,
  { role, partner }: Wish,
  chooser: Chooser,
): Result<Competition> {
  const { dancer } = chooser;
  const danced = [dancer, partner].find(
    (one) => one && hasDanced(event, participationIn(event, one.id)?.entry.id ?? ''),
  );
  if (danced)
    return refuse('event-started', `${publicName(danced)} has taken the floor in ${event.name}, so that entry stays.`);
  const cleared = withoutRequests(competition, requestsFrom(competition, dancer.id, event.key));
  if (!role) return dropDancer(cleared, event, dancer.id, chooser);
  const pairing = { dancer, role, partner };
  const isSwap =
    !chooser.isLate && partner && chooser.authority.school && chooser.authority.speaksFor(competition, partner);
  return (
    (isSwap ? undefined : blockerToPairing(cleared, event, pairing)) ??
    pairDancers(withNewPartner(cleared, partner, chooser), event, pairing, chooser)
  );
}

type Asking = Omit<PartnerRequest, 'id' | 'time'> | Omit<LateRequest, 'id' | 'time'>;

/** Asking the same again changes nothing. */
function asking(
  competition: Competition,
  asked: Asking,
  replaced: readonly EntryRequest[],
  { now, newId, authority }: Chooser,
): Result<Competition> {
  const earlier = requestsFrom(competition, asked.from, asked.eventKey);
  if (earlier.some(({ id, time, captainOf, ...old }) => same(old, asked))) return competition;
  const request = { ...asked, id: newId(), time: now, ...(authority.school && { captainOf: authority.school }) };
  return withRequest(withoutRequests(competition, replaced), request);
}

/**
 * Carries out a wish, or leaves a request with whoever must agree. A couple stays together until its replacement is
 * accepted. `onlyAsks` neither enters the dancer meanwhile nor takes back their other requests.
 */
export function makeWish(
  competition: Competition,
  event: Event,
  wish: Wish,
  chooser: Chooser,
  onlyAsks = false,
): Result<Competition> {
  const { dancer, authority, isLate, now } = chooser;
  const { role, partner } = wish;
  const part = participationIn(event, dancer.id);
  const earlier = requestsFrom(competition, dancer.id, event.key);
  if (part?.role === role && part?.partnerId === partner?.id) return withoutRequests(competition, earlier);
  if (authority.isOfficial) return grantWish(competition, event, wish, chooser);

  const started = blockerToChanging(event, [dancer.id, partner?.id ?? '']);
  if (started) return started;
  const about = { eventKey: event.key, from: dancer.id };
  const known = competition.people[partner?.id ?? ''];
  if (isLate) {
    const taken = role && blockerToPairing(competition, event, { dancer, role, partner });
    if (taken) return taken;
    const named = partner && {
      name: publicName(partner),
      ...(known ? { id: known.id } : partner.school && { school: partner.school }),
    };
    const isMutual = known && role && hasAskedFor(competition, event, known.id, { id: dancer.id, role });
    // Asking again for the same does not undo the partner's yes.
    const hasAgreed = earlier.some(
      (one) => one.kind === 'late' && !one.needsConsent && one.partner?.id === known?.id && one.role === role,
    );
    const needsConsent = (known && !isMutual && !hasAgreed && !authority.speaksFor(competition, known)) || undefined;
    const late = edited<Asking>({ kind: 'late', ...about }, { role, partner: named, needsConsent });
    return asking(isMutual ? withConsent(competition, known.id, event.key) : competition, late, earlier, chooser);
  }
  const granted = grantWish(competition, event, wish, chooser);
  if (isRefusal(granted) || !role || !known || authority.speaksFor(competition, known)) return granted;
  if (hasAskedFor(competition, event, known.id, { id: dancer.id, role }))
    return withNews(
      withoutRequests(granted, requestsFrom(granted, known.id, event.key)),
      known.id,
      now,
      `${publicName(dancer)} has agreed to dance ${event.name} with you.`,
    );

  const replaces = part?.partnerId;
  const waiting = replaces || onlyAsks ? competition : pairDancers(competition, event, { dancer, role }, chooser);
  if (isRefusal(waiting)) return waiting;
  const asked = { kind: 'partner', ...about, to: known.id, role, ...(replaces && { replaces }) } as const;
  return asking(waiting, asked, onlyAsks ? [] : earlier, chooser);
}

/** What a dancer must be told of the requests that a form has just left waiting. */
export function waitingWarnings(
  before: Competition,
  after: Competition,
  { dancer, authority }: Pick<Chooser, 'dancer' | 'authority'>,
): string[] {
  const whom = authority.school ? dancer.name : 'you';
  const fresh = requestsFrom(after, dancer.id).filter(({ id }) => !before.requests[id]);
  const names = (some: readonly EntryRequest[]): string =>
    listed(some.map(({ eventKey }) => after.events[eventKey]?.name ?? eventKey));
  const late = fresh.filter(({ kind }) => kind === 'late');
  const asked = [...new Set(fresh.flatMap((one) => after.people[askedPartnerOf(one) ?? ''] ?? []))];
  return [
    ...(late.length > 0
      ? [
          `The organizer must approve the change to ${names(late)}${authority.school ? ` for ${dancer.name}` : ''}. Until then the entries stay as they are.`,
        ]
      : []),
    ...asked.map((partner) => {
      const events = names(fresh.filter((one) => askedPartnerOf(one) === partner.id));
      const who = `${publicName(partner)}${partner.school && !partner.withheld ? ` of ${partner.school}` : ''}`;
      return hasCode(after, partner.id)
        ? `${who} must accept ${whom} for ${events}, with their own code.`
        : `${who} must accept ${whom} for ${events}. They have not registered yet, so their captain or the organizer can accept for them.`;
    }),
  ];
}
