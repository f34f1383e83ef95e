import type { Event } from '../../model/event.ts';
import { ENTRY_KINDS, ROOKIES } from '../../model/event-shape.ts';
import type { Person } from '../../model/person.ts';
import { type ById, mapValues, memoized } from '../../text/records.ts';
import { peopleIn } from '../../views/feeds/parts.ts';
import { entryPaths, patchByEntry } from '../entry-patches.ts';
import { projectEach } from '../projection.ts';
import { entryToStore, storedEntry } from './entries.ts';
import { roundToStore, storedRound } from './rounds.ts';
import { rulingsToStore, storedRulings } from './rulings.ts';
import { byId, list, mapped, number, oneOf, optional, optionalNumber, record, type Shape, text } from './shapes.ts';

// Memoized, so that a new card does not rebuild the event's entries.
const registersFor = memoized((people: ById<Person>) =>
  memoized((entries: Event['entries']) => mapValues(entries, (entry) => entryToStore(entry, people))),
);

export const eventsProjection = projectEach({
  path: 'events',
  each: ({ events }) => events,
  shared: ({ people, schedule, settings }) => ({ people, schedule, floor: { roundNames: settings.floor.roundNames } }),
  from: (event, rest) => ({ ...rest, event, people: peopleIn(event, rest.people) }),
  patch: patchByEntry(({ event, people }, key) => entryPaths(key, registersFor(people)(event.entries))),
  build({ event, people, schedule, floor }) {
    const { level, dances, entries, rounds, rulings, cards: _, ...rest } = event;
    return {
      ...rest,
      eventLevel: level,
      eventDances: dances,
      entries: registersFor(people)(entries),
      rounds: rounds.map((round) => roundToStore(event, round, schedule, floor)),
      rulings: rulingsToStore(rulings),
    };
  },
});

/** An event without its cards, which are under `marks`. */
const storedEvent: Shape<Omit<Event, 'cards'>> = mapped(
  record({
    key: text,
    name: text,
    order: number,
    eventLevel: text,
    style: text,
    eventDances: list(text),
    danceStyles: optional(list(text)),
    kind: optional(oneOf(ENTRY_KINDS.filter((kind) => kind !== 'couple'))),
    minutes: optionalNumber,
    rookie: optional(oneOf(ROOKIES)),
    entries: byId(storedEntry),
    rounds: list(storedRound),
    rulings: storedRulings,
    releasedTime: optionalNumber,
  }),
  ({ eventLevel, eventDances, ...event }) => ({ ...event, level: eventLevel, dances: eventDances }),
);

export const storedEvents = byId(storedEvent);
