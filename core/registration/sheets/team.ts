import { type Competition, eventsOf } from '../../model/competition.ts';
import { type Entry, memberIds } from '../../model/entry.ts';
import { entriesOf } from '../../model/event.ts';
import { takesTeams } from '../../model/event-shape.ts';
import type { Person } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { isSameSchool, schoolName, schoolsMeant } from '../../model/school.ts';
import { see, step } from '../../text/next-step.ts';
import { type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { hasCode } from '../codes.ts';
import { withPerson } from '../dancer-records.ts';
import type { Signup } from '../enrolment.ts';
import { participationsOf, schoolOf } from '../entered.ts';
import { likelySchool } from '../identify.ts';
import { skippedNote } from '../intake/cells.ts';
import { type DropRow, dancerIn, type Sheet, schoolIn } from './read-sheet.ts';
import { schoolNamedIn, teamLists } from './team-lists.ts';

// Which entries and which rows are one school's, for a sheet that replaces its entries.

/** A sheet that leaves out this many dancers, and most of the team, is probably a list of additions. */
const MANY_DANCERS = 8;

export function schoolOfDancer(competition: Competition, person: Person): string | undefined {
  return person.school ?? schoolOf(person, participationsOf(competition, person.id));
}

/** An entry belongs to the school that it dances for or, with none, to its dancers' own. */
export function isEntryOf({ people }: Competition, entry: Entry, school: string): boolean {
  const schools = entry.affiliation ? [entry.affiliation] : memberIds(entry).map((id) => people[id]?.school);
  return !entry.placeholder && schools.some((one) => isSameSchool(one, school));
}

/** The school as the edition spells it. One that nobody has named yet stays as typed. */
export function findSchool({ schools, people }: Competition, text: string): Result<string> {
  const meant = schoolsMeant(schools, text);
  if (meant.length > 1)
    return refuse('ambiguous-school', `"${text}" may be ${listed(meant, 'or')}. Write the one you mean.`);
  return meant[0] ?? Object.values(people).find(({ school }) => isSameSchool(school, text))?.school ?? text;
}

function isRowOf(competition: Competition, row: Signup, school: string): boolean {
  const is = (text?: string): boolean => isSameSchool(schoolName(competition.schools, text), school);
  return (
    is(row.school) ||
    DANCE_ROLES.some((role) => {
      const person = dancerIn(competition, { ...row, school: row.school ?? school }, role);
      const known = person && schoolOfDancer(competition, person);
      return row[role] && (is(row[`${role}School`]) || is(known ?? schoolIn(row, role) ?? school));
    }) ||
    (!row.lead && !row.follow)
  );
}

/** A sheet of teams and formations alone leaves the school's couples as they are. */
export function isOnlyTeams({ rows, drops, teams }: Sheet): boolean {
  return teams.length > 0 && rows.length + drops.length === 0;
}

/** The dancers of a school who are in those of its entries that a sheet replaces. */
export function teamOf(competition: Competition, school: string, sheet: Sheet): Person[] {
  const rostered = new Set(sheet.teams.flatMap(({ event, lead }) => (lead ? event.key : [])));
  const entries = eventsOf(competition)
    .filter((event) => (takesTeams(event) ? rostered.has(event.key) : !isOnlyTeams(sheet)))
    .flatMap((event) => entriesOf(event));
  const ids = new Set(entries.filter((entry) => isEntryOf(competition, entry, school)).flatMap(memberIds));
  return [...ids]
    .flatMap((id) => competition.people[id] ?? [])
    .filter((person) => isSameSchool(schoolOfDancer(competition, person), school));
}

/** The ids of the dancers, already entered, whom a sheet names anywhere. */
export function dancersNamed(competition: Competition, { rows, drops, teams }: Sheet): Set<string> {
  return new Set(
    [...rows, ...drops, ...teams].flatMap((row) =>
      DANCE_ROLES.flatMap((role) => dancerIn(competition, row, role)?.id ?? []),
    ),
  );
}

/**
 * A dancer who has never given a school becomes this one's once its sheet lists them, if they are on its roster through
 * a partner, or another captain said that they are its dancer.
 */
export function withSchoolGiven(competition: Competition, { rows, teams }: Sheet, school: string): Competition {
  const listed = [...rows, ...teams].flatMap((row) =>
    DANCE_ROLES.flatMap((role) => {
      const stated = schoolName(competition.schools, row[`${role}School`]);
      return (isSameSchool(stated ?? school, school) && dancerIn(competition, row, role)) || [];
    }),
  );
  return [...new Set(listed)]
    .filter((one) => !one.school && !hasCode(competition, one.id))
    .filter((one) => isSameSchool(likelySchool(competition, one), school))
    .reduce((after, one) => withPerson(after, { ...one, school }), competition);
}

export interface TeamSheet extends Sheet {
  /** Whether any row says that it is this school's. */
  readonly namesSchool: boolean;
}

/** The school's own rows, each with a school. Other schools' rows are left out, unless the whole sheet seems theirs. */
export function teamSheet(competition: Competition, sheet: Sheet, school: string): Result<TeamSheet> {
  const teams = teamLists(competition, sheet.teams).flatMap((list) => {
    const own = list.school ?? schoolNamedIn(competition, list.team);
    return list.rows.map((row) => ({ ...row, school: own }));
  });
  const couples = [...sheet.rows, ...sheet.drops];
  const all = [...couples, ...teams];
  const others = new Set<DropRow & { readonly team?: string }>([
    ...couples.filter((row) => !isRowOf(competition, row, school)),
    ...teams.filter((row) => row.school && !isSameSchool(row.school, school)),
  ]);
  const namesSchool = all.some((row) => isSameSchool(schoolName(competition.schools, row.school), school));
  const whose = (row: DropRow): string => {
    const person = dancerIn(competition, row, 'lead') ?? dancerIn(competition, row, 'follow');
    return row.school ?? (person && schoolOfDancer(competition, person)) ?? 'another school';
  };
  if (!namesSchool && 2 * others.size > all.length) {
    const schools = listed([...new Set([...others].map(whose))].slice(0, 3));
    return refuse(
      'wrong-school',
      `This sheet lists the dancers of ${schools}, not of ${school}, so nothing was changed. Check the sheet and the school's name.`,
      see('schools.list'),
    );
  }
  const own = <Row extends DropRow>(rows: readonly Row[]): Row[] =>
    rows.filter((row) => !others.has(row)).map((row) => ({ ...row, school: row.school ?? school }));
  const skipped = [...others].map((row) =>
    skippedNote(
      row,
      row.team ?? coupleIn(row),
      `it is an entry of ${whose(row)}, and only those of ${school} are replaced`,
    ),
  );
  const notes = [...sheet.notes, ...new Set(skipped)];
  return { ...sheet, rows: own(sheet.rows), drops: own(sheet.drops), teams: own(teams), notes, namesSchool };
}

export function coupleIn({ lead, follow }: Signup): string {
  return `${lead || 'TBA'} & ${follow || 'TBA'}`;
}

/** Refuses a sheet that is empty, or that leaves out so much of the team that it is probably the wrong one. */
export function blockerToReplacing(competition: Competition, sheet: TeamSheet, school: string): Refusal | undefined {
  const [team, named] = [teamOf(competition, school, sheet), dancersNamed(competition, sheet)];
  const missing = team.filter(({ id }) => !named.has(id)).length;
  const isStrange = missing > 0 && missing === team.length && !sheet.namesSchool;
  if (!isStrange && !(missing >= MANY_DANCERS && 2 * missing > team.length)) return undefined;
  const lacks = sheet.rows.length + sheet.teams.length === 0 ? 'holds no entries' : `leaves out ${missing}`;
  return refuse(
    'replaces-team',
    `${school} has ${count(team.length, 'dancer')} entered, and this sheet ${lacks}, so nothing was changed. Check that it is the whole team's sheet.`,
    step('To add its entries and keep the rest', 'entries.import', {}, 'file'),
    step('To drop everyone whom it leaves out', 'entries.import', { replace: school, startOver: true }, 'file'),
  );
}
