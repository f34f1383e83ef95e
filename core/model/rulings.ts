import { alphabetical, type ById, edited, without } from '../text/records.ts';
import type { DanceOff } from './dance-off.ts';
import type { Event } from './event.ts';
import { type Round, roundDances } from './round.ts';

/** The decision that closed a preliminary round. */
export interface Cut {
  /** The entries that went on. */
  readonly recalled: readonly string[];
  /** The entries that had been scratched or disqualified by then, and so were not counted. */
  readonly scratched: readonly string[];
}

interface Reasoned {
  readonly time: number;
  readonly reason: string;
}

/** Last place in one dance of a final, or no recalls in one dance of a preliminary round. */
export interface Penalty extends Reasoned {
  /** The round's uid, as in every ruling. */
  readonly round: string;
  readonly entryId: string;
  readonly dance: string;
}

/** Why a card was corrected, and what it held before. */
export interface Amendment extends Reasoned {
  readonly round: string;
  readonly judge: string;
  readonly dance: string;
  readonly was: readonly number[];
}

/** A couple that was out joins whichever round follows `round`, so a round added or skipped later does not lose it. */
export interface Admission {
  readonly round: string;
  readonly entryId: string;
  readonly time: number;
  readonly reason?: string;
}

/** The dances of a round that one of its judges does not mark. */
export interface Absence {
  readonly round: string;
  readonly judge: string;
  readonly dances: readonly string[];
  readonly time: number;
}

interface Kinds {
  /** By entry id. The other kinds are by an id of their own. */
  disqualifications: Reasoned;
  penalties: Penalty;
  amendments: Amendment;
  admissions: Admission;
  absences: Absence;
  danceOffs: DanceOff;
}

/** A kind of which there are none is absent. */
type Occasional = { readonly [Kind in keyof Kinds]?: ById<Kinds[Kind]> };

/** Rulings are stored apart from the cards, so each can be reversed without changing a card. */
export interface Rulings extends Occasional {
  /** By entry id. */
  readonly scratches: ById<{ readonly time: number }>;
  /** By round uid. */
  readonly cuts: ById<Cut>;
}

type Ruled = Pick<Event, 'rulings'>;

export const ROUND_RULINGS = ['penalties', 'amendments', 'admissions', 'absences', 'danceOffs'] as const;

/** The rulings of one kind, oldest first, in one round or in all. */
export function rulingsOf<Kind extends keyof Kinds>(
  event: Ruled,
  kind: Kind,
  round?: Pick<Round, 'uid'>,
): [id: string, ruling: Kinds[Kind]][] {
  const all = (event.rulings as Occasional)[kind];
  if (!all) return [];
  return Object.entries<Kinds[Kind]>(all)
    .filter(([, ruling]) => !round || ('round' in ruling && ruling.round === round.uid))
    .sort(([a, first], [b, second]) => first.time - second.time || alphabetical(a, b));
}

/** Sets one ruling, or removes it. */
export function withRuling<Kind extends keyof Kinds>(
  event: Event,
  kind: Kind,
  id: string,
  ruling?: Kinds[Kind],
): Event {
  const old: ById<unknown> = event.rulings[kind] ?? {};
  const all = ruling ? { ...old, [id]: ruling } : without(old, id);
  return { ...event, rulings: edited(event.rulings, { [kind]: Object.keys(all).length > 0 ? all : null }) };
}

export function isDisqualified(event: Ruled, entryId: string): boolean {
  return event.rulings.disqualifications?.[entryId] !== undefined;
}

/** Scratched or disqualified: either way, the couple does not take the floor again. */
export function isRuledOut(event: Ruled, entryId: string): boolean {
  return entryId in event.rulings.scratches || isDisqualified(event, entryId);
}

/** The judges who mark one dance of a round. */
export function panelFor(event: Ruled, round: Round, dance: string): readonly string[] {
  const absent = rulingsOf(event, 'absences', round).filter(([, { dances }]) => dances.includes(dance));
  return absent.length > 0 ? round.panel.filter((key) => !absent.some(([, { judge }]) => judge === key)) : round.panel;
}

export function dancesOf(event: Pick<Event, 'rulings' | 'dances'>, round: Round, judge: string): string[] {
  return roundDances(event, round).filter((dance) => panelFor(event, round, dance).includes(judge));
}

export function penalizedIn(event: Ruled, round: Round, dance: string): number[] {
  return rulingsOf(event, 'penalties', round).flatMap(([, penalty]) =>
    penalty.dance === dance ? (round.field[penalty.entryId]?.number ?? []) : [],
  );
}

/** The entries that join the round after this one without having been recalled from it. */
export function admittedAfter(event: Ruled, round: Round): string[] {
  return rulingsOf(event, 'admissions', round).map(([, { entryId }]) => entryId);
}

/** Whether the judges have put the couple out: it danced a posted round in full, and was neither recalled nor admitted. */
export function wentOut(event: Pick<Event, 'rulings' | 'rounds'>, entryId: string): boolean {
  for (const round of event.rounds) {
    const cut = event.rulings.cuts[round.uid];
    if (cut && admittedAfter(event, round).includes(entryId)) return false;
    if (round.stage !== 'skipped' && entryId in round.field)
      return cut !== undefined && !cut.recalled.includes(entryId) && !cut.scratched.includes(entryId);
  }
  return false;
}

export function withScratch(event: Event, entryId: string, time: number): Event {
  return { ...event, rulings: { ...event.rulings, scratches: { ...event.rulings.scratches, [entryId]: { time } } } };
}
