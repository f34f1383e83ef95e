import type { Competition } from '../../model/competition.ts';
import { judgesOf } from '../../model/official.ts';
import type { Settings } from '../../model/settings.ts';
import { availabilityOf, staffingOf, type TimeSpan } from '../../model/staffing.ts';
import { isSamePanel } from '../../schedule/panels/plan.ts';
import { isSetByHand, namedPanelsOf } from '../../schedule/panels/seating.ts';
import { floorMinutes, isBreakBetween, runsOf, shiftsOf, slotsOfJudge } from '../../schedule/panels/shifts.ts';
import { isToJudge, type JudgedSlot, judgedSlots, panelOfSlot } from '../../schedule/panels/slots.ts';
import { awayInWords, hoursInWords, lettersOf, scopeInWords, timesOfSlot, titleOfSlot } from './words.ts';

export interface JudgeLoad {
  readonly letter: string;
  readonly name: string;
  /** On the floor, in all. */
  readonly minutes: number;
  /** The part of that in rounds that have started. */
  readonly minutesJudged: number;
  readonly rounds: number;
  readonly shifts: number;
  /** In minutes. */
  readonly longestShift: number;
  /** Their hours and any time away, in words. Empty when they are always there. */
  readonly hours: readonly string[];
  /** Empty when they judge every style. */
  readonly styles: readonly string[];
}

export function judgeLoads(competition: Competition, slots = judgedSlots(competition)): JudgeLoad[] {
  return judgesOf(competition.officials).map(({ key, letter, name }) => {
    const own = slotsOfJudge(competition, slots, key);
    const shifts = shiftsOf(own, competition.settings.timing);
    const { hours = [], away, styles = [] } = availabilityOf(competition, key);
    return {
      letter,
      name,
      minutes: Math.round(floorMinutes(own)),
      minutesJudged: Math.round(floorMinutes(own.filter(({ isStarted }) => isStarted))),
      rounds: own.flatMap(({ rounds }) => rounds).length,
      shifts: shifts.length,
      longestShift: Math.round(Math.max(0, ...shifts.map(({ minutes }) => minutes))),
      hours: [...hours.map((line) => hoursInWords(competition, line)), ...(away ? [awayInWords(away)] : [])],
      styles,
    };
  });
}

/** Rounds in a row, with the times from the start of the first to the end of the last. */
export interface RoundRange extends TimeSpan {
  readonly session: string;
  /** Schedule numbers. */
  readonly first: number;
  readonly last: number;
  readonly firstRound: string;
  readonly lastRound: string;
  readonly rounds: number;
  readonly minutes: number;
}

export function rangeOf(
  competition: Pick<Competition, 'settings' | 'metadata'>,
  slots: readonly [JudgedSlot, ...JudgedSlot[]],
): RoundRange {
  const [first, last = first] = [slots[0], slots.at(-1)];
  return {
    session: first.session.name,
    from: timesOfSlot(competition, first).from,
    until: timesOfSlot(competition, last).until,
    first: first.scheduleIndex,
    last: last.scheduleIndex,
    firstRound: titleOfSlot(competition, first),
    lastRound: titleOfSlot(competition, last),
    rounds: slots.flatMap(({ rounds }) => rounds).length,
    minutes: Math.round(last.end - first.start),
  };
}

export function rangeInWords({ first, last, firstRound, lastRound }: RoundRange): string {
  return first === last ? firstRound : `${firstRound} to ${lastRound}`;
}

export interface PanelRun extends RoundRange {
  /** The judges' letters. Empty when every judge marks. */
  readonly panel: readonly string[];
  /** "By hand", or the name of its named panel. */
  readonly source?: string;
}

/** The rounds to come, with a line for each change of panel, break or session. */
export function panelRuns(competition: Competition): PanelRun[] {
  const sourceOf = (slot: JudgedSlot): string | undefined => {
    if (slot.rounds.some(({ round }) => isSetByHand(round))) return 'By hand';
    return panelOfSlot(slot).length > 0 ? namedPanelsOf(competition, slot)[0]?.name : undefined;
  };
  const ends = (one: JudgedSlot, next: JudgedSlot): boolean =>
    one.session !== next.session ||
    isBreakBetween(one, next, competition.settings.timing) ||
    sourceOf(one) !== sourceOf(next) ||
    !isSamePanel(panelOfSlot(one), panelOfSlot(next));
  const coming = judgedSlots(competition).filter(isToJudge);
  return runsOf(coming, ends).map((run) => ({
    ...rangeOf(competition, run),
    panel: lettersOf(competition, panelOfSlot(run[0])),
    source: sourceOf(run[0]),
  }));
}

export interface NamedPanelSummary {
  readonly name: string;
  readonly panel: readonly string[];
  readonly size: number;
  /** What it judges, in words. */
  readonly judges: string;
}

export function namedPanelSummaries(competition: Competition): NamedPanelSummary[] {
  return (staffingOf(competition).named ?? []).map((named) => ({
    name: named.name,
    panel: lettersOf(competition, named.judges),
    size: named.size,
    judges: scopeInWords(competition, named),
  }));
}

/** A judge's slots in runs, each of which ends at a break or with its session. */
export function turnsOf(own: readonly JudgedSlot[], { timing }: Settings): [JudgedSlot, ...JudgedSlot[]][] {
  return runsOf(own, (one, next) => one.session !== next.session || isBreakBetween(one, next, timing));
}
