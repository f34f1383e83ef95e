import * as z from 'zod';
import type { Event } from '../../model/event.ts';
import { type Round, roundName, roundNumberOf, type Spot } from '../../model/round.ts';
import { ROUND_STATES, roundState } from '../../model/round-state.ts';
import { publishedTime, type Schedule, slotOfRound } from '../../model/schedule.ts';
import type { RoundNaming } from '../../model/settings.ts';
import { type ById, mapValues, memoized } from '../../text/records.ts';
import { list, optionalNumber, present } from './shapes.ts';

const fieldToStore = memoized((field: Round['field']) =>
  mapValues(field, ({ number, ...spot }) => ({ leadNumber: number, ...spot })),
);

export function roundToStore(event: Event, round: Round, schedule: Schedule, floor: RoundNaming): object {
  const { stage: _, name: __, field, actualStartTime, ...rest } = round;
  const roundNumber = roundNumberOf(event, round);
  const scheduled = slotOfRound(schedule, round.uid);
  return {
    ...rest,
    roundId: `${event.key}-R${roundNumber}`,
    roundNumber,
    eventName: event.name,
    roundName: roundName(event, round, floor.roundNames),
    roundState: ROUND_STATES[roundState(event, round)],
    scheduleIndex: scheduled?.scheduleIndex ?? 0,
    roundStartTime: scheduled && publishedTime(scheduled.slot),
    roundActualStartTime: actualStartTime,
    entries: fieldToStore(field),
  };
}

const STAGES: Readonly<Record<number, Round['stage']>> = {
  [ROUND_STATES.Running]: 'started',
  [ROUND_STATES.Marked]: 'started',
  [ROUND_STATES.Posted]: 'posted',
  [ROUND_STATES.Skipped]: 'skipped',
};

type StoredSpot = Omit<Spot, 'number'> & { readonly leadNumber: number };

function isSpot(stored: Partial<StoredSpot> | null): boolean {
  return (
    typeof stored?.leadNumber === 'number' && typeof stored.heat === 'number' && typeof stored.checkedIn === 'boolean'
  );
}

// Checked by hand: an edition holds thousands of spots, and a schema for each was a tenth of a command's time.
const field = z
  .custom<ById<StoredSpot> | undefined>((stored) => Object.values(stored ?? {}).every(isSpot))
  .optional()
  .transform((stored = {}) =>
    mapValues(stored, ({ leadNumber, heat, checkedIn }) => ({ number: leadNumber, heat, checkedIn })),
  );

export const storedRound: z.ZodType<Round> = z
  .object({
    uid: z.string(),
    roundName: z.string(),
    roundState: z.enum(ROUND_STATES),
    dances: list(z.string()).optional(),
    cardNames: list(z.string()).optional(),
    recallSize: z.number(),
    numHeats: z.number(),
    heatsByHand: z.literal(true).optional(),
    plannedFor: optionalNumber,
    entries: field,
    panel: list(z.string()),
    panelPlanned: z.boolean().optional(),
    roundActualStartTime: optionalNumber,
    postedTime: optionalNumber,
  })
  .transform(({ roundName, roundState, entries, roundActualStartTime, ...round }) => {
    const stage = STAGES[roundState] ?? 'waiting';
    const name = stage === 'started' || stage === 'posted' ? roundName : undefined;
    return present({ ...round, stage, name, field: entries, actualStartTime: roundActualStartTime });
  });
