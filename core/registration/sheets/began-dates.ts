import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { personInRole } from '../../model/entry.ts';
import { type Person, taggedName } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { isSameSchool } from '../../model/school.ts';
import { type Remark, remark, step } from '../../text/next-step.ts';
import { groupBy } from '../../text/records.ts';
import { couldHaveBegun, withPerson } from '../dancer-records.ts';
import type { EnteredRow } from './read-sheet.ts';
import type { Seated } from './roster-rows.ts';

const SLASHED = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/;

/** Reads a sheet's dates. 9/1/2026 is read only if another of them, such as 9/25/2026, shows which part is the month. */
function dateReader(cells: readonly string[]): (cell: string) => string | undefined {
  const isDay = (part: 1 | 2): boolean => cells.some((cell) => Number(SLASHED.exec(cell)?.[part]) > 12);
  const [isDayFirst, isMonthFirst] = [isDay(1), isDay(2)];
  return (cell) => {
    const [, first = '', second = '', year] = SLASHED.exec(cell) ?? [];
    if (year && isDayFirst === isMonthFirst && Number(first) !== Number(second)) return undefined;
    const parts = (isDayFirst ? [second, first] : [first, second]).map((part) => part.padStart(2, '0'));
    return z.iso.date().safeParse(year ? [year, ...parts].join('-') : cell).data;
  };
}

/**
 * Keeps the date that each dancer began. An earlier date bars more levels, so a sheet never makes one later, and a
 * school's sheet gives none to another school's dancer. The dates are private, so no message quotes one.
 */
export function withBeganDates(
  before: Competition,
  after: Competition,
  { entered, seated }: { readonly entered: readonly EnteredRow[]; readonly seated: readonly Seated[] },
  { school, now }: { readonly school?: string; readonly now: number },
): { competition: Competition; warnings: Remark[] } {
  const cells = [
    ...entered.flatMap(({ row, entry }) =>
      DANCE_ROLES.map((role) => ({
        person: row[role] ? personInRole(entry, role, after.people) : undefined,
        cell: row[`${role}Began`],
      })),
    ),
    ...seated.map(({ personId, row }) => ({ person: after.people[personId], cell: row.began })),
  ].flatMap(({ person, cell }) => (person && cell ? { person, cell } : []));
  const read = dateReader(cells.map(({ cell }) => cell));
  const warnings: Remark[] = [];
  const leaveOut = (person: Person, why: string): void => {
    const set = step('To set it', 'people.edit', { person: taggedName(person) }, 'began');
    warnings.push(remark(`Did not keep the date that ${taggedName(person)} began: ${why}.`, set));
  };
  let competition = after;
  for (const [person, theirs] of groupBy(cells, (given) => given.person)) {
    const [began, ...others] = new Set(theirs.map(({ cell }) => read(cell)));
    if (school && !isSameSchool(person.school, school) && before.people[person.id])
      leaveOut(person, `they do not dance for ${school}`);
    else if (others.length > 0) leaveOut(person, 'the sheet gives more than one');
    else if (!began) leaveOut(person, 'write it as year-month-day');
    else if (!couldHaveBegun(began, now)) leaveOut(person, 'nobody can have begun then');
    else if (person.began && began > person.began) leaveOut(person, 'an earlier one is on record');
    else if (began !== person.began) competition = withPerson(competition, { ...person, began });
  }
  return { competition, warnings };
}
