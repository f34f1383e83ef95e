import type { EventChoice, LateRequest, PartnerRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { type Event, findEvent } from '../model/event.ts';
import { entryNoun, takesTeams } from '../model/event-shape.ts';
import { hasDanced } from '../model/field.ts';
import { type Person, publicName } from '../model/person.ts';
import type { DanceRole } from '../model/registration.ts';
import { isSameSchool, schoolName } from '../model/school.ts';
import { edited, repeated, same } from '../text/records.ts';
import { asProblems, isRefusal, type Problem, type Refusal, type Result, refuse, refuseAll } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import type { Authority } from './authority.ts';
import { hasCode } from './codes.ts';
import { respelled, withNews, withPerson, withRegistration } from './dancer-records.ts';
import { participationIn } from './entered.ts';
import { type Naming, newPerson, partnerNamed, wasNamedBy } from './identify.ts';
import { nameKey } from './likeness.ts';
import { freeName } from './name-matcher.ts';
import { blockerToPairing, type ChangeContext, dropDancer, pairDancers } from './partnering.ts';
import { askedPartnerOf, type EntryRequest, requestsFrom } from './request-index.ts';
import {
  blockerToChanging,
  hasAskedFor,
  withConsent,
  withoutLapsed,
  withoutRequests,
  withRequest,
} from './requests.ts';
import { isTba } from './tba.ts';

export interface Chooser extends ChangeContext, Omit<Naming, 'seesWithheld'> {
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

export interface Chosen {
  readonly competition: Competition;
  /** A sentence for each entry that a first form did not undo. */
  readonly kept: readonly string[];
  /** A sentence for each yes that is awaited. */
  readonly waiting: readonly string[];
}

/** The role that a line of a form asks for. A solo dancer counts as a lead, since they wear the number. */
function roleChosen(event: Event, { role, partner }: EventChoice): Result<DanceRole> {
  if (event.kind !== 'solo') return role ?? refuse('invalid-input', `role: use lead or follow for ${event.name}.`);
  return isTba(partner ?? undefined)
    ? 'lead'
    : refuse('solo-event', `${event.name} is danced alone. Leave the partner out.`);
}

/** The competition after one line of a form, or a sentence if the entry was kept as it is. */
function choose(before: Competition, event: Event, line: EventChoice, chooser: Chooser): Result<Competition | string> {
  const role = roleChosen(event, line);
  if (isRefusal(role)) return role;
  const choice = { ...line, role };
  const { dancer, authority, keepsEntries, isLate } = chooser;
  const part = participationIn(event, dancer.id);
  const current = before.people[part?.partnerId ?? ''];
  if (choice.partner === undefined && part?.role === choice.role) return before;
  const name = choice.partner && !isTba(choice.partner) ? choice.partner : undefined;
  const school = schoolName(before.schools, choice.partnerSchool || undefined);
  const known = name
    ? partnerNamed(before, { ...chooser, seesWithheld: authority.isOfficial }, name, school)
    : choice.partner === undefined
      ? current
      : undefined;
  if (isRefusal(known)) return known;
  if (keepsEntries && part && current && (part.role !== choice.role || known !== current)) {
    return `You were already entered to ${part.role} in ${event.name} with ${publicName(current)}, and that entry was kept. Use your code to change it.`;
  }

  // Another spelling of the partner whom they named is a correction, so that person keeps their number and their phase.
  const isCorrection =
    name && known && known === current && !isLate && name !== known.name && wasNamedBy(before, known.id, dancer.id);
  const corrected =
    isCorrection &&
    respelled(
      known,
      nameKey(name) === nameKey(known.name)
        ? { name, tag: known.tag }
        : freeName(before.people, name, undefined, known.id),
    );
  const partner = corrected || (known ?? (name ? newPerson(before, name, school) : undefined));
  return makeWish(corrected ? withPerson(before, corrected) : before, event, { role: choice.role, partner }, chooser);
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

function enteredByCaptain(event: Event): Refusal {
  return refuse(
    'team-event',
    `${event.name} is for ${entryNoun(event)}s, not for one dancer. A school's captain enters them and sets their rosters.`,
  );
}

/** Enters, changes and drops one dancer's events: all of them, or none with every reason. Others are left as they are. */
export function chooseEvents(
  competition: Competition,
  choices: readonly EventChoice[],
  drops: readonly string[],
  chooser: Chooser,
): Result<Chosen> {
  const steps = [...drops.map((event) => ({ event })), ...choices].map((step, at) => {
    const found = findEvent(competition.events, step.event);
    return { step, isDrop: at < drops.length, key: isRefusal(found) ? '' : found.key };
  });
  const unknown = steps.find(({ key }) => !key);
  if (unknown)
    return refuse('unknown-event', `"${unknown.step.event}" is not on offer. Reload the page and choose again.`);
  const keys = steps.map(({ key }) => key);
  const [twice] = repeated(keys.map((key) => competition.events[key]?.name));
  if (twice) return refuse('entered-twice', `${twice} is listed twice, and a dancer can dance it only once.`);

  let after = competition;
  const [kept, problems]: [string[], Problem[]] = [[], []];
  for (const { step, isDrop, key } of steps) {
    const event = after.events[key] as Event;
    const outcome = takesTeams(event)
      ? enteredByCaptain(event)
      : isDrop
        ? makeWish(after, event, {}, chooser)
        : choose(after, event, step, chooser);
    // A question is asked alone, so that its steps are plainly its answers.
    if (isRefusal(outcome) && outcome.steps?.some(({ changes }) => changes)) return outcome;
    if (isRefusal(outcome)) problems.push(...asProblems(outcome));
    else if (typeof outcome === 'string') kept.push(outcome);
    else after = outcome;
  }
  if (problems.length > 0) return refuseAll('Nothing was saved:', problems);
  return {
    competition: withoutLapsed(after, keys, chooser.now),
    kept,
    waiting: waitingWarnings(competition, after, chooser),
  };
}
