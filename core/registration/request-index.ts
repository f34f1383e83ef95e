import type { ChangeRequest, LateRequest, PartnerRequest, TeamRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { schoolSpelling } from '../model/school.ts';
import { recordIndex } from '../text/record-index.ts';
import { alphabetical } from '../text/records.ts';

// The requests that name a dancer, open or not.

export type EntryRequest = PartnerRequest | LateRequest;

export function isEntryRequest(request: ChangeRequest): request is EntryRequest {
  return request.kind === 'partner' || request.kind === 'late';
}

export function partnerIdOf(request: EntryRequest): string | undefined {
  return request.kind === 'partner' ? request.to : request.partner?.id;
}

/** The dancer whose yes to an entry is awaited. A late one then needs the organizer's too. */
export function askedPartnerOf(request: ChangeRequest): string | undefined {
  if (request.kind === 'partner') return request.to;
  return request.kind === 'late' && request.needsConsent ? request.partner?.id : undefined;
}

/** The ids of the dancers whose request it is, or whom it asks. One about a team is its school's. */
export function partiesTo(request: ChangeRequest): string[] {
  if (request.kind === 'team') return [];
  return request.kind === 'claim' ? [request.to] : [request.from, partnerIdOf(request) ?? []].flat();
}

const byParty = recordIndex(partiesTo);

export function requestsOf({ requests }: Competition, personId: string): ChangeRequest[] {
  return byParty(requests, personId).flatMap((id) => requests[id] ?? []);
}

export function requestsFrom(competition: Competition, personId: string, eventKey?: string): EntryRequest[] {
  return requestsOf(competition, personId).filter(
    (one): one is EntryRequest =>
      isEntryRequest(one) && one.from === personId && (eventKey ?? one.eventKey) === one.eventKey,
  );
}

const bySchool = recordIndex((request: ChangeRequest) =>
  request.kind === 'team' ? [schoolSpelling(request.school)] : [],
);

/** Oldest first. */
export function teamRequestsOf({ requests }: Competition, school: string): TeamRequest[] {
  return bySchool(requests, schoolSpelling(school))
    .flatMap((id) => (requests[id]?.kind === 'team' ? requests[id] : []))
    .sort((a, b) => a.time - b.time || alphabetical(a.id, b.id));
}
