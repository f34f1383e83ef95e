import { type Competition, eventsOf } from '../../model/competition.ts';
import type { Person } from '../../model/person.ts';
import { isSameSchool } from '../../model/school.ts';
import { edited } from '../../text/records.ts';
import { asProblems, isRefusal, type Problem, type Result, refuseAll } from '../../text/refusal.ts';
import { asCaptainSees } from '../captain-view.ts';
import { hasCode } from '../codes.ts';
import { withContact, withPerson, withRegistration } from '../dancer-records.ts';
import { participationIn } from '../entered.ts';
import { isOnlyNamed, newPerson } from '../identify.ts';
import type { Table } from '../intake/table.ts';
import { withoutMisspellings } from '../misspellings.ts';
import { freeName } from '../name-matcher.ts';
import { withoutLapsed, withoutRequests } from '../requests.ts';
import { rosterOf } from '../teams.ts';
import { type Chooser, makeWish, waitingWarnings } from '../wishes.ts';
import { type AppliedSheet, applySheet } from './apply-sheet.ts';
import { withTeamsWished } from './captain-teams.ts';
import { readSheet } from './read-sheet.ts';

// A captain's sheet is applied as the organizer's would be, to a copy. The roster's part of the difference is then asked
// for dancer by dancer, with the captain's own authority, so a sheet can do nothing that their page could not.

type Terms = Omit<Chooser, 'dancer' | 'partners'>;

/** New dancers join the roster, and the others take the sheet's spellings while that is allowed. */
function withMembers(
  competition: Competition,
  wanted: Competition,
  members: readonly Person[],
  { isLate, authority }: Terms,
): Competition {
  return members.reduce((after, person) => {
    const old = after.people[person.id];
    const { aliases, age, began } = person;
    // The copy hid some names, so one that was free there may need a tag here.
    const isKnown = old?.name === person.name || person.tag !== undefined;
    const name = isKnown ? { name: person.name } : freeName(after.people, person.name, person.school, person.id);
    const school = isSameSchool(person.school, authority.school) ? person.school : undefined;
    const kept = old && edited(old, isLate ? { began } : { ...name, aliases, age, school, began });
    const stored = withPerson(after, kept ?? edited(person, { ...name, number: null }));
    const isVouchedFor = !wanted.registrations[person.id]?.namedOnly;
    const added = isVouchedFor ? withRegistration(stored, person.id, { namedOnly: null }) : stored;
    const email = wanted.contacts[person.id]?.email;
    return email && !hasCode(after, person.id) ? withContact(added, person.id, { email }) : added;
  }, competition);
}

export interface CaptainSheet {
  readonly competition: Competition;
  /** What the sheet asks for, as if every yes had been given. */
  readonly wanted: AppliedSheet;
  readonly waiting: readonly string[];
}

export function applyCaptainSheet(
  competition: Competition,
  tables: readonly Table[],
  { school, startOver }: { readonly school: string; readonly startOver?: boolean },
  terms: Terms,
): Result<CaptainSheet> {
  const roster = rosterOf(competition, school);
  const seen = asCaptainSees(competition, school);
  const read = readSheet(seen, { rows: [], tables: [...tables] });
  if (isRefusal(read)) return read;
  // Numbers and minutes are the organizer's to give.
  const sheet = {
    ...read,
    rows: read.rows.map(({ number: _, ...row }) => row),
    teams: read.teams.map(({ number: _, minutes: __, ...row }) => row),
  };
  const wanted = applySheet(seen, sheet, { replace: school, startOver, isLate: terms.isLate }, terms);
  if (isRefusal(wanted)) return wanted;
  const target = wanted.competition;
  const joining = Object.values(target.people).filter(
    ({ id, school: own }) => isSameSchool(own, school) && !roster.some((one) => one.id === id),
  );
  // Another school's guest joins the roster once both captains have said whose they are.
  const newcomers = joining.filter(
    ({ id }) =>
      !competition.people[id] ||
      (!terms.isLate &&
        isOnlyNamed(competition, id) &&
        isSameSchool(competition.registrations[id]?.saidSchool, school)),
  );
  const outsiders = joining.filter((one) => !newcomers.includes(one));
  const members = [
    ...roster.flatMap((one) => target.people[one.id] ?? (isOnlyNamed(competition, one.id) ? [] : one)),
    ...newcomers,
  ];

  let after = withMembers(withoutRequests(competition, wanted.overtaken), target, members, terms);
  const problems: Problem[] = [];
  const events = eventsOf(target).filter(({ key, entries }) => entries !== competition.events[key]?.entries);
  for (const event of events) {
    const wishes = members.map(({ id }) => ({ id, part: participationIn(event, id) }));
    // Those who leave go first, and a couple of the roster is asked for once, by its lead.
    const asked = wishes.filter(
      ({ part }) => part?.role !== 'follow' || !members.some(({ id }) => id === part.partnerId),
    );
    for (const { id, part } of asked.toSorted((a, b) => Number(!!a.part) - Number(!!b.part))) {
      const [dancer, current, named] = [
        after.people[id],
        after.events[event.key],
        target.people[part?.partnerId ?? ''],
      ];
      const old = participationIn(competition.events[event.key] ?? event, id);
      if (!dancer || !current || (old?.role === part?.role && old?.partnerId === part?.partnerId)) continue;
      const partner =
        named && (after.people[named.id] ?? { ...newPerson(after, named.name, named.school), id: named.id });
      const made = makeWish(after, current, { role: part?.role, partner }, { ...terms, dancer, partners: [] });
      if (isRefusal(made)) problems.push(...asProblems(made));
      else after = made;
    }
  }
  const teams = withTeamsWished(after, wanted, school, terms);
  after = teams.competition;
  problems.push(...teams.problems);
  if (problems.length > 0) return refuseAll('Nothing was changed. Correct the sheet, and paste it again:', problems);
  const waiting = members.flatMap((dancer) => waitingWarnings(competition, after, { ...terms, dancer }));
  return {
    competition: withoutLapsed(
      withoutMisspellings(competition, after),
      events.map(({ key }) => key),
      terms.now,
    ),
    wanted,
    waiting: [
      ...waiting,
      ...teams.waiting,
      ...outsiders.map(
        ({ name }) =>
          `${name} is already entered, but not as a dancer of ${school}, so only their rows with your roster count. Ask them to register, or update their entries, with ${school} as their school.`,
      ),
    ],
  };
}
