import { schoolInvoice } from '../billing/invoices.ts';
import type { Competition } from '../model/competition.ts';
import { taggedName } from '../model/person.ts';
import type { DanceRole } from '../model/registration.ts';
import { captainAuthority } from '../registration/authority.ts';
import { withoutTellingTags } from '../registration/captain-view.ts';
import { hasCode } from '../registration/codes.ts';
import { mayDecide } from '../registration/deciding.ts';
import { participationsOf } from '../registration/entered.ts';
import { isEntryRequest, requestsOf } from '../registration/request-index.ts';
import { isOpen } from '../registration/requests.ts';
import { rosterOf } from '../registration/teams.ts';
import { type ById, keyBy } from '../text/records.ts';
import { namerFor, type RequestLine, requestLine } from './requests.ts';
import { type OwnRoster, ownRosters } from './roster-lines.ts';
import { type SchoolTeam, schoolTeams } from './school-teams.ts';
import { invoiceBlocks, type PlainBlock } from './sheets/invoices.ts';

export interface TeamEntry {
  readonly eventKey: string;
  readonly eventName: string;
  readonly role: DanceRole;
  /** Absent while they need one. */
  readonly partner?: string;
  readonly solo?: true;
}

export interface TeamDancer {
  readonly id: string;
  readonly name: string;
  readonly number?: number;
  readonly hasRegistered: boolean;
  readonly hasWaivers: boolean;
  /** Whether the date that they began is known. The date is theirs and the organizer's. */
  readonly hasBegan?: boolean;
  readonly entries: readonly TeamEntry[];
  readonly rosters?: readonly OwnRoster[];
}

/** `teams/{captain}`: one school's own page. It has no contact details, and of other schools only what is public. */
export interface TeamFeed {
  readonly school: string;
  readonly dancers: ById<TeamDancer>;
  /** Its entries in team matches and formations. */
  readonly teams: ById<SchoolTeam>;
  /** Those that the captain may approve. */
  readonly toDecide: ById<RequestLine>;
  /** The roster's own, which wait for somebody else. */
  readonly waiting: ById<RequestLine>;
  readonly invoice?: { readonly due: number; readonly paymentLink?: string; readonly blocks: readonly PlainBlock[] };
}

export function teamFeed(whole: Competition, school: string): TeamFeed {
  const competition = withoutTellingTags(whole, school);
  const [roster, authority] = [rosterOf(competition, school), captainAuthority(school)];
  const nameOf = namerFor(competition, authority);
  const dancers = roster.map((person): TeamDancer => {
    const { id, number } = person;
    const entries = participationsOf(competition, id).map(({ event, entry: { solo }, role, partnerId }) => {
      const partner = competition.people[partnerId ?? ''];
      return { eventKey: event.key, eventName: event.name, role, partner: partner && nameOf(partner), solo };
    });
    const hasWaivers = competition.registrations[id]?.waivers !== undefined;
    return {
      id,
      name: taggedName(person),
      number,
      hasRegistered: hasCode(competition, id),
      hasWaivers,
      ...(person.began && { hasBegan: true }),
      entries,
      rosters: ownRosters(competition, id),
    };
  });
  const near = new Set(
    roster.flatMap(({ id }) => [id, ...participationsOf(competition, id).flatMap(({ partnerId }) => partnerId ?? [])]),
  );
  const requests = [...new Set([...near].flatMap((id) => requestsOf(competition, id)))].filter((one) =>
    isOpen(competition, one),
  );
  const toDecide = requests.filter((one) => mayDecide(competition, one, authority));
  const waiting = requests.filter(
    (one) => isEntryRequest(one) && !toDecide.includes(one) && roster.some(({ id }) => id === one.from),
  );
  const lines = (some: typeof requests): ById<RequestLine> =>
    keyBy(
      some.map((one) => requestLine(competition, one, authority)),
      ({ id }) => id,
    );
  const billed = schoolInvoice(competition, school);
  const invoice = billed && {
    due: billed.due,
    paymentLink: billed.paymentLink,
    blocks: invoiceBlocks(competition, billed),
  };
  return {
    school,
    dancers: keyBy(dancers, ({ id }) => id),
    teams: schoolTeams(competition, school),
    toDecide: lines(toDecide),
    waiting: lines(waiting),
    invoice,
  };
}
