import { type Competition, eventsOf } from '../model/competition.ts';
import { memberIds } from '../model/entry.ts';
import { type Event, entriesOf, IMPORT_EVENTS } from '../model/event.ts';
import { startersOf } from '../model/field.ts';
import { ADD_JUDGE, defaultPanel } from '../model/official.ts';
import { isDecided, isOver, roundTitle } from '../model/round.ts';
import { awaitedCards } from '../model/round-state.ts';
import { type EventRound, scheduledRounds } from '../model/schedule.ts';
import type { NextStep } from '../text/next-step.ts';
import { type Remark, remark, see, step } from '../text/next-step.ts';
import { count, listed } from '../text/words.ts';
import { describeDeadHeat, openDeadHeats } from '../workflow/dead-heats.ts';
import { type Floor, floorOf, floorParts, onDeck } from '../workflow/floor.ts';
import { outgrownWarning } from '../workflow/round-fit.ts';
import { beingJudged, isOpen, roundStatus } from '../workflow/round-status.ts';
import { keyInStep } from '../workflow/steps.ts';
import { unseenWarnings } from '../workflow/unseen.ts';
import { type RoundSummary, roundSummary } from './lists.ts';
import { lateRequestCount } from './requests.ts';
import { timetable } from './timetable.ts';

export interface Advice {
  readonly reason: string;
  readonly step: NextStep;
}

export interface OpenRound extends RoundSummary {
  /** From the judges of its dance-off, while it has one open. */
  readonly cardsAwaited: number;
}

export interface FloorStatus {
  readonly dancing: readonly OpenRound[];
  readonly danceOffs: readonly OpenRound[];
  readonly scoring: readonly OpenRound[];
  /** The breaks and awards that come before any other round. */
  readonly pause?: string;
  /** The rounds that take the floor next, and when they are expected to. */
  readonly next?: { readonly rounds: readonly RoundSummary[]; readonly time?: string };
}

export interface Status {
  readonly edition: string;
  readonly name: string;
  readonly events: number;
  readonly entries: number;
  readonly dancers: number;
  readonly judges: number;
  readonly rounds: number;
  readonly roundsOver: number;
  readonly floor: FloorStatus;
  /** Started and not posted, in running order. */
  readonly running: readonly (RoundSummary & { readonly cardsAwaited: number })[];
  /** The next few that have their couples. */
  readonly upcoming: readonly RoundSummary[];
  /** Events whose final is posted and whose places are still private. */
  readonly unreleased: readonly string[];
  /** Adds and drops that wait for the organizer. */
  readonly lateRequests: number;
  /** Cards that differ, couples with recalls that never checked in, and upcoming rounds that are outgrown. */
  readonly warnings: readonly Remark[];
  readonly next: Advice;
}

const UPCOMING_SHOWN = 3;

function setupStep(competition: Competition): Advice | undefined {
  const events = eventsOf(competition);
  if (events.length === 0) return { reason: 'There are no events yet.', step: IMPORT_EVENTS };
  if (events.every((event) => entriesOf(event).length === 0)) {
    return { reason: 'Nobody is entered yet.', step: step('Import entries', 'entries.import', {}, 'file') };
  }
  if (events.every(({ rounds }) => rounds.length === 0)) {
    return { reason: 'There are no rounds yet.', step: step('Generate rounds', 'rounds.generate') };
  }
  const named = events.some(({ rounds }) => rounds.some(({ panel }) => panel.length > 0));
  if (defaultPanel(competition.officials).length > 0 || named) return undefined;
  return { reason: 'There are no judges yet.', step: ADD_JUDGE };
}

function postingStep({ event, round }: EventRound): Advice {
  const { code, tie } = roundStatus(event, round);
  if (code === 'cardsDiffer')
    return { reason: `${event.name} has two versions of a card.`, step: see('marks.list', { event: event.name }) };
  const input = { event: event.name };
  const { name } = beingJudged(event, round).round;
  if (!tie)
    return {
      reason: [`Every card of ${event.name} ${name} is in.`, ...openDeadHeats(event, round).map(describeDeadHeat)].join(
        ' ',
      ),
      step: step('Post the round', 'results.post', input),
    };
  const cuts = listed(tie.choices.filter(Boolean), 'or');
  return {
    reason: `${event.name} has a tie at the line: the chairman may take ${cuts}.`,
    step: step(`Take ${tie.suggested}`, 'results.post', { ...input, take: tie.suggested }),
  };
}

function markingStep({ officials }: Competition, open: readonly EventRound[]): Advice | undefined {
  const missingFrom = ({ event, round }: EventRound) =>
    roundStatus(event, round).blockers.filter((blocker) => blocker.code === 'missing-card');
  const marked = open.find((item) => missingFrom(item).length === 0);
  if (marked) return postingStep(marked);
  const [first] = open;
  const missing = first ? missingFrom(first) : [];
  if (!first || !missing[0]) return undefined;
  const { event, round } = missing[0].inDanceOff ? beingJudged(first.event, first.round) : first;

  return {
    reason: `${event.name} ${round.name} is waiting for ${count(awaitedCards(event, round).length, 'card')}.`,
    step: keyInStep(event, officials[missing[0].judge]?.letter ?? '', missing[0].dances[0] ?? ''),
  };
}

function conflictWarnings({ officials, settings }: Competition, item: EventRound): Remark[] {
  return roundStatus(item.event, item.round).blockers.flatMap((blocker) => {
    if (blocker.code !== 'card-conflict') return [];
    const { event, round } = blocker.inDanceOff ? beingJudged(item.event, item.round) : item;
    const cards = `Judge ${officials[blocker.judge]?.letter}’s ${blocker.dance} cards`;
    return remark(
      `${cards} for ${roundTitle(event, round, settings.floor)} differ.`,
      see('marks.list', { event: event.name }),
    );
  });
}

function floorStatus(
  competition: Competition,
  { dancing, danceOffs, scoring, pause, next: [next] }: Floor,
): FloorStatus {
  const openRound = ({ event, round }: EventRound): OpenRound => {
    const judged = beingJudged(event, round);
    return {
      ...roundSummary(competition, event, round),
      cardsAwaited: awaitedCards(judged.event, judged.round).length,
    };
  };
  const timed = timetable(competition).slots.find(({ rounds }) =>
    rounds.some(({ round }) => round === next?.rounds[0]?.round),
  );
  return {
    dancing: dancing.map(openRound),
    danceOffs: danceOffs.map(openRound),
    scoring: scoring.map(openRound),
    pause,
    next: next && {
      rounds: next.rounds.map(({ event, round }) => roundSummary(competition, event, round)),
      time: timed?.estimate ?? timed?.published,
    },
  };
}

function closingStep(events: readonly Event[], unreleased: readonly string[]): Advice {
  if (events.some((event) => event.rounds.length === 0 && startersOf(event).length > 0)) {
    return { reason: 'Some events have couples and no rounds.', step: step('Generate rounds', 'rounds.generate') };
  }
  if (unreleased[0]) {
    return {
      reason: `The places of ${unreleased[0]} are still private.`,
      step: step('Release the places', 'results.release', { event: unreleased[0] }),
    };
  }
  if (!events.some(isDecided))
    return { reason: 'No round has any couples.', step: step('Import entries', 'entries.import', {}, 'file') };
  return {
    reason: 'Every result is released.',
    step: step('Print the results', 'print', { sheet: 'results', out: 'results.pdf' }),
  };
}

/** Where the day stands, and what comes next. */
export function statusOf(competition: Competition): Status {
  const events = eventsOf(competition);
  const entries = events.flatMap(entriesOf);
  const rounds = scheduledRounds(competition);
  const running = rounds.filter(({ round }) => round.stage === 'started');
  const open = rounds.filter(({ event, round }) => isOpen(event, round));
  const ready = rounds.filter(({ event, round }) => roundStatus(event, round).code === 'notStarted');
  const floor = floorOf(floorParts(competition));
  const [first] = onDeck(floor);
  const unreleased = events
    .filter((event) => isDecided(event) && event.releasedTime === undefined)
    .map(({ name }) => name);
  const starting = first && {
    reason: `${first.event.name} is next on the floor${floor.pause ? `, after ${floor.pause}` : ''}.`,
    step: step('Start the round', 'rounds.start', { event: first.event.name }),
  };
  return {
    edition: competition.key,
    name: competition.metadata.fullName,
    events: events.length,
    entries: entries.length,
    dancers: new Set(entries.flatMap(memberIds)).size,
    judges: defaultPanel(competition.officials).length,
    rounds: rounds.length,
    roundsOver: rounds.filter(({ round }) => isOver(round)).length,
    floor: floorStatus(competition, floor),
    running: running.map(({ event, round }) => ({
      ...roundSummary(competition, event, round),
      cardsAwaited: awaitedCards(event, round).length,
    })),
    upcoming: ready.slice(0, UPCOMING_SHOWN).map(({ event, round }) => roundSummary(competition, event, round)),
    unreleased,
    lateRequests: lateRequestCount(competition),
    warnings: [
      ...open.flatMap((item) => conflictWarnings(competition, item)),
      ...running.flatMap(({ event, round }) => unseenWarnings(event, round)),
      ...ready.slice(0, UPCOMING_SHOWN).flatMap(({ event }) => outgrownWarning(competition.settings, event)),
    ],
    next: setupStep(competition) ?? markingStep(competition, open) ?? starting ?? closingStep(events, unreleased),
  };
}
