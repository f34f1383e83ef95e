import { type Competition, withEvent } from '../model/competition.ts';
import type { Entry, RosterPlace } from '../model/entry.ts';
import { type Event, entriesOf } from '../model/event.ts';
import { takesTeams } from '../model/event-shape.ts';
import { DANCE_ROLES } from '../model/registration.ts';
import { roundDances } from '../model/round.ts';
import { wentOut } from '../model/rulings.ts';
import type { FloorSettings } from '../model/settings.ts';
import { type ById, changedValues, edited, groupBy, lookUp, memoized, same } from '../text/records.ts';
import { count, listed } from '../text/words.ts';
import { type Listing, listingsOf, participationsOf } from './entered.ts';

/** A dancer's place on the roster of an entry that is not withdrawn. */
export interface Rostered {
  readonly event: Listing;
  readonly entry: Entry;
  readonly place: RosterPlace;
}

const rosteredAmong = memoized((listings: ById<Listing>) => {
  const events = Object.values(listings)
    .filter(takesTeams)
    .sort((a, b) => a.order - b.order);
  const all = events.flatMap((event) =>
    entriesOf(event).flatMap((entry) => (entry.roster ?? []).map((place): Rostered => ({ event, entry, place }))),
  );
  return groupBy(all, ({ place }) => place.id);
});

/** In the order of the events. */
export function rosterPlacesOf({ events }: Pick<Competition, 'events'>, personId: string): readonly Rostered[] {
  return rosteredAmong(listingsOf(events)).get(personId) ?? [];
}

/** By dance, each lead before their follow, and the substitutes last. A formation's dancers stay as they were listed. */
export function inRosterOrder({ dances }: Pick<Event, 'dances'>, roster: readonly RosterPlace[]): RosterPlace[] {
  const rank = ({ dance, role, substitute }: RosterPlace): number => {
    if (dance === undefined) return 2 * dances.length + Number(substitute ?? false);
    return 2 * dances.indexOf(dance) + Number(role === 'follow');
  };
  return roster.toSorted((a, b) => rank(a) - rank(b));
}

function teamGaps({ dances }: Pick<Event, 'dances'>, roster: readonly RosterPlace[]): string[] {
  // A team that went out before the dances changed has no more to dance.
  if (roster.some(({ dance }) => dance !== undefined && !dances.includes(dance))) return [];
  const lacking = dances.flatMap((dance) => {
    const roles = DANCE_ROLES.filter((role) => !roster.some((place) => place.dance === dance && place.role === role));
    return roles.length > 0 ? { dance, who: roles.length > 1 ? 'couple' : roles[0] } : [];
  });
  return [...groupBy(lacking, ({ who }) => who)].map(
    ([who, some]) =>
      `has no ${who} for ${listed(
        some.map(({ dance }) => dance),
        'or',
      )}`,
  );
}

function formationGaps(roster: readonly RosterPlace[], floor: FloorSettings): string[] {
  const size = roster.filter(({ substitute }) => !substitute).length;
  const [least, most] = [floor.fewestInFormation, floor.mostInFormation];
  if (size < least) return [`has ${count(size, 'dancer')}, and needs at least ${least}`];
  return most > 0 && size > most ? [`has ${count(size, 'dancer')}, and may have at most ${most}`] : [];
}

/**
 * What keeps a roster from being right, each to follow the team's name: "has no follow for Swing". None of it stops
 * the team from dancing, since a roster is often finished on the day.
 */
export function rosterGaps(event: Pick<Event, 'kind' | 'dances'>, entry: Entry, floor: FloorSettings): string[] {
  if (entry.team === undefined) return [];
  const { roster = [] } = entry;
  if (roster.length === 0) return ['has no roster'];
  const [substitutes, most] = [roster.filter(({ substitute }) => substitute).length, floor.mostSubstitutes];
  return [
    ...(event.kind === 'team' ? teamGaps(event, roster) : formationGaps(roster, floor)),
    ...(most > 0 && substitutes > most ? [`has ${substitutes} substitutes, and may have at most ${most}`] : []),
  ];
}

/** The dances that a team's roster is for: the event's, or those of the round in which the team went out. */
export function rosterDances(event: Event, entryId: string): readonly string[] {
  const last = wentOut(event, entryId) ? event.rounds.find(({ field }) => entryId in field) : undefined;
  return roundDances(event, last ?? {});
}

/** Each dance that goes, with the new one that takes its place, if any does. */
export function replacedDances(before: readonly string[], after: readonly string[]): Map<string, string | undefined> {
  const added = after.filter((dance) => !before.includes(dance));
  return new Map(before.filter((dance) => !after.includes(dance)).map((dance, at) => [dance, added[at]]));
}

/**
 * Carries rosters through a change of the dances that they are for. A couple keeps a dance that stays, and those whose
 * dances go take the new ones in order. Any left over become substitutes. Doing it twice changes nothing more.
 */
export function withRostersFollowing(before: Event, after: Event): Event {
  if (after.kind !== 'team') return after;
  const moved = Object.values(after.entries).flatMap((entry): [string, Entry][] => {
    const [old, dances] = [rosterDances(before, entry.id), rosterDances(after, entry.id)];
    if (!entry.roster || same(old, dances)) return [];
    const replaced = replacedDances(old, dances);
    const roster = entry.roster.map((place) => {
      if (place.dance === undefined || !replaced.has(place.dance)) return place;
      const dance = replaced.get(place.dance);
      return edited(place, dance === undefined ? { dance: null, substitute: true } : { dance });
    });
    return [[entry.id, { ...entry, roster: inRosterOrder({ dances }, roster) }]];
  });
  return moved.length > 0 ? { ...after, entries: { ...after.entries, ...Object.fromEntries(moved) } } : after;
}

/** A team that is back in a match, by whatever ruling, takes up the dances that were chosen while it was out. */
export function withRostersCarried(before: Competition, after: Competition): Competition {
  return changedValues(before.events, after.events).reduce((changed, event) => {
    const old = lookUp(before.events, event.key);
    return old?.rounds.some(({ dances }) => dances) ? withEvent(changed, withRostersFollowing(old, event)) : changed;
  }, after);
}

/** Whether they are in any entry that is not withdrawn, as a partner or on a roster. */
export function isEntered(competition: Pick<Competition, 'events'>, personId: string): boolean {
  return participationsOf(competition, personId).length > 0 || rosterPlacesOf(competition, personId).length > 0;
}
