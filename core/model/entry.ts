import { folded } from '../text/matching.ts';
import { type ById, edited, groupBy } from '../text/records.ts';
import { NO_NUMBER, type Person } from './person.ts';
import { DANCE_ROLES, type DanceRole, otherRole } from './registration.ts';

/** One dancer on the roster of a team or a formation. */
export interface RosterPlace {
  /** The person's. */
  readonly id: string;
  readonly role?: DanceRole;
  /** In a team match, the one of the event's dances that they dance. */
  readonly dance?: string;
  readonly substitute?: true;
}

/** Who is in an entry. Feeds and results carry these fields too. Read them through the functions in this file. */
export interface MemberFields {
  readonly leadId?: string;
  readonly followId?: string;
  /** Absent while it is empty. */
  readonly roster?: readonly RosterPlace[];
}

/**
 * One number in an event's register, and who dances under it: a couple, a solo dancer, a team or a formation. A couple
 * with one partner missing is a TBA, and enters no round.
 */
export interface Entry extends MemberFields {
  readonly id: string;
  /** Stands in for a couple whose names are not known yet, and wears a number of its own. */
  readonly placeholder?: { readonly number: number };
  /** The name of a team, or the title of a formation. Its members are its roster, which may come later. */
  readonly team?: string;
  /** A team's or a formation's own. */
  readonly number?: number;
  /** Its one member is `leadId`, whose number it wears. */
  readonly solo?: true;
  /** How long it has the floor, where entries go on one at a time. */
  readonly minutes?: number;
  readonly affiliation?: string;
  readonly registeredTime: number;
  /** Entries are withdrawn, never deleted. */
  readonly withdrawnTime?: number;
}

/** What a placeholder shows until it is named. */
export const PLACEHOLDER = { id: 'Adhoc', name: 'dummy', affiliation: 'Other' } as const;

/** An entry as people read it. A partner still to be announced is null, and so is one that its kind does not have. */
export interface Couple {
  readonly leadNumber: number;
  readonly leadName: string | null;
  readonly followName: string | null;
  readonly affiliation: string | null;
  readonly team?: string;
  readonly solo?: true;
  readonly roster?: readonly (RosterPlace & { readonly name: string })[];
}

function memberIn(entry: MemberFields | undefined, role: DanceRole): string | undefined {
  return role === 'lead' ? entry?.leadId : entry?.followId;
}

/** The ids of the people in an entry, the lead first. A placeholder has none. */
export function memberIds(entry: MemberFields | undefined): string[] {
  return entry?.roster?.map(({ id }) => id) ?? [entry?.leadId, entry?.followId].filter((id): id is string => !!id);
}

export function membersOf(entry: MemberFields | undefined, people: ById<Person>): Person[] {
  return memberIds(entry).flatMap((id) => people[id] ?? []);
}

/** The member who dances a role, unless they are still to be announced. */
export function personInRole(entry: MemberFields, role: DanceRole, people: ById<Person>): Person | undefined {
  return people[memberIn(entry, role) ?? ''];
}

/** Undefined for someone who is not in the entry, or is only on its roster. */
export function roleOf(entry: MemberFields, personId: string): DanceRole | undefined {
  return DANCE_ROLES.find((role) => memberIn(entry, role) === personId);
}

export function hasMember(entry: MemberFields, personId: string): boolean {
  return memberIds(entry).includes(personId);
}

/** The id of the person that a member dances with. */
export function partnerOf(entry: MemberFields, personId: string): string | undefined {
  const role = roleOf(entry, personId);
  return role && memberIn(entry, otherRole(role));
}

/** The id of the member whose number the entry wears. None has it, if it has an `ownNumber`. */
export function numberHolderOf(entry: MemberFields | undefined): string | undefined {
  return entry?.leadId;
}

/** The number of a placeholder, a team or a formation, which belongs to no person. */
export function ownNumber(entry: Entry): number | undefined {
  return entry.placeholder?.number ?? entry.number;
}

export function entryNumber(entry: Entry, people: ById<Person>): number {
  return ownNumber(entry) ?? people[numberHolderOf(entry) ?? '']?.number ?? NO_NUMBER;
}

/** "Ada Abara & Bao Birch", or a team's name. */
export function entryName(entry: Entry, people: ById<Person>): string {
  return coupleName(coupleOf(entry, people));
}

/** The school that the entry dances for, and then its members' own, each once. */
export function schoolsOf(
  entry: MemberFields & { readonly affiliation?: string | null },
  people: ById<Person>,
): string[] {
  const schools = [entry.affiliation, ...membersOf(entry, people).map(({ school }) => school)];
  return [...new Set(schools.flatMap((school) => school || []))];
}

/** Whether it may take the floor. */
export function isComplete(entry: Entry): boolean {
  return ownNumber(entry) !== undefined || (entry.leadId !== undefined && (entry.solo ?? entry.followId !== undefined));
}

/** The member of a TBA entry, and the role that they dance. */
export function waitingMember(entry: Entry, people: ById<Person>): { person: Person; role: DanceRole } | undefined {
  const [person] = isComplete(entry) ? [] : membersOf(entry, people);
  const role = person && roleOf(entry, person.id);
  return role && { person, role };
}

/** Equal for entries that have the same people in the same roles, and for teams of one name and school. */
export function membersKey({
  leadId,
  followId,
  team,
  affiliation,
}: MemberFields & Pick<Entry, 'team' | 'affiliation'>): string {
  return team === undefined ? `${leadId}&${followId}` : folded(`${team} of ${affiliation ?? ''}`);
}

export function haveSameMembers(a: Entry, b: Entry): boolean {
  return a.id === b.id || (!a.placeholder && !b.placeholder && membersKey(a) === membersKey(b));
}

/**
 * `replace` gives a member's new id, null to take them out, or undefined to keep them.
 * An entry with no change is returned as the same object.
 */
export function withMembersReplaced(entry: Entry, replace: (personId: string) => string | null | undefined): Entry {
  if (entry.roster) {
    const ids = entry.roster.map(({ id }) => replace(id));
    if (ids.every((id) => id === undefined)) return entry;
    const roster = entry.roster.flatMap((place, at) => (ids[at] === null ? [] : { ...place, id: ids[at] ?? place.id }));
    return edited(entry, { roster: roster.length > 0 ? roster : null });
  }
  const [leadId, followId] = [entry.leadId, entry.followId].map((id) => (id === undefined ? id : replace(id)));
  return leadId === undefined && followId === undefined ? entry : edited(entry, { leadId, followId });
}

/** The partners' ids as feeds and results carry them. A roster comes with its names, in `coupleOf`. */
export function memberFieldsOf({ leadId, followId }: MemberFields): Omit<MemberFields, 'roster'> {
  return { ...(leadId !== undefined && { leadId }), ...(followId !== undefined && { followId }) };
}

export function coupleOf(entry: Entry, people: ById<Person>): Couple {
  const nameOf = (role: DanceRole): string | null =>
    entry.placeholder ? PLACEHOLDER.name : (personInRole(entry, role, people)?.name ?? null);
  return {
    leadNumber: entryNumber(entry, people),
    leadName: nameOf('lead'),
    followName: nameOf('follow'),
    affiliation: entry.affiliation ?? (entry.placeholder ? PLACEHOLDER.affiliation : null),
    ...(entry.team !== undefined && { team: entry.team }),
    ...(entry.solo && { solo: true }),
    ...(entry.roster && { roster: entry.roster.map((place) => ({ ...place, name: people[place.id]?.name ?? 'TBA' })) }),
  };
}

/** The names as a view or a feed carries them. The database drops a null. */
export type MemberNames = Partial<Pick<Couple, 'leadName' | 'followName' | 'team' | 'solo'>>;

/**
 * The names that an entry in a view or a feed goes by: two partners', a solo dancer's or a team's own. A team has no
 * id, and nor has a partner who is still to be announced, who is "TBA".
 */
export function namedMembers(couple: MemberNames & MemberFields): { id?: string; name: string }[] {
  if (couple.team !== undefined) return [{ name: couple.team }];
  const lead = { id: couple.leadId, name: couple.leadName ?? 'TBA' };
  return couple.solo ? [lead] : [lead, { id: couple.followId, name: couple.followName ?? 'TBA' }];
}

/** Whether an entry in a view or a feed is a TBA. */
export function needsPartner({ leadName, followName, team, solo }: MemberNames): boolean {
  return team === undefined && !solo && !(leadName && followName);
}

/** `entryName` for an entry in a view or a feed. */
export function coupleName(couple: MemberNames, between = ' & '): string {
  return namedMembers(couple)
    .map(({ name }) => name)
    .join(between);
}

/** A line of a roster: "Waltz" and "Ada Abara & Bao Birch". */
export interface RosterPart {
  readonly part: string;
  readonly names: string;
  readonly members: NonNullable<Couple['roster']>;
}

/** The roster of an entry in a view or a feed: each dance's couple or else the dancers, and then the substitutes. */
export function rosterParts({ roster = [] }: Pick<Couple, 'roster'>): RosterPart[] {
  const parts = groupBy(roster, ({ dance, substitute }) => dance ?? (substitute ? 'Substitutes' : 'Dancers'));
  return [...parts].map(([part, members]) => {
    return { part, names: members.map(({ name }) => name).join(members[0]?.dance ? ' & ' : ', '), members };
  });
}
