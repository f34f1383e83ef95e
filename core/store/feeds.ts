import type { Competition } from '../model/competition.ts';
import type { Event } from '../model/event.ts';
import { takesTeams } from '../model/event-shape.ts';
import type { Person } from '../model/person.ts';
import { changedKeys, same } from '../text/records.ts';
import {
  eventBySchool,
  listedTeams,
  progressByDancer,
  progressBySchool,
  progressByTeam,
  publicPerson,
} from '../views/feeds/dancers.ts';
import { directoryPerson } from '../views/feeds/directory.ts';
import { chairmanRound, deckFeed, mcEvent } from '../views/feeds/floor.ts';
import { arrivals } from '../views/feeds/front-desk.ts';
import { judgeRounds } from '../views/feeds/judging.ts';
import { jumbotronFeed, jumbotronParts } from '../views/feeds/jumbotron.ts';
import { liveFeed, noticesInOrder } from '../views/feeds/live.ts';
import { judgesAway, nextTurns } from '../views/feeds/next-turns.ts';
import { packSchedule } from '../views/feeds/packed-schedule.ts';
import {
  type EventParts,
  eventParts,
  hasPosted,
  peopleIn,
  withoutCards,
  withPostedCards,
} from '../views/feeds/parts.ts';
import type { Feeds } from '../views/feeds/paths.ts';
import { isReleased, publicMarks, publicReasons, publicResult, resultsIndexItem } from '../views/feeds/results.ts';
import { publicRounds } from '../views/feeds/rounds.ts';
import { scheduleFeed } from '../views/feeds/schedule.ts';
import { publicTrophy, publicTrophyParts, staffTrophy, staffTrophyParts } from '../views/feeds/trophy.ts';
import { noteParts, notesFeed, toTellFeed } from '../views/notes.ts';
import type { ResultSources } from '../views/results.ts';
import type { TrophySources } from '../views/trophy.ts';
import { projectFloor, projectWithoutCards, scatterWithoutCards } from './cardless-projections.ts';
import { patchByEntry } from './entry-patches.ts';
import { type Projection, projectEach, projectOne, projectScattered, scatter } from './projection.ts';
import { REGISTRATION_FEEDS, withholding } from './registration-feeds.ts';

const eachEvent = {
  each: ({ events }: Competition) => events,
  shared: ({ people, officials, settings }: Competition): ResultSources => ({
    people,
    officials,
    settings: { floor: { roundNames: settings.floor.roundNames } },
  }),
};

/** The embargo: a public feed is given an event's cards only once it is released. */
function published(event: Event): Event {
  return isReleased(event) ? event : withoutCards(event);
}

const eachPublicEvent = {
  ...eachEvent,
  from: (event: Event, rest: ResultSources) => eventParts(published(event), rest),
};

/** For a feed that says nothing of the other events, and so costs nothing when they change. */
function eachPublicEventThat(
  isShown: (event: Event) => boolean,
): typeof eachEvent & { from(event: Event, rest: ResultSources): EventParts | undefined } {
  return { ...eachEvent, from: (event, rest) => (isShown(event) ? eachPublicEvent.from(event, rest) : undefined) };
}

const eachPerson = { each: ({ people }: Competition) => people, shared: () => null, from: (person: Person) => person };

const eachResult = {
  ...eachEvent,
  from: (event: Event, rest: ResultSources) =>
    hasPosted(event) ? { ...rest, people: peopleIn(event, rest.people), event: published(event) } : undefined,
};

const calls = {
  each: ({ hall }: Competition) => hall.calls,
  shared: () => null,
  from: ({ time }: { time: number }) => time,
};

/** Finding a trophy's parts scores every released final, so it waits for a change that could matter. */
function ofTrophy<Path extends string>(feed: Projection<Path>): Projection<Path> {
  const ofEvent = (event?: Event): unknown =>
    event && (isReleased(event) ? event : [event.name, event.kind, event.order]);
  const sources = (competition: Competition, keys: readonly string[]): Record<keyof TrophySources, unknown> => {
    const { trophy, schools, people, events } = competition;
    return { trophy, schools, people, events: keys.map((key) => ofEvent(events[key])) };
  };
  return {
    ...feed,
    addWrites(writes, before, after) {
      const keys = changedKeys(before.events, after.events);
      if (!same(sources(before, keys), sources(after, keys))) feed.addWrites(writes, before, after);
    },
  };
}

/** What browsers read. A feed is a view in `core/views/feeds`, a line of `Feeds` and a line here; no action knows of it. */
const LISTED: readonly Projection<keyof Feeds>[] = [
  projectFloor({ path: 'public/live', from: ({ settings }) => ({ settings }), build: liveFeed }),
  projectOne({ path: 'public/notices', from: ({ hall }) => hall.notices, build: noticesInOrder }),
  projectFloor({
    path: 'public/schedule',
    from: ({ settings, metadata }) => ({ settings, metadata }),
    build(parts) {
      const schedule = scheduleFeed(parts);
      return { ...schedule, packed: packSchedule(schedule) };
    },
  }),
  projectOne({ path: 'public/jumbotron', from: jumbotronParts, build: jumbotronFeed }),
  projectEach({ path: 'public/rounds', ...eachPublicEvent, build: publicRounds }),
  projectEach({ path: 'public/competitors', ...eachPerson, build: publicPerson }),
  projectScattered(
    'public/directory',
    scatter({ ...eachPerson, build: directoryPerson }),
    scatter({ ...eachPublicEventThat(takesTeams), build: listedTeams }),
  ),
  projectScattered(
    'public/dancers',
    scatter({ ...eachPublicEvent, build: progressByDancer, patch: patchByEntry(progressByDancer) }),
  ),
  projectScattered(
    'public/schools',
    scatter({ ...eachPublicEvent, build: progressBySchool, patch: patchByEntry(progressBySchool) }),
  ),
  projectScattered(
    'public/schoolEvents',
    scatter({ ...eachPublicEventThat(({ rounds }) => rounds.length > 0), build: eventBySchool }),
  ),
  projectScattered('public/teams', scatter({ ...eachPublicEvent, build: progressByTeam })),
  projectEach({ path: 'public/results/index', ...eachResult, build: ({ event }) => resultsIndexItem(event) }),
  projectEach({ path: 'public/results/events', ...eachResult, build: publicResult }),
  projectEach({ path: 'public/results/marks', ...eachResult, build: publicMarks }),
  projectEach({ path: 'public/results/reasons', ...eachResult, build: publicReasons }),
  ofTrophy(projectOne({ path: 'public/trophy', from: publicTrophyParts, build: publicTrophy })),

  projectFloor({
    path: 'floor/deck',
    from: ({ settings: { floor }, people, registrations }) => ({
      settings: { floor },
      people,
      arrived: arrivals(registrations),
    }),
    build: deckFeed,
  }),
  projectEach({
    path: 'floor/chairman/rounds',
    each: eachEvent.each,
    shared: ({ schedule, settings: { floor } }) => ({ schedule, settings: { floor } }),
    from: (event, rest) => ({ event, ...rest }),
    build: chairmanRound,
  }),
  projectOne({
    path: 'floor/chairman/away',
    from: ({ officials, settings }) => ({ officials, settings }),
    build: judgesAway,
  }),
  projectEach({ path: 'floor/chairman/calls', ...calls, build: (time) => time }),
  projectEach({
    path: 'floor/mc',
    ...eachEvent,
    from: (event, rest) => eventParts(withPostedCards(event), rest),
    build: mcEvent,
  }),
  projectWithoutCards(projectOne({ path: 'floor/notes', from: noteParts, build: notesFeed })),
  projectWithoutCards(projectOne({ path: 'floor/toTell', from: noteParts, build: toTellFeed })),
  ofTrophy(projectOne({ path: 'floor/trophy', from: staffTrophyParts, build: staffTrophy })),
  projectScattered(
    'judging',
    scatter({
      ...eachEvent,
      from: (event, { settings }) => ({ event, floor: settings.floor }),
      build: (parts) => judgeRounds(parts, 'open'),
    }),
    scatter({
      ...eachEvent,
      from: (event, { settings }) => ({ event: withPostedCards(event), floor: settings.floor }),
      build: (parts) => judgeRounds(parts, 'past'),
    }),
    scatter({ ...calls, build: (time, judge) => ({ [`${judge}/calling`]: time }) }),
    scatterWithoutCards(
      ({ events, schedule, settings, metadata, officials }) => ({ events, schedule, settings, metadata, officials }),
      (parts) => Object.fromEntries(Object.entries(nextTurns(parts)).map(([judge, turn]) => [`${judge}/next`, turn])),
    ),
  ),
  ...REGISTRATION_FEEDS.map(projectWithoutCards),
];

export const FEEDS = LISTED.map(withholding);
