import type { Competition } from '../model/competition.ts';
import { type Person, WITHHELD_NAME } from '../model/person.ts';
import { edited, mapValues, withValues } from '../text/records.ts';
import { partnersOf } from './identify.ts';
import { peopleNamed } from './name-matcher.ts';
import { rosterOf } from './teams.ts';

// What a school may learn of other schools' withheld dancers: nothing. A partner knows theirs already.

function knownTo(competition: Competition, school: string): Set<Person> {
  return new Set(rosterOf(competition, school).flatMap((person) => [person, ...partnersOf(competition, person.id)]));
}

/** A tag that only sets a dancer apart from a withheld namesake would confirm that there is one. */
export function withoutTellingTags(competition: Competition, school: string): Competition {
  const known = knownTo(competition, school);
  const untagged = [...known].flatMap((person) => {
    const namesakes = person.tag ? peopleNamed(competition.people, person.name).filter((one) => one !== person) : [];
    const isTelling = namesakes.length > 0 && namesakes.every((one) => one.withheld && !known.has(one));
    return isTelling ? [[person.id, edited(person, { tag: null })] as const] : [];
  });
  if (untagged.length === 0) return competition;
  return { ...competition, people: withValues(competition.people, Object.fromEntries(untagged)) };
}

/** The withheld also go by no name, so that a sheet cannot confirm a guess. */
export function asCaptainSees(competition: Competition, school: string): Competition {
  const seen = withoutTellingTags(competition, school);
  const known = knownTo(seen, school);
  const people = mapValues(seen.people, (person) =>
    person.withheld && !known.has(person)
      ? edited(person, { name: WITHHELD_NAME, tag: person.withheld, aliases: null })
      : person,
  );
  return { ...seen, people };
}
