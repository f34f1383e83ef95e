import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { isComplete, partnerOf, roleOf, withMembersReplaced } from '../../model/entry.ts';
import { isScratched } from '../../model/event.ts';
import { type Person, publicName, taggedName } from '../../model/person.ts';
import type { LeftEntry } from '../../model/registration.ts';
import { currentRound, hasStarted } from '../../model/round.ts';
import { withScratch } from '../../model/rulings.ts';
import { withRegistration } from '../../registration/dancer-records.ts';
import { wasNamedBy } from '../../registration/identify.ts';
import { type ChangeContext, enterDancer, withEntryWithdrawn } from '../../registration/partnering.ts';
import { findPerson } from '../../registration/roll.ts';
import { rosterGaps } from '../../registration/roster.ts';
import { remark, see, step } from '../../text/next-step.ts';
import { edited, groupBy, without } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { dancerNames } from '../menus/looks.ts';
import { leftEntryIn, type Notice, withNotices } from './dancer-changes.ts';
import { type Place, placesAhead } from './places-ahead.ts';

export interface EntryLeft {
  readonly event: string;
  readonly outcome: 'withdrawn' | 'scratched' | 'off the roster';
  readonly partner?: string;
  /** The partner is still entered, as a TBA. */
  readonly partnerStays?: boolean;
  readonly team?: string;
}

/** Takes the dancer out of one entry. `keeps` says whether a partner stays entered. */
function left(
  competition: Competition,
  { event, entry, couple }: Place,
  person: Person,
  keeps: (partner: Person) => boolean,
  context: ChangeContext,
): Result<EntryLeft & { readonly competition: Competition }> {
  if (entry.team !== undefined) {
    const entries = {
      ...event.entries,
      [entry.id]: withMembersReplaced(entry, (id) => (id === person.id ? null : undefined)),
    };
    const after = withEvent(competition, { ...event, entries });
    return { competition: after, event: event.name, outcome: 'off the roster', team: entry.team };
  }
  const partner = competition.people[partnerOf(entry, person.id) ?? ''];
  const said = { event: event.name, ...(partner && { partner: taggedName(partner) }) };
  // Their partner's withdrawal has taken them out already.
  if (entry === couple)
    return { ...said, competition, outcome: isScratched(event, entry.id) ? 'scratched' : 'withdrawn' };
  if (isComplete(entry) && event.rounds.some(hasStarted))
    return {
      ...said,
      competition: withEvent(competition, withScratch(event, entry.id, context.now)),
      outcome: 'scratched',
    };

  const withdrawn = withEvent(competition, withEntryWithdrawn(event, entry.id, context.now));
  const role = partner && keeps(partner) && roleOf(entry, partner.id);
  if (!partner || !role) return { ...said, competition: withdrawn, outcome: 'withdrawn' };
  // One who has never given a school stays on the invoice that they were on.
  const after = enterDancer(
    withdrawn,
    event.key,
    { dancer: partner, role },
    context,
    partner.school ?? entry.affiliation,
  );
  return isRefusal(after) ? after : { ...said, competition: after, outcome: 'withdrawn', partnerStays: true };
}

function spotOf(competition: Competition, { event, entry, couple }: Place, personId: string): LeftEntry['spot'] {
  if (couple) return leftEntryIn(competition, event, partnerOf(couple, personId))?.spot;
  const round = currentRound(event);
  const spot = round?.field[entry.id];
  return round && spot && { round: round.uid, heat: spot.heat, checkedIn: spot.checkedIn };
}

/** Partners who have both withdrawn record the same entry, so it comes back with whichever returns last. */
function recordOf(
  { event, entry, couple }: Place,
  personId: string,
  { outcome, partner, partnerStays }: EntryLeft,
): LeftEntry {
  const { id: _, ...place } = entry.roster?.find(({ id }) => id === personId) ?? { id: personId };
  return edited<LeftEntry>(
    { eventKey: event.key, entryId: (couple ?? entry).id },
    {
      place: Object.keys(place).length > 0 ? place : null,
      withPartner: (outcome === 'withdrawn' && partner !== undefined && !partnerStays && !couple) || null,
    },
  );
}

/** Their own offers and late requests would enter them again. */
function withoutOwnRequests(competition: Competition, personId: string): Competition {
  const own = Object.values(competition.requests).filter((request) => 'from' in request && request.from === personId);
  return { ...competition, requests: without(competition.requests, ...own.map(({ id }) => id)) };
}

function inWords(entries: readonly EntryLeft[]): string {
  const byOutcome = groupBy(entries, ({ outcome }) => outcome);
  const nouns = {
    withdrawn: ['out of', 'event'],
    scratched: ['scratched from', 'event'],
    'off the roster': ['off', 'roster'],
  } as const;
  return listed(
    [...byOutcome].map(([outcome, { length }]) => `${nouns[outcome][0]} ${count(length, nouns[outcome][1])}`),
  );
}

/** Takes a dancer out of everything that they have yet to dance. What they have danced stands. */
export const withdrawDancer = defineAction({
  name: 'people.withdraw',
  label: 'Withdraw a dancer from everything',
  roles: ['scrutineer'],
  destructive: true,
  insteadOfUndo: () => step('Reinstate the dancer instead', 'people.reinstate', {}, 'person'),
  input: z.object({ person: inputs.name, withPartners: z.boolean().default(false) }),
  form: {
    shortName: 'Withdraw a dancer',
    submit: 'Withdraw',
    note: 'They leave every event and roster still to come, and are scratched from those under way. Results stand.',
    fields: ['person', 'withPartners'],
    looks: {
      person: { label: 'Dancer', control: 'suggest', choices: dancerNames },
      withPartners: {
        label: 'Their partners leave those events too',
        hint: 'Otherwise each stays entered, and needs a partner.',
      },
    },
  },
  offers: {
    incident: () => ({}),
    person: (person, competition) =>
      placesAhead(competition, person.id).length > 0 && {
        name: 'Withdraw from everything',
        title: `Withdraw ${taggedName(person)} from everything`,
        fixed: { person: person.id },
        fields: ['withPartners'],
      },
  },
  apply(competition, input, context) {
    const person = findPerson(competition.people, input.person);
    if (isRefusal(person)) return person;
    const name = taggedName(person);
    const places = placesAhead(competition, person.id);
    if (places.length === 0)
      return refuse('nothing-to-dance', `${name} has nothing left to dance.`, see('people.list'));

    // A partner whom the dancer only named never asked to dance with anyone else.
    const keeps = ({ id }: Person): boolean => !input.withPartners && !wasNamedBy(competition, id, person.id);
    let after = withoutOwnRequests(competition, person.id);
    const entries: EntryLeft[] = [];
    const notices: Notice[] = [];
    const records: LeftEntry[] = [];
    for (const place of places) {
      const outcome = left(after, place, person, keeps, context);
      if (isRefusal(outcome)) return outcome;
      const { competition: changed, ...entry } = outcome;
      after = changed;
      entries.push(entry);
      const spot = entry.outcome === 'withdrawn' ? spotOf(competition, place, person.id) : undefined;
      records.push({ ...recordOf(place, person.id, entry), ...(spot && { spot }) });
      notices.push({ personId: person.id, event: entry.event, says: ['You are withdrawn from ', '.'] });
      const rest = entry.partnerStays
        ? '. You are still entered, and need a partner.'
        : ', so you do not dance there either.';
      const personId = partnerOf(place.entry, person.id);
      if (personId && !place.couple)
        notices.push({ personId, event: entry.event, says: [`${publicName(person)} has withdrawn from `, rest] });
    }
    const earlier = competition.registrations[person.id]?.withdrawnFrom ?? [];
    const withdrawnFrom = [
      ...earlier.filter(({ eventKey }) => !places.some(({ event }) => event.key === eventKey)),
      ...records,
    ];
    after = withNotices(withRegistration(after, person.id, { withdrawnFrom }), notices, context.now);

    const alone = groupBy(
      entries.filter(({ partnerStays }) => partnerStays),
      ({ partner }) => partner,
    );
    return {
      competition: after,
      summary: `Withdrew ${name}: ${inWords(entries)}.`,
      value: { person: name, entries },
      warnings: [
        ...[...alone].map(([partner, some]) =>
          remark(
            `${partner} needs a partner in ${listed(some.map(({ event }) => event))}.`,
            step('Name one', 'people.partner', { person: partner, replacing: 'TBA' }, 'partner'),
          ),
        ),
        ...places.flatMap(({ event, entry }) => {
          const now = after.events[event.key]?.entries[entry.id] ?? entry;
          return rosterGaps(event, now, after.settings.floor).map((gap) => `${entry.team} in ${event.name} ${gap}.`);
        }),
        ...places
          .filter(
            ({ event, entry, couple }) =>
              !couple && event.rounds.some(({ stage, field }) => stage === 'started' && entry.id in field),
          )
          .map(({ event }) => `A round of ${event.name} is running: tell the judges.`),
      ],
      steps: [step('To take a withdrawal back', 'people.reinstate', { person: name })],
    };
  },
});
