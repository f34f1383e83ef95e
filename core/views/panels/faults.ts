import type { Competition } from '../../model/competition.ts';
import { ADD_JUDGE, judgesOf } from '../../model/official.ts';
import { roundNumberOf } from '../../model/round.ts';
import { SETTINGS } from '../../model/settings.ts';
import { availabilityOf, staffingOf } from '../../model/staffing.ts';
import { isSamePanel } from '../../schedule/panels/plan.ts';
import { hoursFor, isSetByHand, namedPanelsOf, obstacleTo, seatingOf } from '../../schedule/panels/seating.ts';
import { shiftsOf, slotsOfJudge, TOLERANCE } from '../../schedule/panels/shifts.ts';
import { type JudgedSlot, judgedSlots } from '../../schedule/panels/slots.ts';
import { minutesInWords } from '../../text/clock.ts';
import { type NextStep, see, step } from '../../text/next-step.ts';
import { groupBy } from '../../text/records.ts';
import { count } from '../../text/words.ts';
import { judgesInWords, lettersOf, OBSTACLES, placeInWords } from './words.ts';

/** A constraint that the panels of the rounds to come do not meet. */
export interface PanelFault {
  readonly code: 'too-few-judges' | 'judge-unavailable' | 'long-shift' | 'named-panel' | 'two-panels' | 'untimed-hours';
  readonly message: string;
  /** What would let it be met, when planning cannot. */
  readonly steps: readonly [NextStep, ...NextStep[]];
  /** The schedule numbers of the slots that it is about. */
  readonly slots: readonly number[];
  /** The letters of the judges that it is about. */
  readonly judges: readonly string[];
}

type Said = readonly [message: (place: string) => string, fix: NextStep, ...others: NextStep[]];

/** One fault in one slot. Those with the same code, judges and sentence are told together. */
interface Case {
  readonly code: PanelFault['code'];
  readonly slot: JudgedSlot;
  readonly judges: readonly string[];
  readonly said: Said;
}

const REPLACE = step('Replan, changing panels set by hand too', 'panels.update', { replace: true });

function byHand({ rounds: [first] }: JudgedSlot): NextStep {
  const input = first && { event: first.event.name, round: roundNumberOf(first.event, first.round) };
  return step('Set the panel by hand', 'rounds.edit', input, 'panel');
}

function* casesOfSeating(competition: Competition, slot: JudgedSlot, usualSize: number): Generator<Case> {
  const { wanted, size, required, optional, named } = seatingOf(competition, slot, usualSize);
  if (size < wanted) {
    const able = required.length + optional.length;
    const who = able === 0 ? 'no judge' : `only ${count(able, 'judge')}`;
    const odd = size > 0 && size < able ? ` A panel must be odd, so it has ${size}.` : '';
    const message = (place: string): string =>
      `Hours and styles leave ${who} for a panel of ${wanted} in ${place}.${odd}`;
    yield { code: 'too-few-judges', slot, judges: [], said: [message, ADD_JUDGE, byHand(slot), see('panels.judges')] };
  }
  const missing = named?.judges.filter((key) => obstacleTo(availabilityOf(competition, key), slot)) ?? [];
  if (named && named.judges.length - missing.length < named.size) {
    const who = missing.length > 0 ? judgesInWords(competition, missing) : 'a judge who was removed';
    const message = (place: string): string =>
      `The named panel ${named.name} is without ${who} in ${place}. Any other judge who is free stands in.`;
    yield { code: 'named-panel', slot, judges: missing, said: [message, see('panels.judges')] };
  }
  for (const other of namedPanelsOf(competition, slot).slice(1)) {
    const message = (place: string): string =>
      `The named panel ${other.name} gives way to ${named?.name} where rounds share the floor, in ${place}.`;
    yield { code: 'named-panel', slot, judges: [], said: [message, byHand(slot)] };
  }
}

function* casesIn(competition: Competition, slot: JudgedSlot): Generator<Case> {
  const { size } = staffingOf(competition);
  const rounds = slot.rounds.map(({ round }) => round);
  const handSet = rounds.filter(isSetByHand);
  if (size && handSet.length === 0) yield* casesOfSeating(competition, slot, size);
  if (handSet.some(({ panel }) => !isSamePanel(panel, handSet[0]?.panel ?? []))) {
    const message = (place: string): string =>
      `Rounds that share the floor have different panels, set by hand: ${place}.`;
    yield { code: 'two-panels', slot, judges: [], said: [message, byHand(slot)] };
  }
  for (const { key, letter } of judgesOf(competition.officials)) {
    const own = availabilityOf(competition, key);
    if (slot.moment === undefined && hoursFor(own, slot).some(({ from, until }) => from ?? until)) {
      const { name } = slot.session;
      const message = (): string => `${name} has no start time, so judges’ hours cannot be kept to in it.`;
      const fix = step('Give it one', 'sessions.edit', { session: name }, 'start');
      yield { code: 'untimed-hours', slot, judges: [], said: [message, fix] };
    }
    const obstacle = obstacleTo(own, slot);
    if (!obstacle || !rounds.some(({ panel }) => panel.includes(key))) continue;
    const message = (place: string): string =>
      `Judge ${letter} ${OBSTACLES[obstacle]}, but is on the panel${handSet.length > 0 ? ', set by hand,' : ''} of ${place}.`;
    const fix = size && handSet.length > 0 ? REPLACE : byHand(slot);
    yield { code: 'judge-unavailable', slot, judges: [key], said: [message, fix] };
  }
}

/** Shifts that are too long and not over, told together. */
function longShifts(competition: Competition, slots: readonly JudgedSlot[]): PanelFault[] {
  const { timing } = competition.settings;
  const long = judgesOf(competition.officials).flatMap(({ key }) =>
    shiftsOf(slotsOfJudge(competition, slots, key), timing)
      .filter(({ minutes, last }) => !last.isStarted && minutes > timing.shiftMinutes + TOLERANCE)
      .map((shift) => ({ ...shift, key })),
  );
  const [worst] = long.toSorted((a, b) => b.minutes - a.minutes);
  if (!worst) return [];
  const passing = ({ slots: own, first, last }: typeof worst): JudgedSlot =>
    own.find(({ end, isStarted }) => !isStarted && end - first.start > timing.shiftMinutes + TOLERANCE) ?? last;
  const keys = [...new Set(long.map(({ key }) => key))];
  const longest = `${minutesInWords(Math.ceil(worst.minutes))} for ${judgesInWords(competition, [worst.key])}`;
  const pause = { kind: 'break', minutes: timing.breakMinutes, before: String(passing(worst).scheduleIndex) };
  return [
    {
      code: 'long-shift',
      message:
        `${judgesInWords(competition, keys)} would pass the shift of ${minutesInWords(timing.shiftMinutes)} with no break of ${minutesInWords(timing.breakMinutes)}. ` +
        `The longest is ${longest}, who passes it in ${placeInWords(competition, [passing(worst)])}.`,
      steps: [
        ADD_JUDGE,
        ...(passing(worst) === worst.first ? [] : [step('Add a break there', 'schedule.add', pause)]),
        step('Allow that shift', 'settings.set', {
          shiftMinutes: Math.min(SETTINGS.shiftMinutes.range[1], Math.ceil(worst.minutes)),
        }),
      ],
      slots: [...new Set(long.map((shift) => passing(shift).scheduleIndex))],
      judges: lettersOf(competition, keys),
    },
  ];
}

/** Each constraint that is not met, with where and what to do. Shifts are counted once panels have been planned. */
export function panelFaults(competition: Competition): PanelFault[] {
  const slots = judgedSlots(competition);
  const cases = slots.flatMap((slot) => (slot.isStarted ? [] : [...casesIn(competition, slot)]));
  const told = [...groupBy(cases, ({ said }) => said[0]('')).values()].flatMap(([first, ...rest]): PanelFault[] => {
    if (!first) return [];
    const own = [...new Set([first, ...rest].map(({ slot }) => slot))];
    const [message, ...steps] = first.said;
    const [numbers, judges] = [own.map(({ scheduleIndex }) => scheduleIndex), lettersOf(competition, first.judges)];
    return [{ code: first.code, message: message(placeInWords(competition, own)), steps, slots: numbers, judges }];
  });
  return [...told, ...(staffingOf(competition).size ? longShifts(competition, slots) : [])];
}
