import type { Competition } from '../../model/competition.ts';
import { type Event, findEvent } from '../../model/event.ts';
import { countEntries, entryNoun, isOneAtATime } from '../../model/event-shape.ts';
import { couplesIn, heatsOf } from '../../model/field.ts';
import { NO_NUMBER } from '../../model/person.ts';
import {
  currentRound,
  findRound,
  inDanceOrder,
  isDecided,
  type Round,
  roundDances,
  roundName,
  roundTitle,
} from '../../model/round.ts';
import { type EventRound, scheduledRounds, scheduleIndexOf } from '../../model/schedule.ts';
import type { NextStep } from '../../text/next-step.ts';
import { see, step } from '../../text/next-step.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import type { Packet, SheetRequest } from './sheet.ts';

export function nothingToPrint(message: string, ...steps: readonly NextStep[]): Refusal {
  return refuse('nothing-to-print', message, ...steps);
}

/** "Semi-Final · Waltz, Tango". */
export function roundSubtitle(
  { settings }: Competition,
  { event, round }: EventRound,
  dances = roundDances(event, round),
): string {
  return `${roundName(event, round, settings.floor.roundNames)} · ${dances.join(', ')}`;
}

/** What heads every page about one round. */
export function roundHeading(
  competition: Competition,
  { event, round }: EventRound,
): Pick<Packet, 'key' | 'title' | 'aside'> {
  const index = scheduleIndexOf(competition.schedule, round.uid);
  const shown = index > 0 && competition.settings.events.showScheduleIndex;
  return { key: round.uid, title: event.name, ...(shown && { aside: `No. ${index} on the schedule` }) };
}

/** A round's numbers as they go on: a group for each heat, or one group in the drawn order. */
export function numberGroups({ event, round }: EventRound): { label: string; cells: string[] }[] {
  const heats = heatsOf(event, round).map(({ heat, couples }) => ({
    label: `Heat ${heat}`,
    cells: couples.map(({ number }) => (number === NO_NUMBER ? '' : String(number))),
  }));
  return isOneAtATime(event) ? [{ label: 'In order', cells: heats.flatMap(({ cells }) => cells) }] : heats;
}

/** "24 couples in 2 heats", or "7 formations, one at a time". */
export function fieldInWords({ event, round }: EventRound): string {
  const how = isOneAtATime(event) ? ', one at a time' : ` in ${count(heatsOf(event, round).length, 'heat')}`;
  return `${countEntries(event, couplesIn(event, round).length)}${how}`;
}

function hasCouples(event: Event, round: Round): boolean {
  return round.stage !== 'skipped' && couplesIn(event, round).length > 0;
}

function withoutCouples({ settings }: Competition, event: Event, round: Round): Refusal {
  const title = roundTitle(event, round, settings.floor);
  if (round.stage === 'skipped')
    return nothingToPrint(`${title} was skipped.`, see('rounds.list', { event: event.name }));
  if (round === currentRound(event) || round.stage !== 'waiting') {
    return nothingToPrint(`${title} has no ${entryNoun(event)}s.`, see('entries.list', { event: event.name }));
  }
  return nothingToPrint(
    `${title} has no ${entryNoun(event)}s until the round before it is posted.`,
    see('rounds.list', { event: event.name }),
  );
}

function everyCurrentRound(competition: Competition): Result<EventRound[]> {
  const rounds = scheduledRounds(competition);
  const open = rounds.filter(({ event, round }) => round === currentRound(event) && hasCouples(event, round));
  if (open.length > 0) return open;
  if (rounds.length === 0)
    return nothingToPrint('No event has rounds yet.', step('Generate rounds', 'rounds.generate'));
  return nothingToPrint('No round is waiting to be danced. To print an earlier one, name its event.');
}

/**
 * The round that was asked for, or the event's current round, or every event's current round in schedule order.
 * An event that is over gives all the rounds that it danced.
 */
export function roundsToDance(competition: Competition, request: SheetRequest): Result<EventRound[]> {
  if (request.event === undefined) return everyCurrentRound(competition);
  const event = findEvent(competition.events, request.event);
  if (isRefusal(event)) return event;
  if (request.round === undefined && isDecided(event)) {
    const danced = inDanceOrder(event).filter((round) => hasCouples(event, round));
    if (danced.length > 0) return danced.map((round) => ({ event, round }));
  }
  const round = findRound(event, request.round);
  if (isRefusal(round)) return round;
  return hasCouples(event, round) ? [{ event, round }] : withoutCouples(competition, event, round);
}
