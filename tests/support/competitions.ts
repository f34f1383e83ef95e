import type * as z from 'zod';
import { refusalText, withCommands } from '../../cli/terminal/command-line.ts';
import { type Action, type Applied, type Context, perform } from '../../core/actions/action.ts';
import { importEntries } from '../../core/actions/entries/import-entries.ts';
import { enterMarks } from '../../core/actions/marks/marks.ts';
import { type Posted, postResults } from '../../core/actions/results/results.ts';
import { generateRounds } from '../../core/actions/rounds/generate-rounds.ts';
import { startRound } from '../../core/actions/rounds/run-round.ts';
import { createEdition } from '../../core/actions/setup/edition.ts';
import { addEvent } from '../../core/actions/setup/events.ts';
import { addOfficial } from '../../core/actions/setup/officials.ts';
import { type Competition, emptyCompetition } from '../../core/model/competition.ts';
import { type Event, findEvent } from '../../core/model/event.ts';
import { numbersIn } from '../../core/model/field.ts';
import { findOfficial, type Role } from '../../core/model/official.ts';
import { findRound, isDecided, isFinal, type Round, roundDances } from '../../core/model/round.ts';
import { type RoundState, roundState } from '../../core/model/round-state.ts';
import { isRefusal, type Refusal, type Result } from '../../core/text/refusal.ts';

/** The name of the event that `editionWith` makes. */
export const EVENT = 'Gold Standard';

/** The value of a result that the test expects to be accepted. */
export function must<T>(result: Result<T>): T {
  if (isRefusal(result)) throw new Error(`Refused (${result.code}): ${refusalText(result)}`);
  return result;
}

/** Makes one context for each action: a second later than the last, with ids that count up. */
export function contexts(): (role?: Role) => Context {
  let now = Date.UTC(2027, 1, 6, 14);
  let ids = 0;
  return (role = 'organizer') => {
    now += 1000;
    return { actor: { role, name: 'Test' }, now, newId: () => `i${++ids}` };
  };
}

/** `range(101, 3)` is 101, 102 and 103. */
export function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

/** What a judge writes, given the round's numbers in order. By default, the lower number is the better couple. */
export type Marker = (numbers: number[], judge: string, dance: string) => number[];

/** A competition in memory, changed only through the real actions. */
export class TestEdition {
  readonly #context = contexts();

  constructor(public competition: Competition = emptyCompetition('test')) {}

  /** Performs the action, and keeps its outcome if it is accepted. */
  attempt<S extends z.ZodType, V>(action: Action<S, V>, input: z.input<S>, role?: Role): Result<Applied<V>> {
    const result = perform(action, this.competition, input, this.#context(role));
    if (!isRefusal(result)) this.competition = result.competition;
    return result;
  }

  /** The outcome that the test expects, with its warnings as a terminal shows them. */
  do<S extends z.ZodType, V>(action: Action<S, V>, input: z.input<S>, role?: Role): Applied<V> {
    const applied = must(this.attempt(action, input, role));
    return { ...applied, warnings: applied.warnings.map(withCommands) };
  }

  /** The refusal that the test expects, with its whole text. */
  refused<S extends z.ZodType>(action: Action<S>, input: z.input<S>, role?: Role): Refusal & { text: string } {
    const result = this.attempt(action, input, role);
    if (!isRefusal(result)) throw new Error(`Accepted: ${result.summary}`);
    return { ...result, text: refusalText(result) };
  }

  /** Performs the action as an official, found by letter or name, and keeps its outcome if it is accepted. */
  attemptAs<S extends z.ZodType, V>(who: string, action: Action<S, V>, input: z.input<S>): Result<Applied<V>> {
    const { role, name, key } = must(findOfficial(this.competition.officials, who));
    const result = perform(action, this.competition, input, {
      ...this.#context(),
      actor: { role, name, official: key },
    });
    if (!isRefusal(result)) this.competition = result.competition;
    return result;
  }

  event(name = EVENT): Event {
    return must(findEvent(this.competition.events, name));
  }

  /** By `roundNumber`, or else the current round. */
  round(roundNumber?: number, event = EVENT): Round {
    return must(findRound(this.event(event), roundNumber));
  }

  numbers(roundNumber?: number, event = EVENT): number[] {
    return numbersIn(this.event(event), this.round(roundNumber, event));
  }

  /** From the Final back to the opening round. */
  states(name = EVENT): RoundState[] {
    const event = this.event(name);
    return event.rounds.map((round) => roundState(event, round));
  }

  /** Adds an event and enters couples 101, 102 …, who are "Lead 101 & Follow 101" in every event. */
  addEvent(name: string, { couples = 0, dances = 'Waltz', level = 'Gold', style = 'Standard' } = {}): this {
    this.do(addEvent, { name, level, style, dances });
    const rows = range(101, couples).map((n) => ({
      event: name,
      lead: `Lead ${n}`,
      follow: `Follow ${n}`,
      number: `${n}`,
    }));
    if (rows.length > 0) this.do(importEntries, { rows });
    return this;
  }

  /** Starts the current round if it is waiting, and enters every card. */
  mark(name = EVENT, marker: Marker = (numbers) => numbers): this {
    if (this.round(undefined, name).stage === 'waiting') this.do(startRound, { event: name });
    const [event, round] = [this.event(name), this.round(undefined, name)];
    for (const key of round.panel) {
      const judge = this.competition.officials[key]?.letter ?? key;
      for (const dance of roundDances(event, round)) {
        const order = marker(numbersIn(event, round), judge, dance);
        const numbers = isFinal(event, round) ? order : order.slice(0, round.recallSize);
        this.do(enterMarks, { event: name, judge, dance, numbers });
      }
    }
    return this;
  }

  /** Starts, marks and posts the current round. */
  dance(event = EVENT, marker?: Marker): Posted {
    return this.mark(event, marker).do(postResults, { event }).value;
  }

  /** Dances every round that is left. */
  danceAll(event = EVENT, marker?: Marker): this {
    while (!isDecided(this.event(event))) this.dance(event, marker);
    return this;
  }
}

/** An edition with judges A, B, C … and no events. */
export function emptyEdition(judges = 3): TestEdition {
  const edition = new TestEdition();
  edition.do(createEdition, { name: 'Test Open', timeZone: 'America/New_York' });
  for (const n of range(1, judges)) edition.do(addOfficial, { name: `Judge ${n}`, role: 'Judge' });
  return edition;
}

export interface EditionShape {
  readonly couples: number;
  readonly judges?: number;
  /** Joined by slashes. */
  readonly dances?: string;
  /** Recall sizes in dance order, when not the usual ones. */
  readonly recall?: number[];
}

/** An edition whose one event, `EVENT`, has its rounds generated. */
export function editionWith({ couples, judges, dances, recall }: EditionShape): TestEdition {
  const edition = emptyEdition(judges).addEvent(EVENT, { couples, dances });
  edition.do(generateRounds, { event: EVENT, recall });
  return edition;
}
