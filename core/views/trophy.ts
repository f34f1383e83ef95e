import { type Competition, eventsOf } from '../model/competition.ts';
import { type Entry, membersOf, numberHolderOf } from '../model/entry.ts';
import type { Event } from '../model/event.ts';
import { entryNoun } from '../model/event-shape.ts';
import type { Person } from '../model/person.ts';
import { isDecided } from '../model/round.ts';
import { isSameSchool, schoolName, schoolSpelling } from '../model/school.ts';
import { placePointsOf, type Trophy } from '../model/trophy.ts';
import { standingsOf } from '../scoring/standings.ts';
import { didYouMean } from '../text/matching.ts';
import { see } from '../text/next-step.ts';
import { alphabetical, type ById, groupBy, memoized } from '../text/records.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { listed, ordinal } from '../text/words.ts';
import { peopleIn } from './feeds/parts.ts';
import { isReleased } from './feeds/results.ts';

export interface TrophyStanding {
  /** Equal points share the better place. */
  readonly place: number;
  readonly school: string;
  readonly points: number;
  readonly firsts: number;
  /** Those that scored. */
  readonly finalists: number;
}

/** One part of a school's total. It names no dancer. */
export interface TrophyLine {
  /** An event's name, "Bonus" or "Deduction". */
  readonly source: string;
  /** "2nd, couple 104, split with Elm", or a bonus's reason. */
  readonly detail: string;
  readonly points: number;
  readonly eventKey?: string;
  readonly place?: number;
}

export interface SchoolTotal extends TrophyStanding {
  /** The events in their order, then the bonuses. They add up to `points`. */
  readonly lines: readonly TrophyLine[];
}

interface Finalist {
  readonly place: number;
  /** "2nd (tie), couple 104". */
  readonly label: string;
  readonly schools: readonly string[];
  readonly leadSchools: readonly string[];
}

/** All that the standings depend on. A card changes none of it, and nor does a form unless it changes a finalist's school. */
export interface TrophyParts extends Pick<Competition, 'trophy' | 'schools'> {
  readonly finals: readonly (Pick<Event, 'key' | 'name' | 'kind'> & { readonly finalists: readonly Finalist[] })[];
}

/** A team dances for the entry's school, whoever is on its roster. So does a partner with no school of their own. */
function schoolsFor(entry: Entry, members: readonly Person[]): string[] {
  const own = entry.team === undefined && members.length > 0 ? members.map(({ school }) => school) : [undefined];
  return own.flatMap((school) => school ?? entry.affiliation ?? []);
}

const finalIn = memoized((event: Event) => {
  const placed = standingsOf(event).filter(({ roundNumber }) => roundNumber === 0);
  return memoized((people: ById<Person>): TrophyParts['finals'][number] => {
    const finalists = placed.flatMap(({ entryId, number, place }): Finalist[] => {
      const entry = event.entries[entryId];
      if (!entry) return [];
      const members = membersOf(entry, people);
      const lead = members.filter(({ id }) => id === numberHolderOf(entry));
      const tie = placed.some((other) => other.place === place && other.entryId !== entryId) ? ' (tie)' : '';
      const label = `${ordinal(place)}${tie}, ${entry.team ?? `${entryNoun(event)} ${number}`}`;
      return [{ place, label, schools: schoolsFor(entry, members), leadSchools: schoolsFor(entry, lead) }];
    });
    return { key: event.key, name: event.name, kind: event.kind, finalists };
  });
});

/** Whatever anyone but the organizer sees is counted from `released` finals. */
export type CountedFinals = 'released' | 'posted';

export function earnsPoints(trophy: Trophy, event: Event): boolean {
  return placePointsOf(trophy, event).some((points) => points > 0);
}

export type TrophySources = Pick<Competition, 'trophy' | 'schools' | 'people' | 'events'>;

export function trophyParts(competition: TrophySources, counted: CountedFinals): TrophyParts {
  const { trophy, schools, people } = competition;
  const finals = eventsOf(competition)
    .filter((event) => (counted === 'released' ? isReleased(event) : isDecided(event)) && earnsPoints(trophy, event))
    .map((event) => finalIn(event)(peopleIn(event, people)));
  return { trophy, schools, finals };
}

/** Each place that earns points, and the schools that get them. Those in a dead heat each earn the better place's. */
function scoringPlaces({ trophy, schools, finals }: TrophyParts) {
  return finals.flatMap((final) =>
    final.finalists.flatMap((finalist) => {
      const points = placePointsOf(trophy, final)[finalist.place - 1];
      const typed = trophy.twoSchools === 'lead' ? finalist.leadSchools : finalist.schools;
      const named = typed.map((school) => schoolName(schools, school));
      const scorers = [...groupBy(named, schoolSpelling).values()].flatMap(([school]) => school ?? []);
      return points ? [{ final, finalist, points, scorers }] : [];
    }),
  );
}

/** The places whose points no school gets, as "Gold Latin (2nd, couple 104)". */
export function unclaimedPlaces(parts: TrophyParts): string[] {
  return scoringPlaces(parts).flatMap(({ final, finalist, scorers }) =>
    scorers.length === 0 ? `${final.name} (${finalist.label})` : [],
  );
}

/** The best first. */
export function schoolTotals(parts: TrophyParts): SchoolTotal[] {
  const { twoSchools, bonuses = [] } = parts.trophy;
  const won = scoringPlaces(parts).flatMap(({ final, finalist: { place, label }, points, scorers }) =>
    scorers.map((school) => {
      const others = twoSchools === 'split' ? scorers.filter((other) => other !== school) : [];
      const detail = others.length > 0 ? `${label}, split with ${listed(others)}` : label;
      const share = points / (others.length + 1);
      return { school, line: { source: final.name, detail, points: share, eventKey: final.key, place } };
    }),
  );
  const given = bonuses.map(({ school, points, reason }) => ({
    school: schoolName(parts.schools, school),
    line: { source: points < 0 ? 'Deduction' : 'Bonus', detail: reason, points },
  }));
  const all: { school: string; line: TrophyLine }[] = [...won, ...given];
  const totals = [...groupBy(all, ({ school }) => schoolSpelling(school)).values()]
    .map((own) => {
      const lines = own.map(({ line }) => line);
      return {
        school: own[0]?.school ?? '',
        points: lines.reduce((sum, { points }) => sum + points, 0),
        firsts: lines.filter(({ place }) => place === 1).length,
        finalists: lines.filter(({ place }) => place).length,
        lines,
      };
    })
    .sort((a, b) => b.points - a.points || alphabetical(a.school, b.school));
  return totals.map((total) => ({ place: totals.findIndex(({ points }) => points === total.points) + 1, ...total }));
}

export function trophyStandings(competition: Competition, counted: CountedFinals = 'posted'): TrophyStanding[] {
  return schoolTotals(trophyParts(competition, counted)).map(({ lines: _, ...standing }) => standing);
}

/** The events that earn points and whose finals are posted, but which the public standings do not count yet. */
export function unreleasedFinals(competition: Competition): Event[] {
  return eventsOf(competition).filter(
    (event) => isDecided(event) && !isReleased(event) && earnsPoints(competition.trophy, event),
  );
}

/** One school's total, by any of its names. */
export function findTotal({ schools }: Competition, totals: readonly SchoolTotal[], text: string): Result<SchoolTotal> {
  const found = totals.find(({ school }) => isSameSchool(school, schoolName(schools, text)));
  if (found) return found;
  const names = totals.map(({ school }) => school);
  return refuse(
    'unknown-school',
    `No school named "${text}" has scored.${didYouMean(text, names)}`,
    see('results.trophy'),
  );
}
