import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { type Entry, hasMember, partnerOf, roleOf } from '../../model/entry.ts';
import { type Event, entriesOf, isScratched, withRound } from '../../model/event.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { type Person, publicName, taggedName } from '../../model/person.ts';
import type { LeftEntry } from '../../model/registration.ts';
import { hasStarted, isDecided } from '../../model/round.ts';
import { withRegistration } from '../../registration/dancer-records.ts';
import { participationIn } from '../../registration/entered.ts';
import { enterDancer, type Pairing, withEntryWithdrawn } from '../../registration/partnering.ts';
import { findPerson } from '../../registration/roll.ts';
import { withRoster } from '../../registration/team-entries.ts';
import { asRemark, type NextStep, type Remark, remark, see, step } from '../../text/next-step.ts';
import { edited, lookUp } from '../../text/records.ts';
import { asProblems, isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { type Applied, type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { leftEntryIn, type Notice, withNotices } from './dancer-changes.ts';
import { reinstateEntry } from './scratch.ts';

type Returned = Pick<Applied<unknown>, 'competition' | 'warnings'>;

interface Vacated extends Pick<LeftEntry, 'place' | 'spot' | 'withPartner'> {
  readonly event: Event;
  readonly entry: Entry;
}

const isWithdrawn = ({ registrations }: Competition, { id }: Person): boolean => !!registrations[id]?.withdrawnFrom;

const bringBack = (partner: Person): NextStep =>
  step('If both are back', 'people.reinstate', { person: taggedName(partner) });

/** Gives an entry its heat and its check-in back, while its round has still not started. A draw is not disturbed. */
function inOldSpot(event: Event, entryId: string, old: LeftEntry['spot']): Event {
  const round = event.rounds.find(({ uid, stage }) => uid === old?.round && stage === 'waiting');
  const spot = round?.field[entryId];
  if (!old || !round || !spot) return event;
  const heat = isOneAtATime(event) || old.heat > round.numHeats ? spot.heat : old.heat;
  return withRound(event, {
    ...round,
    field: { ...round.field, [entryId]: { ...spot, heat, checkedIn: old.checkedIn } },
  });
}

/** The entry as it was before it was withdrawn, in place of the TBA that its other partner has become. */
function restored(
  competition: Competition,
  { event, entry, spot }: Vacated,
  pairing: Pairing,
  now: number,
): Result<Competition> {
  const waiting = pairing.partner && participationIn(event, pairing.partner.id);
  const cleared = waiting ? withEvent(competition, withEntryWithdrawn(event, waiting.entry.id, now)) : competition;
  const after = enterDancer(cleared, event.key, pairing, { now: entry.registeredTime, newId: () => entry.id });
  if (isRefusal(after)) return after;
  const changed = inOldSpot(after.events[event.key] ?? event, entry.id, spot);
  const { affiliation = null, minutes = null } = entry;
  const back = edited(changed.entries[entry.id] ?? entry, { affiliation, minutes });
  return withEvent(after, { ...changed, entries: { ...changed.entries, [entry.id]: back } });
}

/** With the same partner if that one is free and has not withdrawn too, and otherwise as a TBA. */
function reentered(competition: Competition, vacated: Vacated, dancer: Person, context: Context): Result<Returned> {
  const { event, entry, withPartner } = vacated;
  const role = roleOf(entry, dancer.id) ?? 'lead';
  const partner = competition.people[partnerOf(entry, dancer.id) ?? ''];
  const part = partner && participationIn(event, partner.id);
  const left = part ? undefined : leftEntryIn(competition, event, partner?.id);
  // One who left from another couple comes back to that one.
  const hasLeft = left?.entryId === entry.id;
  const isFree = part ? !part.partnerId && part.role !== role : withPartner && !left;
  if (!partner || isFree) {
    const after = restored(competition, vacated, { dancer, role, partner }, context.now);
    const warnings = event.rounds.some(hasStarted) ? ['It has started, so this is a late entry.'] : [];
    return isRefusal(after) ? after : { competition: after, warnings };
  }
  const after = enterDancer(competition, event.key, { dancer, role }, context, entry.affiliation);
  const why = hasLeft ? 'has withdrawn too' : 'is no longer free';
  const alone = `${taggedName(partner)} ${why}, so ${taggedName(dancer)} needs a partner.`;
  return isRefusal(after)
    ? after
    : { competition: after, warnings: [hasLeft ? remark(alone, bringBack(partner)) : alone] };
}

/** Nothing, if the dancer is back in the event already. */
function returned(
  competition: Competition,
  vacated: Vacated,
  person: Person,
  context: Context,
): Result<Returned> | undefined {
  const { event, entry, place } = vacated;
  const standing = entriesOf(event).find((other) => hasMember(other, person.id));
  if (standing === entry && isScratched(event, entry.id)) {
    const partner = competition.people[partnerOf(entry, person.id) ?? ''];
    if (!partner || !leftEntryIn(competition, event, partner.id))
      return reinstateEntry.apply(competition, { event: event.key, entry: entry.id }, context);
    return refuse('partner-withdrawn', `${taggedName(partner)} has withdrawn too.`, bringBack(partner));
  }
  if (standing) return undefined;
  if (isDecided(event)) return refuse('event-over', 'Its final is posted.');
  if (entry.team === undefined)
    return entry.withdrawnTime === undefined
      ? refuse('place-taken', 'Another dancer has taken their place.')
      : reentered(competition, vacated, person, context);
  if (entry.withdrawnTime !== undefined) return refuse('place-taken', `${entry.team} has withdrawn.`);
  if (place?.dance && entry.roster?.some(({ dance, role }) => dance === place.dance && role === place.role))
    return refuse('place-taken', `Another dancer has their place in ${entry.team}.`);
  const after = withRoster(competition, event, entry, [...(entry.roster ?? []), { id: person.id, ...place }]);
  return isRefusal(after) ? after : { competition: after };
}

/** Takes back `people.withdraw`, in every event that still can. It names those that cannot. */
export const reinstateDancer = defineAction({
  name: 'people.reinstate',
  label: 'Take a dancer’s withdrawal back',
  roles: ['scrutineer'],
  insteadOfUndo: () => step('Withdraw the dancer again instead', 'people.withdraw', {}, 'person'),
  input: z.object({ person: inputs.name }),
  form: {
    shortName: 'Bring back a withdrawn dancer',
    submit: 'Reinstate',
    note: 'They return to each event that is not over.',
  },
  offers: {
    incident(_, competition) {
      const names = Object.values(competition.people)
        .filter((one) => isWithdrawn(competition, one))
        .map(taggedName)
        .sort();
      return names.length > 0 && { fields: ['person'], looks: { person: { label: 'Dancer', choices: () => names } } };
    },
    person: (person, competition) =>
      isWithdrawn(competition, person) && {
        name: 'Reinstate',
        title: `Reinstate ${taggedName(person)}`,
        fixed: { person: person.id },
      },
  },
  apply(competition, input, context) {
    const person = findPerson(competition.people, input.person);
    if (isRefusal(person)) return person;
    const name = taggedName(person);
    const { withdrawnFrom } = competition.registrations[person.id] ?? {};
    if (!withdrawnFrom)
      return refuse(
        'not-withdrawn',
        `${name} has not been withdrawn from everything.`,
        step('Reinstate one scratched entry', 'entries.reinstate', {}, 'event', 'entry'),
        see('people.list'),
      );

    let after = withRegistration(competition, person.id, { withdrawnFrom: null });
    const [events, warnings, notices]: [string[], Remark[], Notice[]] = [[], [], []];
    for (const { eventKey, entryId, ...held } of withdrawnFrom) {
      const event = lookUp(after.events, eventKey);
      const entry = event?.entries[entryId];
      const back = event && entry && returned(after, { event, entry, ...held }, person, context);
      if (!back) continue;
      const said = isRefusal(back) ? asProblems(back) : (back.warnings ?? []).map(asRemark);
      const heading = isRefusal(back) ? `Not back in ${event.name}` : event.name;
      warnings.push(
        ...said.map(({ message, steps }) => ({ message: `${heading}: ${message}`, ...(steps && { steps }) })),
      );
      if (isRefusal(back)) continue;
      after = back.competition;
      events.push(event.name);
      notices.push({ personId: person.id, event: event.name, says: ['You are back in ', '.'] });
      const personId = participationIn(after.events[eventKey] ?? event, person.id)?.partnerId;
      if (personId)
        notices.push({ personId, event: event.name, says: [`${publicName(person)} dances `, ' with you again.'] });
    }
    return {
      competition: withNotices(after, notices, context.now),
      summary: `Reinstated ${name} in ${count(events.length, 'event')}.`,
      value: { person: name, events },
      warnings,
    };
  },
});
