import type { Competition } from '../../model/competition.ts';
import { asFinal, openDanceOff, parentOf } from '../../model/dance-off.ts';
import type { Entry } from '../../model/entry.ts';
import type { Event } from '../../model/event.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { couplesIn, dancingIds, lineUpOf, numbersIn } from '../../model/field.ts';
import { currentRound, hasStarted, isDecided, isFinal, type Round, roundDances } from '../../model/round.ts';
import { type CardState, cardStates } from '../../model/round-state.ts';
import { type EventRound, scheduleIndexOf } from '../../model/schedule.ts';
import { type RecallTie, type RecallTotal, tieAt } from '../../scoring/recalls.ts';
import { tallyOf } from '../../scoring/standings.ts';
import { ascending, type ById, keyBy } from '../../text/records.ts';
import { cardsIn } from '../../workflow/card-status.ts';
import { type DeadHeat, openDeadHeats } from '../../workflow/dead-heats.ts';
import { type FloorParts, floorOf, onDeck, phaseOf } from '../../workflow/floor.ts';
import type { Phase } from '../../workflow/floor-words.ts';
import { beingJudged, roundStatus, withDanceOffPosted } from '../../workflow/round-status.ts';
import type { StatusCode } from '../../workflow/status-labels.ts';
import { recalledUnseen } from '../../workflow/unseen.ts';
import type { NamedCouple } from '../results.ts';
import { type Award, awardOf, revealSteps } from './jumbotron.ts';
import { type DayParts, type Heat, type LiveCallbacks, liveCallbacks, numbersByHeat } from './live.ts';
import { type EventParts, namedCouple, type RoundLabel, roundLabel } from './parts.ts';
import { callbacksOf } from './results.ts';

/** `floor/deck/{uid}`: the open rounds, the next few that have their couples, and any dance-off that is called. */
export interface DeckRound extends RoundLabel {
  readonly scheduleIndex: number;
  readonly started: boolean;
  readonly phase: Phase;
  /** It is to be lined up next. */
  readonly onDeck: boolean;
  /** It is a dance-off, under its own uid, and takes no check-in. */
  readonly isDanceOff?: true;
  readonly dances: readonly string[];
  readonly heats: readonly {
    readonly heat: number;
    readonly couples: readonly (NamedCouple & {
      readonly checkedIn: boolean;
      /** The names of its dancers who have not been to the front desk, once anyone has. */
      readonly notArrived?: readonly string[];
    })[];
  }[];
}

const WAITING_LISTED = 8;

type DeckParts = DayParts & FloorParts & Pick<Competition, 'people'> & { readonly arrived?: ById<true> };

function notArrived(entry: Entry | undefined, { arrived, people }: DeckParts): string[] {
  return dancingIds(entry).flatMap((id) => (arrived && !arrived[id] ? (people[id]?.name ?? []) : []));
}

export function deckFeed(parts: DeckParts): ById<DeckRound> {
  const floor = floorOf(parts);
  const lined = onDeck(floor);
  const waiting = floor.next
    .flatMap(({ rounds }) => rounds)
    .filter(({ event, round }) => roundStatus(event, round).code === 'notStarted')
    .filter((item, at) => at < WAITING_LISTED || lined.includes(item));
  const started = [...floor.scoring, ...floor.danceOffs, ...floor.dancing].filter(
    ({ round }) => round.stage === 'started',
  );
  const listed = ({ event, round }: EventRound, home = round): DeckRound => ({
    ...roundLabel(event, round, parts.settings.floor),
    scheduleIndex: scheduleIndexOf(parts.schedule, home.uid),
    started: round.stage === 'started',
    phase: phaseOf(floor, home.uid),
    onDeck: lined.some((item) => item.round === round),
    isDanceOff: home !== round || undefined,
    dances: roundDances(event, round),
    heats: lineUpOf(event, round).map(({ heat, couples }) => ({
      heat,
      couples: couples.map((spot) => ({
        ...namedCouple(event, parts.people, spot),
        checkedIn: spot.checkedIn,
        notArrived: notArrived(event.entries[spot.entryId], parts),
      })),
    })),
  });
  const danceOffs = floor.danceOffs.map(({ event, round }) => listed(beingJudged(event, round), round));
  return keyBy([...[...started, ...waiting].map((item) => listed(item)), ...danceOffs], ({ uid }) => uid);
}

/** `floor/chairman/rounds/{eventKey}`: each event's round that is running or is next. */
export interface ChairmanRound extends RoundLabel {
  readonly scheduleIndex: number;
  readonly status: StatusCode;
  /** Whether the round's own cards are in and settled. Screens show `status`. */
  readonly state: 'ready' | 'running' | 'marked';
  readonly final: boolean;
  readonly dances: readonly string[];
  readonly recallSize: number;
  readonly couples: number;
  readonly heats: number;
  /** The draw, where they go on one at a time. */
  readonly order?: Heat;
  readonly notCheckedIn: number;
  /** The judges' keys. Before the start it may be empty, which means every judge. */
  readonly panel: readonly string[];
  readonly startedTime?: number;
  readonly cards: readonly CardState[];
  /** How many of them are no longer awaited. */
  readonly cardsIn: number;
  /** While the status is `tie`, or the tie is being danced off. `clear` go on under either cut. */
  readonly tie?: RecallTie & { readonly clear: readonly number[] };
  /** The places that a final would share if it were posted now. Absent when there are none. */
  readonly deadHeats?: readonly DeadHeat[];
  /** Couples with recalls that never checked in. Absent when there are none. */
  readonly unseen?: readonly RecallTotal[];
  /** While one is open. Posting the round posts it too, and a final that is already posted is listed until then. */
  readonly danceOff?: ChairmanDanceOff;
}

export interface ChairmanDanceOff {
  readonly uid: string;
  readonly numbers: readonly number[];
  readonly dances: readonly string[];
  readonly panel: readonly string[];
  readonly cards: readonly CardState[];
  readonly cardsIn: number;
  readonly marked: boolean;
}

function danceOffOf(whole: Event): ChairmanDanceOff | undefined {
  const open = openDanceOff(whole);
  if (!open) return undefined;
  const { event, round } = asFinal(whole, open);
  const cards = cardStates(event, round);
  const marked = cards.every(({ state }) => state === 'in');
  return {
    uid: open.uid,
    numbers: numbersIn(event, round),
    dances: open.dances,
    panel: open.panel,
    cards,
    cardsIn: cardsIn(event, round),
    marked,
  };
}

function tieOf(event: Event, round: Round): ChairmanRound['tie'] {
  const tally = tallyOf(event, round);
  const tie = tieAt(tally, round.recallSize);
  if (!tie) return undefined;
  const clear = tally.slice(0, tie.choices[0]).map(({ number }) => number);
  return { ...tie, clear: clear.sort(ascending) };
}

export function chairmanRound({
  event,
  schedule,
  settings,
}: Omit<DayParts, 'events'> & { event: Event }): ChairmanRound | undefined {
  const open = openDanceOff(event);
  const round = open ? parentOf(event, open) : currentRound(event);
  if (!round) return undefined;
  const { code } = roundStatus(event, round);
  if (code === 'waiting') return undefined;
  const cards = hasStarted(round) ? cardStates(event, round) : [];
  const marked = hasStarted(round) && cards.every(({ state }) => state === 'in');
  const couples = couplesIn(event, round);
  const heats = numbersByHeat(event, round);
  const deadHeats = openDeadHeats(event, round);
  const unseen = recalledUnseen(event, round);
  // A dance-off that ends level leaves a tie of its own.
  const counted = code === 'tie' ? withDanceOffPosted(event, round, 0) : event;
  return {
    ...roundLabel(event, round, settings.floor),
    scheduleIndex: scheduleIndexOf(schedule, round.uid),
    status: code,
    state: marked ? 'marked' : round.stage === 'started' ? 'running' : 'ready',
    final: isFinal(event, round),
    dances: roundDances(event, round),
    recallSize: round.recallSize,
    couples: couples.length,
    heats: heats.length,
    order: isOneAtATime(event) ? heats[0] : undefined,
    notCheckedIn: couples.filter(({ checkedIn }) => !checkedIn).length,
    panel: round.panel,
    startedTime: round.actualStartTime,
    cards,
    cardsIn: hasStarted(round) ? cardsIn(event, round) : 0,
    tie: marked && !isFinal(event, round) ? tieOf(counted, round) : undefined,
    deadHeats: deadHeats.length > 0 ? deadHeats : undefined,
    unseen: unseen.length > 0 ? unseen : undefined,
    danceOff: danceOffOf(event),
  };
}

/** `floor/mc/{eventKey}`: the callbacks to read out or, once the final is posted, the awards. */
export interface McEvent {
  readonly eventKey: string;
  readonly eventName: string;

  readonly dances: readonly string[];
  /** When the round that it is about was posted. */
  readonly postedTime: number;
  readonly callbacks?: LiveCallbacks & { readonly couples: readonly NamedCouple[] };
  /** From last place to first. */
  readonly awards?: readonly Award[];
  readonly released: boolean;
}

export function mcEvent(parts: EventParts): McEvent | undefined {
  const { event, floor } = parts;
  const round = event.rounds.find(({ stage }) => stage === 'posted');
  if (!round) return undefined;
  const decided = isDecided(event);
  return {
    eventKey: event.key,
    eventName: event.name,

    dances: roundDances(event, round),
    postedTime: round.postedTime ?? 0,
    callbacks: decided
      ? undefined
      : { ...liveCallbacks(event, round, floor), couples: callbacksOf(parts, event, round) },
    awards: decided
      ? revealSteps(event).flatMap((step) => step.map((standing) => awardOf(parts, standing)))
      : undefined,
    released: event.releasedTime !== undefined,
  };
}
