import { type Competition, withEvent } from '../model/competition.ts';
import { type Entry, entryNumber, hasMember, membersKey, type RosterPlace } from '../model/entry.ts';
import { type Event, entriesOf } from '../model/event.ts';
import { entryNoun, takesTeams } from '../model/event-shape.ts';
import { renumbered, seat } from '../model/field.ts';
import { LIMITS } from '../model/limits.ts';
import { NO_NUMBER, type Person, taggedName } from '../model/person.ts';
import { DANCE_ROLES, type DanceRole } from '../model/registration.ts';
import { isSameSchool, schoolName } from '../model/school.ts';
import { folded } from '../text/matching.ts';
import { step } from '../text/next-step.ts';
import { edited } from '../text/records.ts';
import { asProblems, isRefusal, type Problem, type Refusal, type Result, refuse, refuseAll } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { dancesMeant, dancing } from './find-dance.ts';
import { freeNumbers, numberWearers, withPeople } from './numbers.ts';
import { eventIsFull } from './register.ts';
import { numberTaken, Roll } from './roll.ts';
import { inRosterOrder, rosterDances } from './roster.ts';
import { isTba } from './tba.ts';

// Enters teams and formations, and fills their rosters. Whoever calls these has settled that it is allowed.

/** The teams of this name in an event. Two schools may each have an "A Team", so a school narrows it. */
export function teamsNamed(event: Pick<Event, 'entries'>, name: string, school?: string): Entry[] {
  return entriesOf(event).filter(
    ({ team, affiliation }) =>
      team !== undefined &&
      folded(team) === folded(name) &&
      (!school || !affiliation || isSameSchool(affiliation, school)),
  );
}

export function takesNoTeams(event: Event): Refusal {
  return refuse(
    'wrong-kind',
    `${event.name} is danced by ${entryNoun(event)}s, not by teams or formations.`,
    ...(entriesOf(event).length === 0 ? [step('Change its kind', 'events.edit', { event: event.name }, 'kind')] : []),
  );
}

/** The number asked for, or else the team's own from here or from another event, or else the next that is free. */
function numberFor(competition: Competition, event: Event, entry: Entry, old: Entry | undefined): Result<number> {
  const wearers = numberWearers(competition);
  const own = [membersKey(entry), ...(old ? [old.id, membersKey(old)] : [])];
  if (entry.number !== undefined) {
    const wearer = wearers.get(entry.number);
    // A team may have been given its school in one event, and not yet in another.
    const wears = (one: Event): boolean =>
      teamsNamed(one, entry.team ?? '').some(({ number }) => number === entry.number);
    const isShared = !wears(event) && Object.values(competition.events).filter(takesTeams).some(wears);
    const isOwn = isShared || (old?.team !== undefined && old.number === entry.number);
    return wearer && !isOwn && !own.includes(wearer.id) ? numberTaken(entry.number, wearer) : entry.number;
  }
  const elsewhere = [...wearers].findLast(([, { id }]) => id === own[0])?.[0];
  const free = freeNumbers(competition.settings.floor.firstLeadNumber, (number) => wearers.has(number));
  return elsewhere ?? free.next().value ?? NO_NUMBER;
}

export interface TeamSignup {
  readonly team?: string;
  readonly number?: number;
  readonly school?: string | null;
  readonly minutes?: number | null;
}

/** Adds a team or a formation, or changes the entry of this id. A placeholder becomes one by being named. */
export function withTeam(
  competition: Competition,
  event: Event,
  blank: Pick<Entry, 'id' | 'registeredTime'>,
  { team, number, school, minutes }: TeamSignup,
): Result<Competition> {
  if (!takesTeams(event)) return takesNoTeams(event);
  const old = event.entries[blank.id];
  const worn = old && entryNumber(old, competition.people);
  const entry = edited<Entry>(old ?? blank, {
    team,
    number: number ?? (worn === NO_NUMBER ? null : worn),
    affiliation: schoolName(competition.schools, school),
    minutes,
    placeholder: null,
  });
  if (entry.team === undefined || isTba(entry.team))
    return refuse(
      'no-names',
      `A ${entryNoun(event)} needs a name. Its roster can come later.`,
      step('Enter it by name', 'entries.add', { event: event.name }, 'team'),
    );
  const namesake = teamsNamed(event, entry.team, entry.affiliation).find(({ id }) => id !== entry.id);
  if (namesake)
    return refuse(
      'already-entered',
      `${namesake.team} is already entered in ${event.name}, as ${namesake.number}. Give a second ${entryNoun(event)} another name.`,
    );
  if (!old && entriesOf(event).length >= LIMITS.entriesPerEvent) return eventIsFull(event);
  const given = numberFor(competition, event, entry, old);
  if (isRefusal(given)) return given;
  const entries = { ...event.entries, [entry.id]: { ...entry, number: given } };
  const numbered = renumbered({ ...event, entries }, competition.people);
  return withEvent(competition, old ? numbered : seat(competition, numbered, [entry.id]));
}

/** A place on a roster as it is typed: by a name, or by the id of a dancer who has been found already. */
export type RosterLine = Omit<RosterPlace, 'id' | 'substitute'> & {
  readonly id?: string;
  readonly name?: string;
  readonly substitute?: boolean;
};

function danceNamed(event: Event, text: string): Result<string> {
  const [dance, ...others] = dancesMeant(event, text);
  if (dance && others.length === 0) return dance;
  const doubt = dance ? `"${text}" may be ${listed([dance, ...others], 'or')}.` : `${event.name} has no ${text}.`;
  return refuse('unknown-dance', `${doubt} Its dances are ${listed(event.dances)}.`);
}

/** In a team match, whoever is given no dance takes the first that lacks their role, and is a substitute if none does. */
function withDancesFilled(event: Event, roster: readonly RosterPlace[]): RosterPlace[] {
  const taken = new Set(roster.flatMap(({ dance, role }) => (dance && role ? `${dance}/${role}` : [])));
  return roster.map((place) => {
    if (event.kind !== 'team' || place.substitute || (place.dance && place.role)) return place;
    const roles: readonly DanceRole[] = place.role ? [place.role] : DANCE_ROLES;
    const open = (place.dance ? [place.dance] : event.dances)
      .flatMap((dance) => roles.map((role) => ({ dance, role })))
      .find(({ dance, role }) => !taken.has(`${dance}/${role}`));
    if (open) taken.add(`${open.dance}/${open.role}`);
    return { ...place, ...(open ?? (place.dance ? { role: 'lead' } : { substitute: true })) };
  });
}

/** Nobody dances twice in an event, and a team has one couple for each dance. */
function rosterProblems(
  event: Event,
  entry: Entry,
  roster: readonly RosterPlace[],
  people: Competition['people'],
): Problem[] {
  const others = entriesOf(event).filter(({ id }) => id !== entry.id);
  return roster.flatMap((place, index): Problem | [] => {
    const name = taggedName(people[place.id] ?? { name: place.id });
    const earlier = roster.slice(0, index);
    if (earlier.some(({ id }) => id === place.id))
      return { code: 'entered-twice', message: `${name} is on the roster twice, and nobody dances twice.` };
    const other = others.find((one) => hasMember(one, place.id));
    if (other) {
      const off = step('Take them off that roster first', 'rosters.remove', {
        event: event.name,
        entry: other.number,
        dancer: name,
      });
      return {
        code: 'entered-twice',
        message: `${name} already dances ${event.name} for ${other.team}.`,
        steps: [off],
      };
    }
    const rival = place.dance && earlier.find(({ dance, role }) => dance === place.dance && role === place.role);
    return rival
      ? {
          code: 'dance-taken',
          message: `${people[rival.id]?.name} and ${name} both ${place.role} ${place.dance}. Keep one.`,
        }
      : [];
  });
}

/**
 * Makes an entry's roster these lines. A new name becomes a dancer of the team's school, with no number and no fee.
 * A line that names nobody yet is passed over.
 */
export function withRoster(
  competition: Competition,
  event: Event,
  entry: Entry,
  lines: readonly RosterLine[],
): Result<Competition> {
  if (!takesTeams(event)) return takesNoTeams(event);
  if (entry.team === undefined)
    return refuse(
      'no-names',
      'A placeholder has no roster.',
      step('Name it first', 'entries.edit', { event: event.name, entry: entry.id }, 'team'),
    );
  if (lines.length > LIMITS.rosterSize)
    return refuse('roster-full', `A roster holds ${LIMITS.rosterSize} dancers. Shorten that of ${entry.team}.`);
  const danced = dancing(event, rosterDances(event, entry.id));
  const roll = new Roll(competition);
  const problems: Problem[] = [];
  const places = lines.flatMap(({ id, name, role, substitute, ...line }): RosterPlace | [] => {
    const known: Person | undefined = competition.people[id ?? ''];
    if (!known && (name === undefined || isTba(name))) return [];
    const person = known ?? roll.person(name ?? '', entry.affiliation);
    if (!hasMember(entry, person.id)) roll.enrolAt(person, entry.affiliation);
    const dance = event.kind === 'team' && line.dance && !substitute ? danceNamed(danced, line.dance) : undefined;
    if (!isRefusal(dance))
      return edited<RosterPlace>({ id: person.id }, { role, dance, substitute: substitute || undefined });
    if (!problems.some(({ message }) => message === dance.message)) problems.push(...asProblems(dance));
    return [];
  });
  const { people } = roll;
  const roster = withDancesFilled(danced, places);
  problems.push(...rosterProblems(event, entry, roster, people));
  if (problems.length > 0) return refuseAll(`The roster of ${entry.team} was not changed:`, problems);
  const changed = edited(entry, { roster: roster.length > 0 ? inRosterOrder(danced, roster) : null });
  return withPeople(withEvent(competition, { ...event, entries: { ...event.entries, [entry.id]: changed } }), people);
}

/** Adds to a roster. Whoever had the same role in the same dance leaves it, and a dancer who was on it already moves. */
export function withRosterJoined(
  competition: Competition,
  event: Event,
  entry: Entry,
  lines: readonly RosterLine[],
): Result<Competition> {
  const roll = new Roll(competition);
  const danced = dancing(event, rosterDances(event, entry.id));
  const joining = lines.filter(({ name }) => !isTba(name));
  const ids = joining.map(({ name = '' }) => roll.person(name, entry.affiliation).id);
  const isReplaced = (place: RosterPlace): boolean =>
    ids.includes(place.id) ||
    joining.some(
      ({ dance, role, substitute }) =>
        !substitute && dance && role === place.role && danceNamed(danced, dance) === place.dance,
    );
  return withRoster(competition, event, entry, [
    ...(entry.roster ?? []).filter((place) => !isReplaced(place)),
    ...joining,
  ]);
}
