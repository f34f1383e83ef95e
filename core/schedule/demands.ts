import type { Competition } from '../model/competition.ts';
import { minutesOf } from '../model/draw.ts';
import type { Event } from '../model/event.ts';
import { isOneAtATime } from '../model/event-shape.ts';
import { couplesIn, dancingIds, heatsNeeded, startersOf } from '../model/field.ts';
import { inDanceOrder, type Round, roundDances } from '../model/round.ts';
import { type EventRound, roundsInSlot, type Slot } from '../model/schedule.ts';
import type { Settings, TimingSettings } from '../model/settings.ts';
import { songSecondsOf } from '../model/variations.ts';
import { MINUTE, SECOND } from '../text/clock.ts';
import { memoized, once } from '../text/records.ts';
import { type Costumes, changesCostume, costumesOf } from './costumes.ts';

/** Who will dance a round, as far as is known. */
export interface ExpectedField {
  /** The field or, while it waits for callbacks, every entry that might still reach it. */
  readonly entryIds: readonly string[];
  /** The people in those entries. Few rounds are ever asked. */
  readonly dancers: () => ReadonlySet<string>;
  /** How many couples are expected. */
  readonly couples: number;
}

const EMPTY_FIELD: ExpectedField = { entryIds: [], dancers: () => new Set(), couples: 0 };

function fieldOfEntries(event: Event, entryIds: readonly string[]): ExpectedField {
  const dancers = once(() => {
    const ids = new Set<string>();
    for (const entryId of entryIds) for (const id of dancingIds(event.entries[entryId])) ids.add(id);
    return ids;
  });
  return { entryIds, dancers, couples: entryIds.length };
}

const expectedFields = memoized((event: Event): ReadonlyMap<string, ExpectedField> => {
  const byRound = new Map<string, ExpectedField>();
  let recalled: ExpectedField | undefined;
  for (const round of inDanceOrder(event)) {
    if (round.stage === 'skipped') continue;
    const knownIds =
      Object.keys(round.field).length > 0 ? couplesIn(event, round).map(({ entryId }) => entryId) : undefined;
    const expected =
      (!knownIds && recalled) || fieldOfEntries(event, knownIds ?? startersOf(event).map(({ id }) => id));
    byRound.set(round.uid, expected);
    recalled = { ...expected, couples: Math.min(expected.couples, round.recallSize) };
  }
  return byRound;
});

export function expectedField(event: Event, round: Round): ExpectedField {
  return expectedFields(event).get(round.uid) ?? EMPTY_FIELD;
}

/** The heats that a round has, or is expected to have. */
export function expectedHeats(event: Event, round: Round, settings: Settings): number {
  const { entryIds, couples } = expectedField(event, round);
  if (couples === 0 || isOneAtATime(event)) return couples;
  if (Object.keys(round.field).length > 0) return new Set(entryIds.map((id) => round.field[id]?.heat)).size;
  return heatsNeeded(settings, event, round, couples);
}

/** Until the callbacks are known, each entry is given the average of those that might be recalled. */
function minutesInTurn({ event, round }: EventRound): number {
  const { entryIds, couples } = expectedField(event, round);
  return (minutesOf(event, entryIds) * couples) / entryIds.length;
}

/** The floor time and the dancers that a slot needs. */
export interface Demand {
  /** In milliseconds, with the changeover to whatever follows. A round that nobody dances takes none. */
  readonly length: number;
  readonly rounds: readonly (ExpectedField & { readonly eventKey: string; readonly costumes: Costumes })[];
}

export function demandOf({ events, settings }: Pick<Competition, 'events' | 'settings'>, slot: Slot): Demand {
  if (slot.kind !== 'rounds') return { length: slot.minutes * MINUTE, rounds: [] };
  const danced = roundsInSlot(events, slot).filter(({ event, round }) => expectedField(event, round).couples > 0);
  const together = danced.filter(({ event }) => !isOneAtATime(event));
  const minutes = danced.reduce((sum, item) => sum + (together.includes(item) ? 0 : minutesInTurn(item)), 0);
  // Rounds that share the floor share the music.
  const heats = Math.max(0, ...together.map(({ event, round }) => expectedHeats(event, round, settings)));
  const lengths = [...new Set(together.flatMap(({ event, round }) => roundDances(event, round)))].map((dance) =>
    Math.max(
      ...together.map(({ event, round }) =>
        roundDances(event, round).includes(dance) ? songSecondsOf(settings, event, dance) : 0,
      ),
    ),
  );
  const [songs, music] = [heats * lengths.length, heats * lengths.reduce((sum, length) => sum + length, 0)];
  const { heatChangeSeconds, roundChangeSeconds } = settings.timing;
  const seconds = music + Math.max(0, songs - 1) * heatChangeSeconds + Math.round(minutes * 60);
  return {
    length: seconds === 0 ? 0 : (seconds + roundChangeSeconds) * SECOND,
    rounds: danced.map(({ event, round }) => ({
      ...expectedField(event, round),
      eventKey: event.key,
      costumes: costumesOf(event),
    })),
  };
}

export function sharedDancers(a: ExpectedField, b: ExpectedField): number {
  const others = b.dancers();
  let shared = 0;
  for (const id of a.dancers()) if (others.has(id)) shared++;
  return shared;
}

/** Time that must pass between the end of one slot and the start of a later one. */
export interface Gap {
  readonly length: number;
  readonly reason: 'scrutineer' | 'costume';
}

function gapBetween(earlier: Demand, later: Demand, timing: TimingSettings): Gap | undefined {
  const gaps: Gap[] = [];
  for (const a of earlier.rounds) {
    for (const b of later.rounds) {
      if (a.eventKey === b.eventKey) gaps.push({ length: timing.scrutineerSeconds * SECOND, reason: 'scrutineer' });
      else if (changesCostume(a.costumes, b.costumes) && sharedDancers(a, b) > 0)
        gaps.push({ length: timing.costumeChangeMinutes * MINUTE, reason: 'costume' });
    }
  }
  return gaps.sort((a, b) => b.length - a.length)[0];
}

function longestGap({ scrutineerSeconds, costumeChangeMinutes }: TimingSettings): number {
  return Math.max(scrutineerSeconds * SECOND, costumeChangeMinutes * MINUTE);
}

/** Records when the floor is occupied, and gives the earliest start for the next slot. */
export class FloorTimeline {
  readonly #past: { demand: Demand; end: number }[] = [];

  constructor(
    private readonly timing: TimingSettings,
    /** When the floor is next empty. */
    public free: number,
  ) {}

  /** How long the floor must stand empty before this slot, if it must. */
  waitFor(demand: Demand): Gap | undefined {
    let wait: Gap | undefined;
    for (let at = this.#past.length - 1; at >= 0; at--) {
      const earlier = this.#past[at];
      if (!earlier || earlier.end + longestGap(this.timing) <= this.free) break;
      const gap = gapBetween(earlier.demand, demand, this.timing);
      const length = earlier.end + (gap?.length ?? 0) - this.free;
      if (gap && length > (wait?.length ?? 0)) wait = { length, reason: gap.reason };
    }
    return wait;
  }

  /** A floor to try things out on. */
  copy(): FloorTimeline {
    const copy = new FloorTimeline(this.timing, this.free);
    copy.#past.push(...this.#past.filter(({ end }) => end + longestGap(this.timing) > this.free));
    return copy;
  }

  earliest(demand: Demand): number {
    return this.free + (this.waitFor(demand)?.length ?? 0);
  }

  occupy(demand: Demand, end: number): void {
    this.#past.push({ demand, end });
    this.free = end;
  }
}
