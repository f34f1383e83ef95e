import * as z from 'zod';
import type { ChangeRequest } from '../../model/change-request.ts';
import type { Competition } from '../../model/competition.ts';
import { waitingMember } from '../../model/entry.ts';
import { findEvent } from '../../model/event.ts';
import { LIMITS } from '../../model/limits.ts';
import { type Person, publicName } from '../../model/person.ts';
import { otherRole } from '../../model/registration.ts';
import { ownAuthority } from '../../registration/authority.ts';
import { claimWith, findByCode } from '../../registration/codes.ts';
import { type Decider, mayDecide, REQUEST_GONE, withApproval, withRefusal } from '../../registration/deciding.ts';
import { participationIn } from '../../registration/entered.ts';
import { askedPartnerOf, isEntryRequest, partiesTo } from '../../registration/request-index.ts';
import { withoutLapsed, withoutRequests } from '../../registration/requests.ts';
import { makeWish } from '../../registration/wishes.ts';
import { lookUp } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { claimedRegistration } from '../../views/own-registration.ts';
import { type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import * as form from './registration-form.ts';

const id = z.string().max(64);

/** How a couple stands, once one of them has asked or agreed. */
function standing(competition: Competition, eventKey: string, dancer: Person, partner: Person): string {
  const event = competition.events[eventKey];
  const names = `${dancer.name} and ${publicName(partner)}`;
  if (event && participationIn(event, dancer.id)?.partnerId === partner.id)
    return `${names} are now partners in ${event.name}.`;
  const isLate = Object.values(competition.requests).some(
    (one) =>
      one.kind === 'late' &&
      !one.needsConsent &&
      one.eventKey === eventKey &&
      [dancer.id, partner.id].includes(one.from),
  );
  return isLate
    ? `The organizer must approve ${names} as partners in ${event?.name}.`
    : `${dancer.name} asked ${publicName(partner)} to dance ${event?.name}.`;
}

/** Asks a dancer on the TBA list, by their entry's id. The one who asks need not be in the event yet. */
export const offerToPair = defineAction({
  name: 'tba.offer',
  label: 'Ask a dancer to be a partner',
  roles: ['visitor'],
  input: z.object({ code: form.code, event: inputs.eventRef, entry: id }),
  apply(competition, input, context) {
    const dancer = findByCode(competition, input.code);
    if (isRefusal(dancer)) return dancer;
    const event = findEvent(competition.events, input.event);
    const entry = isRefusal(event) ? undefined : lookUp(event.entries, input.entry);
    const waiting = entry && entry.withdrawnTime === undefined ? waitingMember(entry, competition.people) : undefined;
    if (isRefusal(event) || !waiting)
      return refuse('not-waiting', 'That dancer no longer needs a partner. Choose another from the list.');
    const partner = waiting.person;
    if (partner.id === dancer.id) return refuse('same-person', 'That is your own entry. Choose another from the list.');
    const chooser = {
      ...form.termsFor(competition, dancer, context),
      dancer,
      partners: [],
      authority: ownAuthority(dancer.id),
    };
    const asked = makeWish(competition, event, { role: otherRole(waiting.role), partner }, chooser, true);
    if (isRefusal(asked)) return asked;
    const after = withoutLapsed(asked, [event.key], context.now);
    return form.replyToDancer(
      dancer,
      competition,
      { competition: after, summary: standing(after, event.key, dancer, partner) },
      context,
    );
  },
});

/** One request, or several at once. */
const answer = z.object({
  code: form.code,
  offer: id.optional(),
  offers: z.array(id).max(LIMITS.requestsPerDancer).default([]),
});

function requestsIn({ requests }: Competition, { offer, offers }: z.output<typeof answer>): Result<ChangeRequest[]> {
  const ids = [...new Set([offer ?? [], offers].flat())];
  if (ids.length === 0) return refuse('invalid-input', 'offer: this is missing.');
  const found = ids.flatMap((one) => lookUp(requests, one) ?? []);
  return found.length === ids.length ? found : REQUEST_GONE;
}

function asDecider(dancer: Person, { now, newId }: Context): Decider {
  return { now, newId, authority: ownAuthority(dancer.id), who: publicName(dancer) };
}

/** Says yes to an offer to dance, or to somebody who has registered as a partner whom this dancer named. */
export const acceptOffer = defineAction({
  name: 'tba.accept',
  label: 'Accept a request',
  roles: ['visitor'],
  input: answer,
  apply(competition, input, context) {
    const dancer = findByCode(competition, input.code);
    if (isRefusal(dancer)) return dancer;
    const requests = requestsIn(competition, input);
    if (isRefusal(requests)) return requests;
    let after = competition;
    const said: string[] = [];
    for (const request of requests) {
      // A partner who was only named cannot be lent to another dancer.
      if (request.kind !== 'claim' && askedPartnerOf(request) !== dancer.id) return REQUEST_GONE;
      const approved = withApproval(after, after.requests[request.id] ?? request, asDecider(dancer, context));
      if (isRefusal(approved)) return approved;
      after = approved;
      const asker = isEntryRequest(request) && competition.people[request.from];
      if (request.kind === 'claim') said.push(`${dancer.name} confirmed ${request.form.name}.`);
      else if (asker) said.push(standing(after, request.eventKey, dancer, asker));
    }
    return form.replyToDancer(dancer, competition, { competition: after, summary: said.join(' ') }, context);
  },
});

/** Turns down a request received, or takes back one sent. */
export const declineOffer = defineAction({
  name: 'tba.decline',
  label: 'Decline a request',
  roles: ['visitor'],
  input: answer,
  apply(competition, input, context) {
    const claim = claimWith(competition, input.code);
    if (claim && claim.id === input.offer) {
      const value = claimedRegistration(competition, { ...claim, isDeclined: true });
      return {
        competition: withoutRequests(competition, [claim]),
        summary: `${claim.form.name} took back a form.`,
        value,
      };
    }
    const dancer = findByCode(competition, input.code);
    if (isRefusal(dancer)) return dancer;
    const requests = requestsIn(competition, input);
    if (isRefusal(requests)) return requests;
    const decider = asDecider(dancer, context);
    const sent = requests.filter((one) => isEntryRequest(one) && one.from === dancer.id);
    const received = requests.filter((one) => !sent.some(({ id }) => id === one.id));
    if (
      received.some((one) =>
        one.kind === 'claim' ? !mayDecide(competition, one, decider.authority) : !partiesTo(one).includes(dancer.id),
      )
    )
      return REQUEST_GONE;
    const after = received.reduce((now, one) => withRefusal(now, one, decider), withoutRequests(competition, sent));
    const what = requests.length > 1 ? count(requests.length, 'request') : 'a request';
    const summary = `${dancer.name} ${received.length > 0 ? 'turned down' : 'took back'} ${what}.`;
    return form.replyToDancer(dancer, competition, { competition: after, summary }, context);
  },
});
