import * as z from 'zod';
import { charged } from '../../billing/charging.ts';
import { type ChangeRequest, hasReference, isLateRequest } from '../../model/change-request.ts';
import type { Competition } from '../../model/competition.ts';
import { captainAuthority, OFFICIAL } from '../../registration/authority.ts';
import { type Decider, mayDecide, mayTakeBack, withApproval, withRefusal } from '../../registration/deciding.ts';
import { participationIn } from '../../registration/entered.ts';
import { requestsFrom } from '../../registration/request-index.ts';
import { isLateAt, isOpen, openRequests } from '../../registration/requests.ts';
import { see } from '../../text/next-step.ts';
import { asProblems, isRefusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { type RequestLine, requestLine } from '../../views/requests.ts';
import { type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';

const references = z.array(z.string().max(64)).min(1, 'name at least one request.').max(2000);

function deciderFor({ officials }: Competition, { actor, now, newId }: Context): Decider {
  if (actor.role !== 'teamCaptain') return { now, newId, authority: OFFICIAL, who: 'The organizer' };
  const school = officials[actor.official ?? '']?.school ?? '';
  return { now, newId, authority: captainAuthority(school), who: `The captain of ${school}` };
}

/** Each by its id or its reference. A scrutineer decides only adds and drops, which are the work of the day. */
function findRequests(
  competition: Competition,
  texts: readonly string[],
  context: Context,
  rights: readonly (typeof mayDecide)[],
): Result<ChangeRequest[]> {
  const { authority } = deciderFor(competition, context);
  const open = openRequests(
    competition,
    (one) =>
      rights.some((may) => may(competition, one, authority)) &&
      (context.actor.role !== 'scrutineer' || isLateRequest(one)),
  );
  const found = texts.map((text) => ({
    text,
    meant: open.filter((one) => one.id === text || hasReference(one, text)),
  }));
  const unknown = found.find(({ meant }) => meant.length !== 1);
  if (unknown)
    return refuse(
      'unknown-request',
      `No request ${unknown.text} is waiting for you. It may have been answered or taken back.`,
      see('requests.list'),
    );
  return open.filter((one) => found.some(({ meant }) => meant[0] === one));
}

function summaryOf(verb: string, lines: readonly RequestLine[]): string {
  return lines.length === 1 ? `${verb}: ${lines[0]?.text}` : `${verb} ${count(lines.length, 'request')}.`;
}

export const approveRequests = defineAction({
  name: 'requests.approve',
  label: 'Approve',
  roles: ['scrutineer', 'teamCaptain'],
  input: z.object({ requests: references }),
  offers: { request: ({ id }) => ({ fixed: { requests: [id] } }) },
  apply(competition, input, context) {
    const requests = findRequests(competition, input.requests, context, [mayDecide]);
    if (isRefusal(requests)) return requests;
    let after = competition;
    const [approved, passed]: [RequestLine[], RequestLine[]] = [[], []];
    for (const request of requests) {
      const line = requestLine(competition, request, deciderFor(competition, context).authority);
      // An earlier one of these may have settled it, as when two dancers ask for one partner.
      const current = after.requests[request.id];
      if (!current || !isOpen(after, current)) {
        passed.push(line);
        continue;
      }
      const outcome = withApproval(after, current, deciderFor(competition, context));
      if (isRefusal(outcome))
        return refuseAll(`Nothing was approved, because of ${line.reference}:`, asProblems(outcome));
      // A drop is refunded by when it was asked for, however long it waited.
      after = current.kind === 'late' && !current.role ? charged(after, outcome, current.time) : outcome;
      approved.push(line);
    }
    const isLate = !deciderFor(competition, context).authority.isOfficial && isLateAt(competition, context.now);
    const warnings = [
      ...passed.map(({ text }) => `Settled by an earlier approval, and so not approved itself: ${text}`),
      ...(isLate && approved.some(({ kind }) => kind !== 'claim')
        ? ['Nothing changes until the organizer approves too.']
        : []),
    ];
    return { competition: after, summary: summaryOf('Approved', approved), value: approved, warnings };
  },
});

/** A couple's drop is two requests, and one left by itself would part them. */
function partnerDrops(competition: Competition, request: ChangeRequest): ChangeRequest[] {
  const event = request.kind === 'late' && !request.role && competition.events[request.eventKey];
  const partnerId = event && participationIn(event, request.from)?.partnerId;
  return partnerId ? requestsFrom(competition, partnerId, event.key).filter(({ role }) => !role) : [];
}

/** A captain takes back one of their own team's requests in the same way. */
export const declineRequests = defineAction({
  name: 'requests.decline',
  label: 'Decline',
  roles: ['scrutineer', 'teamCaptain'],
  input: z.object({ requests: references, reason: inputs.name.optional() }),
  offers: {
    request: (request, competition) => ({
      title: 'Decline the request',
      note: requestLine(competition, request).text,
      fixed: { requests: [request.id] },
      fields: request.kind === 'claim' ? [] : ['reason'],
      looks: { reason: { hint: `The ${request.kind === 'team' ? 'captain' : 'dancer'} is told.` } },
    }),
  },
  apply(competition, input, context) {
    const requests = findRequests(competition, input.requests, context, [mayDecide, mayTakeBack]);
    if (isRefusal(requests)) return requests;
    const decider = deciderFor(competition, context);
    const lines = requests.map((request) => requestLine(competition, request, decider.authority));
    const after = requests.reduce((now, request) => withRefusal(now, request, decider, input.reason), competition);
    const warnings = requests
      .flatMap((request) => partnerDrops(after, request))
      .map((drop) => `Still waiting: ${requestLine(after, drop, decider.authority).text}`);
    const isOwn = requests.every((request) => mayTakeBack(competition, request, decider.authority));
    return { competition: after, summary: summaryOf(isOwn ? 'Took back' : 'Declined', lines), value: lines, warnings };
  },
});
