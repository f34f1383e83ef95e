import type { ChangeRequest } from '../../model/change-request.ts';
import { type Competition, withEvent } from '../../model/competition.ts';
import { type Entry, memberIds, membersOf } from '../../model/entry.ts';
import { publicName, taggedName } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { isSameSchool } from '../../model/school.ts';
import { asRemark, type Remark, remark, step } from '../../text/next-step.ts';
import { groupBy } from '../../text/records.ts';
import { isRefusal, type Problem, type Refusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { withNews, withRegistration } from '../dancer-records.ts';
import { Enrolment } from '../enrolment.ts';
import { participationIn } from '../entered.ts';
import { isOnlyNamed } from '../identify.ts';
import { withoutAddresses } from '../intake/addresses.ts';
import { MOST_PROBLEMS, problemsAt } from '../intake/cells.ts';
import { withoutMisspellings } from '../misspellings.ts';
import { type ChangeContext, leftBehind, withEntryWithdrawn, withoutIfUnneeded } from '../partnering.ts';
import type { EntryOutcome } from '../register.ts';
import { withoutLapsed, withoutRequests } from '../requests.ts';
import { teamsNamed } from '../team-entries.ts';
import { applyTeams, type TeamOutcome } from './apply-teams.ts';
import { withBeganDates } from './began-dates.ts';
import { withEmails } from './emails.ts';
import { type Ending, endingsOf } from './endings.ts';
import { namesakeWarnings } from './namesakes.ts';
import { overtakenRequests } from './overtaken-requests.ts';
import { dancerIn, type EnteredRow, type Sheet, type SheetRow } from './read-sheet.ts';
import { withNamesRecognised } from './recognise.ts';
import { hasRegistered, withRespellings } from './respellings.ts';
import { guestWarnings } from './roster-rows.ts';
import { blockerToReplacing, findSchool, isOnlyTeams, schoolOfDancer, teamSheet, withSchoolGiven } from './team.ts';

export interface SheetOptions {
  /** The school whose entries become those of the sheet. Without it, a sheet only adds, and drops what it marks. */
  readonly replace?: string;
  /** Goes ahead though the sheet leaves out most of the team. */
  readonly startOver?: boolean;
  /** A captain's sheet, after the time for changes. */
  readonly isLate?: boolean;
}

export interface AppliedSheet {
  readonly competition: Competition;
  /** The school that was replaced, as the edition spells it. */
  readonly school?: string;
  readonly entered: readonly EnteredRow[];
  /** The rows passed over because that couple has withdrawn. A sheet that replaces enters them again. */
  readonly withdrawn: readonly SheetRow[];
  readonly ended: readonly Ending[];
  readonly teams: readonly TeamOutcome[];
  /** The captain's waiting requests that it takes back. */
  readonly overtaken: readonly ChangeRequest[];
  /** What was left out, though it held something. */
  readonly notes: readonly (string | Remark)[];
  readonly warnings: readonly (string | Remark)[];
}

/** Lists the problems in the order of the file. One that comes up on many rows is said once, with their count. */
function refuseRows(problems: readonly Problem[]): Refusal {
  const alike = groupBy(problems, ({ message }) => message.replace(/Line \d+: /, ''));
  const distinct = [...alike.values()].flatMap(([first, ...rest]) => {
    const lines = [...new Set(rest.flatMap(({ line }) => (line === undefined || line === first?.line ? [] : [line])))];
    const shown = lines.length > 5 ? [...lines.slice(0, 4), `${lines.length - 4} more`] : lines;
    const also = lines.length > 0 ? ` (also ${lines.length > 1 ? 'lines' : 'line'} ${listed(shown)})` : '';
    return first ? [{ ...first, message: first.message.replace(/Line \d+/, `$&${also}`) }] : [];
  });
  distinct.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return refuseAll(
    'Nothing was imported. Correct these rows and import the file again:',
    distinct.map(withoutAddresses),
  );
}

function enterRow(
  competition: Competition,
  enrolment: Enrolment,
  row: SheetRow,
  context: ChangeContext,
): Result<EntryOutcome> {
  const event = competition.events[row.event.key] ?? row.event;
  const entered = enrolment.enter(event, row, { id: context.newId(), registeredTime: context.now });
  if (isRefusal(entered) || entered.outcome === 'present') return entered;
  if (!event.rounds.some(({ stage }) => stage === 'posted')) return entered;
  return refuse(
    'event-started',
    `${event.name} is past its opening round, so a sheet cannot add to it. Add this couple by itself first, or take that event off the row.`,
    step('Add a late couple', 'entries.add', { event: event.name }, 'lead', 'follow'),
  );
}

function enterRows(competition: Competition, { rows, teams }: Sheet, reenters: boolean, context: ChangeContext) {
  const enrolment = new Enrolment(competition);
  const [entered, withdrawn, problems]: [EnteredRow[], SheetRow[], Problem[]] = [[], [], []];
  for (const row of rows) {
    if (problems.length >= MOST_PROBLEMS) break;
    if (!reenters && enrolment.hasWithdrawn(competition.events[row.event.key] ?? row.event, row)) {
      withdrawn.push(row);
      continue;
    }
    const result = enterRow(competition, enrolment, row, context);
    if (isRefusal(result)) problems.push(...problemsAt(row, result));
    else entered.push({ ...result, row });
  }
  // The teams are entered next, and their numbers go to no lead meanwhile.
  for (const { number, team } of teams) if (number) enrolment.roll.claim(number, { id: team, name: team });
  return { competition: entered.length > 0 ? enrolment.finish() : competition, entered, withdrawn, problems };
}

/** A partner from another school stays in the event, needing a partner. Whoever has registered is told what changed. */
function afterEnding(
  before: Competition,
  entered: Competition,
  ending: Ending,
  context: ChangeContext,
): Result<Competition> {
  const { event, entry, school } = ending;
  const members = membersOf(entry, before.people);
  const guests = members.filter((person) => {
    const own = schoolOfDancer(before, person);
    return own && school && !isSameSchool(own, school);
  });
  let after: Result<Competition> = entered;
  for (const person of members) {
    if (isRefusal(after)) break;
    const now = participationIn(after.events[event.key] ?? event, person.id);
    const leaver = members.find((other) => other !== person && !guests.includes(other));
    const left = leaver && guests.includes(person) && !now && participationIn(event, leaver.id);
    if (left) after = leftBehind(before, after, left, context);
    else if (guests.includes(person) || hasRegistered(before, person.id)) {
      const partner = after.people[now?.partnerId ?? ''];
      const change = now
        ? `You now ${now.role} in ${event.name}${partner ? ` with ${publicName(partner)}` : ', and need a partner'}.`
        : `You are no longer entered in ${event.name}.`;
      after = withNews(after, person.id, context.now, `${school ?? 'Your team'} sent a revised list. ${change}`);
    }
  }
  return after;
}

function registeredWarnings(competition: Competition, ended: readonly Ending[]): string[] {
  const unmarked = ended.filter(({ line }) => line === undefined);
  const theirs = unmarked.flatMap(({ event, entry, school }) =>
    memberIds(entry)
      .flatMap((id) => (hasRegistered(competition, id) && competition.people[id]) || [])
      .filter((person) => isSameSchool(schoolOfDancer(competition, person), school))
      .map((person) => ({ name: taggedName(person), event: event.name })),
  );
  return [...groupBy(theirs, ({ name }) => name)].map(
    ([name, lost]) =>
      `${name} registered for themselves, and the sheet drops or changes their ${listed(lost.map(({ event }) => event))}. Check that they know.`,
  );
}

/** The sheet's own rows for a school, and the competition with that school's names as the sheet now spells them. */
function forSchool(
  competition: Competition,
  whole: Sheet,
  replace: string,
  { startOver, isLate = false }: SheetOptions,
) {
  const school = findSchool(competition, replace);
  if (isRefusal(school)) return school;
  // A row that cannot be read would count as left out.
  if (whole.problems.length > 0) return refuseRows(whole.problems);
  const typed = teamSheet(competition, whole, school);
  if (isRefusal(typed)) return typed;
  const respelt = withRespellings(competition, typed, school, isLate);
  const { sheet, warnings } = withNamesRecognised(respelt.competition, typed);
  const blocker = startOver ? undefined : blockerToReplacing(respelt.competition, sheet, school);
  const home = withSchoolGiven(respelt.competition, sheet, school);
  return blocker ?? { competition: home, school, sheet, warnings: [...respelt.warnings, ...warnings] };
}

/** Whether a refused row gives a dancer another partner in an event that they had already entered. */
function seemsRevised(competition: Competition, { rows, teams }: Sheet, problems: readonly Problem[]): boolean {
  const taken = problems.filter(({ code }) => code === 'dance-taken').map(({ line }) => line);
  if (teams.some(({ line, event, team }) => taken.includes(line) && teamsNamed(event, team).length > 0)) return true;
  const lines = new Set(problems.flatMap(({ code, line }) => (code === 'entered-twice' ? (line ?? []) : [])));
  return rows.some(
    (row) =>
      lines.has(row.line ?? 0) &&
      DANCE_ROLES.some((role) => participationIn(row.event, dancerIn(competition, row, role)?.id ?? '')),
  );
}

/** A dancer whom their own school lists no longer rests on one partner's word. */
function withTeamVouchedFor(competition: Competition, entries: readonly Entry[], school?: string): Competition {
  return entries
    .flatMap((entry) => membersOf(entry, competition.people))
    .filter((one) => competition.registrations[one.id]?.namedOnly && isSameSchool(one.school, school))
    .reduce((after, { id }) => withRegistration(after, id, { namedOnly: null }), competition);
}

/** The competition after a sheet, all of it or none. It is pure, so a dry run is the same call. It bills nobody. */
export function applySheet(
  competition: Competition,
  whole: Sheet,
  options: SheetOptions,
  context: ChangeContext,
): Result<AppliedSheet> {
  const { replace } = options;
  const start =
    replace === undefined
      ? { competition, sheet: whole, school: undefined, warnings: [] }
      : forSchool(competition, whole, replace, options);
  if (isRefusal(start)) return start;
  const { competition: before, sheet, school } = start;
  const { ended, problems, notes } = endingsOf(before, sheet, isOnlyTeams(sheet) ? undefined : school);
  const cleared = ended.reduce(
    (left, { event, entry }) =>
      withEvent(left, withEntryWithdrawn(left.events[event.key] ?? event, entry.id, context.now)),
    before,
  );
  const result = enterRows(cleared, sheet, school !== undefined, context);
  const teams = applyTeams(before, result.competition, sheet.teams, school, context);
  const all = [...sheet.problems, ...problems, ...result.problems, ...teams.problems];
  if (all.length > 0) {
    const replacing = step(
      "If it is a school's whole revised sheet, apply it as one",
      'entries.import',
      {},
      'file',
      'replace',
    );
    const refusal = refuseRows(all);
    if (school || !seemsRevised(before, sheet, all)) return refusal;
    const hint = { code: 'entered-twice', ...remark('This file changes partners.', replacing) };
    return { ...refusal, problems: [...refusal.problems, hint] };
  }

  let after: Result<Competition> = teams.competition;
  for (const ending of ended) if (!isRefusal(after)) after = afterEnding(before, after, ending, context);
  if (isRefusal(after)) return after;
  if (ended.length > 0) after = withoutMisspellings(before, after);
  for (const { entry } of ended)
    for (const person of membersOf(entry, after.people))
      if (isOnlyNamed(after, person.id)) after = withoutIfUnneeded(after, person);
  const changed = [...ended, ...result.entered.flatMap(({ outcome, row }) => (outcome === 'present' ? [] : row))];
  const listedEntries = [
    ...result.entered.map(({ entry }) => entry),
    ...teams.outcomes.flatMap(({ after }) => after ?? []),
  ];
  const emailed = withEmails(before, withTeamVouchedFor(after, listedEntries, school), { ...teams, ...result }, school);
  const dated = withBeganDates(before, emailed.competition, { ...teams, ...result }, { school, now: context.now });
  const outcome = { competition: dated.competition, teams: teams.outcomes, listsCouples: !isOnlyTeams(sheet) };
  const overtaken = school ? overtakenRequests(before, school, outcome) : [];
  const settled = overtaken.length > 0 ? withoutRequests(dated.competition, overtaken) : dated.competition;
  return {
    competition: withoutLapsed(settled, [...new Set(changed.map(({ event }) => event.key))], context.now),
    school,
    entered: result.entered,
    withdrawn: result.withdrawn,
    ended,
    teams: teams.outcomes,
    overtaken,
    notes: [...sheet.notes, ...notes, ...teams.notes, ...emailed.warnings, ...dated.warnings]
      .map(asRemark)
      .map(withoutAddresses),
    warnings: [
      ...start.warnings,
      ...namesakeWarnings(after, result.entered),
      ...guestWarnings(before, after, teams.seated),
      ...registeredWarnings(before, ended),
    ],
  };
}
