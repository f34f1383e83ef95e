import type { TeamRequest } from '../../model/change-request.ts';
import type { Competition } from '../../model/competition.ts';
import { isSameSchool } from '../../model/school.ts';
import { participationIn } from '../entered.ts';
import { nameKey } from '../likeness.ts';
import { type EntryRequest, isEntryRequest, partnerIdOf, teamRequestsOf } from '../request-index.ts';
import { openRequests } from '../requests.ts';
import type { TeamOutcome } from './apply-teams.ts';

interface Outcome {
  /** As the sheet would have it. */
  readonly competition: Competition;
  readonly teams: readonly TeamOutcome[];
  readonly listsCouples: boolean;
}

function agreesWithEntry({ competition: { events, people } }: Outcome, request: EntryRequest): boolean {
  const event = events[request.eventKey];
  const part = event && participationIn(event, request.from);
  const newName = request.kind === 'late' && !request.partner?.id && request.partner?.name;
  const isPartner = newName
    ? nameKey(people[part?.partnerId ?? '']?.name ?? '') === nameKey(newName)
    : part?.partnerId === partnerIdOf(request);
  return part?.role === request.role && isPartner;
}

/** A sheet says nothing of the teams in an event that it does not mention. */
function agreesWithTeam({ teams }: Outcome, { eventKey, entryId, team }: TeamRequest): boolean {
  const listed = teams.filter((one) => one.eventKey === eventKey);
  return (
    listed.length === 0 ||
    listed.some(({ before, after }) => (before?.id ?? entryId) === entryId && after?.team === team)
  );
}

/** What a school's captain is still asking for, though its later sheet says otherwise. A dancer's own requests stand. */
export function overtakenRequests(before: Competition, school: string, sheet: Outcome): (EntryRequest | TeamRequest)[] {
  const theirs = teamRequestsOf(before, school);
  return openRequests(before, (request) =>
    request.kind === 'team'
      ? theirs.includes(request) && !agreesWithTeam(sheet, request)
      : isEntryRequest(request) &&
        sheet.listsCouples &&
        isSameSchool(request.captainOf, school) &&
        !agreesWithEntry(sheet, request),
  ).filter((request) => request.kind !== 'claim');
}
