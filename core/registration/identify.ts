import type { FirstForm, NameAnswer } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { newPersonId, type Person, publicName } from '../model/person.ts';
import { isSameSchool } from '../model/school.ts';
import { folded } from '../text/matching.ts';
import { retry } from '../text/next-step.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { hasCode } from './codes.ts';
import { participationsOf, schoolOf } from './entered.ts';
import { likeness, nameKey } from './likeness.ts';
import { freeName, isSameName, type NameMatch, peopleLike } from './name-matcher.ts';
import { requestsOf } from './request-index.ts';

// Whom a name on a form means. Where that is not plain, the answer is a refusal whose steps are the choices.

const MOST_CHOICES = 6;

export function newPerson({ people }: Competition, name: string, school: string | undefined): Person {
  const free = freeName(people, name, school);
  return { id: newPersonId(free, people), ...free, ...(school && { school }) };
}

export function partnersOf(competition: Competition, personId: string): Person[] {
  const ids = participationsOf(competition, personId).flatMap(({ partnerId }) => partnerId ?? []);
  return [...new Set(ids)].flatMap((id) => competition.people[id] ?? []);
}

/** Known only because a visitor named them as a partner. */
export function isOnlyNamed(competition: Competition, personId: string): boolean {
  return competition.registrations[personId]?.namedOnly === true && !hasCode(competition, personId);
}

/** Whether a person is in the competition on one dancer's word alone. That dancer may then change them freely. */
export function wasNamedBy(competition: Competition, personId: string, dancerId: string): boolean {
  const parts = isOnlyNamed(competition, personId) ? participationsOf(competition, personId) : [];
  return parts.length > 0 && parts.every(({ partnerId }) => partnerId === dancerId);
}

function schoolKnown(competition: Competition, person: Person): string | undefined {
  return schoolOf(person, participationsOf(competition, person.id));
}

/** For telling namesakes apart. What a captain said of a guest counts, though it puts them on no roster. */
export function likelySchool(competition: Competition, person: Person): string | undefined {
  const said = isOnlyNamed(competition, person.id) ? competition.registrations[person.id]?.saidSchool : undefined;
  return person.school ?? said ?? schoolKnown(competition, person);
}

/** "Alex Chen of Elm State, who dances with Bo Park". It holds nothing that the public pages do not. */
export function described(competition: Competition, person: Person): string {
  const partners = partnersOf(competition, person.id).slice(0, 2).map(publicName);
  const school = schoolKnown(competition, person);
  return `${person.name}${school ? ` of ${school}` : ''}${partners.length > 0 ? `, who dances with ${listed(partners)}` : ''}`;
}

/** Names that differ by a letter are common, so two schools that are known to differ outweigh that. */
function isLikely({ person, why }: NameMatch, school: string | undefined): boolean {
  return why !== 'slip' || !school || !person.school || isSameSchool(person.school, school);
}

export interface Applicant extends Pick<FirstForm, 'name' | 'school' | 'entries'> {
  readonly email?: string;
  /** Their answer to "is this you?", once they have been asked. */
  readonly identity?: 'same' | 'different';
  /** With `same`: which of several. */
  readonly record?: string;
}

/** The record that a new registration says is its own, if there is one. Saying so gives no power over it. */
export function recordToClaim(
  competition: Competition,
  { name, school, email, entries, identity, record }: Applicant,
  seesWithheld: boolean,
): Result<Person | undefined> {
  if (identity === 'different') return undefined;
  const hasEmail = ({ id }: Person): boolean =>
    !!email && folded(competition.contacts[id]?.email ?? '') === folded(email);
  const named = entries.flatMap(({ partner }) => partner || []);
  const isExpected = ({ id }: Person): boolean =>
    partnersOf(competition, id).some(
      (partner) => !partner.withheld && named.some((one) => likeness(one, partner.name)),
    );
  const matches = peopleLike(competition.people, name)
    .filter(({ person }) => !person.withheld || seesWithheld || hasEmail(person))
    .filter((match) => isLikely(match, school) || isExpected(match.person) || hasEmail(match.person));
  const [all, same] = [matches, matches.filter(isSameName)].map((some) => some.map(({ person }) => person)) as [
    Person[],
    Person[],
  ];
  if (all.length === 0) return undefined;

  const isTeammate = (person: Person): boolean => isSameSchool(likelySchool(competition, person), school);
  const isFree = ({ id }: Person): boolean => !hasCode(competition, id);
  // Teammates can share a name, so one who is entered with other partners altogether is asked about.
  const isPlainlyTheirs = (person: Person): boolean =>
    isTeammate(person) && (named.length === 0 || partnersOf(competition, person.id).length === 0);
  const evidence =
    identity === 'same'
      ? [all.filter(({ id }) => id === record), ...(record ? [] : [all.filter(hasEmail), same, all])]
      : [all.filter(hasEmail), all.filter(isExpected), same.filter(isPlainlyTheirs)].map((some) => some.filter(isFree));
  const [found] = evidence.find((some) => some.length === 1) ?? [];
  if (found) return found;

  const isRegistered = same.length > 0 && !same.some(isFree);
  const choices = all.toSorted((a, b) => Number(isTeammate(b)) - Number(isTeammate(a))).slice(0, MOST_CHOICES);
  return refuse(
    isRegistered ? 'already-registered' : 'same-name',
    isRegistered
      ? `A dancer named ${name} is already registered. Is this you? If you still have your code, use it to update your entries.`
      : `${all.length > 1 ? 'Dancers with names like yours are' : `${described(competition, all[0] as Person)}, is`} already entered. Is this you?`,
    ...choices.map((person) =>
      retry(`I am ${described(competition, person)}${isFree(person) ? '' : ', and have lost my code'}`, {
        identity: 'same',
        record: person.id,
      }),
    ),
    retry(`I am a different ${name}`, { identity: 'different' }),
  );
}

export interface Naming {
  readonly dancer: Person;
  /** Their answers to earlier questions, and the suggestions that they picked. */
  readonly partners: readonly NameAnswer[];
  readonly seesWithheld: boolean;
  /** Whether a name that is only like this person's can be taken for theirs without a question. */
  isExpected(person: Person): boolean;
}

/** The partner whom a dancer names, or undefined for somebody new. A withheld name is known only to its partners. */
export function partnerNamed(
  competition: Competition,
  { dancer, partners: answers, seesWithheld, isExpected }: Naming,
  name: string,
  school: string | undefined,
): Result<Person | undefined> {
  const own = partnersOf(competition, dancer.id);
  const matches = peopleLike(competition.people, name).filter(
    ({ person }) => person.id !== dancer.id && (!person.withheld || seesWithheld || own.includes(person)),
  );
  const same = matches.filter(isSameName).map(({ person }) => person);
  const answer = answers.findLast((one) => nameKey(one.name) === nameKey(name));
  if (answer?.id === undefined && answer) return same.find(({ id }) => wasNamedBy(competition, id, dancer.id));
  const chosen = matches.find(({ person }) => person.id === answer?.id);
  if (chosen) return chosen.person;
  if (same.length === 0 && nameKey(name) === nameKey(dancer.name))
    return refuse('same-person', "You named yourself as your partner. Give your partner's name, or leave it blank.");

  const askers = requestsOf(competition, dancer.id).flatMap((one) =>
    one.kind === 'partner' && one.to === dancer.id ? one.from : [],
  );
  const isClose = (person: Person): boolean => own.includes(person) || askers.includes(person.id);
  const isTeammate = (person: Person): boolean =>
    isSameSchool(likelySchool(competition, person), school ?? dancer.school);
  // A name that only somebody at another school has typed is no evidence that this is the same dancer.
  const possible = same.filter((person) =>
    isOnlyNamed(competition, person.id)
      ? isTeammate(person)
      : !school || !person.school || isSameSchool(person.school, school),
  );
  const near = matches
    .filter((match) => !isSameName(match) && (isClose(match.person) || isLikely(match, school)))
    .map(({ person }) => person);
  const evidence = [
    same.filter(isClose),
    possible,
    possible.filter(isTeammate),
    // A question would spell out a withheld name.
    same.length > 0 ? [] : near.filter((person) => isClose(person) && (person.withheld || isExpected(person))),
  ];
  const [found] = evidence.find((some) => some.length === 1) ?? [];
  const choices = (possible.length > 0 ? possible : near).slice(0, MOST_CHOICES);
  if (found || choices.length === 0) return found;
  const answering = (label: string, id?: string) =>
    retry(label, { partners: [...answers, { name, ...(id && { id }) }] });
  return refuse(
    possible.length > 0 ? 'namesakes' : 'near-name',
    `${possible.length > 0 ? `Several dancers are named ${name}` : `A name like ${name} is already entered`}. Who is your partner?`,
    ...choices.map((person) => answering(described(competition, person), person.id)),
    answering(`${name} is somebody else`),
  );
}
