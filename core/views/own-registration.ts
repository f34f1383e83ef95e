import { dancerBill } from '../billing/balances.ts';
import { ownFee } from '../billing/own-fee.ts';
import { type ChangeRequest, type Claim, type LateRequest, referenceOf } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import type { OwnFee } from '../model/fees.ts';
import { canEmail, isGivenUp } from '../model/mail.ts';
import { type Person, publicName } from '../model/person.ts';
import { type DanceRole, type News, otherRole } from '../model/registration.ts';
import { ownAuthority } from '../registration/authority.ts';
import { hasCode } from '../registration/codes.ts';
import { mayDecide } from '../registration/deciding.ts';
import { participationIn, participationsOf } from '../registration/entered.ts';
import { isOnlyNamed, partnersOf } from '../registration/identify.ts';
import { askedPartnerOf, isEntryRequest, partiesTo, requestsFrom, requestsOf } from '../registration/request-index.ts';
import { askedFor, isOpen, lapseNews, oldestFirst } from '../registration/requests.ts';
import { listed } from '../text/words.ts';
import { type OwnRoster, ownRosters } from './roster-lines.ts';

export interface OwnEntry {
  readonly eventKey: string;
  readonly eventName: string;
  readonly role: DanceRole;
  /** Null while they need one. */
  readonly partner: string | null;
  /** They dance it alone, so the role and the partner mean nothing. */
  readonly solo?: true;
}

export interface OwnOffer extends OwnEntry {
  readonly id: string;
  readonly direction: 'sent' | 'received';
  /** The other dancer's key under `public/competitors`, which tells namesakes apart. */
  readonly partnerId?: string;
  readonly partnerSchool?: string;
  /** The partner whom they have in that event until it is accepted. */
  readonly replaces?: string;
}

/** A request other than an offer to dance, in a sentence. */
export interface OwnRequest {
  readonly id: string;
  readonly text: string;
}

/** What a dancer's code shows them. It goes into a reply that is kept for ever, so it has no contact and no code. */
export interface OwnRegistration {
  readonly name: string;
  /** Their key under `public/competitors`. */
  readonly publicId: string;
  readonly number?: number;
  readonly school?: string;
  readonly age?: string;
  readonly began?: string;
  readonly payer: 'school' | 'self';
  /** The school whose invoice has their fee, which need not be their own. */
  readonly billedTo?: string;
  /** Absent until they have accepted the waivers. */
  readonly media?: boolean;
  readonly entries: readonly OwnEntry[];
  readonly rosters?: readonly OwnRoster[];
  readonly offers: readonly OwnOffer[];
  /** People who say that they are this dancer, or a partner whom this dancer named. */
  readonly claims: readonly OwnRequest[];
  /** Their adds and drops that wait for the organizer, and others' that they have agreed to. */
  readonly late: readonly (OwnRequest & { readonly eventKey: string })[];
  readonly news: readonly News[];
  /** Set while the code is only a claim. The entries are then the record's public ones, and the form has not counted yet. */
  readonly unconfirmed?: OwnRequest & { readonly reference: string; readonly isDeclined: boolean };
  readonly fee: OwnFee;
}

function nameOf({ people }: Competition, personId = ''): string | null {
  return people[personId] ? publicName(people[personId]) : null;
}

function entriesOf(competition: Competition, personId: string): OwnEntry[] {
  return participationsOf(competition, personId).map(({ event, entry, role, partnerId }) => ({
    eventKey: event.key,
    eventName: event.name,
    role,
    partner: nameOf(competition, partnerId),
    ...(entry.solo && { solo: true }),
  }));
}

function offerOf(competition: Competition, request: ChangeRequest, id: string): OwnOffer[] {
  if (!isEntryRequest(request) || !request.role) return [];
  const [event, isSent] = [competition.events[request.eventKey], request.from === id];
  // A late request is listed apart, unless it waits for their yes.
  if (!event || (request.kind === 'late' && (isSent || !request.needsConsent))) return [];
  const other = competition.people[(isSent ? askedPartnerOf(request) : request.from) ?? ''];
  return [
    {
      id: request.id,
      direction: isSent ? 'sent' : 'received',
      eventKey: event.key,
      eventName: event.name,
      role: isSent ? request.role : otherRole(request.role),
      partner: nameOf(competition, other?.id),
      partnerId: other?.withheld ?? other?.id,
      partnerSchool: other?.withheld ? undefined : other?.school,
      replaces: nameOf(competition, participationIn(event, id)?.partnerId) ?? undefined,
    },
  ];
}

function claimText(competition: Competition, claim: Claim, id: string): string {
  const { name, school } = claim.form;
  const as = claim.to === id ? 'you, with a new code' : `your partner ${nameOf(competition, claim.to)}`;
  return `${name}${school ? ` of ${school}` : ''} has registered as ${as}. Their screen shows ${referenceOf(claim)}.`;
}

function lateText(competition: Competition, request: LateRequest, id: string): string {
  const { from, eventKey, needsConsent, partner } = request;
  if (from !== id) return `You are to dance ${competition.events[eventKey]?.name} with ${nameOf(competition, from)}.`;
  const first = needsConsent ? ` ${nameOf(competition, partner?.id)} has not agreed yet.` : '';
  return `You have asked to ${askedFor(competition, request)}.${first}`;
}

export function ownRegistration(competition: Competition, dancer: Person): OwnRegistration {
  const { people, billing, registrations } = competition;
  const { id, name, number, school, age, began, withheld } = people[dancer.id] ?? dancer;
  const bill = dancerBill(competition, id);
  const near = [id, ...partnersOf(competition, id).map((partner) => partner.id)];
  const theirs = [...new Set(near.flatMap((one) => requestsOf(competition, one)))]
    .filter((one) =>
      one.kind === 'claim' ? mayDecide(competition, one, ownAuthority(id)) : partiesTo(one).includes(id),
    )
    .filter((one) => isOpen(competition, one))
    .sort(oldestFirst);
  const lapsed = requestsFrom(competition, id).flatMap((request) => {
    const text = lapseNews(competition, request);
    return text ? { time: request.time, text } : [];
  });
  return {
    name,
    publicId: withheld ?? id,
    number,
    school,
    age,
    began,
    payer: billing.tabs[id]?.selfPays || (bill && !bill.school) ? 'self' : 'school',
    billedTo: bill?.school,
    media: registrations[id]?.waivers?.media,
    entries: entriesOf(competition, id),
    rosters: ownRosters(competition, id),
    offers: theirs.flatMap((request) => offerOf(competition, request, id)),
    claims: theirs.flatMap((one) =>
      one.kind === 'claim' ? { id: one.id, text: claimText(competition, one, id) } : [],
    ),
    late: theirs.flatMap((one) =>
      one.kind === 'late' && askedPartnerOf(one) !== id
        ? { id: one.id, eventKey: one.eventKey, text: lateText(competition, one, id) }
        : [],
    ),
    news: [...(registrations[id]?.news ?? []), ...lapsed],
    fee: ownFee(competition, id),
  };
}

/** Who can confirm a claim, as its claimant is told. */
export function awaitedText(competition: Competition, { id, to, isDeclined, isEmailed }: Claim): string {
  if (isDeclined)
    return 'You were not confirmed as that dancer, so your form did not count. Register as a different dancer, or ask the organizer.';
  const partners = isOnlyNamed(competition, to)
    ? partnersOf(competition, to).filter(({ id }) => hasCode(competition, id))
    : [];
  const who = listed([...partners.map(publicName), 'your team captain', 'the organizer'], 'or');
  const hasFailed = Object.values(competition.mail.queue).some(
    (item) => item.requests?.includes(id) && isGivenUp(item),
  );
  const how =
    isEmailed && canEmail(competition, to) && !hasFailed
      ? `you open the link that is emailed to the address we already have for this dancer, or once ${who}`
      : who;
  return `Your form counts once ${how} confirms that this is you. It keeps the date that you sent it, and the entries already made stand.`;
}

/** What a claimant's code shows: their own form, and only what is public of the record. */
export function claimedRegistration(competition: Competition, claim: Claim): OwnRegistration {
  const { name, school, age, payer, waivers } = claim.form;
  const record = competition.people[claim.to];
  const isShown = !claim.isDeclined && !record?.withheld;
  const { id, isDeclined = false } = claim;
  return {
    name,
    publicId: isShown ? claim.to : '',
    school,
    age,
    payer,
    media: waivers?.media,
    entries: isShown ? entriesOf(competition, claim.to) : [],
    offers: [],
    claims: [],
    late: [],
    news: [],
    unconfirmed: { id, reference: referenceOf(claim), isDeclined, text: awaitedText(competition, claim) },
    fee: { cents: 0, owes: 0 },
  };
}
