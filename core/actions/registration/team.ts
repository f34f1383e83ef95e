import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { LIMITS } from '../../model/limits.ts';
import { type Person, taggedName } from '../../model/person.ts';
import { captainAuthority } from '../../registration/authority.ts';
import { chooseEvents } from '../../registration/choose-events.ts';
import { withNews, withPerson, withRegistration } from '../../registration/dancer-records.ts';
import { withUncontestedClaims } from '../../registration/deciding.ts';
import { participationsOf } from '../../registration/entered.ts';
import { newPerson } from '../../registration/identify.ts';
import { withoutMisspellings } from '../../registration/misspellings.ts';
import { isSameName, peopleLike } from '../../registration/name-matcher.ts';
import { withSchoolsMeant } from '../../registration/near-schools.ts';
import { isLateAt } from '../../registration/requests.ts';
import { rosterPlacesOf } from '../../registration/roster.ts';
import { rosterOf } from '../../registration/teams.ts';
import type { Chooser } from '../../registration/wishes.ts';
import { retry } from '../../text/next-step.ts';
import { same } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import * as form from './registration-form.ts';

/** The sender's own school. Nothing in a request can name another. */
export function schoolOfCaptain({ officials }: Competition, { actor }: Context): Result<string> {
  return (
    officials[actor.official ?? '']?.school ??
    refuse('forbidden', 'Only a team captain has a team. Open a captain’s link.')
  );
}

export function captainTerms(
  competition: Competition,
  school: string,
  { now, newId }: Context,
): Omit<Chooser, 'dancer' | 'partners'> {
  return { now, newId, authority: captainAuthority(school), isLate: isLateAt(competition, now) };
}

/** Tells each dancer whose entries their captain has changed. */
export function withTeamTold(before: Competition, after: Competition, school: string, now: number): Competition {
  return rosterOf(after, school).reduce((told, { id }) => {
    const [was, is] = [before, after].map(
      (one) =>
        new Map<string, unknown>([
          ...participationsOf(one, id).map(({ event, role, partnerId }) => [event.name, [role, partnerId]] as const),
          ...rosterPlacesOf(one, id).map(({ event, entry, place }) => [event.name, [entry.id, place]] as const),
        ]),
    );
    const events = [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])].filter(
      (name) => !same(was?.get(name), is?.get(name)),
    );
    if (events.length === 0) return told;
    // One word of the outcome replaces whatever the steps on the way to it left.
    const quiet = withRegistration(told, id, { news: before.registrations[id]?.news ?? null });
    return after.contacts[id]
      ? withNews(quiet, id, now, `Your captain changed your entries in ${listed(events)}.`)
      : quiet;
  }, after);
}

function teammate(
  competition: Competition,
  school: string,
  input: { dancer?: string; name?: string; isNew: boolean },
): Result<Person> {
  const roster = rosterOf(competition, school);
  if (input.dancer)
    return (
      roster.find(({ id }) => id === input.dancer) ??
      refuse('unknown-person', `That dancer is not on the roster of ${school}. Choose one who is.`)
    );
  if (!input.name) return refuse('invalid-input', 'name: this is missing.');
  const matches = input.isNew
    ? []
    : peopleLike(competition.people, input.name).filter(({ person }) => roster.includes(person));
  const [only] = matches;
  if (!only) return newPerson(competition, input.name, school);
  if (matches.length === 1 && isSameName(only)) return only.person;
  return refuse(
    'near-name',
    `A name like ${input.name} is already on the roster. Who is it?`,
    ...matches.map(({ person }) => retry(taggedName(person), { dancer: person.id })),
    retry(`${input.name} is a new dancer`, { isNew: true }),
  );
}

/** A captain's adds, drops and changes of partner for one dancer. What reaches another school, or comes late, waits for a yes. */
export const changeTeam = defineAction({
  name: 'team.change',
  label: 'Change a team’s entries',
  roles: ['teamCaptain'],
  input: z.object({
    /** The id of someone on the roster, or else a name. */
    dancer: z.string().max(80).optional(),
    name: form.dancerName.optional(),
    isNew: z.boolean().default(false),
    began: inputs.date.optional(),
    entries: form.choices.default([]),
    partners: form.partners,
    schools: form.schools,
    drop: z.array(inputs.eventRef).max(LIMITS.entriesPerForm).default([]),
  }),
  apply(competition, typed, context) {
    const school = schoolOfCaptain(competition, context);
    if (isRefusal(school)) return school;
    const input = withSchoolsMeant(competition, typed);
    if (isRefusal(input)) return input;
    const found = teammate(competition, school, input);
    const dancer = isRefusal(found) ? found : form.withBegan(found, input.began, context);
    if (isRefusal(dancer)) return dancer;
    const isNew = !competition.people[dancer.id];
    if (isNew && input.entries.length === 0) return refuse('no-events', 'Choose at least one event.');
    if (isNew && Object.keys(competition.people).length >= LIMITS.dancers)
      return refuse('registration-full', 'Registration is full. Ask the organizer.');
    const chooser = { ...captainTerms(competition, school, context), dancer, partners: input.partners };
    const chosen = chooseEvents(withPerson(competition, dancer), input.entries, input.drop, chooser);
    if (isRefusal(chosen)) return chosen;
    const changed = withoutMisspellings(competition, chosen.competition);
    const after = withUncontestedClaims(withTeamTold(competition, changed, school, context.now), context);
    return {
      competition: after,
      summary: `${dancer.name} of ${school} is in ${count(participationsOf(after, dancer.id).length, 'event')}.`,
      value: { id: dancer.id },
      warnings: [...chosen.kept, ...chosen.waiting],
    };
  },
});
