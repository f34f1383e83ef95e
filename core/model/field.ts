import { alphabetical, type ById, edited, mapValues, memoized, without } from '../text/records.ts';
import { deal, heatToJoin, schoolForDealing } from './deal.ts';
import { drawLots, drawOf, withDraw } from './draw.ts';
import { type Entry, entryNumber, isComplete, memberIds } from './entry.ts';
import { type Event, entriesOf, withRound } from './event.ts';
import { isOneAtATime } from './event-shape.ts';
import type { Person } from './person.ts';
import { currentRound, hasStarted, isFinal, type Round, type Spot } from './round.ts';
import { isRuledOut, wentOut } from './rulings.ts';
import type { Settings } from './settings.ts';
import { heatSizeOf } from './variations.ts';

export interface FieldEntry extends Spot {
  readonly entryId: string;
}

export interface FieldHeat {
  readonly heat: number;
  readonly couples: FieldEntry[];
}

/** What dealing a field needs to know of the competition. */
export interface FieldParts {
  readonly people: ById<Person>;
  readonly settings: Settings;
}

const inNumberOrder = memoized((field: Round['field']) =>
  Object.entries(field)
    .map(([entryId, { number, heat, checkedIn }]) => ({ entryId, number, heat, checkedIn }))
    .sort((a, b) => a.number - b.number || alphabetical(a.entryId, b.entryId)),
);

/** Everyone in the round's field, scratched or not, in number order. */
export function fieldOf(round: Round): readonly FieldEntry[] {
  return inNumberOrder(round.field);
}

/**
 * The couples that count in a round, in number order. A scratch takes a couple out of the final and out of every
 * round still open, but a preliminary round that is already posted stays as it was announced.
 */
export function couplesIn(event: Pick<Event, 'rulings'>, round: Round): FieldEntry[] {
  const cut = event.rulings.cuts[round.uid];
  return fieldOf(round).filter(({ entryId }) => !(cut ? cut.scratched.includes(entryId) : isRuledOut(event, entryId)));
}

export function numbersIn(event: Pick<Event, 'rulings'>, round: Round): number[] {
  return couplesIn(event, round).map(({ number }) => number);
}

/**
 * The heats that have couples in them. Each keeps its own number even if an earlier one has emptied. Where entries go
 * on one at a time, a heat is one entry's turn, and the turns close up.
 */
export function heatsOf(event: Pick<Event, 'rulings' | 'minutes'>, round: Round): FieldHeat[] {
  const couples = couplesIn(event, round);
  if (isOneAtATime(event)) {
    const drawn = couples.toSorted((a, b) => a.heat - b.heat);
    return drawn.map((couple, at) => ({ heat: at + 1, couples: [{ ...couple, heat: at + 1 }] }));
  }
  return Array.from({ length: round.numHeats }, (_, index) => ({
    heat: index + 1,
    couples: couples.filter(({ heat }) => heat === index + 1),
  })).filter((heat) => heat.couples.length > 0);
}

/** An entry's heat or, where entries go on one at a time, its turn. None unless it counts in the round. */
export function heatOf(event: Pick<Event, 'rulings' | 'minutes'>, round: Round, entryId: string): number | undefined {
  return heatsOf(event, round).find(({ couples }) => couples.some((couple) => couple.entryId === entryId))?.heat;
}

/** The lists that a screen shows: one for each heat, or a single one in the drawn order, where `heat` is an entry's turn. */
export function lineUpOf(event: Pick<Event, 'rulings' | 'minutes'>, round: Round): FieldHeat[] {
  const heats = heatsOf(event, round);
  return isOneAtATime(event) && heats.length > 0
    ? [{ heat: 1, couples: heats.flatMap(({ couples }) => couples) }]
    : heats;
}

/** The ids of an entry's members who take the floor, which its substitutes do not. */
export function dancingIds(entry: Entry | undefined): string[] {
  return entry?.roster?.flatMap(({ id, substitute }) => (substitute ? [] : id)) ?? memberIds(entry);
}

/** The entries that can take the floor: partnered, and not withdrawn, scratched or disqualified. */
export function startersOf(event: Event): Entry[] {
  return entriesOf(event).filter((entry) => isComplete(entry) && !isRuledOut(event, entry.id));
}

/** The ids of the people who dance a round or, while it waits for callbacks, who still might. */
export function dancersOf(event: Event, round: Round): string[] {
  const entries =
    Object.keys(round.field).length > 0
      ? couplesIn(event, round).flatMap(({ entryId }) => event.entries[entryId] ?? [])
      : startersOf(event).filter(({ id }) => !wentOut(event, id));
  return entries.flatMap(dancingIds);
}

/** How many heats a round needs for this many couples. A final is one, and a count that was chosen is kept. */
export function heatsNeeded(settings: Settings, event: Event, round: Round, couples: number): number {
  const isChosen = round.heatsByHand || (round.numHeats > 1 && Object.keys(round.field).length === 0);
  if (isChosen) return Math.min(round.numHeats, couples || round.numHeats);
  return isFinal(event, round) ? 1 : Math.max(1, Math.ceil(couples / heatSizeOf(settings, event)));
}

/** Deals the field into heats, as the `heatOrder` setting says. */
export function dealHeats({ people, settings }: FieldParts, event: Event, round: Round, numHeats: number): Round {
  const couples = couplesIn(event, round).map(({ entryId }) => ({
    entryId,
    school: schoolForDealing(event.entries[entryId], people),
  }));
  const heats = Math.max(1, Math.min(numHeats, couples.length || numHeats));
  const dealt = deal(couples, heats, settings.floor.heatOrder);
  const field = Object.entries(round.field).map(([id, spot]) => [id, { ...spot, heat: dealt.get(id) ?? heats }]);
  return { ...round, numHeats: heats, field: Object.fromEntries(field) };
}

function canDance(entry: Entry): boolean {
  return isComplete(entry) && entry.withdrawnTime === undefined;
}

function filled(floor: FieldParts, event: Event, round: Round, entryIds: readonly string[]): Round {
  const entries = entryIds.flatMap((id) => event.entries[id] ?? []).filter(canDance);
  const field = entries.map((entry) => [
    entry.id,
    { number: entryNumber(entry, floor.people), heat: 1, checkedIn: false },
  ]);
  const plannedFor = entries.filter(({ id }) => !isRuledOut(event, id)).length;
  const undealt: Round = { ...round, field: Object.fromEntries(field), plannedFor };
  if (isOneAtATime(event)) return withDraw(undealt, drawLots(round.uid, entryIds));
  return dealHeats(floor, event, undealt, heatsNeeded(floor.settings, event, round, plannedFor));
}

/** Gives a round its field, and deals or draws it. A final is one heat, and a heat count set ahead of time is kept. */
export function fillRound(floor: FieldParts, event: Event, round: Round, entryIds: readonly string[]): Event {
  return withRound(event, filled(floor, event, round, entryIds));
}

function withCheckIns(from: Round, to: Round): Round {
  return {
    ...to,
    field: mapValues(to.field, (spot, id) => ({ ...spot, checkedIn: from.field[id]?.checkedIn ?? false })),
  };
}

/** Moves a field to another round of the event, as when a round is added, deleted or skipped. Check-ins and the draw go with it. */
export function handOver(floor: FieldParts, event: Event, from: Round, to: Round): Event {
  const round = withCheckIns(from, filled(floor, event, to, Object.keys(from.field)));
  return withRound(event, isOneAtATime(event) ? withDraw(round, drawOf(from)) : round);
}

export function emptied(round: Round): Round {
  return edited(round, { field: {}, numHeats: 1, heatsByHand: null, plannedFor: null });
}

/** Puts entries into the event's current round, each in the smallest heat or last in the draw, and moves nobody else. */
export function seat(floor: FieldParts, event: Event, entryIds: readonly string[]): Event {
  const round = currentRound(event);
  const joining = entryIds.flatMap((id) => (round && !(id in round.field) && event.entries[id]) || []).filter(canDance);
  if (!round || joining.length === 0) return event;
  if (Object.keys(round.field).length === 0) {
    // Its place among the event's rounds was not planned for these.
    const first = filled(
      floor,
      event,
      round,
      joining.map(({ id }) => id),
    );
    return withRound(event, { ...first, plannedFor: round.plannedFor ?? 0 });
  }

  const heats = Array.from({ length: round.numHeats }, (): string[] => []);
  for (const { heat, entryId } of couplesIn(event, round))
    heats[heat - 1]?.push(schoolForDealing(event.entries[entryId], floor.people));
  const field = { ...round.field };
  for (const entry of joining) {
    const school = schoolForDealing(entry, floor.people);
    const heat = isOneAtATime(event) ? heats.push([]) : heatToJoin(heats, school, floor.settings.floor.heatOrder);
    heats[heat - 1]?.push(school);
    field[entry.id] = { number: entryNumber(entry, floor.people), heat, checkedIn: false };
  }
  return withRound(event, { ...round, field, numHeats: heats.length });
}

/** Draws or deals the rounds still to be danced afresh, once an event has begun or ceased to go on one at a time. */
export function redealt(floor: FieldParts, before: Event, after: Event): Event {
  if (isOneAtATime(before) === isOneAtATime(after)) return after;
  const rounds = after.rounds.map((round) =>
    hasStarted(round)
      ? round
      : edited(withCheckIns(round, filled(floor, after, emptied(round), Object.keys(round.field))), {
          plannedFor: round.plannedFor ?? null,
        }),
  );
  return { ...after, rounds };
}

/** Takes an entry out of every round that has not started. */
export function unseat(event: Event, entryId: string): Event {
  const rounds = event.rounds.map((round) =>
    entryId in round.field && !hasStarted(round) ? { ...round, field: without(round.field, entryId) } : round,
  );
  return { ...event, rounds };
}

export function hasDanced(event: Event, entryId: string): boolean {
  return event.rounds.some((round) => hasStarted(round) && entryId in round.field);
}

/** Brings the numbers in rounds that have not started into line with what the leads now wear. */
export function renumbered(event: Event, people: ById<Person>): Event {
  let changed = event;
  for (const round of event.rounds.filter((round) => !hasStarted(round))) {
    const stale = fieldOf(round).flatMap(({ entryId, ...spot }) => {
      const entry = event.entries[entryId];
      const number = entry ? entryNumber(entry, people) : spot.number;
      return number === spot.number ? [] : [[entryId, { ...spot, number }] as const];
    });
    if (stale.length > 0)
      changed = withRound(changed, { ...round, field: { ...round.field, ...Object.fromEntries(stale) } });
  }
  return changed;
}
