import type { Claim, FirstForm } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { newTab } from '../model/ledger.ts';
import { LIMITS } from '../model/limits.ts';
import { canEmail } from '../model/mail.ts';
import type { Contact, Person } from '../model/person.ts';
import { isSameSchool } from '../model/school.ts';
import { edited, same, withValue } from '../text/records.ts';
import { describeRefusal, isRefusal, type Result, refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { ownAuthority } from './authority.ts';
import { breachRefusal, missingDateRefusal, newBreaches } from './breaches.ts';
import { type Chosen, chooseEvents } from './choose-events.ts';
import {
  followSchool,
  pricedFrom,
  respelled,
  withContact,
  withNews,
  withPerson,
  withRegistration,
} from './dancer-records.ts';
import { participationsOf } from './entered.ts';
import { partnersOf } from './identify.ts';
import { fullerSpelling } from './likeness.ts';
import { freeName } from './name-matcher.ts';
import type { ChangeContext } from './partnering.ts';
import { requestsOf } from './request-index.ts';
import { hasTakenTheFloor, isLateAt, withoutRequests, withRequest } from './requests.ts';
import type { Chooser } from './wishes.ts';

type Reach = Omit<Contact, 'claims'>;

export function claimsOn(competition: Competition, personId: string): Claim[] {
  return requestsOf(competition, personId).filter((one): one is Claim => one.kind === 'claim' && one.to === personId);
}

/** Makes a record the applicant's own, new or not. The name and school of someone who has danced stay as they are. */
function withDetails(
  competition: Competition,
  record: Person,
  form: FirstForm,
  reach: Reach,
  time: number,
): Competition {
  const { school, age, waivers, payer } = form;
  const name = fullerSpelling(record.name, form.name);
  const renamed =
    name === record.name ? record : respelled(record, freeName(competition.people, name, school, record.id));
  const dancer = hasTakenTheFloor(competition, record.id) ? record : edited(renamed, { school, age });
  // A later date than the one on record would open levels to them.
  const began = [record.began, form.began].sort()[0];
  let after = withContact(withPerson(competition, edited(dancer, { began })), dancer.id, reach);
  after = withRegistration(after, dancer.id, { time, namedOnly: null, waivers: waivers && { ...waivers, time } });
  const tab = edited(after.billing.tabs[dancer.id] ?? newTab(time), { selfPays: payer === 'self' || null });
  after = { ...after, billing: { ...after.billing, tabs: withValue(after.billing.tabs, dancer.id, tab) } };
  return followSchool(after, record, dancer);
}

/** What a dancer must be told of the record that their first form took over. */
function takeoverNews(before: Competition, after: Competition, personId: string, { entries }: FirstForm): string[] {
  const [was, is] = [before, after].map(({ people }) => people[personId]?.school);
  const unlisted = participationsOf(after, personId)
    .map(({ event }) => event.name)
    .filter((name) => !entries.some(({ event }) => event === name));
  return [
    was && !isSameSchool(was, is) && `You were entered as a dancer of ${was}, and are now one of ${is}.`,
    entries.length > 0 &&
      unlisted.length > 0 &&
      `You are also entered in ${listed(unlisted)}, which your form did not list. Use your code to drop ${unlisted.length > 1 ? 'any of them' : 'it'}.`,
  ].flatMap((said) => said || []);
}

type Terms = Pick<Chooser, 'authority' | 'isLate' | 'now' | 'newId'>;

/** Applies a first form whole, or refuses it whole. */
export function withFirstForm(
  competition: Competition,
  record: Person,
  form: FirstForm,
  reach: Reach,
  terms: Terms,
): Result<Chosen> {
  const after = withDetails(competition, record, form, reach, terms.now);
  const dancer = after.people[record.id] ?? record;
  const chosen = chooseEvents(after, form.entries, [], {
    ...terms,
    dancer,
    partners: form.partners,
    keepsEntries: true,
  });
  if (isRefusal(chosen)) return chosen;
  const undated = !terms.authority.isOfficial && missingDateRefusal(competition, chosen.competition, dancer.id);
  const kept = [...chosen.kept, ...takeoverNews(competition, chosen.competition, dancer.id, form)];
  return undated || { ...chosen, kept };
}

/** Leaves a visitor's form waiting until somebody confirms that the record is theirs. It is tried first, so that they hear of a fault now. */
export function withClaim(
  competition: Competition,
  record: Person,
  form: FirstForm,
  reach: Reach,
  context: ChangeContext,
): Result<Chosen> {
  if (hasTakenTheFloor(competition, record.id))
    return refuse('has-danced', `${record.name} has already danced. If that is you, ask the organizer for your code.`);
  const terms = { ...context, authority: ownAuthority(record.id), isLate: isLateAt(competition, context.now) };
  const tried = withFirstForm(competition, record, form, reach, terms);
  if (isRefusal(tried)) return tried;
  const breach = breachRefusal(newBreaches(competition, tried.competition));
  if (breach) return breach;

  const earlier = claimsOn(competition, record.id);
  if (earlier.filter(({ isDeclined }) => !isDeclined).length >= LIMITS.claimsPerDancer)
    return refuse(
      'too-many-claims',
      `Several people are waiting to be confirmed as ${record.name}. Ask the organizer.`,
    );
  const declined = earlier.filter(({ isDeclined }) => isDeclined).sort((a, b) => b.time - a.time);
  const trimmed = withoutRequests(competition, declined.slice(LIMITS.claimsPerDancer));
  const claim: Claim = {
    kind: 'claim',
    id: context.newId(),
    time: context.now,
    to: record.id,
    form,
    ...(canEmail(competition, record.id) && { isEmailed: true }),
  };
  const claims = { ...trimmed.contacts[record.id]?.claims, [claim.id]: edited({}, reach) };
  const after = withRequest(withContact(trimmed, record.id, { claims }), claim);
  return isRefusal(after) ? after : { competition: after, kept: [], waiting: [] };
}

export function withClaimsDeclined(competition: Competition, claims: readonly Claim[]): Competition {
  const declined = claims.map((claim) => [claim.id, { ...claim, isDeclined: true }]);
  return { ...competition, requests: { ...competition.requests, ...Object.fromEntries(declined) } };
}

/**
 * Gives the record to its claimant and declines its other claims. The form counts from when it was sent. Weeks may
 * have passed, so if it cannot be taken whole, each event is taken by itself and the dancer is told of those lost.
 */
export function withClaimApproved(
  competition: Competition,
  claim: Claim,
  context: ChangeContext,
  byOfficial = false,
): Competition {
  const [record, reach] = [competition.people[claim.to], competition.contacts[claim.to]?.claims?.[claim.id]];
  if (!record || !reach) return competition;
  const rest = withoutRequests(competition, [claim]);
  const isLate = isLateAt(competition, claim.time);
  const isFrozen = (isLate && !byOfficial) || hasTakenTheFloor(competition, record.id);
  const payer = competition.billing.tabs[record.id]?.selfPays ? 'self' : 'school';
  const form: FirstForm = isFrozen
    ? { ...claim.form, name: record.name, school: record.school, age: record.age, payer }
    : claim.form;
  let after = withDetails(withClaimsDeclined(rest, claimsOn(rest, record.id)), record, form, reach, claim.time);
  const chooser: Chooser = {
    ...context,
    dancer: after.people[record.id] ?? record,
    partners: claim.form.partners,
    authority: ownAuthority(record.id),
    isLate,
    keepsEntries: true,
  };
  const news = ['Your registration is confirmed.'];
  if (!same(form, claim.form))
    news.push(
      'Your name, school, age category and payer stay as they were entered: only the organizer can change them now.',
    );
  if (record.began && form.began && form.began > record.began)
    news.push('An earlier date that you began was on record, and stays: only the organizer can make it later.');
  const tried = (choices: FirstForm['entries']): Result<Chosen> => {
    const chosen = chooseEvents(after, choices, [], chooser);
    return isRefusal(chosen) ? chosen : (breachRefusal(newBreaches(after, chosen.competition)) ?? chosen);
  };
  const { entries } = claim.form;
  // One entry may be allowed only because of another, as a veteran's is.
  for (const choices of isRefusal(tried(entries)) ? entries.map((choice) => [choice]) : [entries]) {
    const chosen = tried(choices);
    if (isRefusal(chosen))
      news.push(
        `You were not entered in ${choices[0]?.event}. ${chosen.problems[0]?.message ?? describeRefusal(chosen)}`,
      );
    else {
      after = chosen.competition;
      news.push(...chosen.kept);
    }
  }
  for (const { id } of partnersOf(after, record.id))
    if (!competition.people[id]) after = pricedFrom(after, id, claim.time);
  news.push(...takeoverNews(competition, after, record.id, form));
  return withNews(after, record.id, context.now, news.join(' '));
}
