import { type Competition, eventsOf } from '../model/competition.ts';
import { entriesOf } from '../model/event.ts';
import { inNameOrder, isSameSchool, type School, schoolSpelling, schoolsMeant } from '../model/school.ts';
import { participationsOf, schoolOf } from '../registration/entered.ts';
import { schoolsNear } from '../registration/near-schools.ts';
import { hasDancers, rosterOf } from '../registration/teams.ts';
import type { Remark } from '../text/next-step.ts';
import { remark, step } from '../text/next-step.ts';
import { alphabetical, changedValues, groupBy } from '../text/records.ts';
import { listed } from '../text/words.ts';

export interface SchoolSummary extends School {
  readonly dancers: number;
  /** False for one that is kept as someone typed it. */
  readonly listed: boolean;
}

export function schoolSummaries(competition: Competition): SchoolSummary[] {
  const attended = Object.values(competition.people).flatMap(
    (p) => schoolOf(p, participationsOf(competition, p.id)) ?? [],
  );
  const dancers = groupBy(attended, schoolSpelling);
  const entered = eventsOf(competition).flatMap((event) =>
    entriesOf(event).flatMap(({ affiliation }) => affiliation ?? []),
  );
  const rewarded = competition.trophy.bonuses?.map(({ school }) => school) ?? [];
  const known = new Set(competition.schools.map(({ name }) => schoolSpelling(name)));
  const typed = [
    ...groupBy([...new Set([...attended, ...entered, ...rewarded])].sort(alphabetical), schoolSpelling),
  ].flatMap(([spelling, [name = '']]) => (known.has(spelling) ? [] : [{ name, aliases: [] }]));
  return inNameOrder([...competition.schools, ...typed]).map((school) => {
    const spelling = schoolSpelling(school.name);
    return { ...school, dancers: dancers.get(spelling)?.length ?? 0, listed: known.has(spelling) };
  });
}

/** A warning for each of these texts that several schools share. */
export function ambiguousSchoolWarnings({ schools }: Competition, texts: Iterable<string | undefined>): Remark[] {
  return [...new Set(texts)].flatMap((text = '') => {
    const meant = schoolsMeant(schools, text);
    if (meant.length < 2) return [];
    return remark(
      `"${text}" may be ${listed(meant, 'or')}, so it was kept as typed.`,
      step('Say which', 'schools.merge', { duplicate: text }, 'keep'),
    );
  });
}

/** A question about each school that a change gives its first dancers, if its name is close to another's. One for a pair. */
export function nearSchoolWarnings(before: Competition, after: Competition): Remark[] {
  const given = new Set(changedValues(before.people, after.people).flatMap(({ school }) => school ?? []));
  const added = [...groupBy([...given], schoolSpelling).values()]
    .flatMap(([text]) =>
      text && !hasDancers(before, text) && schoolsMeant(after.schools, text).length === 0 ? text : [],
    )
    .map((name) => ({ name, dancers: rosterOf(after, name).length }))
    .sort((a, b) => b.dancers - a.dancers);
  return added.flatMap(({ name }, at) => {
    const smaller = added.slice(at + 1);
    const keep = schoolsNear(after, name).find((one) => !smaller.some((other) => isSameSchool(other.name, one)));
    if (!keep) return [];
    return remark(
      `"${name}" is close to ${keep}, and was kept as another school, with its own invoice.`,
      step('If they are one', 'schools.merge', { keep, duplicate: name }),
    );
  });
}
