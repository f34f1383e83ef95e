import type { Competition } from '../model/competition.ts';
import { memberIds } from '../model/entry.ts';
import { takesTeams } from '../model/event-shape.ts';
import type { Person } from '../model/person.ts';
import { isSameSchool, schoolSpelling } from '../model/school.ts';
import { recordIndex } from '../text/record-index.ts';
import { changedKeys, changedValues, lookUp, memoized } from '../text/records.ts';
import { teamOf } from './authority.ts';
import { partnersOf } from './identify.ts';
import { peopleNamed } from './name-matcher.ts';
import { partiesTo, requestsOf } from './request-index.ts';
import { rosterPlacesOf } from './roster.ts';

const bySchool = recordIndex(({ school }: Person) => [school ? schoolSpelling(school) : '']);

/** Whether anybody has given a school as their own. */
export function hasDancers({ people }: Competition, school: string): boolean {
  return bySchool(people, schoolSpelling(school)).length > 0;
}

export function rosterOf(competition: Competition, school: string): Person[] {
  const { people } = competition;
  const filed = (key: string): Person[] => bySchool(people, key).flatMap((id) => people[id] ?? []);
  // Whoever has no school of their own is on the roster of their entry's.
  return [
    ...filed(schoolSpelling(school)),
    ...filed('').filter((person) => isSameSchool(teamOf(competition, person), school)),
  ];
}

const schoolsAsking = memoized((requests: Competition['requests']) =>
  Object.values(requests).flatMap((request) => (request.kind === 'team' ? request.school : [])),
);

/** The dancers whose own record, entries or requests differ. Undefined if the change may bear on anybody. */
function dancersChanged(before: Competition, after: Competition): string[] | undefined {
  const ids = [
    ...(['people', 'contacts', 'registrations'] as const).flatMap((part) => changedKeys(before[part], after[part])),
    ...changedKeys(before.requests, after.requests).flatMap((id) =>
      [before.requests[id] ?? [], after.requests[id] ?? []].flat().flatMap(partiesTo),
    ),
  ];
  // Whether a dancer's tag is shown depends on their namesakes.
  for (const { people } of [before, after])
    for (const id of changedKeys(before.people, after.people))
      ids.push(...(people[id] ? peopleNamed(people, people[id].name) : []).flatMap((one) => (one.tag ? one.id : [])));
  for (const key of changedKeys(before.events, after.events)) {
    const [old, event] = [lookUp(before.events, key), lookUp(after.events, key)];
    if (!old || !event || old.name !== event.name || old.order !== event.order) return undefined;
    if (old.kind !== event.kind || old.dances !== event.dances) return undefined;
    for (const id of changedKeys(old.entries, event.entries))
      ids.push(...memberIds(old.entries[id]), ...memberIds(event.entries[id]));
    if (old.rounds !== event.rounds)
      ids.push(
        ...Object.values(after.requests).flatMap((one) =>
          one.kind !== 'claim' && one.eventKey === key ? partiesTo(one) : [],
        ),
      );
  }
  return ids;
}

/**
 * The schools, by `schoolSpelling`, whose rosters or requests may differ after a change. A dancer shows on their
 * partners' pages, and on the pages of those who have asked either of them. Undefined is every school.
 */
export function teamsChanged(before: Competition, after: Competition): Set<string> | undefined {
  const changed = dancersChanged(before, after);
  if (!changed) return undefined;
  const schools = [before, after].flatMap((competition) => {
    const withPartners = (ids: readonly string[]): string[] =>
      [...new Set(ids)].flatMap((id) => [id, ...partnersOf(competition, id).map((one) => one.id)]);
    const near = withPartners(changed);
    const asked = withPartners([...new Set(near)].flatMap((id) => requestsOf(competition, id).flatMap(partiesTo)));
    return [...new Set([...near, ...asked])].flatMap((id) => {
      const person = competition.people[id];
      const fielded = rosterPlacesOf(competition, id).map(({ entry }) => entry.affiliation);
      return person ? [teamOf(competition, person), ...fielded] : [];
    });
  });
  const fielding = changedValues(before.events, after.events)
    .filter(takesTeams)
    .flatMap(({ key, entries }) => {
      const old = before.events[key]?.entries ?? {};
      return changedKeys(old, entries).flatMap((id) => [old[id]?.affiliation, entries[id]?.affiliation]);
    });
  // Almost any change can close a request about a team, and there are few.
  const asking = [before, after].flatMap(({ requests }) => schoolsAsking(requests));
  return new Set([...schools, ...fielding, ...asking].flatMap((school) => (school ? schoolSpelling(school) : [])));
}
