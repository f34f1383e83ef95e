import { distance } from 'fastest-levenshtein';
import type { Competition } from '../model/competition.ts';
import { isSameSchool, schoolSpelling, schoolsMeant } from '../model/school.ts';
import { folded } from '../text/matching.ts';
import { retry } from '../text/next-step.ts';
import { groupBy, memoized } from '../text/records.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { hasDancers } from './teams.ts';

// A mistyped school would be a school of its own, with its own invoice, captain and trophy points.

const MOST_CHOICES = 4;

/** Which school a typed name means. One that is not entered yet means itself. */
export interface SchoolAnswer {
  readonly typed: string;
  readonly meant: string;
}

const bare = (name: string): string =>
  schoolSpelling(folded(name).replace(/\b(?:the|univ\w*|college|of|at|u)\b\.?/g, ''));

const digitsOf = (name: string): string => name.replace(/\D/g, '');

/**
 * Initials such as UCSB and UCSD differ by a letter and are not typos, so a short name must match exactly. So must
 * the numbers of Studio 12 and Studio 13.
 */
function isNear(one: string, other: string): boolean {
  if (digitsOf(one) && digitsOf(other) && digitsOf(one) !== digitsOf(other)) return false;
  return [schoolSpelling, bare].some((spelling) => {
    const [a, b] = [spelling(one), spelling(other)];
    const length = Math.max(a.length, b.length);
    return length > 0 && distance(a, b) <= (length >= 8 ? 2 : length >= 6 ? 1 : 0);
  });
}

const schoolsAttended = memoized((people: Competition['people']) => [
  ...new Set(Object.values(people).flatMap(({ school, withheld }) => (!withheld && school) || [])),
]);

/** Whether a school is listed, or somebody has given it as their own. */
function isKnownSchool(competition: Competition, typed: string): boolean {
  return schoolsMeant(competition.schools, typed).length > 0 || hasDancers(competition, typed);
}

/** The other schools, listed or with dancers, whose names are close to this one. */
export function schoolsNear({ schools, people }: Competition, typed: string): string[] {
  const near = [
    ...schoolsAttended(people).filter((name) => isNear(name, typed)),
    ...schools.flatMap(({ name, aliases }) => ([name, ...aliases].some((one) => isNear(one, typed)) ? name : [])),
  ].filter((name) => !isSameSchool(name, typed));
  return [...groupBy(near, schoolSpelling).values()].flatMap(([name]) => name ?? []).slice(0, MOST_CHOICES);
}

interface Form {
  readonly school?: string;
  readonly entries: readonly { readonly partnerSchool?: string }[];
  readonly schools: readonly SchoolAnswer[];
}

/** A form with the schools that it means, or a question about the first that is only close to a known one. */
export function withSchoolsMeant<Some extends Form>(competition: Competition, form: Some): Result<Some> {
  const answer = (typed: string): string | undefined =>
    form.schools.findLast((one) => schoolSpelling(one.typed) === schoolSpelling(typed))?.meant;
  for (const typed of new Set([form.school, ...form.entries.map(({ partnerSchool }) => partnerSchool)])) {
    const near = typed && !answer(typed) && !isKnownSchool(competition, typed) ? schoolsNear(competition, typed) : [];
    if (!typed || near.length === 0) continue;
    const answering = (label: string, meant: string) => retry(label, { schools: [...form.schools, { typed, meant }] });
    return refuse(
      'near-school',
      `No school is known as “${typed}”. Which is meant?`,
      ...near.map((name) => answering(name, name)),
      answering(`${typed} is another school`, typed),
    );
  }
  const meant = (typed?: string): string | undefined => typed && (answer(typed) ?? typed);
  const entries = form.entries.map((entry) => ({ ...entry, partnerSchool: meant(entry.partnerSchool) }));
  return { ...form, school: meant(form.school), entries };
}
