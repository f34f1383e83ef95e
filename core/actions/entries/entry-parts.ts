import { type Competition, withEvent } from '../../model/competition.ts';
import { type Entry, isComplete } from '../../model/entry.ts';
import type { Event } from '../../model/event.ts';
import { entryNoun, isOneAtATime, takesTeams } from '../../model/event-shape.ts';
import { hasDanced, heatOf, renumbered, seat } from '../../model/field.ts';
import { NO_NUMBER } from '../../model/person.ts';
import { currentRound, isDecided } from '../../model/round.ts';
import { Roll } from '../../registration/roll.ts';
import { takesNoTeams } from '../../registration/team-entries.ts';
import { step } from '../../text/next-step.ts';
import { edited, same } from '../../text/records.ts';
import { type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { ordinal } from '../../text/words.ts';
import { type EntrySummary, entrySummary } from '../../views/lists.ts';
import type { Applied } from '../action.ts';
import * as inputs from '../inputs.ts';
import { dancerNames } from '../menus/looks.ts';
import type { Offer } from '../menus/offer.ts';
import { entryLabel, targetOf } from '../targets.ts';

export const entryFields = {
  event: inputs.eventRef,
  lead: inputs.optionalName.optional(),
  follow: inputs.optionalName.optional(),
  /** A solo dancer's name. */
  dancer: inputs.optionalName.optional(),
  /** The name of a team, or the title of a formation. */
  team: inputs.name.optional(),
  number: inputs.leadNumber.optional(),
  minutes: inputs.removable(inputs.wholeNumber(1, 60)),
};

export const ENTRY_LOOKS: Offer['looks'] = {
  team: { label: 'Name', hint: 'Its roster can come later.' },
  dancer: { control: 'suggest', choices: dancerNames },
  minutes: { hint: 'Leave it blank for the event’s usual time.' },
};

/** The fields that name an entry of this event. */
export function nameFields(event: Event): string[] {
  if (takesTeams(event)) return ['team'];
  return event.kind === 'solo' ? ['dancer'] : ['lead', 'follow'];
}

type Names = Partial<Record<'lead' | 'follow' | 'dancer' | 'team', string>> & { readonly minutes?: number | null };

/** Refuses a field that this event's entries do not have. */
export function misplacedField(event: Event, { lead, follow, dancer, team, minutes }: Names): Refusal | undefined {
  if (team && !takesTeams(event)) return takesNoTeams(event);
  if (takesTeams(event) && (lead || follow || dancer)) {
    const noun = entryNoun(event);
    return refuse(
      'wrong-kind',
      `${event.name} is danced by ${noun}s. A ${noun} is entered by its name, and its dancers go on its roster.`,
      step(`Enter a ${noun}`, 'entries.add', { event: event.name }, 'team'),
      step('Add to a roster', 'rosters.add', { event: event.name }, 'entry', 'lead', 'follow'),
    );
  }
  if (dancer && (event.kind !== 'solo' || lead || follow))
    return refuse(
      'wrong-kind',
      `${event.name} is danced by ${event.kind === 'solo' ? 'one dancer at a time. Give one name' : 'couples. Name a lead and a follow'}.`,
    );
  return minutes && !isOneAtATime(event)
    ? refuse('invalid-input', `The entries of ${event.name} share the floor, so none has minutes of its own.`)
    : undefined;
}

export function withMinutes(
  competition: Competition,
  eventKey: string,
  entryId: string,
  minutes?: number | null,
): Competition {
  const event = competition.events[eventKey];
  const entry = event?.entries[entryId];
  if (!event || !entry || minutes === undefined) return competition;
  return withEvent(competition, { ...event, entries: { ...event.entries, [entryId]: edited(entry, { minutes }) } });
}

export function reported(
  competition: Competition,
  eventKey: string,
  entryId: string,
  verb: string,
): Applied<EntrySummary> {
  const event = competition.events[eventKey];
  const entry = event?.entries[entryId];
  if (!event || !entry) throw new Error(`Entry ${entryId} went missing from ${eventKey}.`);
  const round = currentRound(event);
  const heat = round && heatOf(event, round, entryId);
  const turn = heat && (isOneAtATime(event) ? `on ${ordinal(heat)}` : `heat ${heat}`);
  const where = round && turn ? `${targetOf(competition, event, round).title}, ${turn}` : event.name;
  return {
    competition,
    summary: `${verb} ${entryLabel(competition, entry)} in ${where}.`,
    value: entrySummary(competition, event, entry),
    warnings: isComplete(entry) ? [] : ['Without a partner this entry will not be put in a round.'],
  };
}

export function lateWarnings(event: Event): string[] {
  if (currentRound(event)?.stage === 'started')
    return [`The round has started: tell the judges about this ${entryNoun(event)}.`];
  return event.rounds.some(({ stage }) => stage === 'posted')
    ? [`The ${entryNoun(event)} joins without having danced the earlier rounds.`]
    : [];
}

/** A posted result names its entries as they are now, so changing one changes the result, and perhaps the trophy. */
export function changedResultWarnings({ event, entry }: { event: Event; entry: Entry }, now: Entry): string[] {
  if (!isDecided(event) || !hasDanced(event, entry.id) || same(entry, now)) return [];
  const result = event.releasedTime === undefined ? 'posted result' : 'public result';
  const points = entry.affiliation === now.affiliation ? '' : ', and any trophy points go with the school';
  return [`${event.name} is over. This changes its ${result}${points}.`];
}

/** Puts a placeholder in the register, or gives one another number. */
export function withPlaceholder(
  competition: Competition,
  event: Event,
  entry: Entry,
  number: number,
): Result<Competition> {
  const taken = number === NO_NUMBER ? undefined : new Roll(competition).claim(number, { id: entry.id, name: '' });
  if (taken) return taken;
  const entries = { ...event.entries, [entry.id]: { ...entry, placeholder: { number } } };
  const numbered = renumbered({ ...event, entries }, competition.people);
  return withEvent(competition, entry.id in event.entries ? numbered : seat(competition, numbered, [entry.id]));
}
