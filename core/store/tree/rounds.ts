import type { Event } from '../../model/event.ts';
import { type Round, roundName, roundNumberOf, type Spot } from '../../model/round.ts';
import { ROUND_STATES, roundState } from '../../model/round-state.ts';
import { publishedTime, type Schedule, slotOfRound } from '../../model/schedule.ts';
import type { RoundNaming } from '../../model/settings.ts';
import { mapValues, memoized } from '../../text/records.ts';
import {
  boolean,
  byId,
  list,
  mapped,
  number,
  oneOf,
  optional,
  optionalBoolean,
  optionalNumber,
  optionalTrue,
  present,
  record,
  type Shape,
  text,
} from './shapes.ts';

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

const spot = mapped(
  record({ leadNumber: number, heat: number, checkedIn: boolean }),
  ({ leadNumber, heat, checkedIn }): Spot => ({ number: leadNumber, heat, checkedIn }),
);

export const storedRound: Shape<Round> = mapped(
  record({
    uid: text,
    roundName: text,
    roundState: oneOf(Object.values(ROUND_STATES)),
    dances: optional(list(text)),
    cardNames: optional(list(text)),
    recallSize: number,
    numHeats: number,
    heatsByHand: optionalTrue,
    plannedFor: optionalNumber,
    entries: byId(spot),
    panel: list(text),
    panelPlanned: optionalBoolean,
    roundActualStartTime: optionalNumber,
    postedTime: optionalNumber,
  }),
  ({ roundName, roundState, entries, roundActualStartTime, ...round }) => {
    const stage = STAGES[roundState] ?? 'waiting';
    const name = stage === 'started' || stage === 'posted' ? roundName : undefined;
    return present({ ...round, stage, name, field: entries, actualStartTime: roundActualStartTime });
  },
);
