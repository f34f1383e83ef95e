import type { Competition } from '../model/competition.ts';
import { coupleName, coupleOf, type Entry, entryNumber } from '../model/entry.ts';
import { type Event, findEvent } from '../model/event.ts';
import { NO_NUMBER } from '../model/person.ts';
import { currentRound, findRound, isDecided, type Round, roundTitle } from '../model/round.ts';
import { isRuledOut, wentOut } from '../model/rulings.ts';
import type { EventRound } from '../model/schedule.ts';
import { findEntry } from '../registration/find-entry.ts';
import { isRefusal, type Result } from '../text/refusal.ts';

export interface RoundTarget {
  readonly event: Event;
  readonly round: Round;
  /** "Gold Latin Semi-Final". */
  readonly title: string;
}

export function targetOf({ settings }: Competition, event: Event, round: Round): RoundTarget {
  return { event, round, title: roundTitle(event, round, settings.floor) };
}

/** The round that an input names, or else its event's current round or, with `orFinal`, its posted final. */
export function targetRound(
  competition: Competition,
  input: { event: string; round?: number | string },
  { orFinal = false } = {},
): Result<RoundTarget> {
  const event = findEvent(competition.events, input.event);
  if (isRefusal(event)) return event;
  const round = findRound(event, input.round ?? (orFinal && isDecided(event) ? 0 : undefined));
  return isRefusal(round) ? round : targetOf(competition, event, round);
}

export interface EntryTarget {
  readonly event: Event;
  readonly entry: Entry;
  /** "104 Ada Abara & Bao Birch". */
  readonly label: string;
  /** The entry as a next step names it: as it was typed or, if it was chosen by its id, by its number. */
  readonly named: { readonly event: string; readonly entry: number | string };
}

export function entryLabel({ people }: Competition, entry: Entry): string {
  const couple = coupleOf(entry, people);
  const names = entry.placeholder ? '(a placeholder)' : coupleName(couple);
  return couple.leadNumber === NO_NUMBER ? names : `${couple.leadNumber} ${names}`;
}

export function targetEntry(
  competition: Competition,
  input: { event: string; entry: number | string },
): Result<EntryTarget> {
  const event = findEvent(competition.events, input.event);
  if (isRefusal(event)) return event;
  const entry = findEntry(event, competition.people, input.entry);
  if (isRefusal(entry)) return entry;
  const number = entryNumber(entry, competition.people);
  const isKnownByNumber = number !== NO_NUMBER && findEntry(event, competition.people, number) === entry;
  const named = { event: event.name, entry: input.entry === entry.id && isKnownByNumber ? number : input.entry };
  return { event, entry, label: entryLabel(competition, entry), named };
}

/** A round as an action's input names it. */
export function inputFor({ event, round }: EventRound): { event: string; round: string } {
  return { event: event.key, round: round.uid };
}

/** Whether a couple is in a round, or may yet be called back to it, and is neither scratched nor disqualified. */
export function isDancing({ event, round }: EventRound): (entry: Entry) => boolean {
  const isUnfilled = round.stage === 'waiting' && round !== currentRound(event);
  return ({ id }) => (isUnfilled ? !wentOut(event, id) : id in round.field) && !isRuledOut(event, id);
}
